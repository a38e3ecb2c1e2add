//! One offline page, with a replay for each search in it.

use super::attempt::Attempt;
use crate::grid::Position;
use crate::maze::Path;
use crate::render::pages;
use crate::text::markup;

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
        let class = if paragraph.starts_with(' ') {
            "picture"
        } else {
            ""
        };
        html += &format!(
            "<pre class=\"{class}\" tabindex=\"0\">{}</pre>\n",
            markup(paragraph)
        );
    }
    html + "</section>\n"
}

fn replay(attempt: &Attempt) -> String {
    let task = &attempt.task;
    let ((from_row, from_col), (to_row, to_col)) = (task.start(), task.end());
    let notes = attempt.remarks().into_iter().chain(attempt.note_on_looks());
    let notes: String = notes
        .map(|note| format!("<p class=\"note\">{}</p>\n", markup(&note)))
        .collect();
    // A right search may be followed by a wrong count, so it is green only if it was all that was asked.
    let class = match attempt.is_right() {
        true if attempt.counts.is_empty() => "right",
        true => "",
        false => "wrong",
    };
    format!(
        "<div class=\"replay\">\n{}<p class=\"verdict {class}\">{}</p>\n\
         <p>From row {from_row}, column {from_col} to row {to_row}, column {to_col}, with a budget of {}. \
         A number on a path is the superpowers left.</p>\n{notes}{}{}</div>\n",
        pages::data(&json(attempt)),
        markup(&attempt.verdict()),
        task.budget(),
        pages::PLAYER,
        include_str!("replay.html"),
    )
}

fn json(attempt: &Attempt) -> String {
    let task = &attempt.task;
    let (walls, ends) = (task.maze().walls(), [task.start(), task.end()]);
    let numbers = |rooms: &[Position]| -> Vec<usize> {
        rooms
            .iter()
            .filter_map(|&room| task.maze().index(room).ok())
            .collect()
    };
    let steps = |path: Option<Path>| {
        path.map_or(Vec::new(), |path| pages::steps(walls, &path, task.budget()))
    };
    let (right, wrong_turn) = attempt.closest_right_path();
    format!(
        r#"{{"maze":{},"lengths":{:?},"looks":{:?},"flags":{:?},"hollow":{:?},"path":{:?},"right":{:?},"wrongTurn":{:?},"lostRoom":{:?}}}"#,
        pages::maze_json(walls, &ends),
        pages::lengths(task.lengths().iter().copied()),
        numbers(attempt.looks.as_deref().unwrap_or_default()),
        numbers(attempt.flags().unwrap_or_default()),
        numbers(&attempt.unflagged_ends()),
        steps(attempt.path()),
        steps(right),
        numbers(wrong_turn.as_slice()),
        numbers(attempt.lost_room().map(|(room, _)| room).as_slice()),
    )
}
