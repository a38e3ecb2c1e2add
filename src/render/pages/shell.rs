//! What every web page shares. A page is one file, and needs no network. Its answers are worked out
//! in Rust, and its script only draws them.

use crate::grid::{Direction, Walls};
use crate::maze::Path;
use crate::text::{json, markup};

/// The buttons and sliders that `player` in `player.js` works with.
pub(crate) const PLAYER: &str = include_str!("player.html");

/// A whole page. The title is text, and the other parts are HTML and JavaScript.
pub(crate) fn page(title: &str, body: &str, script: &str) -> String {
    let title = markup(title);
    let (style, player) = (include_str!("page.css"), include_str!("player.js"));
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title} · powermaze</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
{body}<noscript>The pictures and controls need JavaScript.</noscript>
<script>
{player}{script}</script>
</body>
</html>
"#
    )
}

/// What to draw in a room. Bits 0 to 3 are its walls, N, S, E and W, and bit 4 is for a solid cell.
pub(super) fn room_bits(walls: &Walls, room: usize) -> u8 {
    let sides = walls.sides(room);
    let is_drawn =
        |side| sides.is_outer(side) || (sides.has_wall(side) && !walls.has_whole_cells());
    let lines = Direction::ALL
        .map(|side| u8::from(is_drawn(side) && !walls.is_outside(room)) << side as u8);
    lines.iter().sum::<u8>() | u8::from(walls.is_solid(room)) << 4
}

/// A maze as JSON. Rooms are numbered in reading order.
pub(crate) fn maze_json(walls: &Walls, ends: &[(usize, usize)]) -> String {
    let rooms = (0..walls.rooms()).map(|room| room_bits(walls, room));
    let ends = ends.iter().map(|&end| walls.index(end));
    json::object(&[
        ("columns", walls.columns().to_string()),
        ("rooms", json::array(rooms)),
        ("ends", json::array(ends)),
    ])
}

/// For each room of a path: its number, the superpowers left there, and the length so far.
pub(crate) fn steps(walls: &Walls, path: &Path, budget: usize) -> Vec<[i64; 3]> {
    let mut room = path.rooms().next().map_or(0, |start| walls.index(start));
    let (mut left, mut length) = (i64::try_from(budget).unwrap_or(i64::MAX), 0);
    let mut steps = vec![[room as i64, left, length]];
    for &side in path.moves() {
        let (next, wall) = walls.forwards().step(room, side);
        (room, left) = (next, left - i64::from(wall));
        length += walls.forwards().length(wall) as i64;
        steps.push([room as i64, left, length]);
    }
    steps
}

/// Every room's length, with -1 for out of reach.
pub(crate) fn lengths(lengths: impl Iterator<Item = Option<usize>>) -> Vec<i64> {
    lengths
        .map(|length| length.map_or(-1, |length| length as i64))
        .collect()
}

/// The element that holds a page's data, which comes from [`json`].
pub(crate) fn data(json: &str) -> String {
    format!("<script type=\"application/json\">{json}</script>\n")
}
