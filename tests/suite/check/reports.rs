//! Reading reports in tests.

use powermaze::check::{Failure, Group, Report, Status};

/// The first seven words of a hint, which tell it from every other, or "none".
pub fn gist(hint: Option<&str>) -> String {
    let hint = hint.filter(|hint| !hint.is_empty()).unwrap_or("none");
    hint.split(' ').take(7).collect::<Vec<_>>().join(" ")
}

pub fn failed(report: &Report) -> Vec<Group> {
    let groups = report.groups().iter();
    groups
        .filter(|group| group.status() == Status::Failed)
        .map(|group| group.group())
        .collect()
}

/// Each fault that is shown in full, as `group: CAUSE`.
pub fn causes(report: &Report) -> String {
    let causes = report
        .failures()
        .iter()
        .map(|failure| format!("{}: {}", failure.group(), gist(failure.hint())));
    causes.collect::<Vec<_>>().join("; ")
}

pub fn failures(report: &Report) -> impl Iterator<Item = (Group, &Failure)> {
    report
        .groups()
        .iter()
        .filter_map(|group| Some((group.group(), group.failure()?)))
}

/// What a report says of each fault, in a few lines.
pub fn digest(name: &str, report: &Report) -> String {
    let mut text = format!("{name}: {:.0}%\n", 100.0 * report.mark());
    for failure in report.failures() {
        let size = failure.maze().map_or(String::new(), |maze| {
            format!("{}x{}", maze.rows(), maze.columns())
        });
        let extent = failure.extent().unwrap_or("-");
        text += &format!(
            "  {}, {}: {} on {size}. {extent}\n",
            failure.group(),
            failure.skill(),
            failure.fault()
        );
    }
    for (group, failure) in failures(report) {
        text.extend(
            failure
                .same_as()
                .map(|other| format!("  {group}: as in {other}\n")),
        );
    }
    text
}

/// The whole text, without the line numbers in the faulty solver.
pub fn stable_text(report: &Report) -> String {
    let line = |line: &str| match line.split_once(".rs:") {
        Some((before, after)) => {
            format!("{before}.rs{}", after.trim_start_matches(char::is_numeric))
        }
        None => line.into(),
    };
    report
        .to_string()
        .lines()
        .map(line)
        .collect::<Vec<_>>()
        .join("\n")
}
