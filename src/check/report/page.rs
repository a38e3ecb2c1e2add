//! One offline page, with a replay for each search in it.

use super::attempt::Attempt;
use crate::grid::Position;
use crate::judge::Task;
use crate::maze::Path;
use crate::render::pages;
use crate::text::{json, markup};

/// `sections` is HTML, from [`section`].
pub fn page(title: &str, sections: &str) -> String {
    pages::page(title, sections, include_str!("replay.js"))
}

/// The text goes below the replay, as it is on a terminal. An empty heading is left out.
pub fn section(heading: &str, attempt: Option<&Attempt>, text: &str) -> String {
    let mut html = String::from("<section>\n");
    if !heading.is_empty() {
        html += &format!("<h2>{}</h2>\n", markup(heading));
    }
    html.extend(attempt.map(replay));
    for paragraph in text.split_terminator("\n\n") {
        // Sentences wrap on a narrow screen, but an indented picture or test must keep its lines.
        let is_picture = paragraph.starts_with(' ');
        let class = if is_picture { "picture" } else { "" };
        let text = markup(paragraph);
        html += &format!("<pre class=\"{class}\" tabindex=\"0\">{text}</pre>\n");
    }
    html + "</section>\n"
}

fn replay(attempt: &Attempt) -> String {
    let task = attempt.task();
    let ((from_row, from_col), (to_row, to_col)) = (task.start(), task.end());
    let notes = attempt.remarks().into_iter().chain(attempt.note_on_looks());
    let notes: String = notes
        .map(|note| format!("<p class=\"note\">{}</p>\n", markup(&note)))
        .collect();
    // A right search may be followed by a wrong count, so it is green only if it was all that was asked.
    let class = match attempt.outcome.search_is_right() {
        true if !attempt.has_counts() => "right",
        true => "",
        false => "wrong",
    };
    format!(
        "<div class=\"replay\">\n{}<p class=\"verdict {class}\">{}</p>\n\
         <p>From row {from_row}, column {from_col} to row {to_row}, column {to_col}, with a budget of {}.</p>\n\
         {notes}{}{}</div>\n",
        pages::data(&data(attempt)),
        markup(&attempt.verdict()),
        task.budget(),
        pages::PLAYER,
        panels(attempt),
    )
}

/// The pictures, with captions and a key that name only what is in them.
fn panels(attempt: &Attempt) -> String {
    let own = match attempt.route.path {
        Some(_) => "Your path",
        None if attempt.outcome.flags().unwrap_or_default().is_empty() => "Your search",
        None => "Your flags",
    };
    let right = match attempt.route.right_path {
        Some(_) => "A right path",
        None => "There is no path",
    };
    include_str!("replay.html")
        .replace("@OWN@", own)
        .replace("@RIGHT@", right)
        .replace("@KEY@", &key(attempt))
}

/// A line for each kind of mark that the pictures have.
fn key(attempt: &Attempt) -> String {
    let route = &attempt.route;
    let has_flags = !attempt.outcome.flags().unwrap_or_default().is_empty();
    let has_line = route.path.is_some() || route.right_path.is_some();
    let marks = [
        (true, "S and E", "the start and the end"),
        (
            !attempt.unflagged_ends().is_empty(),
            "An end in outline",
            "it is not flagged",
        ),
        (route.path.is_some(), "Blue line", "your path"),
        (
            route.path.is_none() && has_flags,
            "Blue dot",
            "a room that you flagged",
        ),
        (route.right_path.is_some(), "Green line", "a right path"),
        (
            has_line && attempt.task().budget() > 0,
            "Number in a disc",
            "the superpowers left, at the start and after each crossed wall",
        ),
        (
            attempt.wrong_turn().is_some(),
            "Red ring",
            "the first wrong turn",
        ),
        (
            attempt.last_look().is_some(),
            "Red ring",
            "the last room that it was seen to read",
        ),
        (
            attempt.later_arrival().is_some(),
            "Blue ring on the right path",
            "in this puzzle, a shorter way reaches that room with fewer superpowers left",
        ),
        (
            attempt
                .looks
                .as_ref()
                .is_some_and(|looks| !looks.is_empty()),
            "Ring while it plays",
            "the room that is being read",
        ),
    ];

    let mut html = String::new();
    for (is_shown, mark, meaning) in marks {
        if is_shown {
            html += &format!("  <li><b>{mark}:</b> {meaning}</li>\n");
        }
    }
    html
}

fn data(attempt: &Attempt) -> String {
    let task = attempt.task();
    // A search that has a wrong turn was answered, so at most one of these is there.
    let fault = attempt.wrong_turn().or(attempt.last_look());
    let later_arrival = attempt.later_arrival().map(|later| later.room);
    json::object(&[
        (
            "maze",
            pages::maze_json(task.maze().grid(), &[task.start(), task.end()]),
        ),
        (
            "lengths",
            json::array(pages::lengths(task.lengths().iter().copied())),
        ),
        (
            "looks",
            numbers(task, attempt.looks.as_deref().unwrap_or_default()),
        ),
        (
            "flags",
            numbers(task, attempt.outcome.flags().unwrap_or_default()),
        ),
        ("hollow", numbers(task, &attempt.unflagged_ends())),
        ("path", steps(task, attempt.route.path.as_ref())),
        ("right", steps(task, attempt.route.right_path.as_ref())),
        ("fault", numbers(task, fault.as_slice())),
        ("laterArrival", numbers(task, later_arrival.as_slice())),
    ])
}

/// Each room's number in reading order. A solver may name a room that the maze does not have.
fn numbers(task: &Task, rooms: &[Position]) -> String {
    json::array(
        rooms
            .iter()
            .filter_map(|&room| task.maze().index(room).ok()),
    )
}

fn steps(task: &Task, path: Option<&Path>) -> String {
    let steps = path.map(|path| pages::steps(task.maze().grid(), path, task.budget()));
    json::array(steps.into_iter().flatten().map(json::array))
}
