//! The walls, the path and the ends, as shapes.

use std::f32::consts::PI;

use super::canvas::{BLUE, Canvas, Color, INK, ORANGE, PAPER, Point, SOLID};
use crate::direction::Direction::{East, North, South, West};
use crate::direction::Position;
use crate::render::scene::Scene;
use crate::walls::Walls;

/// Where things go, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The side of a room.
    pub room: u32,
    /// The side of a room for the purpose of symbols, which must show in a large maze too.
    pub symbol: f32,
    pub margin: u32,
    /// Of the maze with its margins.
    pub size: (u32, u32),
}

impl Layout {
    pub fn new(walls: &Walls, room: u32) -> Layout {
        let (width, height) = (walls.columns() as u32 * room, walls.rows() as u32 * room);
        let symbol =
            (room as f32).max(width.max(height).min(8 * width.min(height)) as f32 / 90.0).max(16.0);
        let margin = (symbol / 2.0) as u32;
        Layout { room, symbol, margin, size: (width + 2 * margin, height + 2 * margin) }
    }

    /// The top left of a room.
    pub fn corner(self, (row, col): Position) -> (u32, u32) {
        (self.margin + col as u32 * self.room, self.margin + row as u32 * self.room)
    }

    pub fn centre(self, room: Position) -> Point {
        let (x, y) = self.corner(room);
        (x as f32 + self.room as f32 / 2.0, y as f32 + self.room as f32 / 2.0)
    }

    /// Fills some rooms of a row, leaving `inset` pixels all round.
    pub fn fill(
        self,
        canvas: &mut impl Canvas,
        first: Position,
        rooms: usize,
        inset: u32,
        color: Color,
    ) {
        let (x, y) = self.corner(first);
        canvas.rectangle(
            x + inset,
            y + inset,
            rooms as u32 * self.room - 2 * inset,
            self.room - 2 * inset,
            color,
        );
    }
}

/// The start and length of each run of places that are wanted.
pub(super) fn runs(
    places: usize,
    wanted: impl Fn(usize) -> bool,
) -> impl Iterator<Item = (usize, usize)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let first = (next..places).find(|&place| wanted(place))?;
        next = (first..places).find(|&place| !wanted(place)).unwrap_or(places);
        Some((first, next - first))
    })
}

pub(super) fn solid_cells(walls: &Walls, layout: Layout, canvas: &mut impl Canvas) {
    for (row, cells) in walls.solid().unwrap_or_default().chunks(walls.columns()).enumerate() {
        for (col, count) in runs(cells.len(), |col| cells[col]) {
            layout.fill(canvas, (row, col), count, 0, SOLID);
        }
    }
}

/// Thin walls, or for whole cells only the outer one.
pub(super) fn thin_walls(walls: &Walls, layout: Layout, canvas: &mut impl Canvas) {
    let (rows, columns) = (walls.rows(), walls.columns());
    let thickness = (layout.room / 12).max(1);
    let stands = |room, side| {
        let sides = walls.sides(walls.index(room));
        sides.is_outer(side) || (walls.solid().is_none() && sides.has_wall(side))
    };
    let mut draw = |from: Position, down: usize, across: usize| {
        let (x, y) = layout.corner(from);
        let [height, width] = [down, across].map(|rooms| rooms as u32 * layout.room + thickness);
        canvas.rectangle(x - thickness / 2, y - thickness / 2, width, height, INK);
    };
    for row in 0..=rows {
        let (inside, side) = if row < rows { (row, North) } else { (row - 1, South) };
        runs(columns, |col| stands((inside, col), side))
            .for_each(|(col, count)| draw((row, col), 0, count));
    }
    for col in 0..=columns {
        let (inside, side) = if col < columns { (col, West) } else { (col - 1, East) };
        runs(rows, |row| stands((row, inside), side))
            .for_each(|(row, count)| draw((row, col), count, 0));
    }
}

/// The path, over a burst at each wall that it breaks.
pub(super) fn path(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let walls = scene.walls;
    let rooms: Vec<Position> = scene.rooms_on_path().collect();
    let mut bursts = Vec::new();
    for &room in &rooms {
        let (x, y) = layout.centre(room);
        if walls.solid().is_none() {
            let breaks =
                |side| scene.goes(room, side) && walls.sides(walls.index(room)).has_wall(side);
            let half = layout.room as f32 / 2.0;
            bursts.extend(
                breaks(South)
                    .then_some((x, y + half))
                    .into_iter()
                    .chain(breaks(East).then_some((x + half, y))),
            );
        } else if scene.spot(room.0, room.1).wall && Some(room) != scene.start {
            layout.fill(canvas, room, 1, 0, SOLID.towards(PAPER, 0.7));
            bursts.push((x, y));
        }
    }
    let radius = layout.symbol * if walls.solid().is_some() { 0.47 } else { 0.36 };
    for centre in bursts {
        if walls.solid().is_none() {
            canvas.line(&[centre], 2.05 * radius.min(layout.room as f32 * 0.38), PAPER);
        }
        canvas.polygon(&burst(centre, radius), INK);
        canvas.polygon(&burst(centre, radius * 0.82), ORANGE);
    }

    let width = (layout.room as f32 * 0.16).max(layout.symbol * 0.12).max(2.5);
    for &room in &rooms {
        // Each straight stretch is drawn from its top or left end.
        for (side, back) in [(South, North), (East, West)] {
            if scene.goes(room, side) && !scene.goes(room, back) {
                let stretch = std::iter::successors(Some(room), |&here| {
                    scene.goes(here, side).then(|| side.step(here))
                });
                canvas.line(
                    &[layout.centre(room), layout.centre(stretch.last().unwrap_or(room))],
                    width,
                    BLUE,
                );
            }
        }
        if [North, South, East, West].iter().all(|&side| !scene.goes(room, side)) {
            canvas.line(&[layout.centre(room)], 1.5 * width, BLUE);
        }
    }
}

/// A disc for the start and a square for the end, so that shape tells them apart as well as letter.
pub(super) fn ends(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let inside = |&(row, col): &Position| row < scene.walls.rows() && col < scene.walls.columns();
    let size = layout.symbol * 0.62;
    if let Some((x, y)) = scene.end.filter(inside).map(|end| layout.centre(end)) {
        for (half, color) in [(size * 0.52, PAPER), (size * 0.46, INK)] {
            canvas.polygon(
                &[
                    (x - half, y - half),
                    (x + half, y - half),
                    (x + half, y + half),
                    (x - half, y + half),
                ],
                color,
            );
        }
        canvas.label("E", (x, y), size * 0.5, PAPER);
    }
    if let Some(centre) = scene.start.filter(inside).map(|start| layout.centre(start)) {
        canvas.line(&[centre], size * 1.14, PAPER);
        canvas.line(&[centre], size * 1.02, INK);
        canvas.label("S", centre, size * 0.5, PAPER);
    }
}

fn burst((x, y): Point, radius: f32) -> Vec<Point> {
    let corner = |index: u8| {
        let (sin, cos) = ((f32::from(index) + 1.0) * PI / 8.0).sin_cos();
        let reach = if index % 2 == 0 { radius } else { radius * 0.6 };
        (x + reach * cos, y + reach * sin)
    };
    (0..16).map(corner).collect()
}
