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
         <p>From row {from_row}, column {from_col} to row {to_row}, column {to_col}, with a budget of {}. \
         A number on a path is the superpowers left.</p>\n{notes}{}{}</div>\n",
        pages::data(&data(attempt)),
        markup(&attempt.verdict()),
        task.budget(),
        pages::PLAYER,
        include_str!("replay.html"),
    )
}

fn data(attempt: &Attempt) -> String {
    let task = attempt.task();
    let (right, wrong_turn) = attempt.closest_right_path();
    let lost_room = attempt.lost_room().map(|(room, _)| room);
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
        ("path", steps(task, attempt.path())),
        ("right", steps(task, right)),
        ("wrongTurn", numbers(task, wrong_turn.as_slice())),
        ("lostRoom", numbers(task, lost_room.as_slice())),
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

fn steps(task: &Task, path: Option<Path>) -> String {
    let steps = path.map(|path| pages::steps(task.maze().grid(), &path, task.budget()));
    json::array(steps.into_iter().flatten().map(json::array))
}
