//! Large images.

use powermaze::{Generator, IMazeSolverWithPower};

use crate::measure::{best, table, time};

pub fn pictures() {
    let mut maze = Generator::new(1000, 1000).seed(1).generate().unwrap().into_maze();
    maze.path_search_with_power(0, 0, 999, 999, 64).unwrap();
    table(&["1000×1000, already solved", "Time"]);
    println!("| PNG of the path | {} |", time(best(|| maze.image().to_png().unwrap())));
    let heat_map = maze.heat_map().unwrap();
    println!("| PNG of the heat map | {} |", time(best(|| heat_map.to_png().unwrap())));
}
