//! The walls, the path and the ends, as shapes.
//!
//! The proportions here were chosen by eye. Users keep pictures as snapshots, so none may change.

use std::f32::consts::PI;
use std::ops::Range;

use super::canvas::{BLUE, Canvas, Color, INK, ORANGE, PAPER, Point, SOLID};
use super::layout::Layout;
use crate::grid::Direction::{self, East, North, South, West};
use crate::grid::{Position, Walls};
use crate::render::scene::{Edge, Scene};

/// How to draw the lines along the sides of rooms.
#[derive(Clone, Copy)]
struct Pen {
    /// In pixels.
    width: u32,
    color: Color,
}

/// Each longest run of places in `0..places` that are all wanted. Drawing a run as one shape keeps
/// a file small.
fn runs(places: usize, is_wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let first = (next..places).find(|&place| is_wanted(place))?;
        next = (first..places)
            .find(|&place| !is_wanted(place))
            .unwrap_or(places);
        Some(first..next)
    })
}

/// Fills the solid cells. A maze of thin walls has none.
pub(super) fn solid_cells(walls: &Walls, layout: Layout, color: Color, canvas: &mut impl Canvas) {
    let solid = walls.solid().unwrap_or_default();
    for (row, cells) in solid.chunks(walls.columns()).enumerate() {
        for run in runs(cells.len(), |col| cells[col]) {
            layout.fill(canvas, (row, run.start), run.len(), 0, color);
        }
    }
}

/// Thin walls, or for whole cells only the outer one.
pub(super) fn thin_walls(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let pen = Pen {
        width: layout.wall,
        color: INK,
    };
    if scene.walls.has_whole_cells() {
        edges(scene, layout, [Edge::Outer], pen, canvas);
    } else {
        edges(scene, layout, [Edge::Outer, Edge::Wall], pen, canvas);
    }
}

/// The outer wall again, thicker than the walls that a path may cross.
pub(super) fn thick_outline(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let pen = Pen {
        // About twice as thick, unless that would fill a small room.
        width: (2 * layout.wall + 1).min(layout.room / 2),
        color: INK,
    };
    edges(scene, layout, [Edge::Outer], pen, canvas);
}

/// A faint line between every two rooms.
pub(super) fn grid_lines(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    // Among cells a line must show on both floor and solid. Among thin walls it must be too faint
    // to be taken for one.
    const FAINTNESS_AMONG_CELLS: f32 = 0.33;
    const FAINTNESS_AMONG_WALLS: f32 = 0.85;
    /// A room is as wide as this many lines.
    const LINES_IN_A_ROOM: u32 = 32;

    let faintness = if scene.walls.has_whole_cells() {
        FAINTNESS_AMONG_CELLS
    } else {
        FAINTNESS_AMONG_WALLS
    };
    let pen = Pen {
        width: (layout.room / LINES_IN_A_ROOM).max(1),
        color: SOLID.towards(PAPER, faintness),
    };
    edges(scene, layout, [Edge::Open, Edge::Wall], pen, canvas);
}

/// Draws a line along each side of a room that is one of the `wanted` kinds.
fn edges<const N: usize>(
    scene: &Scene,
    layout: Layout,
    wanted: [Edge; N],
    pen: Pen,
    canvas: &mut impl Canvas,
) {
    let Layout { rows, columns, .. } = layout;

    // Each line across the maze is the north side of a row, except the last.
    for line in 0..=rows {
        let row = line.min(rows - 1);
        let side = if line < rows { North } else { South };
        for run in runs(columns, |col| {
            wanted.contains(&scene.edge((row, col), side))
        }) {
            pen.join(layout, (line, run.start), (line, run.end), canvas);
        }
    }

    // Each line down it is the west side of a column, except the last.
    for line in 0..=columns {
        let col = line.min(columns - 1);
        let side = if line < columns { West } else { East };
        for run in runs(rows, |row| wanted.contains(&scene.edge((row, col), side))) {
            pen.join(layout, (run.start, line), (run.end, line), canvas);
        }
    }
}

impl Pen {
    /// Draws a line from the top left corner of one room to that of another, to its right or below it.
    /// It runs half its width past each, so that lines meet in square corners.
    fn join(self, layout: Layout, from: Position, to: Position, canvas: &mut impl Canvas) {
        let (left, top) = layout.corner(from);
        let (right, bottom) = layout.corner(to);
        let width = right - left + self.width;
        let height = bottom - top + self.width;
        let half = self.width / 2;
        canvas.rectangle(left - half, top - half, width, height, self.color);
    }
}

/// The path, over a burst at each wall that it crosses.
pub(super) fn path(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    /// The width of the dot for a room that is joined to no other, in widths of the path.
    const LONE_DOT: f32 = 1.5;

    let rooms: Vec<Position> = scene.rooms_on_path().collect();
    if scene.walls.has_whole_cells() {
        crossed_cells(scene, &rooms, layout, canvas);
    } else {
        crossed_walls(scene, &rooms, layout, canvas);
    }

    let width = path_width(layout);
    for &room in &rooms {
        // Each straight stretch is drawn once, from its top or left end.
        for side in [South, East] {
            if scene.goes(room, side) && !scene.goes(room, side.opposite()) {
                let last = end_of_stretch(scene, room, side);
                canvas.line(&[layout.centre(room), layout.centre(last)], width, BLUE);
            }
        }
        if !Direction::ALL.iter().any(|&side| scene.goes(room, side)) {
            canvas.line(&[layout.centre(room)], LONE_DOT * width, BLUE);
        }
    }
}

/// About a sixth of a room, but wide enough to be seen when a large maze is shown whole.
fn path_width(layout: Layout) -> f32 {
    const SHARE_OF_ROOM: f32 = 0.16;
    const SHARE_OF_SYMBOL: f32 = 0.12;
    const LEAST_PIXELS: f32 = 2.5;

    (layout.room as f32 * SHARE_OF_ROOM)
        .max(layout.symbol * SHARE_OF_SYMBOL)
        .max(LEAST_PIXELS)
}

/// The room at which the path stops going this way.
fn end_of_stretch(scene: &Scene, mut room: Position, direction: Direction) -> Position {
    while scene.goes(room, direction) {
        room = direction.step(room);
    }
    room
}

/// Makes each solid cell on the path pale, and puts a burst in it.
fn crossed_cells(scene: &Scene, rooms: &[Position], layout: Layout, canvas: &mut impl Canvas) {
    const PALENESS: f32 = 0.7;
    /// As a share of a symbol. The burst almost fills its cell.
    const RADIUS: f32 = 0.47;

    // Starting in a solid cell costs nothing, so it is not a crossing.
    let mut crossed = rooms.to_vec();
    crossed.retain(|&room| scene.spot(room.0, room.1).wall && Some(room) != scene.start);

    // In a large maze a burst is larger than its cell, so every cell is filled first.
    for &room in &crossed {
        layout.fill(canvas, room, 1, 0, SOLID.towards(PAPER, PALENESS));
    }
    for room in crossed {
        burst(layout.centre(room), layout.symbol * RADIUS, canvas);
    }
}

/// Makes a hole in each thin wall that the path crosses, and puts a burst in it.
fn crossed_walls(scene: &Scene, rooms: &[Position], layout: Layout, canvas: &mut impl Canvas) {
    /// Of a burst, as a share of a symbol.
    const RADIUS: f32 = 0.36;
    /// The width of a hole, in radii. It is a little wider than its burst.
    const HOLE: f32 = 2.05;
    /// As a share of a room. A larger hole would rub out the walls beside it.
    const LARGEST_HOLE_RADIUS: f32 = 0.38;

    let half_room = layout.room as f32 / 2.0;
    let radius = layout.symbol * RADIUS;
    let hole = HOLE * radius.min(layout.room as f32 * LARGEST_HOLE_RADIUS);

    for &room in rooms {
        // Every wall is south or east of some room, so each is found once.
        let (x, y) = layout.centre(room);
        for (side, centre) in [(South, (x, y + half_room)), (East, (x + half_room, y))] {
            if scene.goes(room, side) && scene.walls.sides_at(room).has_wall(side) {
                canvas.line(&[centre], hole, PAPER);
                burst(centre, radius, canvas);
            }
        }
    }
}

/// An orange star on a slightly larger dark one, which gives it an outline.
fn burst(centre: Point, radius: f32, canvas: &mut impl Canvas) {
    const INNER_STAR: f32 = 0.82;

    canvas.polygon(&star(centre, radius), INK);
    canvas.polygon(&star(centre, radius * INNER_STAR), ORANGE);
}

/// The corners of a star, which are tips and notches by turns.
fn star((x, y): Point, radius: f32) -> Vec<Point> {
    const TIPS: u8 = 8;
    /// How far out a notch lies, as a share of the radius.
    const NOTCH: f32 = 0.6;

    let mut corners = Vec::with_capacity(usize::from(2 * TIPS));
    for index in 0..2 * TIPS {
        // Starting one step round puts notches, and not tips, where the path runs.
        let angle = (f32::from(index) + 1.0) * PI / f32::from(TIPS);
        let (sin, cos) = angle.sin_cos();
        let reach = if index % 2 == 0 {
            radius
        } else {
            radius * NOTCH
        };
        corners.push((x + reach * cos, y + reach * sin));
    }
    corners
}

/// A disc for the start and a square for each end, so that shape tells them apart as well as letter.
/// Each lies on a slightly larger white one, which parts it from the walls and the path.
pub(super) fn ends(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    /// The size of a marker, as a share of a symbol. The others are shares of that size.
    const MARKER: f32 = 0.62;
    const LETTER_HEIGHT: f32 = 0.5;
    // A square looks larger than a disc of the same width, so it is drawn smaller.
    const WHITE_HALF_SIDE: f32 = 0.52;
    const DARK_HALF_SIDE: f32 = 0.46;
    const WHITE_DIAMETER: f32 = 1.14;
    const DARK_DIAMETER: f32 = 1.02;

    // A caller may name an end that is not in the maze. It is left out.
    let size = layout.symbol * MARKER;
    for &end in scene.ends.iter().filter(|&&end| scene.is_room(end)) {
        let centre = layout.centre(end);
        canvas.polygon(&square(centre, size * WHITE_HALF_SIDE), PAPER);
        canvas.polygon(&square(centre, size * DARK_HALF_SIDE), INK);
        canvas.label("E", centre, size * LETTER_HEIGHT, PAPER);
    }

    if let Some(start) = scene.start.filter(|&start| scene.is_room(start)) {
        let centre = layout.centre(start);
        canvas.line(&[centre], size * WHITE_DIAMETER, PAPER);
        canvas.line(&[centre], size * DARK_DIAMETER, INK);
        canvas.label("S", centre, size * LETTER_HEIGHT, PAPER);
    }
}

fn square((x, y): Point, half_side: f32) -> [Point; 4] {
    [
        (x - half_side, y - half_side),
        (x + half_side, y - half_side),
        (x + half_side, y + half_side),
        (x - half_side, y + half_side),
    ]
}
