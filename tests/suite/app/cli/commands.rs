//! The commands that read a maze.

use std::fs;
use std::process::Stdio;

use serde_json::json;

use crate::support::run::{command, pipe, run, run_in};
use crate::support::{in_crate, mazes, text_of};

#[test]
fn every_expected_answer_holds() {
    for folder in [
        "examples",
        "rooms",
        "spellings",
        "more-spellings",
        "real-spellings",
        "field-spellings",
    ] {
        let table =
            fs::read_to_string(in_crate(&format!("fixtures/{folder}/expected.tsv"))).unwrap();
        for row in table.lines().skip(1) {
            let [file, words, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
                panic!("not three fields: {row}");
            };
            let ran = run(&format!("{words} -q {folder}/{file}"));
            let (expected, note) = expected.split_once("; note: ").unwrap_or((expected, ""));
            assert!(ran.err.contains(note), "{row}: {ran:?}");
            match expected.strip_prefix("error: ") {
                Some(words) => {
                    // A file's name often has the words too.
                    let message = ran.err.replace(file, "");
                    assert!(ran.status == 2 && message.contains(words), "{row}: {ran:?}")
                }
                None => assert_eq!(
                    (ran.out.trim(), ran.status),
                    (expected, (expected == "-1").into()),
                    "{row}: {ran:?}"
                ),
            }
        }
    }
}

/// Each command with what it printed, as in a terminal.
fn transcript(runs: &[(&str, &str)]) -> String {
    let mut transcript = String::new();
    for (input, words) in runs {
        let ran = pipe(input, words);
        let input = if input.is_empty() {
            String::new()
        } else {
            format!(" <<< {input:?}")
        };
        transcript += &format!(
            "$ powermaze {words}{input}\n{}{}[exit {}]\n\n",
            ran.err, ran.out, ran.status
        );
    }
    transcript
}

#[test]
fn results() {
    let runs = [
        ("", "solve rooms/later-wins.txt --power 1"),
        ("", "solve rooms/later-wins.txt"),
        ("", "solve spellings/grid-blocked-exit.json"),
        ("", "reach rooms/open.txt --from 1,1"),
        ("", "reach examples/bomb-man-1.txt --power 1"),
        ("", "show spellings/rooms-two-gaps.txt --style box"),
        ("", "stats rooms/open.txt"),
        ("", "tradeoff rooms/spiral.txt"),
        ("", "tradeoff examples/bomb-man-1.txt --json"),
    ];
    insta::assert_snapshot!(transcript(&runs));
}

#[test]
fn errors() {
    let runs = [
        ("", "solve spellings/bad-empty.txt"),
        ("", "solve spellings/bad-short-line.txt"),
        ("", "solve spellings/bad-two-starts.txt"),
        ("", "solve spellings/bad-grid-value.csv"),
        ("", "solve rooms/open.txt --to 3,0"),
        ("", "reach rooms/open.txt --from=-1,0"),
        ("", "solve rooms/open.txt --power -1"),
        ("", "solve rooms/open.txt --wall-cost 0"),
        ("#..\n...", "solve -"),
    ];
    insta::assert_snapshot!(transcript(&runs));
    let missing = run("show nothing.txt").expect(2);
    assert!(
        missing.err.starts_with("error: nothing.txt: "),
        "{missing:?}"
    );
}

#[test]
fn json_has_the_documented_keys() {
    assert_eq!(
        run("solve rooms/one-column.txt --power 1 --json")
            .expect(0)
            .json(),
        json!({
            "length": 3, "path": [[0, 0], [1, 0], [2, 0], [3, 0]], "broken": [[[1, 0], [2, 0]]],
            "moves": "SSS",
            "format": "rooms", "rows": 4, "columns": 1, "start": [0, 0], "end": [3, 0],
            "power": 1, "wall_cost": 1, "notes": [],
        })
    );
    let none = run("solve rooms/one-column.txt --json").expect(1).json();
    assert_eq!(
        [&none["length"], &none["path"], &none["broken"]],
        [&json!(null), &json!([]), &json!([])]
    );
    assert_eq!(
        run("reach rooms/sealed.txt --power 1 --json").json()["counts"],
        json!([1, 2])
    );
}

#[test]
fn a_closed_pipe_is_no_error() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(
        folder.path().join("maze.txt"),
        format!("A title\n{}", mazes::winding(300, 300)),
    )
    .unwrap();
    for words in [
        "solve maze.txt",
        "solve maze.txt --json",
        "reach maze.txt",
        "show maze.txt",
    ] {
        let mut command = command(folder.path(), words);
        let mut child = command
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        drop((child.stdout.take(), child.stderr.take()));
        assert_eq!(child.wait().unwrap().code(), Some(0), "{words}");
    }
}

#[test]
fn an_output_file_changes_only_on_success() {
    let folder = tempfile::tempdir().unwrap();
    let output = folder.path().join("out.txt");
    fs::write(folder.path().join("maze.txt"), "S.E").unwrap();
    fs::write(&output, "precious").unwrap();
    run_in(folder.path(), "solve maze.txt --to 9,9 -o out.txt").expect(2);
    assert_eq!(fs::read_to_string(&output).unwrap(), "precious");
    assert_eq!(
        run_in(folder.path(), "solve maze.txt -q -o out.txt")
            .expect(0)
            .out,
        ""
    );
    assert_eq!(fs::read_to_string(&output).unwrap(), "2\n");
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}

#[test]
fn only_convert_may_replace_the_maze_that_it_reads() {
    let folder = tempfile::tempdir().unwrap();
    let maze = folder.path().join("maze.txt");
    fs::write(&maze, "A title\n\nS.E").unwrap();
    for name in ["solve", "reach", "tradeoff", "stats", "show"] {
        let ran = run_in(folder.path(), &format!("{name} maze.txt -o ./maze.txt")).expect(2);
        assert!(ran.err.contains("this is read"), "{ran:?}");
    }
    assert_eq!(fs::read_to_string(&maze).unwrap(), "A title\n\nS.E");
    run_in(folder.path(), "convert maze.txt -o maze.txt").expect(0);
    assert_eq!(fs::read_to_string(&maze).unwrap(), "S.E\n");
}

#[test]
fn an_image_is_refused_as_a_maze() {
    let folder = tempfile::tempdir().unwrap();
    run_in(folder.path(), "generate --size 4x4 --seed 1 -o maze.txt").expect(0);
    for name in ["a.png", "a.svg", "a.html"] {
        run_in(folder.path(), &format!("solve maze.txt -o {name}")).expect(0);
        run_in(folder.path(), &format!("solve {name}")).expect(2);
    }
    assert_eq!(
        run_in(folder.path(), "solve a.png").err,
        "error: a.png: the input is not text, but a maze is read from plain text\n"
    );
}

#[test]
fn a_generated_maze_pipes_into_solve_and_its_printed_seed_makes_it_again() {
    let first = run("generate --size 20x30").expect(0);
    let seed = first.err.trim().strip_prefix("seed: ").unwrap();
    let again = run(&format!("generate --size 20x30 --seed {seed}")).expect(0);
    assert_eq!((&again.out, again.err.as_str()), (&first.out, ""));
    assert!(
        pipe(&first.out, "solve - --power 3")
            .expect(0)
            .out
            .contains("size 20x30")
    );

    let puzzle = run("generate --size 9x9 --unique --power 2 --seed 0").expect(0);
    assert_eq!(
        pipe(&puzzle.out, "stats - --power 2 --json").json()["unique"],
        true
    );
}

#[test]
fn the_readme_shows_what_its_command_prints() {
    let readme = text_of("README.md");
    let example = readme
        .split("$ cargo run -q --release -- ")
        .nth(1)
        .unwrap()
        .split("```")
        .next()
        .unwrap();
    let (words, printed) = example.split_once('\n').unwrap();
    assert_eq!(run_in(&in_crate(""), words).expect(0).out, printed);
}

#[test]
fn every_page_of_the_docs_is_listed_and_has_its_examples_run() {
    let readme = text_of("README.md");
    let library = text_of("src/lib.rs");
    let pages = in_crate("docs")
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    for page in pages
        .map(|name| format!("docs/{}", name.to_string_lossy()))
        .filter(|page| page.ends_with(".md"))
    {
        assert!(readme.contains(&page), "{page}");
        assert_eq!(
            (library.clone() + &text_of("src/strategy/mod.rs")).contains(&format!("../{page}")),
            text_of(&page)
                .replace("```rust,ignore", "")
                .contains("```rust"),
            "{page}"
        );
    }
}

#[test]
fn every_help_has_an_example() {
    for name in [
        "", "solve", "reach", "tradeoff", "generate", "stats", "show", "convert", "new", "check",
        "grade", "run",
    ] {
        let help = run(&format!("{name} --help")).expect(0).out;
        assert!(
            help.split_once("\nExample")
                .unwrap()
                .1
                .contains(&format!("powermaze {name}")),
            "{help}"
        );
    }
}

/// What `solve` shows on a terminal that is 40 columns wide, with this value of `NO_COLOR`.
#[cfg(target_os = "linux")]
fn on_terminal(no_color: &str, fixture: &str) -> String {
    let line = format!("stty cols 40 rows 24; \"$POWERMAZE\" solve fixtures/{fixture} --power 3");
    let output = std::process::Command::new("script")
        .args(["-qc", &line, "/dev/null"])
        .current_dir(in_crate(""))
        .env("TERM", "xterm")
        .env("POWERMAZE", env!("CARGO_BIN_EXE_powermaze"))
        .env("NO_COLOR", no_color)
        .output();
    String::from_utf8(output.unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs `script`, for a terminal"]
#[cfg(target_os = "linux")]
fn a_terminal_gets_colour_unless_it_declines_and_is_never_flooded() {
    let coloured = on_terminal("", "rooms/one-row.txt");
    let plain = on_terminal("1", "rooms/one-row.txt");
    assert!(
        coloured.contains('\x1b') && plain.contains('╳') && !plain.contains('\x1b'),
        "{plain}"
    );
    let wide = on_terminal("", "examples/bomb-man-3.txt");
    assert!(
        wide.contains("Length 76") && wide.contains("-o maze.png") && !wide.contains('#'),
        "{wide}"
    );
}
