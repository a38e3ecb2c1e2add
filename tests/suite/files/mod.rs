//! Reading, writing and converting. `fixtures/spellings/expected.tsv` runs in `command`.

mod drawings;
mod extras;
mod legends;
#[cfg(all(unix, feature = "cli"))]
mod writing;

use std::io::{self, Read};
use std::path::PathBuf;

use powermaze::{Format, IMazeSolverWithPower, Maze, MazeError, MazeFile, Reader, Style};

use crate::support::fixtures;
use crate::support::mazes::{self, Dice};

const ROOMS: &str = "#######\n#S  # #\n### # #\n#E    #\n#######\n";
const LINES: &str = "+--+--+--+\n|S    |  |\n+--+  +  +\n|E       |\n+--+--+--+\n";
const TILES: &str = "S.#\n#..\nE.#\n";
const GRID: &str = "0,1,0\n0,0,1\n";

fn read(text: &str) -> MazeFile {
    text.parse().unwrap_or_else(|error| panic!("{error}\nin\n{text}"))
}

/// All that was read, apart from the notes.
fn meaning(file: &MazeFile) -> impl PartialEq + std::fmt::Debug + use<> {
    (
        file.format(),
        file.maze().to_string(),
        file.start(),
        file.ends().to_vec(),
        file.maze().wall_cost(),
    )
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn saving_and_pasting_keep_the_maze_in_every_format() {
    let is_maze = |path: &PathBuf| !path.file_name().unwrap().to_string_lossy().starts_with("bad");
    let more = fixtures("more-spellings").into_iter().filter(is_maze);
    let more = more.map(|path| std::fs::read_to_string(path).unwrap());
    let more: Vec<String> = more.filter(|text| text.parse::<Maze>().is_ok()).collect();
    assert!(more.len() >= 16, "{}", more.len());
    let usual = [ROOMS, LINES, TILES, GRID, "[[0,1,0],\n [0,0,1]]\n", "{\"S.#\",\n \"#.E\"}\n"];
    for text in usual.into_iter().chain(more.iter().map(String::as_str)) {
        let utf16 = |bytes: fn(u16) -> [u8; 2], mark: &str| -> Vec<u8> {
            format!("{mark}{text}").encode_utf16().flat_map(bytes).collect()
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
            format!("let maze = r#\"\n{}\"#;\n", each_line(text, |line| format!("    {line}"))),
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
        ("0.0, 1.0, 0.0\n0.0, 0.0, 1.0", None),
        ("0.00e+00 1.00E+00 0.00e+00\n0.00e+00 0.00e+00 1.00e+00", None),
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
        ("{\n \"k\": 5,\n \"grid\": [\n  [0,1,0],\n  [0,0,1]\n ]\n}", Some(5)),
        ("Input: grid = [[0,1,0],[0,0,1]], k = 1\nOutput: 3\nExplanation: (0,0) -> (1,0)", Some(1)),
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
        each_line(text, |line| line.chars().map(String::from).collect::<Vec<_>>().join(gap))
    };
    for original in [ROOMS, TILES] {
        let mut spellings = vec![
            spaced(original, " "),
            original.to_lowercase(),
            original.replace('E', "G"),
            original.replace('E', "f"),
            original.replace('S', "A").replace('E', "B"),
            each_line(original, |line| format!("\"{line}\",")),
            format!(
                "String[] maze = {{\n{}}};",
                each_line(original, |line| format!("  \"{line}\","))
            ),
            format!("{} {}\n{original}", original.lines().count(), original.find('\n').unwrap()),
        ];
        spellings.extend(["X", "█", "@", "W", "%", "+"].map(|wall| original.replace('#', wall)));
        for text in spellings {
            assert_eq!(meaning(&read(&text)), meaning(&read(original)), "{text}");
        }
    }
    assert_eq!(meaning(&read(&spaced(TILES, ","))), meaning(&read(TILES)));
    assert_eq!(
        meaning(&read(
            &ROOMS.replace('#', "██").replace(' ', "  ").replace('S', " S").replace('E', "EE")
        )),
        meaning(&read(ROOMS))
    );
    let named = Reader::new().wall('B').parse(&TILES.replace('#', "B").replace('.', "-")).unwrap();
    assert_eq!(meaning(&named), meaning(&read(TILES)));
}

#[test]
fn ends_beside_a_literal_may_be_spelt_as_any_other_number() {
    for start in
        ["[0,2]", "[\n0.0,\n2.0\n]", r#"["0", "2"]"#, r#""0,2""#, r#"{"col": 2, "row": 0}"#]
    {
        let (start, grid) = (format!(r#""start": {start}"#), r#""grid": [[0,1,0],[0,0,1]]"#);
        for text in [format!("{{{start}, {grid}}}"), format!("{{{grid},\n{start}}}")] {
            assert_eq!(
                (read(&text).maze(), read(&text).start()),
                (read(GRID).maze(), Some((0, 2)))
            );
        }
    }
}

#[test]
fn a_bad_first_row_is_no_title_where_rows_have_blank_lines_between_them() {
    let error = "Infinity,0,1\n\n1,0,0\n\n0,1,0".parse::<Maze>().unwrap_err().to_string();
    assert!(error.starts_with("line 1, column 1: found `Infinity`"), "{error}");
}

/// Texts that the first release read in this way, and that a more eager reader would not.
#[test]
fn wider_rules_leave_these_as_they_were() {
    let cases = [
        ("2 1 2\n###\n#S#\n# #\n#E#\n###", "###\n#S#\n# #\n#E#\n###\n"),
        ("1 1 1\n###\n# #\n###", "###\n# #\n###\n"),
        ("S..\n.#E\ntrue", "S..\n.#E\n"),
        ("-----\n-   -\n-----\n---", "#####\n#   #\n#####\n"),
        ("0\n0\n,", "[[0],\n [0]]\n"),
        ("[[0,1]]\nFalse", "[[0,1]]\n"),
        ("010\n001\nk=1", "[[0,1,0],\n [0,0,1]]\n"),
    ];
    for (text, written) in cases {
        assert_eq!(read(text).to_string(), written, "{text}");
    }
    assert_eq!(read("E.").choose_ends(None, None), Ok(((0, 0), (0, 0))));
    let stars = Reader::new().wall('#').parse("#####\n#S*E#\n#####").unwrap();
    assert_eq!(stars.to_string(), "#####\n#S.E#\n#####\n");
}

/// How each text is read, or why it is not.
fn outcomes(texts: &[&str]) -> String {
    let outcome = |text: &&str| match text.parse::<MazeFile>() {
        Err(error) => format!("{text:?}\nerror: {error}"),
        Ok(file) => {
            let (maze, notes) =
                (file.maze(), file.notes().iter().map(|note| format!("\nnote: {note}")));
            let ends = format!("{:?} to {:?}", file.start(), file.end());
            format!(
                "{text:?}\n{} {}x{}, {ends}{}",
                file.format(),
                maze.rows(),
                maze.columns(),
                String::from_iter(notes)
            )
        }
    };
    texts.iter().map(outcome).collect::<Vec<_>>().join("\n\n")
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

#[test]
fn what_could_be_misread_is_refused() {
    let long = format!("S{}\x1b{}E", ".#".repeat(100), ".".repeat(100));
    let texts = [
        "S.E\n\nS.E",
        "S.E\n1\n1",
        "First\n###\n# #\n###\nSecond\n###\n# #\n###",
        "###\n# #\n###\n   \n###\n# #\n###",
        "[[0,1]]\n[[1,0]]",
        "grid = [[0,1]]\n0,1\n1,0",
        "[[[0,1]],[[1,0]]]",
        "[[0,1],[0,1]",
        "[[0,1],[0]]",
        "[[]]",
        "[[0,1]], k = -1",
        "[[0,1]], k = 1.5",
        "1 2 1\n01\nk = 2",
        "3 2\n010\n001",
        "99999999999 99999999999\n0",
        "0,,1\n0,1,0",
        "0,1,0\n,1,0,0",
        "0,x,0\n0,0,0",
        "Infinity,0,0\n0,0,0",
        "0;0\n0;#DIV/0!",
        "0 0 0\n0 unknown 0",
        "[[NaN,0],[0,0]]",
        "S.......\n....here...E",
        "S.oops..\n........\n.......E",
        "S..\n..\n..E",
        "S.#\n.?E",
        "S#X\n..E",
        "SXO\nOOE",
        "S**\n..E",
        "B..",
        "S.B.E",
        "S\tE\n#.#",
        "+--+--+\n|    |\n+--+--+",
        "+--+--+\n|     |\n+- +--+",
        "Dear class, there is no maze today.",
        &long,
    ];
    insta::assert_snapshot!(outcomes(&texts));
}

#[test]
fn writing_then_reading_keeps_the_maze_in_every_format() {
    let mut dice = Dice::new(3);
    for round in 0..1500 {
        let mut maze = dice.maze([1, 2, 3, 9][round % 4]);
        maze.set_wall_cost(1).unwrap();
        assert_eq!(read(&maze.to_string()).maze(), &maze, "\n{maze}");

        let (start, end) = (dice.room(&maze), dice.room(&maze));
        let is_open = |(row, col)| !maze.room(row, col).unwrap().is_solid();
        let mut file = MazeFile::from(maze.clone());
        if start != end && is_open(start) && is_open(end) {
            file = file.with_ends(start, end).unwrap();
        }
        for converted in Format::ALL.iter().filter_map(|&format| file.clone().convert(format).ok())
        {
            let text = converted.to_string();
            assert_eq!(read(&text).maze(), converted.maze(), "\n{text}");
            assert_eq!(
                (read(&text).format(), read(&text).start()),
                (converted.format(), converted.start())
            );
            assert_eq!(
                Reader::new().format(converted.format()).parse(&text).unwrap().maze(),
                converted.maze()
            );
            if !maze.has_whole_cells() {
                assert_eq!(converted.convert(Format::Rooms).unwrap().maze(), &maze);
            }
        }
    }
}

#[test]
fn our_own_pictures_of_rooms_read_back() {
    let mut dice = Dice::new(4);
    for _ in 0..2000 {
        let (rows, columns, percent) = (1 + dice.below(4), 1 + dice.below(4), dice.below(101));
        let walls = mazes::thin(rows, columns, || dice.below(100) < percent);
        let (mut maze, start, end) = (walls.clone(), dice.room(&walls), dice.room(&walls));
        maze.path_search_with_power(start.0, start.1, end.0, end.1, dice.below(4)).unwrap();
        let [plain, classic] =
            [Style::Plain, Style::Classic].map(|style| read(&maze.picture(style).to_string()));
        assert_eq!([plain.maze(), classic.maze()], [&walls; 2], "\n{}", maze.picture(Style::Plain));
        assert_eq!((plain.start(), plain.end().unwrap_or(start)), (Some(start), end));
    }
}

#[test]
fn converting_says_what_changes_and_refuses_what_does_not_fit() {
    let conversions = [
        (ROOMS, Format::Lines),
        (ROOMS, Format::Tiles),
        (ROOMS, Format::Grid),
        ("{\"B#\",\".E\"}\n2", Format::Grid),
        ("[[0,0],[0,1]]", Format::Tiles),
        ("#####\n#S#E#\n#.#.#\n#...#\n#####", Format::Rooms),
        (TILES, Format::Rooms),
        (GRID, Format::Lines),
    ];
    let show = |(text, format)| match read(text).convert(format) {
        Ok(file) => format!(
            "{text:?} as {format}\n{file}{}",
            each_line(&file.notes().join("\n"), |note| format!("note: {note}"))
        ),
        Err(error) => format!("{text:?} as {format}\nerror: {error}\n"),
    };
    insta::assert_snapshot!(conversions.map(show).join("\n"));
}

#[test]
fn mutated_and_arbitrary_bytes_never_panic() {
    let mut samples: Vec<Vec<u8>> = [fixtures("spellings"), fixtures("more-spellings")]
        .concat()
        .iter()
        .map(|path| std::fs::read(path).unwrap())
        .collect();
    samples.push(Vec::new());
    let pieces = [
        "#",
        " ",
        ".",
        "\n",
        "\r",
        "\t",
        "0",
        "1",
        ",",
        ";",
        "[",
        "]",
        "{",
        "(",
        "\"",
        "'",
        "S",
        "E",
        "B",
        "X",
        "*",
        "+",
        "-",
        "|",
        "é",
        "█",
        "k=",
        "9999999999",
        "//",
    ];
    let mut dice = Dice::new(5);
    let mut accepted = 0;
    for _ in 0..6000 {
        let mut bytes = samples[dice.below(samples.len())].clone();
        for _ in 0..=dice.below(if bytes.is_empty() { 20 } else { 4 }) {
            let start = dice.below(bytes.len() + 1);
            let end = bytes.len().min(start + [0, 0, 1, 1, 9, 999][dice.below(6)]);
            let any = [dice.below(256) as u8];
            let piece = pieces
                .get(dice.below(pieces.len() + 4))
                .map_or(&any[..dice.below(2)], |piece| piece.as_bytes());
            bytes.splice(start..end, piece.iter().copied());
        }
        let reader = Format::ALL
            .get(dice.below(12))
            .map_or(Reader::new(), |&format| Reader::new().format(format));
        match reader.read(&bytes[..], "file") {
            Ok(file) => {
                assert_eq!(read(&file.to_string()).maze().to_string(), file.maze().to_string());
                accepted += 1;
            }
            Err(error) => {
                assert!(!error.to_string().contains(|c: char| c.is_control() && c != '\n'))
            }
        }
    }
    assert!(accepted > 300, "only {accepted} mutations reached the end of a parser");
}

#[test]
fn input_past_the_limits_is_refused() {
    let message = |result: Result<MazeFile, MazeError>| result.unwrap_err().to_string();
    assert!(
        message(Reader::new().read(io::repeat(b'#').take(u64::MAX), "pipe")).contains("512 MiB")
    );
    let sparse = tempfile::NamedTempFile::new().unwrap();
    sparse.as_file().set_len(1 << 40).unwrap();
    assert!(message(MazeFile::read(sparse.path())).contains("512 MiB"));

    // Small files whose padding would make them huge.
    let ragged_tiles = format!("S {}E\n{}", "#".repeat(30_000), "#\n".repeat(30_000));
    let ragged_grid = format!("{}\n{}", "0,".repeat(30_000), "0\n".repeat(30_000));
    let ragged_lines = format!("+{}\n{}", "-+".repeat(30_000), "|\n".repeat(30_000));
    for text in [ragged_tiles, ragged_grid, ragged_lines] {
        assert!(message(text.parse()).contains("100 million"));
    }
    assert!(message("[".repeat(1_000_000).parse()).contains("too deep"));
}

#[test]
fn errors_give_their_place_to_programs_too() {
    let Err(MazeError::Parse(error)) = "Title\r\n  ██.\r\n  █?█".parse::<Maze>() else {
        panic!()
    };
    assert_eq!((error.line(), error.column()), (Some(3), Some(4)), "{}", error.message());
}
