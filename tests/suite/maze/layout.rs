//! What a game asks of a maze: its walls, its dead ends, its cells, and paths to draw.

use std::collections::HashSet;

use powermaze::{Direction, Format, Generator, IMazeSolverWithPower, Maze, MazeFile, Style};

use crate::support::mazes::{Dice, rooms};
use crate::support::oracle::Oracle;

/// The middle of a wall, in half rooms. It is the same from both sides of the wall.
fn middle(((row, col), side): ((usize, usize), Direction)) -> (isize, isize) {
    let (down, right) = side.offset();
    (2 * row as isize + down, 2 * col as isize + right)
}

#[test]
fn each_wall_is_listed_once_and_each_dead_end_is_one() {
    let mut dice = Dice::new(5);
    let shape = Generator::from_mask("...\n.X.\n..X".parse().unwrap()).seed(1);
    let mut mazes = Vec::from_iter((0..100).map(|_| dice.maze(6)));
    mazes.push(shape.generate().unwrap().into_maze());

    for maze in mazes {
        let mut expected = HashSet::new();
        let mut dead_ends = Vec::new();
        for (at, room) in maze.rooms() {
            let sides = Direction::ALL.into_iter().filter(|&it| room.has_wall(it));
            expected.extend(sides.clone().map(|side| middle((at, side))));
            if sides.count() == 3 && !room.is_solid() {
                dead_ends.push(at);
            }
        }
        assert_eq!(maze.walls().count(), expected.len(), "{maze:?}");
        assert_eq!(HashSet::from_iter(maze.walls().map(middle)), expected);
        assert_eq!(maze.stats().dead_ends, dead_ends.len());
        assert_eq!(Vec::from_iter(maze.dead_ends()), dead_ends);
    }
}

#[test]
fn cells_are_those_of_tiles_and_undo_from_cells() {
    let file = Generator::new(4, 6).braid(0.5).seed(1).generate().unwrap();
    let cells = file.maze().to_cells();
    let tiles = file.convert(Format::Tiles).unwrap().into_maze();
    assert_eq!(Maze::from_cells(&cells).unwrap(), tiles);
    assert_eq!(tiles.to_cells(), cells);

    let shape = Generator::from_mask(".X".parse().unwrap()).generate();
    assert_eq!(
        shape.unwrap().maze().to_cells()[1],
        [true, false, true, true, true]
    );
}

#[test]
fn a_reach_lists_the_oracles_rooms_and_the_farthest() {
    let mut dice = Dice::new(6);
    for _ in 0..100 {
        let maze = dice.maze(6);
        let start = dice.room(&maze);
        let oracle = Oracle::new(&maze, start, 1);
        let expected = Vec::from_iter(rooms(&maze).filter_map(|it| Some((it, oracle.length(it)?))));

        let reach = maze.reach_from(start, 1).unwrap();
        assert_eq!(Vec::from_iter(reach.iter()), expected);
        let first_of_farthest = expected.into_iter().rev().max_by_key(|&(_, length)| length);
        assert_eq!(Some(reach.farthest()), first_of_farthest);
    }
}

#[test]
fn a_given_path_is_drawn_as_a_search_would_draw_it() {
    let maze = Generator::new(6, 6).seed(1).generate().unwrap().into_maze();
    let path = maze.shortest_path((1, 0), (4, 5), 2).unwrap().unwrap();
    let mut searched = maze.clone();
    searched.path_search_with_power(1, 0, 4, 5, 2).unwrap();

    let drawn = searched.picture(Style::Plain).to_string();
    assert_eq!(maze.picture(Style::Plain).path(&path).to_string(), drawn);
    assert_eq!(maze.image().path(&path).to_svg(), searched.image().to_svg());

    // An earlier search leaves no trace, and a file keeps its own markers.
    searched.path_search_with_power(0, 0, 5, 0, 0).unwrap();
    assert_eq!(
        searched.picture(Style::Plain).path(&path).to_string(),
        drawn
    );
    let file: MazeFile = "S...E".parse().unwrap();
    let middle = file.maze().shortest_path((0, 1), (0, 2), 0).unwrap();
    assert_eq!(
        file.picture(Style::Plain).path(&middle).to_string(),
        "S**.E"
    );

    // A path of some larger maze is left out.
    assert_eq!(file.picture(Style::Plain).path(&path).to_string(), "S...E");
}
