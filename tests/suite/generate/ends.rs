//! Ends, doors, traps and the contest problems, confirmed by the oracle.

use std::collections::{HashSet, VecDeque};

use powermaze::{
    Algorithm, Direction, EndPlacement, Format, Generator, Maze, MazeFile, Position, Problem,
    bomb_man, obstacles,
};

use crate::support::mazes::{Dice, rooms};
use crate::support::oracle::Oracle;

pub fn ends(file: &MazeFile) -> (Position, Position) {
    (file.start().unwrap(), file.end().unwrap())
}

/// The oracle's length between a file's ends.
pub fn length(file: &MazeFile, budget: usize) -> Option<usize> {
    let (start, end) = ends(file);
    Oracle::new(file.maze(), start, budget).length(end)
}

/// The longest way at budget 0 between two of these rooms.
pub fn longest_way(maze: &Maze, rooms: &[Position]) -> usize {
    let mut longest = None;
    for &start in rooms {
        let oracle = Oracle::new(maze, start, 0);
        longest = longest.max(rooms.iter().filter_map(|&end| oracle.length(end)).max());
    }
    longest.unwrap()
}

/// The usual wrong search, which visits each room once. It tries the moves in a random order.
pub fn visit_once(file: &MazeFile, budget: usize, dice: &mut Dice) -> Option<usize> {
    let maze = file.maze();
    let (start, end) = ends(file);

    let mut visited = HashSet::from([start]);
    let mut queue = VecDeque::from([(start, 0, budget)]);
    while let Some(((row, col), length, power)) = queue.pop_front() {
        if (row, col) == end {
            return Some(length);
        }

        let mut sides = Direction::ALL;
        for last in 1..sides.len() {
            sides.swap(last, dice.below(last + 1));
        }

        for side in sides {
            let Some(next) = maze.neighbor(row, col, side) else {
                continue;
            };
            let wall = usize::from(maze.room(row, col).unwrap().has_wall(side));
            if power >= wall && visited.insert(next) {
                queue.push_back((next, length + 1, power - wall));
            }
        }
    }
    None
}

/// Perfect, with loops, and in several pieces.
fn textures(seed: u64) -> [Generator; 3] {
    let plain = Generator::new(4, 6).seed(seed);
    let scattered = plain.clone().algorithm(Algorithm::Scatter).density(0.55);
    [
        plain.clone().algorithm(Algorithm::Kruskal),
        plain.braid(0.6),
        scattered,
    ]
}

#[test]
fn ends_and_doors_leave_the_walls_of_the_seed() {
    for generator in (0..10).flat_map(textures) {
        let plain = generator.generate().unwrap();
        for &placement in EndPlacement::ALL {
            let marked = generator.clone().ends(placement);
            let with_doors = marked.clone().doors().generate().unwrap();
            assert_eq!(with_doors.doors().len(), 2);
            for file in [marked.generate().unwrap(), with_doors] {
                let read: MazeFile = file.to_string().parse().unwrap();
                assert_eq!((read.maze(), ends(&read)), (plain.maze(), ends(&file)));
                assert_ne!(file.start(), file.end());
                assert_eq!(
                    file.notes().is_empty(),
                    length(&file, 0).is_some(),
                    "{file}"
                );
            }
        }
        assert_eq!(
            ends(&generator.doors().generate().unwrap()),
            ((0, 0), (3, 5))
        );
    }
}

#[test]
fn the_farthest_ends_have_the_longest_way() {
    for generator in (0..12).flat_map(textures) {
        let farthest = generator.ends(EndPlacement::Farthest);
        for format in [Format::Rooms, Format::Tiles] {
            let file = farthest.clone().format(format).generate().unwrap();
            let maze = file.maze();
            let is_open = |&(row, col): &Position| !maze.room(row, col).unwrap().is_solid();
            let open: Vec<_> = rooms(maze).filter(is_open).collect();
            let longest = Some(longest_way(maze, &open)).filter(|&length| length > 0);
            assert_eq!(length(&file, 0), longest, "{file}");
        }
        let file = farthest.doors().generate().unwrap();
        let border: Vec<_> = rooms(file.maze())
            .filter(|(r, c)| r % 3 == 0 || c % 5 == 0)
            .collect();
        assert_eq!(
            length(&file, 0),
            Some(longest_way(file.maze(), &border)),
            "{file}"
        );
    }
}

#[test]
fn only_a_large_maze_with_loops_has_a_note_about_its_farthest_ends() {
    let notes = |columns, braid| {
        let generator = Generator::new(50, columns)
            .seed(0)
            .braid(braid)
            .ends(EndPlacement::Farthest);
        generator.generate().unwrap().notes().join("")
    };
    assert_eq!([notes(50, 0.1), notes(51, 0.0)], ["", ""]);
    assert!(notes(51, 0.1).contains("a good pair"));
}

#[test]
fn random_ends_reach_every_room() {
    let generator = Generator::new(2, 3)
        .ends(EndPlacement::Random)
        .min_length(1)
        .allow_repeats()
        .seed(0);
    let pairs: HashSet<_> = generator
        .generate_many(400)
        .map(|made| ends(&made.unwrap().1))
        .collect();
    assert_eq!(pairs.len(), 6 * 5);
}

#[test]
fn the_least_length_holds_for_any_ends() {
    for generator in (0..6).flat_map(textures) {
        for &placement in EndPlacement::ALL {
            for (format, power) in [(Format::Rooms, 0), (Format::Rooms, 1), (Format::Tiles, 1)] {
                let marked = generator
                    .clone()
                    .ends(placement)
                    .format(format)
                    .power(power);
                let file = marked.min_length(8).generate().unwrap();
                assert!(length(&file, power) >= Some(8), "{file}");
            }
        }
    }
}

#[test]
fn puzzles_stay_unique_with_chosen_ends_and_doors() {
    for seed in 0..20 {
        let puzzle = Generator::new(6, 6)
            .seed(seed)
            .braid(0.2)
            .unique(1)
            .min_length(6);
        let mut puzzles =
            Vec::from_iter(EndPlacement::ALL.iter().map(|&at| puzzle.clone().ends(at)));
        puzzles.push(puzzle.doors());
        for file in puzzles.iter().map(|puzzle| puzzle.generate().unwrap()) {
            let (start, end) = ends(&file);
            let oracle = Oracle::new(file.maze(), start, 1);
            assert_eq!(
                (oracle.routes(end), oracle.tradeoff(end).last().unwrap().0),
                (1, 1),
                "{file}"
            );
            assert!(oracle.length(end) >= Some(6));
        }
    }
}

#[test]
fn a_search_that_visits_each_room_once_fails_every_trap() {
    let mut dice = Dice::new(1);
    let mut solved_without_a_trap = 0;
    for &algorithm in Algorithm::ALL {
        for (power, seed) in (1..=3).flat_map(|power| (0..4).map(move |seed| (power, seed))) {
            let puzzle = Generator::new(9, 9)
                .algorithm(algorithm)
                .seed(seed)
                .unique(power);
            let plain = puzzle.generate().unwrap();
            solved_without_a_trap +=
                usize::from(visit_once(&plain, power, &mut dice) == length(&plain, power));

            let file = puzzle.trap().generate().unwrap();
            let (start, end) = ends(&file);
            let oracle = Oracle::new(file.maze(), start, power);
            assert_eq!(oracle.routes(end), 1, "{file}");
            for _ in 0..8 {
                assert_ne!(
                    visit_once(&file, power, &mut dice),
                    oracle.length(end),
                    "{file}"
                );
            }
        }
    }
    assert!(
        solved_without_a_trap > 20,
        "the wrong search is not always wrong"
    );
}

#[test]
fn contest_inputs_read_back_as_their_problems() {
    for seed in 0..20 {
        let algorithm = [Algorithm::Scatter, Algorithm::Prim][seed as usize % 2];
        let generator = Generator::new(5, 7)
            .seed(seed)
            .algorithm(algorithm)
            .power(2)
            .min_length(10);

        let bombs = generator
            .clone()
            .problem(Problem::BombMan)
            .ends(EndPlacement::Random);
        let text = bombs.generate().unwrap().to_string();
        let read: MazeFile = text.parse().unwrap();
        assert_eq!((read.maze().wall_cost(), read.budget()), (3, Some(2)));
        let rows: Vec<&str> = text.strip_suffix("k = 2\n").unwrap().lines().collect();
        assert_eq!(bomb_man::shortest_path(&rows, 2), Ok(length(&read, 2)));
        assert!(length(&read, 2) >= Some(10));

        let text = generator
            .problem(Problem::Obstacles)
            .generate()
            .unwrap()
            .to_string();
        let grid: Vec<Vec<u8>> =
            serde_json::from_str(text.strip_suffix("k = 2\n").unwrap()).unwrap();
        assert_eq!((grid[0][0], grid.concat().last()), (0, Some(&0)));
        assert!(obstacles::shortest_path(&grid, 2).unwrap() >= Some(10));
    }
}

/// Users keep seeds. If this snapshot changes, their mazes have: fix the code, not the snapshot.
#[test]
fn seeds_with_ends_never_change() {
    let usual = || Generator::new(4, 8).seed(5);
    let settings = [
        ("farthest", usual().ends(EndPlacement::Farthest)),
        (
            "farthest with loops",
            usual().braid(0.5).ends(EndPlacement::Farthest),
        ),
        (
            "random with doors",
            usual().ends(EndPlacement::Random).doors().min_length(12),
        ),
        ("doors in tiles", usual().doors().format(Format::Tiles)),
        (
            "random puzzle",
            usual().unique(1).ends(EndPlacement::Random),
        ),
        ("trap", usual().unique(1).trap()),
        (
            "bomb-man",
            usual().problem(Problem::BombMan).ends(EndPlacement::Random),
        ),
        ("obstacles", usual().problem(Problem::Obstacles)),
    ];
    let texts =
        settings.map(|(name, generator)| format!("{name}\n{}", generator.generate().unwrap()));
    insta::assert_snapshot!(texts.join("\n"));
}
