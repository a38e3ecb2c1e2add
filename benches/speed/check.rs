//! The checker, and grading.

use std::path::Path;
use std::process::{Command, Output};

use powermaze::check::Checker;

use crate::measure::{best, once, table, time};
use crate::submissions::{FRAMEWORK, rust, write, write_java};
use crate::textbook;

fn powermaze(folder: &Path, arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_powermaze"))
        .current_dir(folder)
        .args(arguments)
        .output()
        .unwrap()
}

fn succeed(output: Output) {
    assert!(output.status.success(), "{output:?}");
}

pub fn checking() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    table(&["A full check of a correct textbook solver", "Time"]);
    let here = best(|| Checker::new().run(textbook::Solver::default).assert_passed());
    println!("| Rust, in this process, release build | {} |", time(here));

    succeed(powermaze(folder, &["new", "starter"]));
    let cargo_test = || {
        succeed(
            Command::new(env!("CARGO"))
                .current_dir(folder.join("starter"))
                .arg("test")
                .output()
                .unwrap(),
        )
    };
    let edit = || write(&folder.join("starter/src/lib.rs"), &rust("correct"));
    edit();
    let first = once(cargo_test);
    println!("| The starter's `cargo test`, already built | {} |", time(best(cargo_test)));
    let after_edit = best(|| {
        edit();
        cargo_test();
    });
    println!("| The same after an edit, compilation included | {} |", time(after_edit));
    println!("| The same the first time, with all dependencies to build | {} |", time(first));

    write_java(&folder.join("java"), "correct");
    let java = best(|| succeed(powermaze(folder, &["check", "java", "--with", FRAMEWORK])));
    println!("| Java, `powermaze check DIR`, compilation included | {} |", time(java));
}

/// About as faulty as a real class.
pub fn grading() {
    let java = [
        ("correct", 32),
        ("stale-flags", 14),
        ("recursion", 12),
        ("visited-per-room", 10),
        ("large-k", 8),
        ("boxed", 2),
        ("hangs", 4),
        ("does-not-compile", 3),
    ];
    let rust_kinds = [("correct", 8), ("stale-flags", 5), ("does-not-compile", 2)];
    let each =
        |&(kind, count): &(&'static str, usize)| (0..count).map(move |number| (kind, number));
    let folder = tempfile::tempdir().unwrap();
    let class = folder.path().join("class");
    for (kind, number) in java.iter().flat_map(each) {
        write_java(&class.join(format!("java-{kind}-{number}")), kind);
    }
    for (kind, number) in rust_kinds.iter().flat_map(each) {
        write(&class.join(format!("rust-{kind}-{number}/src/lib.rs")), &rust(kind));
    }

    let mut tables = Vec::new();
    table(&["85 Java and 15 Rust submissions, 60 faulty, 4 of them hanging", "Time"]);
    for run in ["First", "Second"] {
        let seconds = once(|| {
            tables.push(powermaze(folder.path(), &["grade", "class", "--with", FRAMEWORK]).stdout)
        });
        println!("| {run} run, from an empty build cache | {} |", time(seconds));
    }
    assert!(String::from_utf8_lossy(&tables[0]).contains("40 of 100 submissions passed"));
    assert!(tables[0] == tables[1], "the two runs gave different verdicts");
    println!("\nBoth runs gave the same verdicts.");
}
