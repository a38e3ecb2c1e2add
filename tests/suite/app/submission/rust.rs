//! Rust solvers.

use std::path::Path;

use crate::support::folder::Folder;
use crate::support::marks::Marks;
use crate::support::run::finish;
use crate::support::submissions::{replaced, rust};

/// The correct solver, with another name for its type.
fn called(name: &str) -> String {
    let solver = replaced(
        &rust("correct"),
        " MazeSolverWithPower ",
        &format!(" {name} "),
    );
    assert!(solver.contains(&format!("struct {name} ")));
    solver
}

#[test]
#[ignore = "slow: it compiles the library again"]
fn only_the_students_sources_decide_the_mark() {
    let folder = Folder::new();
    let unused = format!(
        "#![deny(warnings)]\nfn unused() {{}}\n{}",
        rust("correct").replace("//!", "//")
    );
    folder.write(
        "class/correct/deep/src/lib.rs",
        "mod mine;\npub use mine::MazeSolverWithPower;",
    );
    folder.write("class/correct/deep/src/mine.rs", &unused);
    folder.write("class/correct/deep/Cargo.toml", "not even TOML");
    folder.write("class/correct/deep/build.rs", "fn main() { panic!() }");
    folder.write("class/broken/src/lib.rs", rust("does-not-compile"));
    let private = replaced(&rust("correct"), "pub struct", "struct");
    folder.write("class/private/answer.rs", &private);
    folder.write("class/old/src/lib.rs", called("Solver"));
    folder.write("class/old/powermaze-library/src/lib.rs", called("Solver"));
    folder.write("class/named/src/lib.rs", "mod search;\nstruct Solver;");
    folder.write("class/named/src/search/mod.rs", called("Bfs"));
    folder.write("class/alone/answer.rs", called("Bfs"));
    folder.write(
        "class/library/lib.rs",
        &(rust("correct") + "use itertools::Itertools;"),
    );
    folder.write(
        "class/typo/lib.rs",
        &(rust("correct") + "use std::colections::HashMap;"),
    );
    folder.write(
        ".cargo/config.toml",
        "[build]\ntarget = \"wasm32-unknown-unknown\"",
    );

    let mut grade = folder.command("grade class --json --group plain");
    grade
        .env("RUSTFLAGS", "-Dwarnings -Zno-such-flag")
        .env("TMPDIR", folder.path(""));
    grade.env("CARGO_BUILD_TARGET", "wasm32-unknown-unknown");
    let marks = Marks::of(finish(&mut grade, b""));
    marks.assert_full("correct");
    marks.assert_blank(
        "broken",
        "error[E0308]: mismatched types\n  --> src/lib.rs:",
    );
    marks.assert_blank("library", "unresolved import `itertools`");
    marks.assert_blank("typo", "colections");
    marks.assert_blank("library", "Other crates are not available");
    assert!(
        !marks.row("typo")["error"]
            .to_string()
            .contains("Other crates")
    );
    for name in ["private", "old", "named", "alone"] {
        marks.assert_full(name);
    }

    let cache = concat!(env!("CARGO_TARGET_TMPDIR"), "/submissions");
    let cached = names_below(cache.as_ref());
    assert!(
        cached.contains("libpowermaze") && !cached.contains("solver"),
        "{cached}"
    );
}

fn names_below(folder: &Path) -> String {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let names =
        entries.map(|entry| format!("{:?} {}", entry.file_name(), names_below(&entry.path())));
    names.collect()
}
