//! A page that plays how a maze was made.

use super::shell::{PLAYER, data, maze_json, page, room_bits};
use crate::file::MazeFile;
use crate::grid::{Sides, Walls};
use crate::text::json;

#[derive(Default)]
pub(crate) struct Film {
    columns: usize,
    /// Each room's sides in the last frame, and whether it was solid.
    shown: Vec<Option<(Sides, bool)>>,
    /// The rooms that change in each frame, with what to draw there.
    frames: Vec<Vec<[usize; 2]>>,
}

impl Film {
    /// Adds a frame, unless nothing has changed.
    pub fn add(&mut self, walls: &Walls) {
        self.columns = walls.columns();
        self.shown.resize(walls.rooms(), None);
        let mut frame = Vec::new();
        for (room, shown) in self.shown.iter_mut().enumerate() {
            let now = (walls.sides(room), walls.is_solid(room));
            if shown.replace(now) != Some(now) {
                frame.push([room, room_bits(walls, room).into()]);
            }
        }
        self.frames.extend((!frame.is_empty()).then_some(frame));
    }

    /// The page ends on the finished maze, in its own format and with its ends.
    pub fn to_html(&self, title: &str, result: &MazeFile) -> String {
        let ends: Vec<_> = result.start().into_iter().chain(result.end()).collect();
        let frames = self.frames.iter();
        let frames = frames.map(|frame| json::array(frame.iter().map(json::array)));
        let data = data(&json::object(&[
            ("columns", self.columns.to_string()),
            ("frames", json::array(frames)),
            ("result", maze_json(result.maze().walls(), &ends)),
        ]));
        let body = format!(
            "{data}{PLAYER}<figure><canvas role=\"img\" aria-label=\"The maze so far\"></canvas></figure>\n"
        );
        page(title, &body, include_str!("carving.js"))
    }
}
