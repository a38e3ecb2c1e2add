//! What a worksheet says above each maze. Each line must fit in half a page's width.

use crate::maze::Maze;
use crate::text::counted;

const NUMBERS: [&str; 11] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

pub(super) fn instructions(maze: &Maze, budget: usize, has_doors: bool) -> [String; 2] {
    let (verb, noun) = if maze.has_whole_cells() {
        ("enter", "grey cell")
    } else {
        ("cross", "thin wall")
    };
    let number = NUMBERS
        .get(budget)
        .map_or_else(|| budget.to_string(), |&word| word.into());
    let rule = match budget {
        0 if maze.has_whole_cells() => "Do not enter any grey cell.".into(),
        0 => "Do not cross any wall.".into(),
        1 => format!("You may {verb} one {noun}."),
        _ => format!("You may {verb} up to {number} {noun}s."),
    };
    let cost = match maze.wall_cost() {
        cost if cost > 1 && budget > 0 => format!(" Each is {cost} steps."),
        _ => String::new(),
    };
    let warning = match (maze.has_whole_cells(), has_doors) {
        (true, _) => " No diagonals.",
        (false, true) => " Stay inside.",
        (false, false) => "",
    };
    [
        format!("Find the shortest way from S to E.{warning}"),
        rule + &cost,
    ]
}

/// For a maze that has been searched.
pub(super) fn answer(maze: &Maze, budget: usize) -> [String; 2] {
    let Some(path) = maze.path() else {
        return [format!("Budget {budget}. There is no path."), String::new()];
    };
    let walls = counted(path.crossed_walls().len(), "wall");
    let ties = match maze.path_is_unique() {
        Some(true) => "This is the only shortest path.",
        _ => "Other paths are as short, and are right too.",
    };
    [
        format!(
            "Budget {budget}. Length {}, crossing {walls}.",
            path.length()
        ),
        ties.into(),
    ]
}
