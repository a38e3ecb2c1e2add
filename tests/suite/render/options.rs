//! Captions, coordinates, sizes, grid lines, doors and shapes in images.

use powermaze::{Generator, IMazeSolverWithPower, Image, Maze, MazeFile};

/// The texts in the image, in the order that they are drawn.
pub fn labels(image: Image) -> Vec<String> {
    let svg = image.to_svg().unwrap();
    let texts = svg
        .lines()
        .filter_map(|line| line.strip_suffix("</text>")?.rsplit('>').next());
    texts.map(String::from).collect()
}

/// The caption is drawn last.
fn caption(image: Image) -> String {
    labels(image.caption()).pop().unwrap_or_default()
}

#[test]
fn a_caption_says_what_is_known() {
    let mut maze = Maze::sealed(1, 3).unwrap();
    assert_eq!(
        [caption(maze.image()), caption(maze.image().budget(4))],
        ["", "BUDGET 4"]
    );
    assert_eq!(
        caption(MazeFile::from(maze.clone()).with_budget(3).image()),
        "BUDGET 3"
    );

    maze.path_search_with_power(0, 0, 0, 2, 1).unwrap();
    assert_eq!(caption(maze.image()), "BUDGET 1, NO PATH");
    maze.path_search_with_power(0, 0, 0, 2, 2).unwrap();
    assert_eq!(caption(maze.image()), "BUDGET 2, LENGTH 2");
    maze.clear_path();
    assert_eq!(caption(maze.image()), "BUDGET 2");
}

#[test]
fn coordinates_thin_out_in_small_rooms() {
    let maze = Maze::open(2, 12).unwrap();
    let numbers = |size| labels(maze.image().coordinates().room_size(size)).join(" ");
    assert_eq!(numbers(40), "0 1 2 3 4 5 6 7 8 9 10 11 0 1");
    assert_eq!(numbers(5), "0 5 10 0");
}

/// One line of pixels, with rooms of 8: `#` for a wall, `+` for a grid line, and `.` for paper.
#[cfg(feature = "png")]
fn line(image: Image, y: usize) -> String {
    let bytes = image.room_size(8).to_png().unwrap();
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes))
        .read_info()
        .unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().line_size;

    // The red of each pixel tells the three apart.
    let reds = pixels[y * width..][..width].iter().step_by(3);
    reds.map(|red| match red {
        0x1d => '#',
        0xff => '.',
        _ => '+',
    })
    .collect()
}

#[test]
#[cfg(feature = "png")]
fn sizes_grid_lines_doors_and_shapes_show_in_the_pixels() {
    let cells = Maze::from_cells(&[[false; 2]]).unwrap();
    assert_eq!(line(cells.image(), 12), "........#...............#.......");
    assert_eq!(
        line(cells.image().grid_lines(), 12),
        "........#.......+.......#......."
    );
    assert_eq!(
        line(cells.image().wall_width(2), 12),
        ".......##..............##......."
    );
    let door = [((0, 0), powermaze::Direction::West)];
    assert_eq!(
        line(cells.image().doors(&door), 12),
        "........................#......."
    );

    let shape = Generator::from_mask("X.".parse().unwrap())
        .generate()
        .unwrap()
        .into_maze();
    assert_eq!(
        line(shape.image().grid_lines(), 12),
        "...............###.....###......"
    );
    assert_eq!(
        line(shape.image().grid_lines(), 8),
        "...............###########......"
    );
}

#[test]
fn every_option_draws_at_every_size() {
    for (rows, columns, size) in [
        (1, 1, 4),
        (1, 1, 200),
        (1, 1200, 4),
        (1200, 1, 4),
        (3, 4, 13),
    ] {
        let file = Generator::new(rows, columns)
            .seed(0)
            .generate()
            .unwrap()
            .with_doors()
            .unwrap();
        let mut maze = file.maze().clone();
        maze.path_search_with_power(0, 0, 0, 0, usize::MAX).unwrap();
        for image in [file.image(), maze.heat_map().unwrap()] {
            let image = image.caption().coordinates().grid_lines();
            let image = image.room_size(size).wall_width(size / 3);
            assert!(!image.to_svg().unwrap().contains("NaN"));
            #[cfg(feature = "png")]
            assert!(image.to_png().unwrap().starts_with(b"\x89PNG"));
        }
    }
}

#[test]
fn a_room_size_out_of_range_is_refused() {
    let error = Maze::default().image().room_size(3).to_svg().unwrap_err();
    assert_eq!(
        error.to_string(),
        "`room_size` is 3, but must be from 4 to 400 pixels"
    );
}

/// The bytes of a web page and of a heat map of a long row of walls.
fn file_sizes(wall_cost: usize) -> [usize; 2] {
    let mut maze = Maze::sealed(1, 200).unwrap();
    maze.set_wall_cost(wall_cost).unwrap();
    maze.path_search_with_power(0, 0, 0, 199, 200).unwrap();
    [
        maze.to_html("").unwrap().len(),
        maze.heat_map().unwrap().to_svg().unwrap().len(),
    ]
}

#[test]
fn the_wall_cost_does_not_swell_a_page_or_a_heat_map() {
    let cheap = file_sizes(1);
    let costly = file_sizes(10_000);
    // Only the numbers get longer.
    assert!(
        costly[0] < 2 * cheap[0] && costly[1] < 2 * cheap[1],
        "{cheap:?} {costly:?}"
    );
}
