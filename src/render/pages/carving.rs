//! A page that plays how a maze was made.

use super::data::{ALL_SIDES, maze_json, room_bits};
use super::shell::{controls, data_element, key, page};
use crate::file::MazeFile;
use crate::grid::{Position, Walls};
use crate::text::{json, markup};

/// What one step of an algorithm does to the picture.
#[derive(Default)]
pub(crate) struct Step {
    /// The rooms that gain or lose a wall, or become solid.
    pub changed: Vec<Position>,
    /// The rooms that a random walk moves on to.
    pub added_to_walk: Vec<Position>,
    /// The rooms that are no longer part of the walk.
    pub dropped_from_walk: Vec<Position>,
}

/// A carving page, which is built up one step at a time.
pub(crate) struct CarvingPage {
    /// The maze before the first step.
    blank_json: String,
    steps_json: Vec<String>,
    /// Whether the maze starts with its walls up. If not, the algorithm adds walls.
    starts_sealed: bool,
    /// Whether any step shows a random walk.
    has_walk: bool,
}

impl CarvingPage {
    /// `blank` is the walls before the first step.
    pub fn new(blank: &Walls) -> CarvingPage {
        CarvingPage {
            blank_json: maze_json(blank, &[], &[]),
            steps_json: Vec::new(),
            starts_sealed: blank
                .inside()
                .all(|room| room_bits(blank, room) == ALL_SIDES),
            has_walk: false,
        }
    }

    /// Adds a step. `walls` is the maze after that step.
    pub fn add(&mut self, mut step: Step, walls: &Walls) {
        self.has_walk |= !step.added_to_walk.is_empty();

        step.changed.sort_unstable();
        step.changed.dedup();
        let changed = numbers(walls, &step.changed)
            .map(|room| json::array([room, room_bits(walls, room).into()]));

        self.steps_json.push(json::array([
            json::array(changed),
            json::array(numbers(walls, &step.added_to_walk)),
            json::array(numbers(walls, &step.dropped_from_walk)),
        ]));
    }

    /// The page ends on the `finished` maze, in its own format and with its ends and doors. The
    /// title and `about`, which explains the algorithm, are plain text.
    pub fn to_html(&self, title: &str, about: &str, finished: &MazeFile) -> String {
        let ends = Vec::from_iter(finished.start().into_iter().chain(finished.end()));
        let finished_json = maze_json(finished.maze().grid(), &ends, &finished.doors());
        let data = json::object(&[
            ("blank", self.blank_json.clone()),
            ("steps", json::array(&self.steps_json)),
            ("finished", finished_json),
        ]);

        let body = format!(
            include_str!("carving.html"),
            data = data_element(&data),
            controls = controls(""),
            about = markup(about),
            key = self.key(finished),
        );
        page(title, &body, include_str!("carving.js"))
    }

    /// A line for each kind of mark that the page will show.
    fn key(&self, finished: &MazeFile) -> String {
        let mut entries = vec![("Orange room", "this step changes it")];
        if self.starts_sealed {
            entries.push(("Pale grey room", "all four of its walls stand"));
        }
        if finished.maze().has_whole_cells() {
            entries.push(("Dark grey cell", "it is solid"));
        }
        if self.has_walk {
            entries.push(("Blue", "the random walk, with a ring where it is now"));
        }
        if finished.start().is_some() {
            entries.push(("S and E", "the start and the end of the finished maze"));
        }
        if !finished.doors().is_empty() {
            entries.push(("Gap in the outer wall", "a door"));
        }
        key(&entries)
    }
}

/// Each room's number in reading order.
fn numbers(walls: &Walls, rooms: &[Position]) -> impl Iterator<Item = usize> {
    rooms.iter().map(|&room| walls.index(room))
}
