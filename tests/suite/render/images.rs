//! SVG, PNG and PDF.

use powermaze::{IMazeSolverWithPower, Maze, MazeError};

use super::options::labels;
use crate::support::in_crate;

fn solved(fixture: &str, start: (usize, usize), end: (usize, usize), power: usize) -> Maze {
    let mut maze = Maze::read_maze(in_crate("fixtures").join(fixture)).unwrap();
    maze.path_search_with_power(start.0, start.1, end.0, end.1, power)
        .unwrap();
    maze
}

#[test]
fn svg_of_thin_walls_and_of_cells() {
    insta::assert_snapshot!(
        "rooms",
        solved("rooms/later-wins.txt", (1, 0), (1, 3), 1)
            .image()
            .to_svg()
            .unwrap()
    );
    insta::assert_snapshot!(
        "cells",
        solved("examples/obstacles-1.json", (0, 0), (2, 2), 2)
            .image()
            .to_svg()
            .unwrap()
    );
}

#[test]
fn a_heat_map_labels_each_room_within_reach() {
    let mut maze = solved("rooms/sealed.txt", (0, 0), (0, 0), 1);
    assert_eq!(
        labels(maze.heat_map().unwrap()),
        ["0", "1", "1", "LENGTH", "OUT OF REACH", "0", "1", "S"]
    );
    assert_eq!(
        Maze::default().heat_map().map(drop),
        Err(MazeError::NoSearch)
    );
}

#[test]
#[cfg(feature = "png")]
fn a_png_has_its_walls_path_and_burst_in_place() {
    let bytes = solved("rooms/one-row.txt", (0, 0), (0, 4), 2)
        .image()
        .to_png()
        .unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((info.width, info.height), (6 * 64, 2 * 64));

    let ink = [0x1d, 0x24, 0x30];
    let paper = [0xff, 0xff, 0xff];
    let blue = [0x00, 0x72, 0xb2];
    let orange = [0xf0, 0xa2, 0x02];
    let places = [(100, 32), (96, 42), (128, 64), (160, 55)];
    assert_eq!(
        places.map(|(x, y)| &pixels[y * info.line_size + 3 * x..][..3]),
        [ink, paper, blue, orange]
    );
}

#[test]
fn every_shape_of_maze_draws() {
    let mut dice = crate::support::mazes::Dice::new(8);
    let extremes =
        [(1, 1), (1, 3000), (3000, 1)].map(|(rows, columns)| Maze::open(rows, columns).unwrap());
    let random: Vec<Maze> = (0..30).map(|_| dice.maze(5)).collect();
    for mut maze in extremes.into_iter().chain(random) {
        let (start, end) = (dice.room(&maze), dice.room(&maze));
        maze.path_search_with_power(start.0, start.1, end.0, end.1, dice.below(3))
            .unwrap();
        assert!(maze.to_html("").unwrap().ends_with("</html>\n"));
        let mut copy = maze.clone();
        for image in [maze.image(), copy.heat_map().unwrap()] {
            assert!(!image.to_svg().unwrap().contains("NaN"));
            #[cfg(feature = "png")]
            assert!(image.to_png().unwrap().starts_with(b"\x89PNG"));
        }
    }
}

fn svg_error(rows: usize, columns: usize) -> String {
    let maze = Maze::open(rows, columns).unwrap();
    maze.image().to_svg().unwrap_err().to_string()
}

#[test]
fn too_large_a_picture_is_refused_with_advice() {
    assert!(svg_error(1001, 1000).ends_with("this maze is 1001x1000; a PNG holds up to 6250000"));
    assert!(svg_error(1, 10_001).contains("10000 rooms a side"));
    assert!(
        Maze::open(101, 100)
            .unwrap()
            .to_html("")
            .unwrap_err()
            .to_string()
            .contains("an SVG or a PNG")
    );
}

#[test]
#[cfg(feature = "cli")]
fn the_extension_chooses_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let run = |words: &str| crate::support::run::run_in(folder.path(), words);
    run("generate --size 4x5 --seed 1 -o maze.txt").expect(0);
    for command in [
        "solve maze.txt",
        "reach maze.txt",
        "show maze.txt",
        "generate --size 4x5",
    ] {
        for (name, start) in [
            ("a.svg", &b"<svg"[..]),
            ("a.PNG", b"\x89PNG"),
            ("a.pdf", b"%PDF"),
        ] {
            run(&format!("{command} -o {name}")).expect(0);
            assert!(
                std::fs::read(folder.path().join(name))
                    .unwrap()
                    .starts_with(start)
            );
            std::fs::remove_file(folder.path().join(name)).unwrap();
        }
    }
    assert_eq!(
        run("solve maze.txt --power 99 -q -o a.html").expect(0).out,
        "7\n"
    );
    for refused in [
        "show maze.txt -o b.html",
        "solve maze.txt -o b.jpg",
        "convert maze.txt -o b.png",
    ] {
        run(refused).expect(2);
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
}
