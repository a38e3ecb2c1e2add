//! Which settings go together. No check takes time or memory, so a bad request fails at once.

use super::algorithm::Algorithm;
use super::ends::EndPlacement;
use super::settings::Settings;
use crate::error::{MazeError, checked_rooms};
use crate::file::{Format, MAX_INPUT_BYTES};
use crate::grid::Position;
use crate::text::{joined, setting};

impl Settings {
    pub fn check(&self) -> Result<(), MazeError> {
        checked_rooms(self.rows, self.columns)?;
        refuse(self.bad_contest())?;
        refuse(self.bad_shape())?;
        refuse(self.bad_size())?;
        check_share("density", self.density())?;
        check_share("braid", self.braid)?;
        refuse(self.bad_walls())?;
        refuse(self.bad_ends())?;
        refuse(self.bad_puzzle())
    }

    /// A contest's input must be within the limits that its judge states.
    fn bad_contest(&self) -> Option<String> {
        let ((rows, columns), budget) = (self.written_size(), self.budget()?);
        let contest = self.problem.contest()?;
        let longest_side = contest.longest_side;
        let budgets = (contest.budgets)(rows.saturating_mul(columns));
        let problem = setting::with_choice("problem", self.problem);
        let assignment_only = [
            (self.mask.is_some(), "mask"),
            (self.unique, "unique"),
            (self.doors, "doors"),
        ];
        let format = self.format_of_problem();
        if let Some((_, method)) = assignment_only.into_iter().find(|&(is_set, _)| is_set) {
            let setting = setting::name(method);
            Some(format!(
                "{setting} does not apply to {problem}; leave it out"
            ))
        } else if self.format() != format {
            let setting = setting::name("format");
            Some(format!(
                "{problem} is written as `{format}`; leave out {setting}"
            ))
        } else if rows.max(columns) > longest_side {
            Some(format!(
                "{problem} allows {longest_side} cells a side, and the size {}x{} makes \
                 {rows}x{columns}; make the maze smaller",
                self.rows, self.columns
            ))
        } else if !budgets.contains(&budget) {
            let ((least, most), power) = (budgets.into_inner(), setting::name("power"));
            Some(format!(
                "{power} is {budget}, but for {problem} it must be from {least} to {most}"
            ))
        } else {
            None
        }
    }

    fn bad_shape(&self) -> Option<String> {
        self.mask.as_ref()?.sealed.outside()?;
        Some(if self.algorithm().needs_rectangle() {
            let others = Algorithm::ALL
                .iter()
                .filter(|algorithm| !algorithm.needs_rectangle());
            let others = joined(others, ", ");
            let algorithm = setting::with_choice("algorithm", self.algorithm());
            format!("{algorithm} needs a rectangle; for a shape, choose from {others}")
        } else if self.format() != Format::Rooms {
            format!(
                "`{}` cannot hold a shape; use {}",
                self.format(),
                setting::with_choice("format", Format::Rooms)
            )
        } else {
            return None;
        })
    }

    /// Whatever is generated must be small enough to read back.
    fn bad_size(&self) -> Option<String> {
        let (rows, columns) = self.written_size();
        let result = if checked_rooms(rows, columns).is_err() {
            format!("{rows}x{columns} cells, and the limit is 100 million")
        } else if self.format().bytes(rows, columns) > MAX_INPUT_BYTES as u64 {
            "a file past the limit of 512 MiB".into()
        } else {
            return None;
        };
        Some(format!(
            "in `{}`, the size {}x{} makes {result}",
            self.format(),
            self.rows,
            self.columns
        ))
    }

    fn bad_walls(&self) -> Option<String> {
        Some(
            if self.density.is_some() && self.algorithm() != Algorithm::Scatter {
                let scatter = setting::with_choice("algorithm", Algorithm::Scatter);
                format!("{} applies only to {scatter}", setting::name("density"))
            } else if self.braid > 0.0 && self.scatters_cells() {
                format!(
                    "{} opens thin walls, and scattered cells have none",
                    setting::name("braid")
                )
            } else {
                return None;
            },
        )
    }

    fn bad_ends(&self) -> Option<String> {
        let [ends, doors, unique, power] = ["ends", "doors", "unique", "power"].map(setting::name);
        let bound = if self.min_length.is_some() {
            "min_length"
        } else {
            "max_length"
        };
        let [bound, trap, from, to] = [bound, "trap", "from", "to"].map(setting::name);
        let is_outside = |&(row, col): &Position| {
            row >= self.rows
                || col >= self.columns
                || self
                    .mask
                    .as_ref()
                    .is_some_and(|mask| !mask.has_room((row, col)))
        };
        let has_ends = self.chooses_ends() || self.format().has_whole_cells();
        let rooms_format = setting::with_choice("format", Format::Rooms);
        Some(if self.has_given_end() && self.format() != Format::Rooms {
            format!("{from} and {to} need {rooms_format}")
        } else if let Some((row, col)) = self.from.into_iter().chain(self.to).find(is_outside) {
            format!(
                "there is no room at {row},{col} for {from} or {to}; rows and columns count from 0"
            )
        } else if self.least_length() > self.most_length() {
            format!(
                "no path has a length from {} to {}",
                self.least_length(),
                self.most_length()
            )
        } else if self.unique && self.format() != Format::Rooms {
            format!("a {unique} puzzle needs {rooms_format}")
        } else if self.doors && self.format() == Format::Grid {
            format!("a `grid` has no border to put {doors} in; use {rooms_format}")
        } else if self.doors && self.format() == Format::Tiles && self.least_length() > 0 {
            format!("{doors} and {bound} do not go together in `tiles`; use {rooms_format}")
        } else if self.format() == Format::Grid
            && self.ends.is_some_and(|ends| ends != EndPlacement::Corners)
        {
            format!("a `grid` has no markers, and runs from corner to corner; leave out {ends}")
        } else if self.least_length() > 0 && !has_ends {
            format!("{bound} needs marked ends; add {ends} or {unique}")
        } else if self.power.is_some() && !has_ends {
            format!("{power} needs marked ends; add {ends} or {unique}")
        } else if self.keep_budget && self.budget().is_none() {
            format!(
                "{} needs a budget to keep; add {power}",
                setting::name("keep_budget")
            )
        } else if self.trap && !self.unique {
            format!("{trap} applies only to a {unique} puzzle")
        } else if self.trap && self.budget() == Some(0) {
            format!("a {trap} needs a superpower to save; raise {power}")
        } else {
            return None;
        })
    }

    /// Refuses what no maze of this size can give.
    fn bad_puzzle(&self) -> Option<String> {
        let (rows, columns) = self.written_size();
        let places = if self.mask.is_some() {
            self.rooms()
        } else {
            rows * columns
        };
        let is_shaped = places < rows * columns;
        let most_power = if is_shaped {
            places - 1
        } else {
            rows + columns - 2
        };
        let (longest, enlarge) = ((places - 1) * self.wall_cost(), self.how_to_enlarge());
        let problem = if !self.chooses_ends() {
            return None;
        } else if self.rooms() == 1 && self.format() != Format::Grid {
            format!("has no room for both a start and an end; {enlarge}")
        } else if self.unique && self.budget() > Some(most_power) {
            let power = setting::name("power");
            format!("never needs more than {most_power} superpowers; lower {power} or {enlarge}")
        } else if self.least_length() > longest {
            let min_length = setting::name("min_length");
            format!("has no path longer than {longest}; lower {min_length} or {enlarge}")
        } else {
            return None;
        };
        let maze = if is_shaped {
            "this shape".into()
        } else {
            format!("a {rows}x{columns} maze")
        };
        Some(format!("{maze} {problem}"))
    }
}

fn refuse(problem: Option<String>) -> Result<(), MazeError> {
    problem.map(MazeError::Invalid).map_or(Ok(()), Err)
}

fn check_share(method: &str, share: f64) -> Result<(), MazeError> {
    if (0.0..=1.0).contains(&share) {
        Ok(())
    } else {
        Err(MazeError::out_of_range(
            setting::name(method),
            share,
            (0, 1),
            "",
        ))
    }
}
