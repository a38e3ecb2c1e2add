//! From symbols and their roles to the file: its walls, its ends, its budget and its notes.

mod builder;
mod choice;
mod ends;
mod lattice;

use super::diagnostic::{Diagnostic, Result, fail};
use super::roles::{self, Source};
use super::settings::Role;
use crate::contest::bomb_man;
use crate::file::{format::Format, maze_file::MazeFile};
use crate::maze::Maze;
use crate::text::{Setting, counted, excerpt, give, text};
use lattice::Lattice;

pub(super) use builder::Builder;

/// So many skipped lines get a note each. A long text around the maze gets one more for all the rest.
const MOST_SKIPPED: usize = 10;

impl Builder<'_> {
    /// Makes the file. `text` is all that was read, which gives each note its line.
    pub(super) fn build(mut self, text: &str) -> Result<MazeFile> {
        self.find_markers()?;
        let lattice = Lattice::new(self.symbols, self.legend);
        let format = self.choose_format(&lattice)?;
        let mut maze = Maze::from_walls(if format.has_whole_cells() {
            self.cells()?
        } else {
            self.rooms(&lattice)?
        });
        self.check_size(&maze)?;
        maze.set_wall_cost(self.wall_cost(format))?;

        let mut file = MazeFile::new(maze, format);
        self.place_ends(&lattice, &mut file)?;
        file.budget = self.labels.budget.map(|(_, budget)| budget);
        self.check_path(&file)?;

        self.add_notes(&file);
        file.notes = self.notes.into_iter().map(|n| n.into_note(text)).collect();
        Ok(file.checked()?)
    }

    /// A header may count rooms, or the lines and characters of their lattice.
    fn check_size(&mut self, maze: &Maze) -> Result<()> {
        let (rows, columns) = maze.size();
        let in_text = [self.symbols.row_count(), self.symbols.width()];
        let sizes = [[rows, columns], in_text];
        match &self.labels.size {
            None => {}
            // A lone 1 is a judge's number of cases.
            Some((_, size)) if size == &[1] || sizes.iter().any(|it| it.starts_with(size)) => {}
            Some((at, size)) if sizes.iter().any(|it| it.iter().rev().eq(size)) => {
                let note = "took this for the size, with the columns first";
                self.notes.push(Diagnostic::at(at, note));
            }
            Some((at, _)) => {
                let size = counted(rows, "row") + " and " + &counted(columns, "column");
                let problem = format!("this is not the size of the maze, which has {size}");
                return fail(at, problem);
            }
        }
        Ok(())
    }

    fn wall_cost(&self, format: Format) -> usize {
        let source = self.legend.source;
        let is_bomb_man = matches!(source, Source::Convention(it) if it.name == "BombMan");
        match self.settings.wall_cost.or(self.labels.wall_cost) {
            Some(cost) => cost,
            None if is_bomb_man && format == Format::Tiles => bomb_man::WALL_COST,
            None => 1,
        }
    }

    /// People seldom keep a maze that cannot be solved. So if the wall and the floor may have been mixed
    /// up, a reading with no path is refused.
    fn check_path(&self, file: &MazeFile) -> Result<()> {
        let settings = self.settings;
        if settings.names(Role::Wall) || settings.names(Role::Floor) || self.is_ours() {
            return Ok(());
        }

        if matches!(self.legend.source, Source::Usage) {
            let taken = self.legend.note(self.symbols).unwrap_or_default();
            let mut ideas = roles::readings(self.symbols, settings);
            if !file.has_path(settings.budget) {
                let error = Diagnostic::general(taken + "; but then there is no path");
                return Err(error.with_ideas(ideas));
            }
            if self.names(Role::Floor) == ["0"] && file.may_be_walled_by_floor() {
                ideas.sort_by_key(|idea| idea.symbols_for(Role::Wall) != Some("0"));
                let error = Diagnostic::general(taken + "; but 0 goes all round, as a wall does");
                return Err(error.with_ideas(ideas));
            }
        }

        let is_own_search = settings.has_start || settings.has_end || settings.budget.is_some();
        if !is_own_search && self.names(Role::Wall) == ["1"] && file.may_have_one_for_floor() {
            let problem = "both corners are solid, and there is a path only if 1 is the floor";
            let ideas = ["0", "1"].map(|wall| settings.clone().with_symbols(Role::Wall, wall));
            return Err(Diagnostic::general(problem).with_ideas(ideas));
        }
        Ok(())
    }

    /// Says what was skipped or assumed.
    fn add_notes(&mut self, file: &MazeFile) {
        let skipped = &self.labels.skipped;
        for (index, line) in skipped.iter().enumerate().take(MOST_SKIPPED + 1) {
            let what = match index {
                MOST_SKIPPED => counted(skipped.len() - index, "more line"),
                _ => format!("`{}`", excerpt(line.trim(), 40)),
            };
            let note = format!("skipped {what}");
            self.notes.push(Diagnostic::at(line, note));
        }
        // Among other text, a number may be something else.
        if let Some((at, budget)) = self.labels.budget {
            if !skipped.is_empty() {
                let note = format!("took {budget} for the budget");
                self.notes.push(Diagnostic::at(at, note));
            }
        }
        if let Some(note) = self.legend.note(self.symbols) {
            self.note(note);
        }

        let has_start = file.start.is_some() || self.settings.has_start || self.is_ours();
        if !file.gaps_as_ends().is_empty() {
            self.note("took the gaps in the border for the ends that are not marked");
        } else if file.format == Format::Grid && !has_start && file.maze.grid().is_solid(0) {
            let floor = self.names(Role::Floor).first().copied().unwrap_or("0");
            let note = format!("the start, at the top left, is solid; if {floor} is the wall, ");
            self.note(text(note) + give([Setting::with_value("wall", floor)]));
        }
    }
}
