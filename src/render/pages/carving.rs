//! A page that plays how a maze was made.

use super::shell::{PLAYER, data, maze_json, page, room_bits};
use crate::file::MazeFile;
use crate::grid::{Position, Walls};
use crate::text::json;

pub(crate) struct Frames {
    columns: usize,
    /// The rooms that change in each frame, with what to draw there.
    frames: Vec<Vec<[usize; 2]>>,
}

impl Frames {
    /// The first frame shows all of these walls.
    pub fn new(walls: &Walls) -> Frames {
        let mut frames = Frames {
            columns: walls.columns(),
            frames: Vec::new(),
        };
        frames.add(
            walls,
            (0..walls.rooms())
                .map(|room| walls.position(room))
                .collect(),
        );
        frames
    }

    /// Adds a frame in which these rooms have changed.
    pub fn add(&mut self, walls: &Walls, mut changed: Vec<Position>) {
        changed.sort_unstable();
        changed.dedup();
        let rooms = changed.into_iter().map(|room| walls.index(room));
        let frame = rooms.map(|room| [room, room_bits(walls, room).into()]);
        self.frames.push(frame.collect());
    }

    /// The page ends on the finished maze, in its own format and with its ends.
    pub fn to_html(&self, title: &str, result: &MazeFile) -> String {
        let ends: Vec<_> = result.start().into_iter().chain(result.end()).collect();
        let frames = self.frames.iter();
        let frames = frames.map(|frame| json::array(frame.iter().map(json::array)));
        let data = data(&json::object(&[
            ("columns", self.columns.to_string()),
            ("frames", json::array(frames)),
            ("result", maze_json(result.maze().grid(), &ends)),
        ]));
        let body = format!(
            "{data}{PLAYER}<figure><canvas role=\"img\" aria-label=\"The maze so far\"></canvas></figure>\n"
        );
        page(title, &body, include_str!("carving.js"))
    }
}
