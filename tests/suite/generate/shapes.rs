//! Masks, and the mazes that fill them.

use powermaze::{
    Algorithm, Direction, EndPlacement, Generator, IMazeSolverWithPower, Mask, MazeFile, Style,
};

use super::ends::{ends, length, longest_way, visit_once};
use super::{passages, wall};
use crate::support::in_crate;
use crate::support::mazes::{Dice, rooms};
use crate::support::oracle::Oracle;

const CARVERS: [Algorithm; 7] = {
    use Algorithm::*;
    [
        Backtracker,
        HuntAndKill,
        GrowingTree,
        Kruskal,
        Prim,
        Wilson,
        AldousBroder,
    ]
};

fn fixture(name: &str) -> Mask {
    Mask::read(in_crate("fixtures/masks").join(name)).unwrap()
}

/// Seven places, of which about three in ten are outside.
fn random_row(dice: &mut Dice) -> String {
    (0..7)
        .map(|_| if dice.below(10) < 3 { 'X' } else { '.' })
        .collect()
}

/// The rows of some masks with holes, thin arms and empty borders.
fn awkward_masks() -> Vec<Vec<String>> {
    let fixed = [
        "X.X",
        "X...X",
        "X . . X",
        "XX. .X. ...",
        ".X.X. .X.X. .....",
        "..... XXXX. ...X. .XXX. .....",
    ];
    let mut masks: Vec<Vec<String>> = fixed
        .iter()
        .map(|rows| rows.split(' ').map(String::from).collect())
        .collect();
    let mut dice = Dice::new(4);
    while masks.len() < 40 {
        let rows: Vec<String> = (0..6).map(|_| random_row(&mut dice)).collect();
        if rows.join("\n").parse::<Mask>().is_ok() {
            masks.push(rows);
        }
    }
    masks
}

#[test]
fn every_shaped_maze_is_perfect_and_fills_its_mask() {
    for (rows, seed) in awkward_masks().iter().zip(0..) {
        let is_room = |&(row, col): &(usize, usize)| rows[row].as_bytes()[col] == b'.';
        let generator = Generator::from_mask(rows.join("\n").parse().unwrap()).seed(seed);
        for algorithm in CARVERS {
            let file = generator.clone().algorithm(algorithm).generate().unwrap();
            let maze = file.maze();
            assert!(rooms(maze).all(|room| maze.contains(room.0, room.1) == is_room(&room)));
            let inside: Vec<_> = rooms(maze).filter(is_room).collect();
            let reached: usize = Oracle::new(maze, inside[0], 0).counts().iter().sum();
            assert_eq!(
                (reached, passages(maze)),
                (inside.len(), inside.len() - 1),
                "{algorithm}\n{file}"
            );
            assert_eq!(file.to_string().parse::<MazeFile>().unwrap().maze(), maze);
        }
        let open = generator
            .algorithm(Algorithm::Scatter)
            .density(0.0)
            .braid(1.0);
        let maze = open.generate().unwrap().into_maze();
        for (row, col) in rooms(&maze).filter(|&(row, col)| col + 1 < rows[row].len()) {
            let joins_two_rooms = is_room(&(row, col)) && is_room(&(row, col + 1));
            assert_eq!(wall(&maze, (row, col), Direction::East), !joins_two_rooms);
        }
    }
}

#[test]
fn ends_puzzles_and_traps_honour_the_shape() {
    let mut dice = Dice::new(2);
    for seed in 0..21 {
        let ring = Generator::from_mask(fixture("ring.txt"));
        let generator = ring.algorithm(CARVERS[seed % 7]).seed(seed as u64);
        let corners = generator
            .clone()
            .ends(EndPlacement::Corners)
            .generate()
            .unwrap();
        assert_eq!(ends(&corners), ((0, 2), (6, 7)));

        let file = generator
            .clone()
            .braid(0.5 * (seed % 2) as f64)
            .ends(EndPlacement::Farthest);
        let file = file.generate().unwrap();
        let maze = file.maze();
        let inside: Vec<_> = rooms(maze)
            .filter(|&(row, col)| maze.contains(row, col))
            .collect();
        assert_eq!(length(&file, 0), Some(longest_way(maze, &inside)));

        let file = generator.unique(2).trap().doors().generate().unwrap();
        let (start, end) = ends(&file);
        let oracle = Oracle::new(file.maze(), start, 2);
        assert_eq!(
            (oracle.routes(end), oracle.tradeoff(end).last().unwrap().0),
            (1, 2),
            "{file}"
        );
        assert_ne!(visit_once(&file, 2, &mut dice), oracle.length(end));
        let beside_the_hole = |(row, col)| (1..=5).contains(&row) && (2..=7).contains(&col);
        assert!(!beside_the_hole(start) && !beside_the_hole(end), "{file}");
    }
}

#[test]
fn a_mask_reads_the_same_however_it_was_saved() {
    let clean: Mask = "..X\nX..\n".parse().unwrap();
    let utf16 = "\u{feff}..X\r\nX..\r\n"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let texts = [
        "..#\n#..",
        "\u{feff}..x\r\nx..\r\n",
        "..X\rX..\r",
        "\n  ..X \n  X..\t\n\n",
    ];
    let file = tempfile::NamedTempFile::new().unwrap();
    for bytes in texts.map(Vec::from).into_iter().chain([utf16]) {
        std::fs::write(file.path(), &bytes).unwrap();
        assert_eq!(Mask::read(file.path()).as_ref(), Ok(&clean), "{bytes:?}");
    }
    let whole = Generator::from_mask("...\n...".parse().unwrap()).algorithm(Algorithm::Eller);
    assert_eq!(
        whole.seed(0).generate(),
        Generator::new(2, 3)
            .algorithm(Algorithm::Eller)
            .seed(0)
            .generate()
    );
}

#[test]
#[cfg(feature = "png")]
fn dark_pixels_of_a_png_are_outside() {
    use png::{BitDepth, ColorType};
    let kinds: [(ColorType, BitDepth, &[u8]); 6] = [
        (ColorType::Grayscale, BitDepth::Eight, &[255, 128, 127]),
        (ColorType::Grayscale, BitDepth::One, &[0b1100_0000]),
        (
            ColorType::Grayscale,
            BitDepth::Sixteen,
            &[255, 255, 200, 0, 20, 255],
        ),
        (ColorType::Indexed, BitDepth::Eight, &[1, 1, 0]),
        (
            ColorType::Rgb,
            BitDepth::Eight,
            &[255, 255, 255, 255, 255, 0, 0, 0, 255],
        ),
        (
            ColorType::Rgba,
            BitDepth::Eight,
            &[255, 255, 255, 255, 0, 0, 0, 0, 0, 0, 0, 255],
        ),
    ];
    for (color, depth, pixels) in kinds {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 3, 1);
        encoder.set_color(color);
        encoder.set_depth(depth);
        if color == ColorType::Indexed {
            encoder.set_palette(&[0, 0, 0, 255, 255, 255][..]);
        }
        encoder
            .write_header()
            .unwrap()
            .write_image_data(pixels)
            .unwrap();
        assert_eq!(Mask::from_png(&bytes), "..X".parse(), "{color:?} {depth:?}");
        let cut_short = Mask::from_png(&bytes[..40]).unwrap_err().to_string();
        assert!(
            cut_short.starts_with("the PNG cannot be read"),
            "{cut_short}"
        );
    }
}

#[test]
fn bad_masks_say_where() {
    let texts = [
        "",
        "XX\nXX",
        ".X\nX.",
        "...\nXXX\nX..",
        "...\n..",
        "..\n\n..",
        " ..\n.. ",
        "\n.é.",
    ];
    let errors = texts.map(|text| format!("{text:?}: {}", text.parse::<Mask>().unwrap_err()));
    insta::assert_snapshot!(errors.join("\n"));
}

/// Users keep seeds. If this snapshot changes, their mazes have: fix the code, not the snapshot.
#[test]
fn shaped_seeds_never_change() {
    let ring = Generator::from_mask(fixture("ring.txt")).seed(1);
    let text = |algorithm| {
        format!(
            "{algorithm}\n{}",
            ring.clone().algorithm(algorithm).generate().unwrap()
        )
    };
    let texts: Vec<String> = CARVERS
        .into_iter()
        .chain([Algorithm::Scatter])
        .map(text)
        .collect();
    insta::assert_snapshot!(texts.join("\n"));
}

#[test]
fn pictures_show_the_shape_and_its_doors() {
    let ring = Generator::from_mask(fixture("ring.txt")).seed(1);
    let file = ring.unique(1).trap().doors().generate().unwrap();
    assert_eq!(
        format!("{}\n", file.picture(Style::Plain)),
        file.clone().without_budget().to_string()
    );

    let doors = file.doors();
    let (start, end) = ends(&file);
    let mut maze = file.into_maze();
    maze.path_search_with_power(start.0, start.1, end.0, end.1, 1)
        .unwrap();
    let pictures = Style::ALL
        .iter()
        .map(|&style| format!("{style}:\n{}\n", maze.picture(style).doors(&doors)));
    insta::assert_snapshot!(pictures.collect::<String>());
}
