//! A terminal game with rising levels: take the coins, and reach the exit before the enemy reaches you.
//!
//! Run it with `cargo run --example game`. Type moves such as `ddws`, and press Enter.

use std::collections::HashSet;
use std::error::Error;
use std::io;

use powermaze::{Difficulty, Direction, Generator, Maze, MazeError, Position};

/// The side of each level's maze, and its difficulty.
const LEVELS: [(usize, Difficulty); 4] = [
    (8, Difficulty::Easy),
    (10, Difficulty::Medium),
    (12, Difficulty::Medium),
    (14, Difficulty::Hard),
];

struct Level {
    maze: Maze,
    player: Position,
    exit: Position,
    enemy: Position,
    coins: HashSet<Position>,
    moves: usize,
}

impl Level {
    fn new(side: usize, difficulty: Difficulty) -> Result<Level, Box<dyn Error>> {
        // Loops and a hall give the player a way round the enemy.
        let generator = Generator::new(side, side).braid(0.3).halls(1);
        let file = generator.difficulty(difficulty).generate()?;
        let path = file.solve()?.ok_or("the maze has no way out")?;
        let maze = file.into_maze();
        let (enemy, _) = maze.reach_from(path.start(), 0)?.farthest();
        Ok(Level {
            player: path.start(),
            exit: path.end(),
            enemy,
            coins: maze.dead_ends().collect(),
            moves: 0,
            maze,
        })
    }

    fn play(&mut self, direction: Direction) -> Result<(), MazeError> {
        let mut exits = self.maze.exits(self.player.0, self.player.1)?;
        if let Some((_, room)) = exits.find(|&(side, _)| side == direction) {
            self.player = room;
            self.coins.remove(&room);
        }

        // The enemy takes the shortest way, at half the player's speed.
        self.moves += 1;
        if self.moves % 2 == 0 {
            let chase = self.maze.shortest_path(self.enemy, self.player, 0)?;
            if let Some(room) = chase.and_then(|path| path.rooms().nth(1)) {
                self.enemy = room;
            }
        }
        Ok(())
    }

    fn draw(&self) {
        let cells = self.maze.to_cells().into_iter();
        let mut screen: Vec<Vec<&str>> = cells
            .map(|row| {
                row.iter()
                    .map(|&solid| if solid { "██" } else { "  " })
                    .collect()
            })
            .collect();
        let coins = self.coins.iter().map(|&room| (room, " ."));
        let figures = [(self.exit, "[]"), (self.player, ":)"), (self.enemy, "><")];
        for ((row, col), sprite) in coins.chain(figures) {
            screen[2 * row + 1][2 * col + 1] = sprite;
        }
        for row in screen {
            println!("{}", row.concat());
        }
        println!(
            "Get :) to [] with w, a, s and d. Coins left: {}",
            self.coins.len()
        );
    }
}

fn direction_of(key: char) -> Option<Direction> {
    match key {
        'w' => Some(Direction::North),
        'a' => Some(Direction::West),
        's' => Some(Direction::South),
        'd' => Some(Direction::East),
        _ => None,
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut lines = io::stdin().lines();
    for (side, difficulty) in LEVELS {
        println!("\n{side}x{side}, {difficulty}");
        let mut level = Level::new(side, difficulty)?;
        while level.player != level.exit {
            level.draw();
            let Some(line) = lines.next() else {
                return Ok(());
            };
            for direction in line?.chars().filter_map(direction_of) {
                level.play(direction)?;
                if level.player == level.enemy {
                    println!("You were caught.");
                    return Ok(());
                } else if level.player == level.exit {
                    break;
                }
            }
        }
    }
    println!("You are out!");
    Ok(())
}
