//! JUnit XML: a suite for each submission, and a case for each group.

use std::collections::HashSet;

use crate::check::Status;

use super::{Mark, Marked};
use crate::text::markup;

pub fn junit(class: &[Marked]) -> String {
    let mut xml = String::from(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"powermaze\">\n",
    );
    let mut names = HashSet::new();
    for marked in class {
        // Two folders' names can look alike once made printable, and GitLab drops repeats.
        let mut name = markup(&marked.name);
        while !names.insert(name.clone()) {
            name.push('+');
        }
        let count =
            |wanted| marked.marks().filter(|mark| element(marked, mark) == Some(wanted)).count();
        xml += &format!(
            "  <testsuite name=\"{name}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" time=\"{:.3}\">\n",
            marked.marks().count(),
            count("failure"),
            count("error"),
            count("skipped"),
            marked.time.as_secs_f64(),
        );
        for mark in marked.marks() {
            // Groups are not timed one by one.
            xml +=
                &format!("    <testcase classname=\"{name}\" name=\"{}\" time=\"0\">", mark.group);
            if let Some(element) = element(marked, &mark) {
                let body = marked.result.as_ref().map_or_else(ToString::to_string, |_| mark.text());
                xml += &format!(
                    "<{element} message=\"{}\">{}</{element}>",
                    markup(mark.summary),
                    markup(&body)
                );
            }
            xml += "</testcase>\n";
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}

fn element(marked: &Marked, mark: &Mark) -> Option<&'static str> {
    match mark.status {
        Status::Passed => None,
        Status::Failed => Some("failure"),
        _ if marked.result.is_err() => Some("error"),
        _ => Some("skipped"),
    }
}
