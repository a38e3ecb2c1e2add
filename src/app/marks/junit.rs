//! JUnit XML that Jenkins's `junit-10.xsd` accepts: a suite for each student, with a property for each
//! skill and a case for each group.

use std::io::{self, Write};
use std::time::Duration;

use super::marked::Marked;
use super::verdict::GroupVerdict;
use crate::check::Status;
use crate::text::markup;

/// A class is given a time of 0, so that its file is the same in every run.
pub fn write(class: &[Marked], time: Duration, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8"?>"#)?;
    writeln!(out, r#"<testsuites name="powermaze">"#)?;
    for marked in class {
        write_suite(marked, time, out)?;
    }
    writeln!(out, "</testsuites>")
}

fn write_suite(marked: &Marked, time: Duration, out: &mut dyn Write) -> io::Result<()> {
    let name = markup(&marked.student.name);
    let failures = marked
        .groups()
        .filter(|group| group.status == Status::Failed)
        .count();
    let passed = marked
        .groups()
        .filter(|group| group.status == Status::Passed)
        .count();
    let not_run = marked.groups().count() - passed - failures;
    let (errors, skipped) = match marked.verdict.error {
        Some(_) => (not_run, 0),
        None => (0, not_run),
    };
    let (tests, time) = (marked.groups().count(), time.as_secs());
    writeln!(
        out,
        r#"  <testsuite name="{name}" tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time}">"#
    )?;
    writeln!(out, "    <properties>")?;
    for skill in &marked.scheme.skills {
        let (name, status) = (markup(&skill.full_name()), marked.status_of(skill));
        writeln!(out, r#"      <property name="{name}" value="{status}"/>"#)?;
    }
    writeln!(out, "    </properties>")?;
    for group in marked.groups() {
        // Some readers need a time, but groups are not timed one by one.
        write!(
            out,
            r#"    <testcase name="{}" classname="{name}" time="0">"#,
            group.group
        )?;
        if let Some((element, body)) = outcome(marked, group) {
            write!(
                out,
                r#"<{element} message="{}">{}</{element}>"#,
                markup(&group.summary),
                markup(&body)
            )?;
        }
        writeln!(out, "</testcase>")?;
    }
    writeln!(out, "  </testsuite>")
}

/// The element and the text for a group that did not pass.
fn outcome(marked: &Marked, group: &GroupVerdict) -> Option<(&'static str, String)> {
    match (group.status, &marked.verdict.error) {
        (Status::Passed, _) => None,
        (Status::Failed, _) => Some(("failure", group.text())),
        (_, Some(error)) => Some(("error", error.message.clone())),
        (_, None) => Some(("skipped", group.text())),
    }
}
