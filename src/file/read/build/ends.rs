//! The ends that a file gives: by markers, by labels, or by gaps in its outer wall.

use super::builder::Builder;
use super::lattice::Lattice;
use crate::file::read::diagnostic::{Result, fail, quoted};
use crate::file::read::{labels::GivenEnd, settings::Role};
use crate::file::{format::Format, maze_file::MazeFile};
use crate::maze::Maze;
use crate::text::{Setting, Suggestion, counted, give, text};

const MOST_ENDS: usize = 1000;

impl<'a> Builder<'a> {
    /// Finds the line and the column of each marker.
    pub(super) fn find_markers(&mut self) -> Result<()> {
        let roles = &self.legend.roles;
        if !roles.iter().any(|role| role.is_an_end()) {
            return Ok(());
        }

        for (row, line) in self.symbols.rows().enumerate() {
            for (column, &index) in line.iter().enumerate() {
                let role = roles[usize::from(index)];
                let (places, most) = match role {
                    Role::Start => (&mut self.starts, 1),
                    Role::End => (&mut self.ends, MOST_ENDS),
                    _ => continue,
                };
                if places.len() == most {
                    let name = quoted(self.symbols.name_at((row, column)));
                    let role = role.name();
                    let problem = format!("{name} marks one {role} too many; the most is {most}");
                    return fail(self.symbols.place(row, column), problem);
                }
                places.push((row, column));
            }
        }
        Ok(())
    }

    /// Gives the file its ends.
    pub(super) fn place_ends(&mut self, lattice: &Lattice, file: &mut MazeFile) -> Result<()> {
        let has_rooms = !file.format.has_whole_cells();
        if has_rooms {
            for place in self.starts.iter_mut().chain(&mut self.ends) {
                *place = lattice.room_of(*place)?;
            }
        }
        for label in std::mem::take(&mut self.labels.ends) {
            self.add_label(&label, &file.maze)?;
        }
        if has_rooms {
            self.add_gaps(lattice, file.format);
        }

        file.start = self.starts.first().copied();
        file.ends = self.ends.clone();
        file.ends.sort_unstable();
        file.ends.dedup();
        Ok(())
    }

    /// Adds the end that a label gives. One that cannot be placed must not become a corner.
    fn add_label(&mut self, label: &GivenEnd<'a>, maze: &Maze) -> Result<()> {
        let has_marker = self.legend.roles.contains(&label.role);
        let is_also_start = label.place == self.starts.first().copied();
        let is_ours = self.is_ours();
        let (places, is_overridden) = match label.role {
            Role::Start => (&mut self.starts, self.settings.has_start),
            _ => (&mut self.ends, self.settings.has_end),
        };
        // No marker can show an end that is also the start, or one of ours that is solid.
        let may_add = places.is_empty()
            || (label.role == Role::End && (!has_marker || is_also_start || is_ours));

        let mut markers = places.iter().take(MOST_ENDS);
        let is_marked = has_marker && markers.any(|&end| Some(end) == label.place);
        let room = label.place.and_then(|(row, col)| maze.room(row, col).ok());

        let problem = match label.place {
            None => "is not clearly a row and a column, as in `start: 0,4`",
            Some(_) if is_marked => return Ok(()),
            Some(place) if !may_add && places != &[place] => "is not the one that is marked",
            Some(place) if room.is_some_and(|room| !room.is_solid() || is_ours) => {
                places.push(place);
                return Ok(());
            }
            Some(_) => "is no open place of the maze, with the row first and counted from 0",
        };

        // A line such as `start: S` only explains the marker.
        if is_overridden || (has_marker && label.place.is_none()) {
            if self.labels.skipped.last() != Some(&label.line) {
                self.labels.skipped.push(label.line);
            }
            return Ok(());
        }
        let role = label.role.name();
        let problem = format!("this seems to give the {role}, but that {problem}; ");
        fail(label.line, text(problem) + Suggestion::OtherEnds)
    }

    /// Gaps in the outer wall are the ends that are missing, if there is one for each.
    fn add_gaps(&mut self, lattice: &Lattice, format: Format) {
        let mut gaps = lattice.gaps();
        gaps.retain(|room| !self.starts.contains(room) && !self.ends.contains(room));
        let mut missing = vec![&mut self.starts, &mut self.ends];
        missing.retain(|places| places.is_empty());

        if gaps.len() == missing.len() && !gaps.is_empty() {
            for (places, gap) in missing.into_iter().zip(gaps) {
                places.push(gap);
            }
            let mut note = text("took the gaps in the outer wall for the ends");
            if format == Format::Rooms {
                let tiles = Setting::with_choice("format", Format::Tiles);
                note = note + "; if each character is a cell, " + give([tiles]);
            }
            self.note(note);
        } else if !gaps.is_empty() {
            let gaps = counted(gaps.len(), "gap");
            self.note(format!("closed {gaps} in the outer wall"));
        }
    }
}
