//! What is written above each maze: at most two lines, each short enough for half a page's width.

use crate::file::Puzzle;
use crate::grid::{Direction, Position};
use crate::text::counted;

/// A small budget is spelt out, so that it is not mistaken for a number of steps.
const NUMBERS: [&str; 11] = [
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

/// The task, and the rule about walls.
pub(super) fn instructions(puzzle: &Puzzle, doors: &[(Position, Direction)]) -> Vec<String> {
    let mut task = String::from("Find the shortest way from S to E.");
    if puzzle.maze.has_whole_cells() {
        task += " No diagonals.";
    } else if !doors.is_empty() {
        // The shortest way between two doors is often round the outside.
        task += " Stay inside.";
    }

    let mut rule = budget_in_words(puzzle);
    let cost = puzzle.maze.wall_cost();
    if cost > 1 && puzzle.budget > 0 {
        rule += &format!(" Each is {cost} steps.");
    }
    vec![task, rule]
}

fn budget_in_words(puzzle: &Puzzle) -> String {
    let has_whole_cells = puzzle.maze.has_whole_cells();
    let verb = if has_whole_cells { "enter" } else { "cross" };
    let noun = if has_whole_cells {
        "grey cell"
    } else {
        "thin wall"
    };

    match puzzle.budget {
        0 if has_whole_cells => "Do not enter any grey cell.".into(),
        0 => "Do not cross any wall.".into(),
        1 => format!("You may {verb} one {noun}."),
        budget => match NUMBERS.get(budget) {
            Some(number) => format!("You may {verb} up to {number} {noun}s."),
            None => format!("You may {verb} up to {budget} {noun}s."),
        },
    }
}

/// The number that `powermaze stats` gives. A maze with no path has none.
pub(super) fn difficulty(puzzle: &Puzzle) -> String {
    match puzzle
        .maze
        .difficulty(puzzle.start, puzzle.end, puzzle.budget)
    {
        Some(moves) => format!("Difficulty {moves}"),
        None => String::new(),
    }
}

/// All that someone who marks a sheet needs to know. The puzzle must have been searched.
pub(super) fn answer_in_key(puzzle: &Puzzle) -> Vec<String> {
    let budget = puzzle.budget;
    let Some(path) = puzzle.maze.path() else {
        return vec![format!("Budget {budget}. There is no path.")];
    };

    let length = path.length();
    let walls = counted(path.crossed_walls().len(), "wall");
    vec![
        format!("Budget {budget}. Length {length}, crossing {walls}."),
        ties(puzzle),
    ]
}

/// The same in the words of a book, whose reader has never heard of a budget.
pub(super) fn answer_in_book(puzzle: &Puzzle) -> Vec<String> {
    let Some(path) = puzzle.maze.path() else {
        return vec!["There is no path.".into()];
    };

    let steps = counted(path.length(), "step");
    let summary = match path.crossed_walls().len() {
        0 => format!("{steps}."),
        walls => format!("{steps}, crossing {}.", counted(walls, "wall")),
    };
    vec![summary, ties(puzzle)]
}

/// Whether a path other than the one shown can be right.
fn ties(puzzle: &Puzzle) -> String {
    match puzzle.maze.path_is_unique() {
        Some(true) => "This is the only shortest path.".into(),
        _ => "Other paths are as short, and are right too.".into(),
    }
}
