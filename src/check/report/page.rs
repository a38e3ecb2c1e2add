//! One offline page, with a replay for each search in it.

use super::attempt::Attempt;
use crate::grid::Position;
use crate::maze::Path;
use crate::render::html;
use crate::text::markup;

pub struct Section<'a> {
    pub heading: Option<String>,
    pub attempt: Option<&'a Attempt>,
    /// Shown below the replay, as it is on a terminal.
    pub text: String,
}

pub fn page<'a>(title: &str, sections: impl Iterator<Item = Section<'a>>) -> String {
    let sections: String = sections.map(|section| section.html()).collect();
    html::page(
        title,
        &sections,
        include_str!("replay.css"),
        include_str!("replay.js"),
    )
}

impl Section<'_> {
    fn html(&self) -> String {
        let heading = self.heading.as_ref().map_or(String::new(), |heading| {
            format!("<h2>{}</h2>\n", markup(heading))
        });
        let replay = self.attempt.map(replay).unwrap_or_default();
        let text = if self.text.is_empty() {
            String::new()
        } else {
            format!("<pre tabindex=\"0\">{}</pre>\n", markup(&self.text))
        };
        format!("<section>\n{heading}{replay}{text}</section>\n")
    }
}

fn replay(attempt: &Attempt) -> String {
    let task = &attempt.task;
    let (start, end) = (task.start(), task.end());
    let note = attempt.note_on_looks().map_or(String::new(), |note| {
        format!("<p class=\"note\">{}</p>\n", markup(&note))
    });
    format!(
        "<div class=\"replay\" data-replay='{}'>\n<p class=\"verdict {}\">{}</p>\n\
         <p>From row {}, column {} to row {}, column {}, with a budget of {}.</p>\n{note}{}</div>\n",
        data(attempt),
        if attempt.is_right() { "right" } else { "wrong" },
        markup(&attempt.verdict()),
        start.0,
        start.1,
        end.0,
        end.1,
        task.budget(),
        include_str!("replay.html"),
    )
}

/// JSON for `replay.js`. It holds only numbers. Rooms are numbered in reading order.
fn data(attempt: &Attempt) -> String {
    let task = &attempt.task;
    let walls = task.maze().walls();
    let numbers = |rooms: &mut dyn Iterator<Item = Position>| -> Vec<usize> {
        rooms
            .filter_map(|room| task.maze().index(room).ok())
            .collect()
    };
    let path = |path: Option<Path>| numbers(&mut path.iter().flat_map(Path::rooms));
    let (right, parting) = attempt.closest_right_path();
    let sides: Vec<u8> = (0..walls.rooms())
        .map(|room| walls.sides(room).wall_bits())
        .collect();
    let solid: Vec<u8> = walls
        .solid()
        .unwrap_or_default()
        .iter()
        .map(|&solid| u8::from(solid))
        .collect();
    let lengths: Vec<i64> = task
        .lengths()
        .iter()
        .map(|length| length.map_or(-1, |length| length as i64))
        .collect();
    let json = format!(
        r#"{{"columns":{},"sides":{sides:?},"solid":{solid:?},"lengths":{lengths:?},"ends":{:?},"looks":{:?},"flags":{:?},"path":{:?},"right":{:?},"parting":{:?}}}"#,
        walls.columns(),
        numbers(&mut [task.start(), task.end()].into_iter()),
        numbers(&mut attempt.looks.iter().flatten().copied()),
        numbers(&mut attempt.flags().unwrap_or_default().iter().copied()),
        path(attempt.path()),
        path(right),
        numbers(&mut parting.filter(|_| !attempt.is_right()).into_iter()),
    );
    json.replace(' ', "")
}
