//! Stage 5: walls, ends and budget.

use super::conventions::CONVENTIONS;
use super::diagnostic::{Diagnostic, Result, quoted};
use super::labels::Labels;
use super::legend::Legend;
use super::rooms::Lattice;
use super::settings::{Role, Settings};
use super::symbols::{Layout, SPACE, Symbols};
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::grid::{Position, Walls, checked_rooms};
use crate::maze::Maze;
use crate::text::{Message, Setting, Suggestion, counted, excerpt, give, text};

const MOST_ENDS: usize = 1000;

/// What the earlier stages found.
pub(super) struct Builder<'a, 'b> {
    pub symbols: &'b Symbols<'a>,
    pub legend: &'b Legend,
    pub labels: &'b Labels<'a>,
    pub settings: &'b Settings,
    pub notes: &'b mut Vec<Diagnostic<'a>>,
}

impl<'a> Builder<'a, '_> {
    pub fn build(mut self) -> Result<'a, MazeFile> {
        let mut ends = [
            self.marked(Role::Start, 1)?,
            self.marked(Role::End, MOST_ENDS)?,
        ];
        let lattice = Lattice::new(self.symbols, self.legend);
        let format = self.format(&lattice, &ends)?;
        let walls = if format.has_whole_cells() {
            self.cells()?
        } else {
            self.rooms(&lattice, &mut ends)?
        };
        self.check_size(&walls)?;
        let mut file = MazeFile::new(Maze::from_walls(walls), format);
        self.add_labelled_ends(&file.maze, &mut ends)?;
        if !format.has_whole_cells() {
            self.add_gaps(&lattice, &mut ends);
        }
        let [starts, mut ends] = ends;
        ends.sort_unstable();
        ends.dedup();
        (file.start, file.ends) = (starts.first().copied(), ends);
        file.budget = self.labels.budget.map(|(_, budget)| budget);

        let usual_cost = if format == Format::Tiles {
            self.legend.convention.wall_cost
        } else {
            1
        };
        file.maze
            .set_wall_cost(self.labels.wall_cost.unwrap_or(usual_cost))?;
        self.add_notes(&file);
        Ok(file.checked()?)
    }

    /// The line and column of each symbol with a role, of which there may be only so many.
    fn marked(&self, role: Role, most: usize) -> Result<'a, Vec<Position>> {
        let mut places = Vec::new();
        for (row, line) in self
            .symbols
            .rows()
            .enumerate()
            .filter(|_| self.legend.roles.contains(&role))
        {
            for (column, &index) in line.iter().enumerate() {
                if self.legend.roles[usize::from(index)] != role {
                    continue;
                } else if places.len() == most {
                    let name = quoted(&self.symbols.kinds[usize::from(index)].name);
                    let problem = format!(
                        "{name} marks one {} too many; a maze may have {most}",
                        role.name()
                    );
                    return Err(Diagnostic::at(self.symbols.place(row, column), problem));
                }
                places.push((row, column));
            }
        }
        Ok(places)
    }

    /// Rooms and tiles can look alike, and their lengths differ by a factor of two. Only the course
    /// and we write rooms, so any sign of another author means tiles.
    fn format(&self, lattice: &Lattice<'a, '_>, ends: &[Vec<Position>; 2]) -> Result<'a, Format> {
        let (symbols, legend) = (self.symbols, self.legend);
        let names = |role| legend.names(symbols, role);
        let mut bulk = names(Role::Wall).chain(names(Role::Floor));
        let is_numbers = bulk
            .all(|name| name.len() > 1 && name.is_ascii() || name.parse::<u8>().is_ok())
            && names(Role::Wall).chain(names(Role::Floor)).next().is_some();
        match (self.settings.format, symbols.layout) {
            (Some(format), _) => return Ok(format),
            (None, Layout::Lines) => return Ok(Format::Lines),
            (None, Layout::Lists) => return Ok(Format::Grid),
            _ if is_numbers => return Ok(Format::Grid),
            (None, Layout::Values) => return Ok(Format::Tiles),
            (None, Layout::Picture { .. }) => {}
        }
        let is_only = |role, usual: &str| names(role).all(|name| name.eq_ignore_ascii_case(usual));
        let has_our_floor = if legend.has_path {
            !symbols.has(".")
        } else {
            symbols.has_spaces() && names(Role::Floor).next().is_none()
        };
        let has_our_symbols = symbols.has("#")
            && (legend.has_path || is_only(Role::Wall, "#"))
            && has_our_floor
            && is_only(Role::Start, "S")
            && is_only(Role::End, "E");
        let has_markers = ends.iter().any(|places| !places.is_empty());
        let is_in_a_wall = ends
            .iter()
            .flatten()
            .any(|(line, column)| line % 2 == 0 || column % 2 == 0);
        let mut labelled = self
            .labels
            .starts
            .iter()
            .chain(&self.labels.ends)
            .filter_map(|(_, end)| *end);
        let counts_cells =
            labelled.any(|(row, col)| row >= symbols.row_count() / 2 || col >= symbols.width() / 2);
        if !has_our_symbols || counts_cells || (is_in_a_wall && symbols.row_count() % 2 == 1) {
            return Ok(Format::Tiles);
        }
        match lattice.check(true) {
            // The course's reader ignores a `#` in a room, but its files mark no ends.
            Ok(()) if lattice.has_solid_room() && (has_markers || lattice.gaps().len() == 2) => {
                Ok(Format::Tiles)
            }
            Ok(()) => Ok(Format::Rooms),
            Err(_) if (has_markers || self.has_ends_elsewhere()) && !lattice.is_one_line_off() => {
                Ok(Format::Tiles)
            }
            Err(error) => Err(error.with_ideas(
                [Format::Tiles, Format::Rooms].map(|format| self.settings.with_format(format)),
            )),
        }
    }

    /// Whether labels give the ends, or two gaps in a border do.
    fn has_ends_elsewhere(&self) -> bool {
        let as_tiles = self
            .cells()
            .map(|walls| MazeFile::new(Maze::from_walls(walls), Format::Tiles));
        !self.labels.starts.is_empty() || as_tiles.is_ok_and(|file| !file.gaps_as_ends().is_empty())
    }

    fn cells(&self) -> Result<'a, Walls> {
        let (symbols, roles) = (self.symbols, &self.legend.roles);
        if let Some(index) = roles.iter().position(|&role| role == Role::Outside) {
            let problem = "`~` is outside the shape, but only `rooms` holds a shape";
            return Err(Diagnostic::at(symbols.kinds[index].place, problem));
        }
        // Editors drop the spaces at the end of a line, so a floor of spaces may have short rows.
        if !symbols.has(" ") {
            symbols.check_lengths()?;
        }
        let (rows, columns) = (symbols.row_count(), symbols.width());
        let is_solid = self.legend.solid(symbols);
        let mut solid = Vec::with_capacity(checked_rooms(rows, columns)?);
        for row in symbols.rows() {
            let filled = row.iter().chain(std::iter::repeat(&SPACE)).take(columns);
            solid.extend(filled.map(|&index| is_solid[usize::from(index)]));
        }
        Ok(Walls::from_cells(rows, columns, solid)?)
    }

    /// Thin walls. It moves each marker from its place in the lattice to its room.
    fn rooms(
        &mut self,
        lattice: &Lattice<'a, '_>,
        ends: &mut [Vec<Position>; 2],
    ) -> Result<'a, Walls> {
        lattice.check(false)?;
        for place in ends.iter_mut().flatten() {
            *place = lattice.room_of(*place)?;
        }
        if lattice.has_solid_room() {
            self.note("ignored a wall inside a room, as the course's reader does");
        }
        let walls = lattice.walls()?;
        if walls.rooms_inside() == 0 {
            return Err(Diagnostic::general("the maze's shape has no rooms"));
        }
        Ok(walls)
    }

    /// A header may count rooms, or the lines and characters of their lattice.
    fn check_size(&self, walls: &Walls) -> Result<'a, ()> {
        let Some((at, size)) = &self.labels.size else {
            return Ok(());
        };
        let (rows, columns) = (walls.rows(), walls.columns());
        let sizes = [
            [rows, columns],
            [self.symbols.row_count(), self.symbols.width()],
        ];
        if size == &[1] || sizes.iter().any(|found| found.starts_with(size)) {
            return Ok(());
        }
        let (rows, columns) = (counted(rows, "row"), counted(columns, "column"));
        Err(Diagnostic::at(
            at,
            format!("this is not the size of the maze, which has {rows} and {columns}"),
        ))
    }

    /// An end that the file gives, but that cannot be placed, must not become a corner.
    fn add_labelled_ends(&mut self, maze: &Maze, ends: &mut [Vec<Position>; 2]) -> Result<'a, ()> {
        let (labels, settings) = (self.labels, self.settings);
        // A room shows only one marker, so an end that is also the start has a label.
        let start = ends[0].first().copied();
        let both = [
            (&labels.starts, settings.has_start, "start"),
            (&labels.ends, settings.has_end, "end"),
        ];
        for ((labelled, is_given, what), marked) in both.into_iter().zip(ends) {
            let has_marker = !marked.is_empty();
            for &(at, place) in labelled {
                let is_open = |&(row, col): &Position| {
                    maze.contains(row, col)
                        && maze.room(row, col).is_ok_and(|room| !room.is_solid())
                };
                let problem = match place {
                    Some(place) if marked.contains(&place) => continue,
                    // A line such as `start: S` only explains the marker.
                    None if has_marker => continue,
                    Some(place)
                        if (has_marker && Some(place) != start)
                            || (what == "start" && !marked.is_empty()) =>
                    {
                        "is not the one that is marked already"
                    }
                    Some(place) if is_open(&place) => {
                        marked.push(place);
                        continue;
                    }
                    Some(_) => {
                        "is no open place of the maze, with the row first and counted from 0"
                    }
                    None if is_given => continue,
                    None => "is not clearly a row and a column, as in `start: 0,4`",
                };
                let problem = format!("this seems to give the {what}, but that {problem}");
                if !is_given {
                    return Err(Diagnostic::at(
                        at,
                        text(problem) + "; " + Suggestion::OtherEnds,
                    ));
                }
                self.notes.push(Diagnostic::at(at, problem));
            }
        }
        Ok(())
    }

    /// Gaps in the outer wall are the ends that are missing, if there is one for each.
    fn add_gaps(&mut self, lattice: &Lattice, ends: &mut [Vec<Position>; 2]) {
        let mut gaps = lattice.gaps();
        gaps.retain(|room| !ends.iter().flatten().any(|end| end == room));
        let missing: Vec<_> = ends.iter_mut().filter(|places| places.is_empty()).collect();
        if gaps.len() == missing.len() && !gaps.is_empty() {
            missing
                .into_iter()
                .zip(gaps)
                .for_each(|(places, gap)| places.push(gap));
            let mut note = text("took the gaps in the outer wall for the ends");
            if self.symbols.layout != Layout::Lines {
                let tiles = Setting::with_choice("format", Format::Tiles);
                note = note + "; if each character is a cell, " + give([tiles]);
            }
            self.note(note);
        } else if !gaps.is_empty() {
            self.note(format!(
                "closed {} in the outer wall",
                counted(gaps.len(), "gap")
            ));
        }
    }

    /// Says what was assumed or skipped.
    fn add_notes(&mut self, file: &MazeFile) {
        if let Some(line) = self.labels.skipped {
            self.notes.push(Diagnostic::at(
                line,
                format!("skipped `{}`", excerpt(line.trim(), 40)),
            ));
        }
        if let Some((at, budget)) = self.labels.budget.filter(|_| self.labels.skipped.is_some()) {
            self.notes
                .push(Diagnostic::at(at, format!("took {budget} for the budget")));
        }
        let (legend, convention) = (self.legend, self.legend.convention.name);
        if legend.has_path {
            self.note("ignored the path that is drawn in the maze; walls that it crosses stand");
        } else if CONVENTIONS[3..]
            .iter()
            .any(|other| other.name == convention)
        {
            self.note(format!(
                "read by the convention of {convention}: {}",
                legend.describe(self.symbols)
            ));
        }
        let has_solid_corner = file.maze.grid().solid().is_some_and(|solid| solid[0]);
        if !file.gaps_as_ends().is_empty() {
            self.note("took the gaps in the border for the ends that are not marked");
        } else if file.format == Format::Grid
            && has_solid_corner
            && file.start.is_none()
            && !self.settings.has_start
        {
            let floor = legend
                .names(self.symbols, Role::Floor)
                .next()
                .unwrap_or("0");
            let note = format!("the start, at the top left, is solid; if {floor} is the wall, ");
            self.note(text(note) + give([Setting::with_value("wall", floor)]));
        }
    }

    fn note(&mut self, note: impl Into<Message>) {
        self.notes.push(Diagnostic::general(note));
    }
}
