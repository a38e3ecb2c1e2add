//! The `box` style: light lines for walls, and a heavy one for the path.

use super::scene::{Scene, Spot};
use crate::grid::lattice::Slot;
use crate::grid::{Direction, Position};

/// Indexed by one bit for each direction that a line leaves in: north, south, east, west.
const LIGHT: [char; 16] = [
    ' ', '╵', '╷', '│', '╶', '└', '┌', '├', '╴', '┘', '┐', '┤', '─', '┴', '┬', '┼',
];
const HEAVY: [char; 16] = [
    '•', '╹', '╻', '┃', '╺', '┗', '┏', '┣', '╸', '┛', '┓', '┫', '━', '┻', '┳', '╋',
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Plain,
    Path,
    Crossing,
    Marker,
}

/// Writes characters, and an escape code wherever the colour changes.
struct Pen<'a> {
    text: &'a mut String,
    color: bool,
    ink: Ink,
}

impl Pen<'_> {
    fn put(&mut self, c: char, ink: Ink) {
        self.use_ink(ink);
        self.text.push(c);
    }

    fn use_ink(&mut self, ink: Ink) {
        if self.color && ink != std::mem::replace(&mut self.ink, ink) {
            self.text.push_str(match ink {
                Ink::Plain => "\x1b[0m",
                Ink::Path => "\x1b[0;36m",
                Ink::Crossing => "\x1b[1;33m",
                Ink::Marker => "\x1b[1;35m",
            });
        }
    }
}

pub(super) fn draw(scene: &Scene, line: usize, color: bool, text: &mut String) {
    let mut pen = Pen {
        text,
        color,
        ink: Ink::Plain,
    };
    if scene.walls.has_whole_cells() {
        framed_cells(scene, line, &mut pen);
    } else {
        thin_walls(scene, line, &mut pen);
    }
    pen.use_ink(Ink::Plain);
}

fn thin_walls(scene: &Scene, line: usize, pen: &mut Pen) {
    let (lines, columns) = scene.size();
    for (column, spot) in scene.spots(line).enumerate() {
        match Slot::at(line, column) {
            Slot::Post => {
                let arms = bits(|side| {
                    let (line, column) = side.step((line, column));
                    line < lines && column < columns && scene.spot(line, column).wall
                });
                pen.put(LIGHT[arms], Ink::Plain);
            }
            Slot::Room(position) => room(scene, position, spot, pen),
            Slot::Side(_, Direction::North | Direction::South) => {
                let wall = if spot.wall { '─' } else { ' ' };
                pen.put(wall, Ink::Plain);
                side(spot, '─', '┃', pen);
                pen.put(wall, Ink::Plain);
            }
            Slot::Side(..) => side(spot, '│', '━', pen),
        }
    }
}

fn framed_cells(scene: &Scene, line: usize, pen: &mut Pen) {
    let (rows, columns) = scene.size();
    if line == 0 || line > rows {
        let (left, right) = if line == 0 {
            ('┌', '┐')
        } else {
            ('└', '┘')
        };
        return pen
            .text
            .push_str(&format!("{left}{}{right}", "───".repeat(columns)));
    }
    pen.put('│', Ink::Plain);
    for (col, spot) in scene.spots(line - 1).enumerate() {
        room(scene, (line - 1, col), spot, pen);
    }
    pen.put('│', Ink::Plain);
}

fn side(spot: Spot, wall: char, path: char, pen: &mut Pen) {
    match (spot.wall, spot.on_path) {
        (true, true) => pen.put('╳', Ink::Crossing),
        (true, false) => pen.put(wall, Ink::Plain),
        (false, true) => pen.put(path, Ink::Path),
        (false, false) => pen.put(' ', Ink::Plain),
    }
}

/// A room or a whole cell, three characters wide.
fn room(scene: &Scene, room: Position, spot: Spot, pen: &mut Pen) {
    let middle = match spot.marker {
        Some(letter) => (letter, Ink::Marker),
        None if spot.on_path && spot.wall => ('╳', Ink::Crossing),
        None if spot.on_path => (HEAVY[bits(|side| scene.goes(room, side))], Ink::Path),
        None => flank(spot, false),
    };
    let left = flank(spot, scene.goes(room, Direction::West));
    let right = flank(spot, scene.goes(room, Direction::East));
    for (c, ink) in [left, middle, right] {
        pen.put(c, ink);
    }
}

/// The character on one side of a room's middle.
fn flank(spot: Spot, path_leaves: bool) -> (char, Ink) {
    if spot.wall && (spot.on_path || spot.marker.is_some()) {
        ('▒', Ink::Crossing)
    } else if spot.wall {
        ('█', Ink::Plain)
    } else if path_leaves {
        ('━', Ink::Path)
    } else {
        (' ', Ink::Plain)
    }
}

fn bits(has: impl Fn(Direction) -> bool) -> usize {
    Direction::ALL
        .into_iter()
        .filter(|&side| has(side))
        .map(|side| 1 << side as usize)
        .sum()
}
