//! What the earlier steps found, and the notes so far.

use super::lattice::{Lattice, Posts};
use crate::file::read::diagnostic::{Diagnostic, Result, fail};
use crate::file::read::settings::{Role, Settings};
use crate::file::read::symbols::Symbols;
use crate::file::read::{labels::Labels, roles::Legend};
use crate::grid::{Position, Walls, checked_rooms};
use crate::text::Message;

const HIDDEN_SHAPE: &str = "this style does not show a shape; save the maze in the style `plain`";

pub struct Builder<'a> {
    pub symbols: &'a Symbols<'a>,
    pub legend: &'a Legend,
    pub labels: Labels<'a>,
    pub settings: &'a Settings,
    /// At first these are the places of the markers, and later their rooms. There is at most one start.
    pub starts: Vec<Position>,
    pub ends: Vec<Position>,
    pub notes: Vec<Diagnostic>,
}

impl Builder<'_> {
    /// The walls, if each symbol is a whole cell.
    pub(super) fn cells(&self) -> Result<Walls> {
        let symbols = self.symbols;
        let mut is_solid = Vec::new();
        for (kind, &role) in symbols.kinds.iter().zip(&self.legend.roles) {
            if role == Role::Outside {
                let problem = "`~` is outside the shape, but only `rooms` holds a shape";
                return fail(kind.place, problem);
            }
            let is_solid_end = self.legend.has_path() && matches!(kind.name.as_str(), "$" | "%");
            is_solid.push(role == Role::Wall || is_solid_end);
        }
        // Editors drop the spaces at the end of a line, so a floor of spaces may have short rows.
        if !symbols.has(" ") {
            symbols.check_lengths()?;
        }

        let columns = symbols.width();
        let mut solid = Vec::with_capacity(checked_rooms(symbols.row_count(), columns)?);
        for row in symbols.rows() {
            solid.extend(row.iter().map(|&index| is_solid[usize::from(index)]));
            solid.resize(solid.len() + columns - row.len(), false);
        }
        Ok(Walls::from_cells(symbols.row_count(), columns, solid)?)
    }

    /// The walls, if the symbols are a lattice of rooms.
    pub(super) fn rooms(&mut self, lattice: &Lattice) -> Result<Walls> {
        lattice.check(Posts::Optional)?;

        // Some styles of `solve` leave the outside of a shape blank, which makes gaps that are no doors.
        let mut gaps = lattice.gaps();
        gaps.retain(|&gap| !self.labels.ends.iter().any(|end| end.place == Some(gap)));
        if self.is_ours() && self.labels.size.is_some() && !gaps.is_empty() {
            return Err(Diagnostic::general(HIDDEN_SHAPE));
        }

        let mut outside = lattice.rooms_with(Role::Outside);
        let filled = lattice.rooms_with(Role::Wall);
        if self.is_ours() {
            outside.extend(filled); // That is how our pictures show a shape.
        } else if !filled.is_empty() {
            self.note("ignored a wall inside a room, as the course's reader does");
        }
        lattice.walls(&outside)
    }

    /// The names of the symbols that have a role, apart from the space.
    pub(super) fn names(&self, role: Role) -> Vec<&str> {
        self.legend.names(self.symbols, role)
    }

    /// Only powermaze writes a wall cost, so a file that has one means just what it says, however odd.
    pub(super) fn is_ours(&self) -> bool {
        self.labels.wall_cost.is_some()
    }

    pub(super) fn note(&mut self, note: impl Into<Message>) {
        self.notes.push(Diagnostic::general(note));
    }
}
