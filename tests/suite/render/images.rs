//! SVG, PNG and PDF.

use powermaze::{IMazeSolverWithPower, Maze, MazeError};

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
    let svg = solved("rooms/sealed.txt", (0, 0), (0, 0), 1)
        .heat_map()
        .unwrap()
        .to_svg()
        .unwrap();
    let labels: Vec<&str> = svg
        .lines()
        .filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next())
        .collect();
    assert_eq!(
        labels,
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
    let at = |x: usize, y: usize| &pixels[y * info.line_size + 3 * x..][..3];
    let (ink, paper, blue, orange) = (
        [0x1d, 0x24, 0x30],
        [255; 3],
        [0, 0x72, 0xb2],
        [0xf0, 0xa2, 2],
    );
    assert_eq!(
        [at(100, 32), at(96, 42), at(128, 64), at(160, 55)],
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

#[test]
fn too_large_a_picture_is_refused_with_advice() {
    let svg = |rows, columns| {
        Maze::open(rows, columns)
            .unwrap()
            .image()
            .to_svg()
            .unwrap_err()
            .to_string()
    };
    assert!(svg(1001, 1000).ends_with("this maze is 1001x1000; a PNG holds up to 6250000"));
    assert!(svg(1, 10_001).contains("10000 rooms a side"));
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
