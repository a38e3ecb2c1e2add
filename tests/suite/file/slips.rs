//! A file with one small slip is refused, or keeps its format and its rows.

use powermaze::{Format, Generator, MazeFile};

/// The text with each one character lost, and with each one doubled.
fn single_slips(text: &str) -> Vec<String> {
    let mut slips = Vec::new();
    for (index, c) in text.char_indices().filter(|&(_, c)| c != '\n') {
        let (before, after) = (&text[..index], &text[index + 1..]);
        slips.push(format!("{before}{after}"));
        slips.push(format!("{before}{c}{c}{after}"));
    }
    slips
}

fn size(file: &MazeFile) -> (usize, usize) {
    (file.maze().rows(), file.maze().columns())
}

#[test]
fn a_lost_or_doubled_character_never_makes_another_format_or_drops_a_row() {
    let mut refused = 0;
    for seed in 0..12 {
        let generator = Generator::new(2 + seed % 3, 3 + seed % 4);
        let rooms = generator.seed(seed as u64).generate().unwrap();
        let rooms = rooms.with_ends((0, 1), (1, 2)).unwrap();
        for &format in Format::ALL {
            let clean = rooms.clone().convert(format).unwrap();
            for text in single_slips(&clean.to_string()) {
                let Ok(file) = text.parse::<MazeFile>() else {
                    refused += 1;
                    continue;
                };
                assert_eq!(file.format(), format, "\n{text}");
                assert_eq!(size(&file), size(&clean), "\n{text}");
            }
        }
    }
    assert!(refused > 5000, "{refused}");
}

#[test]
fn a_line_that_touches_the_maze_and_could_be_a_row_is_never_dropped() {
    for row in ["****", "????", "----", "..#", ".#...", "oooo"] {
        for (text, line) in [
            (format!("S#E.\n.#..\n.#..\n{row}\n"), "line 4"),
            (format!("S#E.\n{row}\n.#..\n.#..\n"), "line 2"),
        ] {
            let error = text.parse::<MazeFile>().expect_err(&text).to_string();
            assert!(error.starts_with(line), "{text}{error}");
        }
    }
}

#[test]
fn a_first_row_of_another_length_is_the_one_that_is_blamed() {
    for row in ["..#", ".#..."] {
        let text = format!("{row}\nS#E.\n.#..\n.#..\n");
        let error = text.parse::<MazeFile>().expect_err(&text).to_string();
        assert!(error.starts_with("line 1"), "{text}{error}");
    }
}

#[test]
fn one_bracket_too_many_never_cuts_off_rows() {
    let texts = [
        "[[0,0,0]],\n[0,1,0],\n[0,0,0]]",
        "[[0,0]],\n[1,0]]",
        "[[0],\n[0]],\n[0]]",
        "[[0 0 0]]\n [0 1 0]]",
        "{{0,0}},\n{1,0}}",
    ];
    for text in texts {
        let error = text.parse::<MazeFile>().expect_err(text).to_string();
        assert!(error.contains("more rows follow"), "{text}\n{error}");
    }
}
