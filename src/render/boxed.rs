//! The `box` style: light lines for walls, and a heavy one for the path.
//!
//! A terminal's characters are about twice as tall as they are wide. So a room is three characters
//! wide, which with the wall beside it makes it look square.

use super::scene::{Scene, Spot};
use crate::grid::lattice::Slot;
use crate::grid::{Direction, Position};

// The character in which lines meet, for each set of directions that they leave in. See `index_of`.
const LIGHT: [char; 16] = [
    ' ', '╵', '╷', '│', '╶', '└', '┌', '├', '╴', '┘', '┐', '┤', '─', '┴', '┬', '┼',
];
const HEAVY: [char; 16] = [
    '•', '╹', '╻', '┃', '╺', '┗', '┏', '┣', '╸', '┛', '┓', '┫', '━', '┻', '┳', '╋',
];

/// Whether the text has a terminal's codes for colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Colors {
    Off,
    On,
}

/// What a character shows, which decides its colour.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ink {
    Plain,
    Path,
    Crossing,
    Marker,
}

impl Ink {
    /// What tells a terminal to use this colour from here on.
    fn escape_code(self) -> &'static str {
        match self {
            Ink::Plain => "\x1b[0m",
            Ink::Path => "\x1b[0;36m",     // Cyan
            Ink::Crossing => "\x1b[1;33m", // Bold yellow
            Ink::Marker => "\x1b[1;35m",   // Bold magenta
        }
    }
}

/// Writes characters, and an escape code wherever the colour changes.
struct Pen<'a> {
    text: &'a mut String,
    colors: Colors,
    /// That of the last character.
    ink: Ink,
}

impl Pen<'_> {
    fn put(&mut self, c: char, ink: Ink) {
        self.use_ink(ink);
        self.text.push(c);
    }

    fn use_ink(&mut self, ink: Ink) {
        if self.colors == Colors::On && ink != self.ink {
            self.text.push_str(ink.escape_code());
            self.ink = ink;
        }
    }
}

/// How many lines the picture has. Whole cells have no outer wall of their own, so they get a frame.
pub(super) fn lines(scene: &Scene) -> usize {
    let (lines, _) = scene.size();
    if scene.walls.has_whole_cells() {
        lines + 2
    } else {
        lines
    }
}

/// Adds one line of the picture to the text.
pub(super) fn draw(scene: &Scene, line: usize, colors: Colors, text: &mut String) {
    let mut pen = Pen {
        text,
        colors,
        ink: Ink::Plain,
    };
    if scene.walls.has_whole_cells() {
        framed_cells(scene, line, &mut pen);
    } else {
        thin_walls(scene, line, &mut pen);
    }

    // No colour may run on into whatever is printed next.
    pen.use_ink(Ink::Plain);
}

/// One line of a maze of thin walls.
fn thin_walls(scene: &Scene, line: usize, pen: &mut Pen) {
    for (column, spot) in scene.spots(line).enumerate() {
        match Slot::at(line, column) {
            Slot::Post => pen.put(post(scene, line, column), Ink::Plain),
            Slot::Room(position) => room(scene, position, spot, pen),
            Slot::Side(_, Direction::North | Direction::South) => {
                // It is as wide as a room, and the path crosses only its middle.
                let wall = if spot.wall { '─' } else { ' ' };
                pen.put(wall, Ink::Plain);
                side(spot, '─', '┃', pen);
                pen.put(wall, Ink::Plain);
            }
            Slot::Side(..) => side(spot, '│', '━', pen),
        }
    }
}

/// The character that joins the walls which meet at a post.
fn post(scene: &Scene, line: usize, column: usize) -> char {
    let (lines, columns) = scene.size();
    LIGHT[index_of(|direction| {
        // A step off the top or the left wraps round to a huge number, so it fails this test too.
        let (line, column) = direction.step((line, column));
        line < lines && column < columns && scene.spot(line, column).wall
    })]
}

/// One line of a maze of whole cells. The first and the last are the frame.
fn framed_cells(scene: &Scene, line: usize, pen: &mut Pen) {
    let (rows, columns) = scene.size();
    if line == 0 {
        *pen.text += &format!("┌{}┐", "───".repeat(columns));
    } else if line > rows {
        *pen.text += &format!("└{}┘", "───".repeat(columns));
    } else {
        let row = line - 1;
        pen.put('│', Ink::Plain);
        for (col, spot) in scene.spots(row).enumerate() {
            room(scene, (row, col), spot, pen);
        }
        pen.put('│', Ink::Plain);
    }
}

/// The one character between two rooms, given how a wall and the path look in that direction.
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
    beside_middle(scene, room, spot, Direction::West, pen);

    if let Some(letter) = spot.marker {
        pen.put(letter, Ink::Marker);
    } else if spot.on_path && spot.wall {
        pen.put('╳', Ink::Crossing);
    } else if spot.on_path {
        pen.put(HEAVY[index_of(|side| scene.goes(room, side))], Ink::Path);
    } else if spot.wall {
        pen.put('█', Ink::Plain);
    } else {
        pen.put(' ', Ink::Plain);
    }

    beside_middle(scene, room, spot, Direction::East, pen);
}

/// The character to the west or the east of a room's middle.
fn beside_middle(scene: &Scene, room: Position, spot: Spot, side: Direction, pen: &mut Pen) {
    if spot.wall && (spot.on_path || spot.marker.is_some()) {
        pen.put('▒', Ink::Crossing);
    } else if spot.wall {
        pen.put('█', Ink::Plain);
    } else if scene.goes(room, side) {
        pen.put('━', Ink::Path);
    } else {
        pen.put(' ', Ink::Plain);
    }
}

/// The place in [`LIGHT`] or [`HEAVY`] of the character with lines in these directions. It has one bit
/// for each: 1 for north, 2 for south, 4 for east and 8 for west.
fn index_of(has_line: impl Fn(Direction) -> bool) -> usize {
    Direction::ALL
        .into_iter()
        .filter(|&direction| has_line(direction))
        .map(|direction| 1 << direction as usize)
        .sum()
}
