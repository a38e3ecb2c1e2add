//! JUnit XML: a suite for each student, a case for each group, and a property for each skill.

use std::io::{self, Write};
use std::time::Duration;

use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::marked::{Mark, Marked};
use crate::check::Status;
use crate::text::visible;

/// A class is given no time, so that its file is the same in every run.
pub fn write(class: &[Marked], time: Option<Duration>, out: &mut dyn Write) -> io::Result<()> {
    let mut report = Report::new("powermaze");
    for marked in class {
        let mut suite = TestSuite::new(&marked.student.name);
        suite.time = time;
        suite.add_test_cases(marked.marks().map(|mark| case(marked, &mark)));
        report.add_test_suite(suite);
    }
    report.serialize(out).map_err(io::Error::other)
}

fn case(marked: &Marked, mark: &Mark) -> TestCase {
    let (mut status, body) = match (mark.status, &marked.verdict.error) {
        (Status::Passed, _) => (TestCaseStatus::success(), String::new()),
        (Status::Failed, _) => (
            TestCaseStatus::non_success(NonSuccessKind::Failure),
            mark.text(),
        ),
        (_, Some(error)) => (
            TestCaseStatus::non_success(NonSuccessKind::Error),
            error.message.clone(),
        ),
        (_, None) => (TestCaseStatus::skipped(), mark.text()),
    };
    // quick-junit keeps U+FFFE and U+FFFF, which XML forbids.
    let body: Vec<String> = body.split('\n').map(visible).collect();
    status
        .set_message(visible(mark.summary))
        .set_description(body.join("\n"));

    let mut case = TestCase::new(mark.group.name(), status);
    // Some readers need a time, but groups are not timed one by one.
    case.set_classname(&marked.student.name)
        .set_time(Duration::ZERO);
    case.add_properties(
        mark.skills()
            .iter()
            .map(|skill| (skill.name.as_str(), skill.status.name())),
    );
    case
}
