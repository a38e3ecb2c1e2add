//! The command's own part of generating: sets, notes, and refusing before the work.

use std::fs;
use std::path::Path;

use crate::support::run::{run, run_in};

fn names_in(folder: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = folder.read_dir().unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn each_maze_of_a_set_is_the_one_that_its_seed_gives_alone() {
    let folder = tempfile::tempdir().unwrap();
    let puzzle = "generate --size 6x6 --unique --power 1 --keep-budget";
    let set = format!("{puzzle} --seeds 7..16 -o set --key set/key.pdf");
    assert_eq!(run_in(folder.path(), &set).expect(0).err, "");
    assert_eq!(
        (
            names_in(folder.path()).len(),
            names_in(&folder.path().join("set")).len()
        ),
        (1, 11)
    );
    for (name, seed) in [("set/maze-01.txt", 7), ("set/maze-10.txt", 16)] {
        let alone = run(&format!("{puzzle} --seed {seed}")).expect(0).out;
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), alone);
    }
    assert!(
        run_in(folder.path(), &set)
            .expect(2)
            .err
            .contains("maze-01.txt: this file exists")
    );
}

#[test]
fn a_budget_is_kept() {
    let puzzle = "generate --size 9x9 --unique --power 2 --seed 0";
    let kept = run(puzzle).expect(0);
    assert_eq!(run(&format!("{puzzle} --keep-budget")).out, kept.out);
    assert_eq!(kept.err, "");
    let solved = crate::support::run::pipe(&kept.out, "solve - --json")
        .expect(0)
        .json();
    assert_eq!(
        (
            solved["power"].as_u64(),
            solved["broken"].as_array().unwrap().len()
        ),
        (Some(2), 2)
    );
}

#[test]
fn solve_gives_its_moves() {
    let moves = |words: &str| {
        let maze = "#####\n#   #\n### #\n#   #\n#####";
        crate::support::run::pipe(maze, &format!("solve - --json {words}")).json()["moves"].clone()
    };
    assert_eq!(
        [
            moves("--to 1,0"),
            moves("--from 1,0 --to 0,0"),
            moves("--to 0,0")
        ],
        ["ESW", "ENW", ""]
    );
}

#[test]
fn what_cannot_be_done_is_refused_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mask.txt"), "..\n.X\n").unwrap();
    fs::write(
        folder.path().join("wide.txt"),
        format!("S{}E\n", ".".repeat(10_000)),
    )
    .unwrap();
    // A search for this puzzle would fail in another way, so its errors come before the search.
    let hopeless = "generate --seed 1 --size 101x100 --unique --power 3 --min-length 10000";
    let small = "generate --seed 1 --size 4x4";
    let requests = [
        "generate --size 10000x10000 -o x.svg".into(),
        "generate --mask mask.txt -o mask.txt".into(),
        "generate --mask wide.txt".into(),
        "generate --mask mask.txt --algorithm division".into(),
        format!("{hopeless} -o x.html"),
        format!("{hopeless} -o x.jpg"),
        format!("{hopeless} -o x.pdf"),
        format!("{hopeless} -o x.png --room-size 400"),
        format!("{small} --braid 1.5"),
        format!("{small} --trap"),
        format!("{small} --count 2"),
        format!("{small} --count 2 -o x.png"),
        format!("{small} --count 2 -o x.txt"),
        format!("{small} --count 0 -o x.pdf"),
        format!("{small} --halls 2"),
        format!("{small} --difficulty easy --ends none"),
        "generate --size 4x4 --seeds 1..9 --distinct --json".into(),
        format!("{small} --per-page 2"),
        format!("{small} --per-page 7 -o x.pdf"),
        format!("{small} --key x.png"),
        format!("{small} --key x.pdf -o ./x.pdf"),
        format!("{small} --caption"),
        format!("{small} --paper letter -o x.svg"),
        format!("{small} --wall-width 14 -o x.svg"),
        "generate --seed 1 --size 80x80 --count 1000 -o x.pdf".into(),
        "generate --seed 1 --size 300x300 --unique --power 99 --min-length 9999 --count 2 -o set"
            .into(),
        "solve wide.txt -o x.png".into(),
        "show wide.txt -o x.pdf".into(),
        "show mask.txt --wall X --caption -o x.svg".into(),
    ];
    let errors = requests
        .map(|words: String| format!("{words}\n{}", run_in(folder.path(), &words).expect(2).err));
    insta::assert_snapshot!(errors.join("\n"));

    for command in [
        "solve absent.txt -o",
        "show absent.txt -o",
        &format!("{small} -o x.pdf --key"),
    ] {
        let error = run_in(folder.path(), &format!("{command} nowhere/x.pdf"))
            .expect(2)
            .err;
        assert!(error.starts_with("error: nowhere/x.pdf: "), "{error}");
    }
    assert_eq!(names_in(folder.path()), ["mask.txt", "wide.txt"]);
}
