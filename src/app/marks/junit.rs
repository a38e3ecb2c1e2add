//! JUnit XML that Jenkins's `junit-10.xsd` accepts: a suite for each student, with a property for each
//! skill and a case for each group.

use std::io::{self, Write};
use std::time::Duration;

use super::marked::Marked;
use super::verdict::GroupVerdict;
use crate::check::Status;
use crate::text::markup;

/// Writes the whole file. Each suite is said to have taken `time`.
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
    let tests = marked.groups().count();
    let failures = count(marked, Outcome::Failure);
    let errors = count(marked, Outcome::Error);
    let skipped = count(marked, Outcome::Skipped);
    let time = time.as_secs();
    writeln!(
        out,
        r#"  <testsuite name="{name}" tests="{tests}" failures="{failures}" errors="{errors}" skipped="{skipped}" time="{time}">"#
    )?;

    writeln!(out, "    <properties>")?;
    for skill in &marked.scheme.skills {
        let name = markup(&skill.full_name());
        let status = marked.status_of(skill);
        writeln!(out, r#"      <property name="{name}" value="{status}"/>"#)?;
    }
    writeln!(out, "    </properties>")?;

    for group in marked.groups() {
        write_case(marked, group, out)?;
    }
    writeln!(out, "  </testsuite>")
}

fn write_case(marked: &Marked, group: &GroupVerdict, out: &mut dyn Write) -> io::Result<()> {
    let name = group.group;
    let student = markup(&marked.student.name);
    // Some readers need a time, but groups are not timed one by one.
    write!(
        out,
        r#"    <testcase name="{name}" classname="{student}" time="0">"#
    )?;

    let message = markup(&group.summary);
    let text = markup(&group.text());
    match outcome(marked, group) {
        Outcome::Passed => {}
        Outcome::Failure => write!(out, r#"<failure message="{message}">{text}</failure>"#)?,
        Outcome::Skipped => write!(out, r#"<skipped message="{message}">{text}</skipped>"#)?,
        Outcome::Error => {
            let error = marked.verdict.error.as_ref();
            let why = markup(error.map_or("", |error| &error.message));
            write!(out, r#"<error message="{message}">{why}</error>"#)?;
        }
    }
    writeln!(out, "</testcase>")
}

/// How a group ended, in JUnit's words.
#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Passed,
    /// The solver has a fault.
    Failure,
    /// The group was not judged, since the whole check ended in an error.
    Error,
    /// The group was not judged for another reason, such as a fault in an earlier group.
    Skipped,
}

fn outcome(marked: &Marked, group: &GroupVerdict) -> Outcome {
    match group.status {
        Status::Passed => Outcome::Passed,
        Status::Failed => Outcome::Failure,
        _ if marked.verdict.error.is_some() => Outcome::Error,
        _ => Outcome::Skipped,
    }
}

/// How many of a student's groups ended in this way.
fn count(marked: &Marked, wanted: Outcome) -> usize {
    let outcomes = marked.groups().map(|group| outcome(marked, group));
    outcomes.filter(|&outcome| outcome == wanted).count()
}
