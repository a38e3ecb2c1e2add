//! The starter, as a student meets it. It is also an outside crate that implements both traits
//! under `default-features = false`.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::run::{Ran, finish, run_in};
use crate::support::submissions::{rust, write};

fn cargo_test(starter: &Path, arguments: &[&str]) -> Ran {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(starter).args(["test", "--offline", "--no-fail-fast"]).args(arguments);
    cargo.env("CARGO_TARGET_DIR", concat!(env!("CARGO_TARGET_TMPDIR"), "/starter"));
    finish(cargo.env("INSTA_UPDATE", "no").env("RUST_BACKTRACE", "0"), b"")
}

#[test]
fn the_starter_fails_until_its_solver_is_right() {
    let folder = tempfile::tempdir().unwrap();
    let starter = folder.path().join("mine");
    assert!(run_in(folder.path(), "new mine").expect(0).out.contains("git URL"));

    let unsolved = cargo_test(&starter, &[]).expect(101);
    assert!(!unsolved.err.contains("warning"), "{}", unsolved.err);
    assert!(
        unsolved.out.contains("0 passed; 6 failed") && unsolved.out.contains("0 passed; 3 failed")
    );
    assert!(unsolved.out.contains("it still has a `todo!()`"), "{}", unsolved.out);

    write(&starter.join("src/lib.rs"), &rust("stale-flags"));
    let faulty = cargo_test(&starter, &["--test", "check"]).expect(101).out;
    assert!(
        faulty.contains("5 passed; 1 failed") && faulty.contains("test reuse ... FAILED"),
        "{faulty}"
    );

    // The report's test compiles, fails for the same solver, and passes for a correct one.
    let pasted =
        &faulty[faulty.find("    #[test]").unwrap()..faulty.find("\n    }\n").unwrap() + 7];
    write(&starter.join("src/lib.rs"), &(rust("stale-flags") + pasted));
    assert!(cargo_test(&starter, &["--lib"]).expect(101).out.contains("not a shortest path"));

    write(&starter.join("src/lib.rs"), &(rust("correct") + pasted));
    let solved = cargo_test(&starter, &[]).expect(0).out;
    assert!(
        ["ok. 1 passed", "ok. 6 passed", "ok. 3 passed"].iter().all(|line| solved.contains(line))
    );
}

#[test]
fn new_overwrites_nothing() {
    let folder = tempfile::tempdir().unwrap();
    write(&folder.path().join("src/lib.rs"), "mine");
    assert!(run_in(folder.path(), "new .").expect(2).err.contains("overwrites nothing"));
    assert_eq!(fs::read_to_string(folder.path().join("src/lib.rs")).unwrap(), "mine");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn the_source_is_a_git_url_or_a_real_checkout() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "new class --source https://example.org/powermaze.git").expect(0);
    let manifest = fs::read_to_string(folder.path().join("class/Cargo.toml")).unwrap();
    assert!(
        manifest
            .contains(r#"{ git = "https://example.org/powermaze.git", default-features = false }"#)
    );
    assert!(
        run_in(folder.path(), "new other --source class").expect(2).err.contains("--source needs")
    );
    assert!(!folder.path().join("other").exists());
}
