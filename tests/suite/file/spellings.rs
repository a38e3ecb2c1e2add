//! The many ways to spell and save one maze.

use crate::support::ends_of;
use std::path::PathBuf;

use powermaze::{Format, Maze, Reader};

use super::{GRID, LINES, ROOMS, TILES, each_line, meaning, outcomes, read};
use crate::support::fixtures;

#[test]
fn saving_and_pasting_keep_the_maze_in_every_format() {
    let is_maze = |path: &PathBuf| {
        !path
            .file_name()
            .unwrap()
            .to_string_lossy()
            .starts_with("bad")
    };
    let more = fixtures("more-spellings").into_iter().filter(is_maze);
    let more = more.map(|path| std::fs::read_to_string(path).unwrap());
    let more: Vec<String> = more.filter(|text| text.parse::<Maze>().is_ok()).collect();
    assert!(more.len() >= 15, "{}", more.len());
    let usual = [
        ROOMS,
        LINES,
        TILES,
        GRID,
        "[[0,1,0],\n [0,0,1]]\n",
        "{\"S.#\",\n \"#.E\"}\n",
    ];
    for text in usual.into_iter().chain(more.iter().map(String::as_str)) {
        let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{text}")
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let texts = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\r\r\n"),
            text.replacen('\n', if text.contains("\n\n") { "\r\n" } else { "\r" }, 1),
            text.replace(' ', "\u{a0}"),
            text.trim_end().into(),
            format!("\u{feff}{text}\u{1a}"),
            format!("\n \n{text}\n\t\n"),
            each_line(text, |line| format!("\t  {line} \t")),
            format!("Week 7 (the hard one)\n{text}"),
            format!("# Maze 2\n\n```text\n{text}```\nGood luck!\n"),
            format!("Map\n===\n~~~\n{text}~~~\n"),
            format!("迷路 1\n{text}"),
            format!(
                "let maze = r#\"\n{}\"#;\n",
                each_line(text, |line| format!("    {line}"))
            ),
            format!("maze = \"\"\"\n{text}\"\"\"\n"),
        ];
        let encoded = [
            utf16(u16::to_le_bytes, "\u{feff}"),
            utf16(u16::to_be_bytes, "\u{feff}"),
            utf16(u16::to_le_bytes, if text.is_ascii() { "" } else { "\n" }),
            [b"Le caf\xe9\n", text.as_bytes()].concat(),
        ];
        for bytes in texts.map(String::into_bytes).into_iter().chain(encoded) {
            let shown = String::from_utf8_lossy(&bytes);
            let file = Reader::new()
                .read(&bytes[..], "file")
                .unwrap_or_else(|error| panic!("{error}\n{shown}"));
            assert_eq!(meaning(&file), meaning(&read(text)), "{shown}");
        }
    }
}

#[test]
fn every_spelling_of_a_grid_is_the_same_grid() {
    let spellings = [
        ("010\n001", None),
        ("0 1 0\n0  0 1", None),
        ("0\t1\t0\t\n0\t0\t1\t", None),
        ("0;1;0;\n0;0;1;\n;;;", None),
        ("sep=;\n0,0;1,0;0,0\n0,0;0,0;1,0", None),
        ("0,0\t1,0\t0,0\n0,0\t0,0\t1,0", None),
        ("a,b,c\n\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"", None),
        (",,,\n,0,1,0\n,0,0,1", None),
        ("\"0\";\"1\";\"0\";\"\"\n\"0\";\"0\";\"1\";\"\"", None),
        ("# Source: a book\n0,1,0\n0,0,1", None),
        ("0,1,0\n0,0,1\nsource: a book", None),
        ("0.0, 1.0, 0.0\n0.0, 0.0, 1.0", None),
        (
            "0.00e+00 1.00E+00 0.00e+00\n0.00e+00 0.00e+00 1.00e+00",
            None,
        ),
        ("\"0,1,0\"\n\"0,0,1\"", None),
        ("[0, 1, 0]\n[0, 0, 1]", None),
        ("[[0. 1. 0.]\n [0. 0. 1.]]", None),
        ("array([[0, 1,\n  0], [0, 0, 1]], dtype=int8)", None),
        ("grid = ((0, 1, 0),  # top\n (0, 0, 1))", None),
        ("int[][] g = new int[][] {{0,1,0}, // top\n{0,0,1},};", None),
        ("let grid = vec![vec![0, 1, 0], vec![0, 0, 1]];", None),
        ("[[\"0\",\"1\",\"0\"],['0','0','1']]", None),
        ("[“010”, “001”]", None),
        ("FALSE;TRUE;FALSE\nFALSE;FALSE;TRUE", None),
        ("[[False  True False]\n [False False  True]]", None),
        ("[false, true, false]\n[false, false, true]", None),
        ("[['.', '#', '.'], [\" \", \".\", \"#\"]]", None),
        ("2 3\n\n0 1 0\n\n0 0 1\n\nk = 1", Some(1)),
        ("k =\n4\ngrid =\n[[0,1,0],[0,0,1]]", Some(4)),
        ("2 3\n0 1 0\n0 0 1", None),
        ("2,3,4\n0,1,0\n0,0,1", Some(4)),
        ("2\n3\n\n010\n001\nk = 2", Some(2)),
        ("[[0,1,0],[0,0,1]]\n3.0\n", Some(3)),
        ("0 1 0\n0 0 1\nk = 1", Some(1)),
        (
            "{\n \"k\": 5,\n \"grid\": [\n  [0,1,0],\n  [0,0,1]\n ]\n}",
            Some(5),
        ),
        (
            "Input: grid = [[0,1,0],[0,0,1]], k = 1\nOutput: 3\nExplanation: (0,0) -> (1,0)",
            Some(1),
        ),
    ];
    for (text, budget) in spellings {
        assert_eq!(
            (meaning(&read(text)), read(text).budget()),
            (meaning(&read(GRID)), budget),
            "{text}"
        );
    }
}

#[test]
fn every_spelling_of_a_picture_is_the_same_picture() {
    let spaced = |text, gap: &str| {
        each_line(text, |line| {
            line.chars().map(String::from).collect::<Vec<_>>().join(gap)
        })
    };
    for original in [ROOMS, TILES] {
        let spellings = [
            spaced(original, " "),
            original.to_lowercase(),
            each_line(original, |line| format!("\"{line}\",")),
            format!(
                "String[] maze = {{\n{}}};",
                each_line(original, |line| format!("  \"{line}\","))
            ),
            format!(
                "{} {}\n{original}",
                original.lines().count(),
                original.find('\n').unwrap()
            ),
        ];
        for text in spellings {
            assert_eq!(meaning(&read(&text)), meaning(&read(original)), "{text}");
        }

        // Another author's signs make whole cells, even on a lattice.
        let mut others = vec![
            original.replace('E', "G"),
            original.replace('E', "f"),
            original.replace('S', "A").replace('E', "B"),
        ];
        others.extend(["X", "█", "@", "W", "%", "+"].map(|wall| original.replace('#', wall)));
        let tiles = Reader::new().format(Format::Tiles).parse(original).unwrap();
        for text in others {
            assert_eq!(meaning(&read(&text)), meaning(&tiles), "{text}");
            let as_before = Reader::new()
                .format(read(original).format())
                .parse(&text)
                .unwrap();
            assert_eq!(meaning(&as_before), meaning(&read(original)), "{text}");
        }
    }
    assert_eq!(meaning(&read(&spaced(TILES, ","))), meaning(&read(TILES)));
    assert_eq!(
        meaning(&read(
            &ROOMS
                .replace('#', "##")
                .replace(' ', "  ")
                .replace('S', " S")
                .replace('E', "EE")
        )),
        meaning(&read(ROOMS))
    );
    let named = Reader::new()
        .wall('B')
        .parse(&TILES.replace('#', "B").replace('.', "-"))
        .unwrap();
    assert_eq!(meaning(&named), meaning(&read(TILES)));
}

#[test]
fn ends_beside_a_literal_may_be_spelt_as_any_other_number() {
    for start in [
        "[0,2]",
        "[\n0.0,\n2.0\n]",
        r#"["0", "2"]"#,
        r#""0,2""#,
        r#"{"col": 2, "row": 0}"#,
    ] {
        let (start, grid) = (
            format!(r#""start": {start}"#),
            r#""grid": [[0,1,0],[0,0,1]]"#,
        );
        for text in [
            format!("{{{start}, {grid}}}"),
            format!("{{{grid},\n{start}}}"),
        ] {
            assert_eq!(
                (read(&text).maze(), read(&text).start()),
                (read(GRID).maze(), Some((0, 2)))
            );
        }
    }
}

#[test]
fn a_bad_first_row_is_no_title_where_rows_have_blank_lines_between_them() {
    let error = "Infinity,0,1\n\n1,0,0\n\n0,1,0"
        .parse::<Maze>()
        .unwrap_err()
        .to_string();
    assert!(
        error.starts_with("line 1, column 1: found `Infinity`"),
        "{error}"
    );
}

/// Lines that a more eager reader would take for rows, or drop.
#[test]
fn odd_lines_around_a_small_maze() {
    let cases = [
        (
            "2 1 2\n###\n#S#\n# #\n#E#\n###",
            "###\n#S#\n# #\n#E#\n###\n",
        ),
        ("1 1 1\n###\n# #\n###", "###\n# #\n###\n"),
        ("S..\n.#E\ntrue", "S..\n.#E\n"),
        ("Hi\n00\n00", "[[0,0],\n [0,0]]\n"),
        ("0\n0\n,", "[[0],\n [0]]\n"),
        ("[[0,1]]\nFalse", "[[0,1]]\n"),
        ("010\n001\nk=1", "[[0,1,0],\n [0,0,1]]\n"),
    ];
    for (text, written) in cases {
        assert_eq!(read(text).without_budget().to_string(), written, "{text}");
    }
    assert_eq!(ends_of(&read("E.")), ((0, 0), (0, 0)));
    let stars = Reader::new()
        .wall('#')
        .parse("#####\n#S*E#\n#####")
        .unwrap();
    assert_eq!(stars.to_string(), "#####\n#S E#\n#####\n");
    let classic = Reader::new()
        .wall('#')
        .parse("##########\n##PPXXPP##\n##########")
        .unwrap();
    assert_eq!(classic.to_string(), "#####\n# # #\n#####\n");
}

#[test]
fn spaces_that_may_be_floor_are_refused_with_a_way_out() {
    let error = |text: &str| text.parse::<Maze>().unwrap_err().to_string();
    assert!(error("S # E\n  #  \n     \n").starts_with("line 3, column 1: this line of spaces"));
    assert!(error("     \n  #  \nS # E\n").starts_with("line 1, column 1: this line of spaces"));
    assert_eq!(read("S.#.E\n..#..\n     \n").maze().rows(), 2);

    let halved = "S   #\n  # #\n    E";
    assert!(error(halved).contains("give `floor(\" \")`"));
    assert_eq!(
        Reader::new().floor(' ').parse(halved).unwrap().to_string(),
        "S...#\n..#.#\n....E\n"
    );
    assert_eq!(read("S . #\n. # #\n. . E").maze().columns(), 3);
}

#[test]
fn an_answer_is_no_budget_and_a_comma_is_no_floor() {
    for label in ["Answer:", "Output:", "expected ="] {
        assert_eq!(read(&format!("S#E\n{label}\n5")).budget(), None, "{label}");
        assert_eq!(
            read(&format!("[[0,1]]\nk = 1\n{label}\n5")).budget(),
            Some(1),
            "{label}"
        );
    }
    assert_eq!(read("S#E\nWalls allowed:\n5").budget(), Some(5));
    let error = "S,,,#\n,#,,#\n#,,,E"
        .parse::<Maze>()
        .unwrap_err()
        .to_string();
    assert!(error.contains("this cell is empty"), "{error}");
}

#[test]
fn rooms_or_tiles() {
    let texts = [
        // A floor of dots, markers with no floor, and a clean lattice.
        "#####\n#S.E#\n#####",
        "#####\n#S#E#\n#####",
        "#####\n#S E#\n#####",
        // Off the lattice, with and without markers.
        "######\n#S  E#\n######",
        "#####\n#S  #\n#  E#\n#####",
        "######\n#    #\n######",
        "#####\n#   #\n#   #\n#   #\n#####",
        // One line off: short, long, without a post, missing at the end and in the middle.
        "#######\n#S    #\n# # ##\n#    E#\n#######",
        "#######\n#S     #\n# # ###\n#    E#\n#######",
        "#######\n#S    #\n#   ###\n#    E#\n#######",
        "#######\n#S    #\n# # ###\n#    E#",
        "#######\n#S    #\n#     #\n### # #\n#    E#\n#######",
        "##########\n##      ##\n##  #####\n##      ##\n##########",
        // Gaps in the outer wall.
        "#####\n     \n#####",
        "#######\n#   #\n# # # #\n#     #\n#######",
        "#S#####\n#     #\n#####E#",
        "+ +-+\n|   |\n+-+ +",
        // Neither.
        "#####\n#S. #\n#  E#\n#####",
        "#######\n# S E #\n#######",
    ];
    insta::assert_snapshot!(outcomes(&texts));
}
