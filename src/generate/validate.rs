//! Which settings go together. No check takes time or memory, so a bad request fails at once.

use super::algorithm::Algorithm;
use super::difficulty::Difficulty;
use super::settings::{EndPlacement, Settings};
use crate::contest::{Contest, Interface};
use crate::error::MazeError;
use crate::file::{Format, MAX_INPUT_BYTES};
use crate::grid::checked_rooms;
use crate::text::Setting::{self, Named};
use crate::text::{Message, joined, text};

/// The result of one check. The error says what to change.
type Checked = Result<(), Message>;

impl Settings {
    /// Gives the first fault of the settings, if they have one.
    pub fn check(&self) -> Result<(), MazeError> {
        checked_rooms(self.rows, self.columns)?;
        check_share("density", self.density())?;
        check_share("braid", self.braid)?;
        self.check_together().map_err(MazeError::Invalid)
    }

    /// Refuses settings that are each in range, but do not go together.
    fn check_together(&self) -> Checked {
        match &self.problem.statement().interface {
            Interface::Traits => {}
            Interface::OneCall(contest) => self.check_limits(contest)?,
        }

        self.check_shape()?;
        self.check_halls()?;
        self.check_size()?;
        self.check_walls()?;
        self.check_given_ends()?;
        self.check_format()?;
        self.check_route()?;
        self.check_puzzle()
    }

    /// A contest's input must be within the limits that its judge states.
    fn check_limits(&self, contest: &Contest) -> Checked {
        let problem = text(Setting::with_choice("problem", self.problem));
        let unknown_to_contests = [
            ("mask", self.mask.is_some()),
            ("unique", self.unique),
            ("doors", self.doors),
        ];
        for (method, is_set) in unknown_to_contests {
            if is_set {
                let fault = text(Named(method)) + " does not apply to " + problem;
                return Err(fault + "; leave it out");
            }
        }

        let format = self.defaults().format;
        if self.format() != format {
            let fault = format!(" is written as `{format}`; leave out ");
            return Err(problem + fault + Named("format"));
        }

        let (rows, columns) = self.written_size();
        if rows.max(columns) > contest.longest_side {
            let fault = format!(
                " allows {} cells a side, and the size {}x{} makes {rows}x{columns}",
                contest.longest_side, self.rows, self.columns
            );
            return Err(problem + fault + "; make the maze smaller");
        }

        let budget = self.budget_or_zero();
        let budgets = (contest.budgets)(rows * columns);
        if !budgets.contains(&budget) {
            let range = format!(" it must be from {} to {}", budgets.start(), budgets.end());
            return Err(text(Named("power")) + format!(" is {budget}, but for ") + problem + range);
        }
        Ok(())
    }

    /// A shape needs an algorithm that can fill it, and a format that can hold it.
    fn check_shape(&self) -> Checked {
        if !self.is_shaped() {
            return Ok(());
        }

        self.check_honours_shape("a shape")?;
        if self.format() != Format::Rooms {
            let fault = format!("`{}` cannot hold a shape; use ", self.format());
            return Err(text(fault) + rooms_format());
        }
        Ok(())
    }

    /// Halls are cut out of the maze, which leaves a shape for the algorithm to fill.
    fn check_halls(&self) -> Checked {
        if self.halls == 0 {
            return Ok(());
        }
        self.check_honours_shape("halls")
    }

    /// Refuses an algorithm that needs a rectangle. `purpose` names what the user asked for.
    fn check_honours_shape(&self, purpose: &str) -> Checked {
        if !self.algorithm().needs_rectangle() {
            return Ok(());
        }

        let algorithm = text(Setting::with_choice("algorithm", self.algorithm()));
        let others = Algorithm::ALL
            .iter()
            .filter(|other| !other.needs_rectangle());
        let others = joined(others, ", ");
        Err(algorithm + format!(" needs a rectangle; for {purpose}, choose from {others}"))
    }

    /// Whatever is generated must be small enough to read back.
    fn check_size(&self) -> Checked {
        let (rows, columns) = self.written_size();
        let result = if checked_rooms(rows, columns).is_err() {
            format!("{rows}x{columns} cells, and the limit is 100 million")
        } else if self.format().bytes(rows, columns) > MAX_INPUT_BYTES as u64 {
            "a file past the limit of 512 MiB".into()
        } else {
            return Ok(());
        };

        let size = format!("{}x{}", self.rows, self.columns);
        Err(format!("in `{}`, the size {size} makes {result}", self.format()).into())
    }

    /// Refuses a density or a braid that would have no effect.
    fn check_walls(&self) -> Checked {
        if self.density.is_some() && self.algorithm() != Algorithm::Scatter {
            let scatter = Setting::with_choice("algorithm", Algorithm::Scatter);
            return Err(text(Named("density")) + " applies only to " + scatter);
        }
        if self.braid > 0.0 && self.scatters_cells() {
            return Err(text(Named("braid")) + " opens thin walls, and scattered cells have none");
        }
        Ok(())
    }

    /// The ends that the user gave must be rooms of the maze.
    fn check_given_ends(&self) -> Checked {
        if self.has_given_end() && self.format() != Format::Rooms {
            let both = text(Named("from")) + " and " + Named("to");
            return Err(both + " need " + rooms_format());
        }

        for (row, col) in self.from.into_iter().chain(self.to) {
            if !self.has_room((row, col)) {
                let fault = text(format!("there is no room at {row},{col} for "));
                let advice = "; rows and columns count from 0";
                return Err(fault + Named("from") + " or " + Named("to") + advice);
            }
        }
        Ok(())
    }

    /// Refuses ends that the format cannot show.
    fn check_format(&self) -> Checked {
        let format = self.format();
        if self.unique && format != Format::Rooms {
            return Err(text("a ") + Named("unique") + " puzzle needs " + rooms_format());
        }

        if self.doors && format == Format::Grid {
            let fault = text("a `grid` has no border to put ") + Named("doors") + " in";
            return Err(fault + "; use " + rooms_format());
        }
        if self.doors && format == Format::Tiles && self.least_length() > 0 {
            let both = text(Named("doors")) + " and " + self.length_setting();
            return Err(both + " do not go together in `tiles`; use " + rooms_format());
        }

        // In `tiles` a door is a cell of its own. No room lies behind it, so a walker may have to
        // try the whole maze first.
        let is_below_hard = self
            .difficulty
            .is_some_and(|level| level != Difficulty::Hard);
        if self.doors && format == Format::Tiles && is_below_hard {
            let fault = text("in `tiles`, a maze with ") + Named("doors") + " is always hard";
            return Err(fault + "; leave them out, or use " + rooms_format());
        }

        if format == Format::Grid && self.ends.is_some_and(|ends| ends != EndPlacement::Corners) {
            let fault = "a `grid` has no markers, and runs from corner to corner";
            return Err(text(fault) + "; leave out " + Named("ends"));
        }
        Ok(())
    }

    /// Refuses settings about the route between the ends that contradict each other.
    fn check_route(&self) -> Checked {
        let least = self.least_length();
        if least > self.most_length() {
            let most = self.most_length();
            return Err(format!("no path has a length from {least} to {most}").into());
        }

        let has_ends = self.chooses_ends() || self.format().has_whole_cells();
        if !has_ends && (least > 0 || self.power.is_some()) {
            let setting = match least {
                0 => Named("power"),
                _ => self.length_setting(),
            };
            let advice = text("add ") + Named("ends") + " or " + Named("unique");
            return Err(text(setting) + " needs marked ends; " + advice);
        }

        if self.trap && !self.unique {
            return Err(text(Named("trap")) + " applies only to a " + Named("unique") + " puzzle");
        }
        if self.trap && self.budget() == Some(0) {
            let fault = text("a ") + Named("trap") + " needs a budget above 0";
            return Err(fault + "; raise " + Named("power"));
        }
        Ok(())
    }

    /// Refuses what no maze of this size can give.
    fn check_puzzle(&self) -> Checked {
        if !self.chooses_ends() {
            return Ok(());
        }

        // A shortest path enters no room twice. In a rectangle it also never crosses more walls
        // than the direct way between two corners has moves.
        let (rows, columns) = self.written_size();
        let mut most_moves = rows * columns - 1;
        let mut most_power = rows + columns - 2;
        if self.is_shaped() {
            most_moves = self.rooms() - 1;
            most_power = most_moves;
        }
        let longest = most_moves * self.defaults().wall_cost;

        let fault = if self.rooms() == 1 && self.format() != Format::Grid {
            text("has no room for both a start and an end; ")
        } else if self.unique && self.budget_or_zero() > most_power {
            let fault = format!("never needs a budget above {most_power}; lower ");
            text(fault) + Named("power") + " or "
        } else if self.least_length() > longest {
            let fault = format!("has no path longer than {longest}; lower ");
            text(fault) + Named("min_length") + " or "
        } else {
            return Ok(());
        };

        let maze = if self.is_shaped() {
            "this shape ".into()
        } else {
            format!("a {rows}x{columns} maze ")
        };
        Err(text(maze) + fault + self.how_to_enlarge())
    }

    /// The setting that asks for a path.
    fn length_setting(&self) -> Setting {
        match self.min_length {
            Some(_) => Named("min_length"),
            None => Named("max_length"),
        }
    }
}

/// The setting that chooses the format `rooms`, for a message to name.
fn rooms_format() -> Setting {
    Setting::with_choice("format", Format::Rooms)
}

/// Refuses a share that is not from 0 to 1. `method` is the name of its setting.
fn check_share(method: &'static str, share: f64) -> Result<(), MazeError> {
    if (0.0..=1.0).contains(&share) {
        return Ok(());
    }
    Err(MazeError::out_of_range(Named(method), share, 0..=1, ""))
}
