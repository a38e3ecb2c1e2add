//! The walls, the path and the ends, as shapes.

use std::f32::consts::PI;

use super::canvas::{BLUE, Canvas, Color, INK, ORANGE, PAPER, Point, SOLID};
use super::layout::Layout;
use crate::grid::Direction::{East, North, South, West};
use crate::grid::{Position, Walls};
use crate::render::scene::{Edge, Scene};

/// The start and length of each run of places that are wanted.
fn runs(places: usize, wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let first = (next..places).find(|&place| wanted(place))?;
        next = (first..places)
            .find(|&place| !wanted(place))
            .unwrap_or(places);
        Some((first, next - first))
    })
}

pub(super) fn solid_cells(walls: &Walls, layout: Layout, color: Color, canvas: &mut impl Canvas) {
    let solid = walls.solid().unwrap_or_default();
    for (row, cells) in solid.chunks(walls.columns()).enumerate() {
        for (col, count) in runs(cells.len(), |col| cells[col]) {
            layout.fill(canvas, (row, col), count, 0, color);
        }
    }
}

/// Thin walls, or for whole cells only the outer one.
pub(super) fn thin_walls(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let is_thin = !scene.walls.has_whole_cells();
    let stands = |edge| edge == Edge::Outer || (is_thin && edge == Edge::Wall);
    edges(scene, layout, stands, (layout.wall, INK), canvas);
}

/// The outer wall again, thicker than the walls that a path may cross.
pub(super) fn thick_outline(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let width = (2 * layout.wall + 1).min(layout.room / 2);
    edges(
        scene,
        layout,
        |edge| edge == Edge::Outer,
        (width, INK),
        canvas,
    );
}

pub(super) fn grid_lines(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    // Among thin walls a line must be too faint to be taken for one.
    let faintness = if scene.walls.has_whole_cells() {
        0.33
    } else {
        0.85
    };
    let color = SOLID.towards(PAPER, faintness);
    let is_inner = |edge| matches!(edge, Edge::Open | Edge::Wall);
    edges(
        scene,
        layout,
        is_inner,
        ((layout.room / 32).max(1), color),
        canvas,
    );
}

/// Draws a line along each side of a room that is wanted. Straight runs are drawn as one.
fn edges(
    scene: &Scene,
    layout: Layout,
    wanted: impl Fn(Edge) -> bool,
    (thickness, color): (u32, Color),
    canvas: &mut impl Canvas,
) {
    let Layout { rows, columns, .. } = layout;
    let mut draw = |from: Position, down: usize, across: usize| {
        let (x, y) = layout.corner(from);
        let [height, width] = [down, across].map(|rooms| rooms as u32 * layout.room + thickness);
        canvas.rectangle(x - thickness / 2, y - thickness / 2, width, height, color);
    };
    for row in 0..=rows {
        let (inside, side) = if row < rows {
            (row, North)
        } else {
            (row - 1, South)
        };
        runs(columns, |col| wanted(scene.edge((inside, col), side)))
            .for_each(|(col, count)| draw((row, col), 0, count));
    }
    for col in 0..=columns {
        let (inside, side) = if col < columns {
            (col, West)
        } else {
            (col - 1, East)
        };
        runs(rows, |row| wanted(scene.edge((row, inside), side)))
            .for_each(|(row, count)| draw((row, col), count, 0));
    }
}

/// The path, over a burst at each wall that it breaks.
pub(super) fn path(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let rooms: Vec<Position> = scene.rooms_on_path().collect();
    if scene.walls.has_whole_cells() {
        broken_cells(scene, &rooms, layout, canvas);
    } else {
        broken_walls(scene, &rooms, layout, canvas);
    }

    let width = (layout.room as f32 * 0.16)
        .max(layout.symbol * 0.12)
        .max(2.5);
    for &room in &rooms {
        // Each straight stretch is drawn from its top or left end.
        for (side, back) in [(South, North), (East, West)] {
            if scene.goes(room, side) && !scene.goes(room, back) {
                let mut last = room;
                while scene.goes(last, side) {
                    last = side.step(last);
                }
                canvas.line(&[layout.centre(room), layout.centre(last)], width, BLUE);
            }
        }
        if [North, South, East, West]
            .iter()
            .all(|&side| !scene.goes(room, side))
        {
            canvas.line(&[layout.centre(room)], 1.5 * width, BLUE);
        }
    }
}

fn broken_cells(scene: &Scene, rooms: &[Position], layout: Layout, canvas: &mut impl Canvas) {
    let mut broken = rooms.to_vec();
    broken.retain(|&room| scene.spot(room.0, room.1).wall && Some(room) != scene.start);
    // A burst may be larger than its cell, so every cell is filled first.
    for &room in &broken {
        layout.fill(canvas, room, 1, 0, SOLID.towards(PAPER, 0.7));
    }
    for room in broken {
        draw_burst(layout.centre(room), layout.symbol * 0.47, canvas);
    }
}

fn broken_walls(scene: &Scene, rooms: &[Position], layout: Layout, canvas: &mut impl Canvas) {
    let (half, radius) = (layout.room as f32 / 2.0, layout.symbol * 0.36);
    let gap = 2.05 * radius.min(layout.room as f32 * 0.38);
    for &room in rooms {
        let (x, y) = layout.centre(room);
        for (side, centre) in [(South, (x, y + half)), (East, (x + half, y))] {
            if scene.goes(room, side) && scene.walls.sides_at(room).has_wall(side) {
                canvas.line(&[centre], gap, PAPER);
                draw_burst(centre, radius, canvas);
            }
        }
    }
}

fn draw_burst(centre: Point, radius: f32, canvas: &mut impl Canvas) {
    canvas.polygon(&burst(centre, radius), INK);
    canvas.polygon(&burst(centre, radius * 0.82), ORANGE);
}

/// A disc for the start and a square for the end, so that shape tells them apart as well as letter.
pub(super) fn ends(scene: &Scene, layout: Layout, canvas: &mut impl Canvas) {
    let size = layout.symbol * 0.62;
    for &end in scene.ends.iter().filter(|&&end| scene.is_room(end)) {
        let (x, y) = layout.centre(end);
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
    if let Some(start) = scene.start.filter(|&start| scene.is_room(start)) {
        let centre = layout.centre(start);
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
