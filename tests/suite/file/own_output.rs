//! Whatever the command writes reads back as the same maze, with the same length.

use std::fs;

use powermaze::{Format, Generator, MazeFile};

use super::read;
use crate::support::assert_has;
use crate::support::mazes::Dice;
use crate::support::run::{pipe, run_in};

/// A small maze in any format. Its ends are its corners, any rooms (solid ones too), or doors.
fn any_file(dice: &mut Dice, longest: usize) -> MazeFile {
    let maze = dice.maze(longest);
    let start = dice.room(&maze);
    let end = dice.room(&maze);
    let mut file = MazeFile::from(maze);

    if dice.below(4) > 0 {
        file = file.with_ends(start, end).unwrap();
    }
    if dice.below(3) == 0 {
        // Ends that are off the border can have no doors.
        file = file.clone().with_doors().unwrap_or(file);
    }
    if dice.below(2) == 0 {
        file = file.with_budget(dice.below(4));
    }
    let format = Format::ALL[dice.below(Format::ALL.len())];
    file.clone().convert(format).unwrap_or(file)
}

/// Solves a text in these styles, and expects each picture to give the same answer and the same walls.
fn assert_pictures_read_back(text: &str, styles: &[&str], flags: &str) {
    let solved = pipe(text, &format!("solve - --json {flags}"));
    let answer = solved.json();

    for style in styles {
        let picture = pipe(text, &format!("solve - --style {style} {flags}")).out;
        let again = pipe(&picture, "solve - --json");
        assert_eq!(again.status, solved.status, "\n{picture}{}", again.err);
        for key in ["length", "path", "broken", "start", "end", "budget"] {
            assert_eq!(again.json()[key], answer[key], "{key} of\n{picture}");
        }

        // A grid's solid exit is drawn as it was searched, which is open.
        if read(text).format() != Format::Grid {
            assert_eq!(read(&picture).maze(), read(text).maze(), "\n{picture}");
        }
    }
}

#[test]
fn the_pictures_that_solve_prints() {
    let mut dice = Dice::new(43);
    let mut compared = 0;
    for round in 0..240 {
        let file = any_file(&mut dice, [1, 2, 3, 6][round % 4]);
        // With a solid corner and no ends, `solve` asks for them.
        if file.solve().is_ok() {
            let flags = if file.doors().is_empty() {
                ""
            } else {
                "--doors"
            };
            assert_pictures_read_back(&file.to_string(), &["plain", "classic", "box"], flags);
            compared += 1;
        }
    }
    assert!(compared > 200, "{compared}");
}

#[test]
fn the_pictures_of_a_shape() {
    for seed in 0..10 {
        let mask = "#..#\n....\n.##.\n".parse().unwrap();
        let file = Generator::from_mask(mask).seed(seed).generate().unwrap();
        assert_pictures_read_back(&file.to_string(), &["plain"], "--power 1");

        // The other styles draw the outside just as they draw floor.
        for style in ["classic", "box"] {
            let picture = pipe(&file.to_string(), &format!("solve - --style {style}")).out;
            assert_has(
                &pipe(&picture, "solve -").expect(2).err,
                "does not show a shape",
            );
        }
    }
}

#[test]
fn json_and_tables() {
    let folder = tempfile::tempdir().unwrap();
    let mut dice = Dice::new(44);
    for round in 0..300 {
        let file = any_file(&mut dice, [1, 2, 3, 6][round % 4]);
        let text = file.to_string();
        fs::write(folder.path().join("maze.txt"), &text).unwrap();

        let names: &[&str] = match file.format() {
            Format::Grid => &["out.json", "out.csv", "out.tsv"],
            _ => &["out.json"],
        };
        for name in names {
            run_in(folder.path(), &format!("convert maze.txt -o {name}")).expect(0);
            let written = fs::read_to_string(folder.path().join(name)).unwrap();
            let [back, first] = [&written, &text].map(|text| read(text).to_string());
            assert_eq!(back, first, "\n{written}");
        }
    }
}

#[test]
fn a_grid_for_other_programs_has_no_line_below_it() {
    let grid = "[[1,1],\n [0,1]]\n";
    let kept = pipe(grid, "convert - --wall 1").expect(0).out;
    assert_eq!(read(&kept).maze().to_string(), "##\n.#\n");

    let bare = pipe(&kept, "convert - --keep-budget=false").expect(0).out;
    assert_eq!(bare, grid);
}
