//! The steps of a carving, as data and in its page.

use powermaze::{Algorithm, Carving, Change, Direction, Generator, Maze, Position};
use serde_json::json;

use super::data;
use crate::support::mazes::rooms;

fn carving(algorithm: Algorithm, rows: usize, columns: usize) -> Carving {
    let generator = Generator::new(rows, columns).algorithm(algorithm);
    generator.seed(1).carving().unwrap()
}

/// Each room's walls, as a page stores them.
fn wall_bits(maze: &Maze) -> Vec<u8> {
    let mut all_bits = Vec::new();
    for (row, col) in rooms(maze) {
        let room = maze.room(row, col).unwrap();
        let bits = Direction::ALL.map(|side| u8::from(room.has_wall(side)) << side as u8);
        all_bits.push(bits.iter().sum());
    }
    all_bits
}

fn are_neighbors(a: Position, b: Position) -> bool {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1) == 1
}

#[test]
fn each_step_of_the_page_is_a_step_of_the_carving() {
    for &algorithm in Algorithm::ALL {
        let plain = Generator::new(6, 9).algorithm(algorithm);
        for generator in [
            plain.clone().seed(1),
            plain.clone().seed(2).braid(0.5),
            plain.seed(3).unique(1),
        ] {
            let carving = generator.carving().unwrap();
            let data = data(&generator.to_html("").unwrap());
            let steps = data["steps"].as_array().unwrap();
            assert_eq!(steps.len(), carving.steps().len());

            let mut maze = carving.blank().clone();
            let mut shown = data["blank"]["rooms"].clone();
            for (step, changes) in steps.iter().zip(carving.steps()) {
                for change in changes {
                    change.apply(&mut maze).unwrap();
                }
                for changed in step[0].as_array().unwrap() {
                    shown[changed[0].as_u64().unwrap() as usize] = changed[1].clone();
                }
                assert_eq!(shown, json!(wall_bits(&maze)), "{algorithm}");
            }

            assert_eq!(&maze, generator.generate().unwrap().maze());
            assert_eq!(data["finished"]["rooms"], shown);
        }
    }
}

#[test]
fn a_walk_moves_between_neighbors_and_opens_only_its_own_walls() {
    for algorithm in [Algorithm::Wilson, Algorithm::AldousBroder] {
        let carving = carving(algorithm, 6, 9);
        assert!(carving.steps().len() > 2 * 6 * 9, "{algorithm}");

        let mut walk: Vec<Position> = Vec::new();
        for step in carving.steps() {
            let before = walk.clone();
            for &change in step {
                match change {
                    Change::AddToWalk(room) => {
                        assert!(!walk.contains(&room), "a loop was not erased");
                        walk.push(room);
                    }
                    Change::DropFromWalk(room) => walk.retain(|&other| other != room),
                    Change::Open(room, _) => {
                        assert!(before.first() == Some(&room) || walk == [room]);
                    }
                    _ => panic!("{change:?}"),
                }
            }

            assert!(walk.windows(2).all(|pair| are_neighbors(pair[0], pair[1])));
            if let (Some(&from), Some(&to)) = (before.last(), walk.last()) {
                assert!(from == to || are_neighbors(from, to), "{algorithm}");
            }
        }
        assert_eq!(walk, []);
    }
}

#[test]
fn a_long_walk_is_cut_short_but_no_wall_is_left_out() {
    for algorithm in [Algorithm::Wilson, Algorithm::AldousBroder] {
        let generator = Generator::new(2, 1500).algorithm(algorithm).seed(1);
        let carving = generator.carving().unwrap();
        assert!(carving.steps().len() <= 100_001 + 3000);

        let mut maze = carving.blank().clone();
        for change in carving.steps().flatten() {
            change.apply(&mut maze).unwrap();
        }
        assert_eq!(&maze, generator.generate().unwrap().maze());
        let page = generator.to_html("").unwrap();
        assert!(page.contains("Only the first 100000 moves are shown."));
    }
}

#[test]
fn binary_tree_and_sidewinder_open_one_wall_a_step() {
    for algorithm in [Algorithm::BinaryTree, Algorithm::Sidewinder] {
        let carving = carving(algorithm, 6, 9);
        assert_eq!(carving.steps().len(), 6 * 9 - 1);

        // Every room has its turn, in reading order, except the last of the top row.
        let turns = rooms(carving.blank()).filter(|&room| room != (0, 8));
        let mut run = Vec::new();
        for (turn, step) in turns.zip(carving.steps()) {
            run.push(turn);
            match *step {
                [Change::Open(room, Direction::East)] => assert_eq!(room, turn),
                [Change::Open(room, Direction::North)] => {
                    assert!(room.0 == turn.0 && run.contains(&room));
                    assert!(algorithm == Algorithm::Sidewinder || room == turn);
                    run.clear();
                }
                _ => panic!("{step:?}"),
            }
        }
    }
}
