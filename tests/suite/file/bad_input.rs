//! Input that must be refused, with its cause and with no panic.

use std::io::{self, Read};

use powermaze::{Format, Maze, MazeError, MazeFile, Reader};

use super::{outcomes, read};
use crate::support::fixtures;
use crate::support::mazes::Dice;

#[test]
fn what_could_be_misread_is_refused() {
    let long = format!("S{}\x1b{}E", ".#".repeat(100), ".".repeat(100));
    let texts = [
        "S.E\n\nS.E",
        "First\n###\n# #\n###\nSecond\n###\n# #\n###",
        "#####\n#   #\n#####\n  \n#####\n#   #\n#####",
        "[[0,1]]\n[[1,0]]",
        "grid = [[0,1]]\n0,1\n1,0",
        "[[[0,1]],[[1,0]]]",
        "[[0,1],[0,1]",
        "[[0,1],[0]]",
        "[[]]",
        "[[0,1]], k = -1",
        "[[0,1]], k = 1.5",
        "1 2 1\n01\nk = 2",
        "3 3\n010\n001",
        "99999999999 99999999999\n0",
        "0,,1\n0,1,0",
        "0,1,0\n,1,0,0",
        "0,x,0\n0,0,0",
        "about 0,S,1,0\n0,1,1,F\n0,0,0,0",
        "Infinity,0,0\n0,0,0",
        "0;0\n0;#DIV/0!",
        "0 0 0\n0 unknown 0",
        "[[NaN,0],[0,0]]",
        "S.......\n....here...E",
        "S.oops..\n........\n.......E",
        "S..\n..\n..E",
        "S.#\n.?E",
        "S#X\n..E",
        "*X*\n.#.",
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
fn mutated_and_arbitrary_bytes_never_panic() {
    let folders = [
        "spellings",
        "more-spellings",
        "real-spellings",
        "field-spellings",
    ];
    let mut samples: Vec<Vec<u8>> = folders
        .map(fixtures)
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
                assert_eq!(
                    read(&file.maze().to_string()).maze().to_string(),
                    file.maze().to_string()
                );
                accepted += 1;
            }
            Err(error) => {
                assert!(
                    !error
                        .to_string()
                        .contains(|c: char| c.is_control() && c != '\n')
                )
            }
        }
    }
    assert!(
        accepted > 300,
        "only {accepted} mutations reached the end of a parser"
    );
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
    let ragged_grid = format!("{}\n{}", "0,".repeat(30_000), "0,0\n".repeat(30_000));
    let ragged_lines = format!("+{}\n{}", "-+".repeat(30_000), "+-+\n".repeat(30_000));
    for text in [ragged_tiles, ragged_grid, ragged_lines] {
        assert!(message(text.parse()).contains("100 million"));
    }
    assert!(message("[".repeat(1_000_000).parse()).contains("found `[`"));
}

#[test]
fn errors_give_their_place_to_programs_too() {
    let Err(MazeError::Parse(error)) = "Title\r\n  ██.\r\n  █?█".parse::<Maze>() else {
        panic!()
    };
    assert_eq!(
        (error.line(), error.column()),
        (Some(3), Some(4)),
        "{}",
        error.message()
    );
}
