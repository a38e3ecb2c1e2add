//! Sets of mazes as data, as files and as worksheets.
#![cfg(feature = "cli")]

use std::collections::HashSet;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use powermaze::{Generator, Mask, MazeFile};
use serde_json::{Value, json};

use crate::support::oracle::Oracle;
use crate::support::run::{command, finish, pipe, run, run_in};

fn rows(words: &str) -> Vec<Value> {
    let out = run(&format!("generate --json {words}")).expect(0).out;
    out.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn each_row_is_the_maze_of_its_seed_with_the_oracles_answer() {
    // More than one batch, and some mazes with no path or with several.
    let rows = rows(
        "--size 5x6 --algorithm scatter --density 0.6 --ends corners --power 1 --seeds 7..2506",
    );
    let generator = Generator::new(5, 6)
        .algorithm("scatter".parse().unwrap())
        .density(0.6)
        .ends("corners".parse().unwrap())
        .power(1);
    assert_eq!(rows.len(), 2500);
    for (row, seed) in rows.iter().zip(7..) {
        let file = generator.clone().seed(seed).generate().unwrap();
        let (maze, end) = (file.maze(), (4, 5));
        let oracle = Oracle::new(maze, (0, 0), 1);
        let moves = oracle.canonical_moves(end);
        let mut path = Vec::from_iter(moves.map(|_| (0, 0)));
        for &side in moves.unwrap_or_default() {
            let (row, col) = path[path.len() - 1];
            path.push(maze.neighbor(row, col, side).unwrap());
        }
        let letters: String = moves
            .into_iter()
            .flatten()
            .map(|side| format!("{side:?}").remove(0))
            .collect();
        let right = json!({"seed": seed, "algorithm": "scatter", "rows": 5, "columns": 6, "start": [0, 0], "end": end, "power": 1,
            "length": oracle.length(end), "path": path, "moves": letters, "unique": moves.map(|_| oracle.routes(end) == 1), "text": file.to_string()});
        assert_eq!(row, &right);
    }
}

#[test]
fn a_set_is_the_librarys_and_has_no_repeats_unless_it_is_told_to() {
    let seeds = |words: &str| Vec::from_iter(rows(words).iter().map(|row| row["seed"].as_u64()));
    let library = Generator::new(3, 3).seed(1).generate_many(60);
    let library = Vec::from_iter(library.map(|maze| Some(maze.unwrap().0)));
    assert_eq!(seeds("--size 3x3 --seed 1 --count 60"), library);
    assert_eq!(seeds("--size 3x3 --seed 1 --count 60 --distinct"), library);

    for words in ["--seed 1 --count 40 --distinct=false", "--seeds 1..40"] {
        let rows = rows(&format!("--size 2x2 {words}"));
        let different: HashSet<_> = rows.iter().map(|row| &row["text"]).collect();
        assert_eq!((rows.len(), different.len()), (40, 4));
    }

    // The seed that is printed makes the whole set again.
    let words = "generate --size 6x6 --unique --power 1 --count 5 --json";
    let fresh = run(words).expect(0);
    let seed = fresh.err.strip_prefix("seed: ").unwrap().trim();
    assert_eq!(run(&format!("{words} --seed {seed}")).out, fresh.out);

    let folder = tempfile::tempdir().unwrap();
    let ran = run_in(folder.path(), "generate --size 2x2 --count 5 -o set.jsonl").expect(2);
    assert!(ran.err.contains("only 4 different mazes"), "{ran:?}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_row_of_whole_cells_has_them_as_numbers() {
    assert_eq!(
        rows("--size 1x2 --format grid --seed 1")[0]["cells"],
        json!([[0, 0, 0]])
    );
    assert_eq!(
        rows("--size 1x2 --format tiles --seed 1")[0]["cells"],
        json!([[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 1, 1, 1]])
    );
}

#[test]
fn a_command_reads_one_row_however_it_was_saved() {
    let settings = [
        "",
        "--unique --power 2 --keep-budget=false",
        "--format grid",
        "--problem bomb-man --ends random",
        "--format lines --difficulty easy --doors",
    ];
    for words in settings {
        let row = rows(&format!("--size 8x8 --seed 1 {words}")).remove(0);
        let windows = format!("\u{feff}{row:#}\n").replace('\n', "\r\n");
        let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let pasted = format!("My maze\n```json\n{row}\n```\n");
        for bytes in [row.to_string().into(), windows.into(), pasted.into(), utf16] {
            let solved = finish(&mut command(".".as_ref(), "solve - --json"), &bytes).json();
            for key in ["start", "end", "power", "length", "path"] {
                assert_eq!(solved[key], row[key], "{key} with {words}");
            }
        }
    }

    let two = run("generate --size 3x3 --seed 1 --count 2 --json").out;
    assert!(
        pipe(&two, "stats -")
            .expect(2)
            .err
            .contains("holds 2 mazes")
    );
    assert!(
        pipe(&two[..150], "show -")
            .expect(2)
            .err
            .contains("is damaged")
    );
}

#[test]
fn a_command_reads_a_stored_maze() {
    let file = Generator::new(6, 6)
        .unique(2)
        .doors()
        .seed(1)
        .generate()
        .unwrap();
    let stored = serde_json::to_string_pretty(&file).unwrap();
    assert_eq!(pipe(&stored, "convert -").out, file.to_string());
    let stats = pipe(&stored, "stats - --json").json();
    assert_eq!(stats["difficulty"], file.stats().difficulty.unwrap());
    assert_eq!(
        pipe(&stored, "solve - --json --wall-cost 5").json()["wall_cost"],
        5
    );

    let stored = serde_json::to_string(file.maze()).unwrap();
    assert_eq!(pipe(&stored, "convert -").out, file.maze().to_string());
    let broken = pipe(&stored.replacen("###", "# #", 1), "solve -").expect(2);
    assert!(broken.err.contains("the outer wall is open"), "{broken:?}");
}

#[test]
fn a_closed_pipe_ends_an_endless_set_quietly() {
    let mut command = command(
        ".".as_ref(),
        "generate --size 9x9 --seed 1 --count 4000000000 --json",
    );
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let ended = child.wait_with_output().unwrap();
    assert!(
        first.starts_with("{\"seed\":1,") && ended.status.success() && ended.stderr.is_empty(),
        "{ended:?}"
    );
}

#[test]
fn a_pattern_gives_each_maze_the_file_that_its_seed_gives_alone() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name: String| std::fs::read(folder.path().join(name)).unwrap();
    for kind in ["png", "svg", "html", "json", "txt"] {
        run_in(
            folder.path(),
            &format!("generate --size 4x5 --seeds 3..12 -o maze-{{}}.{kind}"),
        )
        .expect(0);
        run_in(
            folder.path(),
            &format!("generate --size 4x5 --seed 4 -o alone.{kind}"),
        )
        .expect(0);
        assert_eq!(
            read(format!("maze-02.{kind}")),
            read(format!("alone.{kind}")),
            "{kind}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 55);
}

#[test]
fn a_class_set_can_have_one_length() {
    let class = rows(
        "--size 10x10 --unique --trap --power 2 --min-length 18 --max-length 18 --count 30 --seed 1",
    );
    assert_eq!(class.len(), 30);
    for row in class {
        let file: MazeFile = row["text"].as_str().unwrap().parse().unwrap();
        let (oracle, end) = (
            Oracle::new(file.maze(), file.start().unwrap(), 2),
            file.end().unwrap(),
        );
        assert_eq!((oracle.length(end), oracle.routes(end)), (Some(18), 1));
    }
}

#[test]
fn chosen_ends_get_a_door_only_on_the_border() {
    let file = Generator::new(5, 5)
        .seed(0)
        .from((0, 2))
        .to((2, 2))
        .doors()
        .generate()
        .unwrap();
    assert_eq!(
        (file.start(), file.end(), file.doors().len()),
        (Some((0, 2)), Some((2, 2)), 1)
    );
    assert_eq!(
        file.to_string().parse::<MazeFile>().unwrap().end(),
        Some((2, 2))
    );
}

#[test]
fn a_scaled_mask_keeps_its_shape() {
    let large: Mask = "..XX\n..XX\n....\n....".parse().unwrap();
    let small: Mask = ".X\n..".parse().unwrap();
    assert_eq!(
        (small.scaled(4, 4), large.scaled(2, 2)),
        (Ok(large), Ok(small))
    );
}

#[test]
fn what_cannot_be_made_or_drawn_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let long = format!("--title {} -o a.pdf", "W".repeat(90));
    let requests = [
        "--unique --min-length 9 --max-length 8",
        "--ends corners --max-length 5",
        "--from 5,0",
        "--from 4,4",
        "--to 1,1 --format tiles",
        "--title 迷路 -o a.pdf",
        &long,
        "--title Mazes",
    ];
    let errors = requests.map(|words| {
        run_in(
            folder.path(),
            &format!("generate --size 5x5 --seed 1 {words}"),
        )
        .expect(2)
        .err
    });
    insta::assert_snapshot!(errors.concat());
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_folders_name_does_not_choose_what_its_files_hold() {
    let folder = tempfile::tempdir().unwrap();
    let generate = "generate --size 3x3 --seed 1";
    run_in(folder.path(), &format!("{generate} --count 2 -o set.json/")).expect(0);

    let first = std::fs::read_to_string(folder.path().join("set.json/maze-1.txt")).unwrap();
    assert_eq!(first, run_in(folder.path(), generate).expect(0).out);
}
