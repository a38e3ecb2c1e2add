//! The checker.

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
