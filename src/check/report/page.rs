//! A report as one offline web page, with a replay for each search in it.
//!
//! This file writes the words and the data, and `replay.js` draws them.

use super::attempt::Attempt;
use crate::grid::Position;
use crate::judge::Task;
use crate::render::pages;
use crate::text::{json, markup};

/// The whole page. `sections` is HTML, from [`section`].
pub fn page(title: &str, sections: &str) -> String {
    pages::page(title, sections, include_str!("replay.js"))
}

/// A heading, a replay of the attempt, and below it the text as a terminal would show it. An empty
/// heading is left out.
pub fn section(heading: &str, attempt: Option<&Attempt>, text: &str) -> String {
    let mut html = String::from("<section>\n");
    if !heading.is_empty() {
        html += &format!("<h2>{}</h2>\n", markup(heading));
    }
    if let Some(attempt) = attempt {
        html += &replay(attempt);
    }

    for paragraph in text.split_terminator("\n\n") {
        // Sentences wrap on a narrow screen, but an indented picture or test must keep its lines.
        let is_picture = paragraph.starts_with(' ');
        let class = if is_picture { "picture" } else { "" };
        let text = markup(paragraph);
        html += &format!("<pre class=\"{class}\" tabindex=\"0\">{text}</pre>\n");
    }
    html + "</section>\n"
}

/// The HTML of one replay. Its captions name only what the pictures really show.
fn replay(attempt: &Attempt) -> String {
    let mut notes = String::new();
    for note in attempt.remarks().into_iter().chain(attempt.note_on_looks()) {
        notes += &format!("<p class=\"note\">{}</p>\n", markup(&note));
    }

    let own_caption = match attempt.route.path {
        Some(_) => "Your path.",
        None if flags(attempt).is_empty() => "Your search.",
        None => "Your flags.",
    };
    let right_caption = match attempt.route.right_path {
        Some(_) => "A right path.",
        None => "There is no path.",
    };

    format!(
        include_str!("replay.html"),
        data = pages::data_element(&data(attempt)),
        verdict_class = verdict_class(attempt),
        verdict = markup(&attempt.verdict()),
        task = describe(attempt.task()),
        notes = notes,
        controls = pages::controls(""),
        own_caption = own_caption,
        right_caption = right_caption,
        key = key(attempt),
    )
}

/// The CSS class that colours the verdict.
fn verdict_class(attempt: &Attempt) -> &'static str {
    if !attempt.outcome.search_is_right() {
        "wrong"
    } else if attempt.has_counts() {
        // The counts that followed the search may be wrong, so green would mislead.
        ""
    } else {
        "right"
    }
}

fn describe(task: &Task) -> String {
    let (from_row, from_col) = task.start();
    let (to_row, to_col) = task.end();
    format!(
        "From row {from_row}, column {from_col} to row {to_row}, column {to_col}, with a budget of {}. {}",
        task.budget(),
        pages::cost_of_moves(task.maze().wall_cost()),
    )
}

/// A line for each kind of mark that the pictures have.
fn key(attempt: &Attempt) -> String {
    let route = &attempt.route;
    let mut entries = vec![("S and E", "the start and the end")];
    if !attempt.unflagged_ends().is_empty() {
        entries.push(("An end in outline", "it is not flagged"));
    }

    if route.path.is_some() {
        entries.push(("Blue line", "your path"));
    } else if !flags(attempt).is_empty() {
        entries.push(("Blue dot", "a room that you flagged"));
    }
    if route.right_path.is_some() {
        entries.push(("Green line", "a right path"));
    }
    let has_line = route.path.is_some() || route.right_path.is_some();
    if has_line && attempt.task().budget() > 0 {
        let meaning = "the superpowers left, at the start and after each crossed wall";
        entries.push(("Number in a disc", meaning));
    }

    if attempt.wrong_turn().is_some() {
        entries.push(("Red ring", "the first wrong turn"));
    }
    if attempt.last_look().is_some() {
        entries.push(("Red ring", "the last room that it was seen to read"));
    }
    // The blue ring states a fact about the puzzle. It is shown to a solver that seems to visit each
    // room once, but that solver may have lost the path somewhere else.
    if attempt.later_arrival().is_some() {
        let meaning = "in this puzzle, a shorter way reaches that room with fewer superpowers left";
        entries.push(("Blue ring on the right path", meaning));
    }
    if !looks(attempt).is_empty() {
        entries.push(("Ring while it plays", "the room that is being read"));
    }
    pages::key(&entries)
}

/// The JSON that `replay.js` reads.
fn data(attempt: &Attempt) -> String {
    let task = attempt.task();
    let walls = task.maze().grid();
    let maze = pages::maze_json(walls, &[task.start(), task.end()], &[]);
    let lengths = pages::lengths_json(task.lengths().iter().copied());
    let own_path = pages::path_json(walls, attempt.route.path.as_ref(), task.budget());
    let right_path = pages::path_json(walls, attempt.route.right_path.as_ref(), task.budget());

    // A wrong turn needs an answer, and a last look is given only if there was no answer. So an
    // attempt never has both.
    let fault = attempt.wrong_turn().or(attempt.last_look());
    let later_arrival = attempt.later_arrival().map(|later| later.room);

    json::object(&[
        ("maze", maze),
        ("rooms", task.rooms().to_string()),
        ("lengths", lengths),
        ("looks", rooms_json(task, looks(attempt))),
        ("flags", rooms_json(task, flags(attempt))),
        ("hollow", rooms_json(task, &attempt.unflagged_ends())),
        ("path", own_path),
        ("right", right_path),
        ("fault", rooms_json(task, fault.as_slice())),
        ("laterArrival", rooms_json(task, later_arrival.as_slice())),
    ])
}

/// The rooms that the solver flagged. There are none if it gave no answer.
fn flags(attempt: &Attempt) -> &[Position] {
    attempt.outcome.flags().unwrap_or_default()
}

/// The rooms that the solver read, in order. There are none if they were not recorded.
fn looks(attempt: &Attempt) -> &[Position] {
    attempt.looks.as_deref().unwrap_or_default()
}

/// Each room's number in reading order. A solver may name a room that the maze does not have, and
/// such a room is left out.
fn rooms_json(task: &Task, rooms: &[Position]) -> String {
    let numbers = rooms
        .iter()
        .filter_map(|&room| task.maze().index(room).ok());
    json::array(numbers)
}
