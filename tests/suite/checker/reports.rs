//! Reading reports in tests.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use powermaze::check::{Failure, Group, Report, Status};

/// The wording of each cause, by its name in the source.
pub static CAUSES: LazyLock<BTreeMap<&str, String>> = LazyLock::new(|| {
    let cause = |item: &'static str| {
        let (name, text) = item.split_once(": &str =").unwrap();
        let text = &text[text.find('"').unwrap() + 1..text.rfind("\";").unwrap()];
        let lines: Vec<&str> =
            text.lines().map(|line| line.trim_start().trim_end_matches('\\')).collect();
        (name, lines.concat().replace("\\\"", "\""))
    };
    include_str!("../../../src/check/causes.rs").split("pub const ").skip(1).map(cause).collect()
});

/// The name of a failure's cause, or "none".
pub fn cause_name(hint: Option<&str>) -> &'static str {
    hint.map_or("none", |hint| {
        CAUSES.iter().find(|(_, text)| *text == hint).expect("a known cause").0
    })
}

pub fn failed(report: &Report) -> Vec<Group> {
    let groups = report.groups().iter();
    groups.filter(|group| group.status() == Status::Failed).map(|group| group.group()).collect()
}

/// Each fault that is shown in full, as `group: CAUSE`.
pub fn causes(report: &Report) -> String {
    let shown = failures(report).filter(|(_, failure)| failure.same_as().is_none());
    shown
        .map(|(group, failure)| format!("{group}: {}", cause_name(failure.hint())))
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn failures(report: &Report) -> impl Iterator<Item = (Group, &Failure)> {
    report.groups().iter().filter_map(|group| Some((group.group(), group.failure()?)))
}

/// The mark with partial credit, from 0 to 1.
pub fn mark(report: &Report) -> f64 {
    report.groups().iter().map(|group| group.share()).sum::<f64>() / report.groups().len() as f64
}

/// What a report says of each fault, in a few lines.
pub fn digest(name: &str, report: &Report) -> String {
    let mut text = format!("{name}: {:.0}%\n", 100.0 * mark(report));
    for (group, failure) in failures(report) {
        let size = failure
            .maze()
            .map_or(String::new(), |maze| format!("{}x{}", maze.rows(), maze.columns()));
        text += &match failure.same_as() {
            Some(other) => format!("  {group}: as in {other}\n"),
            None => format!(
                "  {group}, {}: {} on {size}. {}\n",
                failure.case(),
                failure.fault(),
                failure.extent().unwrap_or("-")
            ),
        };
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
    report.to_string().lines().map(line).collect::<Vec<_>>().join("\n")
}
