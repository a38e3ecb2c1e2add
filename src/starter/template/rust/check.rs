//! The checker, with a test for each of its groups.

use std::sync::LazyLock;

use powermaze::check::{Checker, Group, Program, Report};

static REPORT: LazyLock<Report> = LazyLock::new(|| {
    let program = Program::rust(env!("CARGO_BIN_EXE_maze-solver"));
    Checker::new().run_program(&program).unwrap()
});

#[test]
fn plain() {
    REPORT.assert_group_passed(Group::Plain);
}

#[test]
fn power() {
    REPORT.assert_group_passed(Group::Power);
}

#[test]
fn flags() {
    REPORT.assert_group_passed(Group::Flags);
}

#[test]
fn reachable() {
    REPORT.assert_group_passed(Group::Reachable);
}

#[test]
fn reuse() {
    REPORT.assert_group_passed(Group::Reuse);
}

#[test]
fn scale() {
    REPORT.assert_group_passed(Group::Scale);
}
