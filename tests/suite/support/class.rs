//! What the tests of a whole class hand in: a solver that is quick to check, and zips.

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::submissions::replaced;

/// Finds the length of a path, and does nothing else.
pub const LENGTHS: &str = "\
class MazeSolverWithPower:
    def initialize(self, maze):
        self.maze = maze

    def path_search(self, start_row, start_col, end_row, end_col, superpowers=0):
        queue = [(start_row, start_col, 0)]
        seen = {(start_row, start_col)}
        for row, col, length in queue:
            if (row, col) == (end_row, end_col):
                return length
            room = self.maze.room(row, col)
            for wall, step in [
                (room.has_north_wall(), (row - 1, col)),
                (room.has_south_wall(), (row + 1, col)),
                (room.has_east_wall(), (row, col + 1)),
                (room.has_west_wall(), (row, col - 1)),
            ]:
                if not wall and step not in seen:
                    seen.add(step)
                    queue.append((*step, length + 1))
        return None

    def num_reachable(self, k):
        return 0
";

/// With these flags, [`LENGTHS`] scores 2 of 3.
pub const TWO_GROUPS: &str = "--no-power --group plain,flags --weight plain=2,flags=1";

pub fn one_too_long() -> String {
    replaced(LENGTHS, "return length", "return length + 1")
}

pub fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
