//! The algorithms by name.

use super::site::Site;
use super::{by_rows, division, growing, kruskal, scatter, walks};
use crate::named::named_enum;

named_enum! {
    /// A way to make a maze. All but `Scatter` make a perfect one, with exactly one route between
    /// any two rooms.
    #[derive(Default)]
    pub enum Algorithm ("algorithm") {
        /// Depth first: long, winding corridors with few dead ends.
        #[default]
        Backtracker = "backtracker",
        /// Like the backtracker, but it starts again from the top when it is stuck.
        HuntAndKill = "hunt-and-kill",
        /// Grows from the newest room or a random one, half the time each.
        GrowingTree = "growing-tree",
        /// Opens walls in random order: many short dead ends.
        Kruskal = "kruskal",
        /// Attaches random rooms of the frontier: short branches that radiate from one point.
        Prim = "prim",
        /// Loop-erased random walks. Every perfect maze is equally likely.
        Wilson = "wilson",
        /// One long random walk. Every perfect maze is equally likely, but it is slow.
        AldousBroder = "aldous-broder",
        /// Row by row, keeping track of which rooms are joined.
        Eller = "eller",
        /// Row by row, in runs. The top row is one corridor.
        Sidewinder = "sidewinder",
        /// Each room opens north or east. The top row and the last column are corridors.
        BinaryTree = "binary-tree",
        /// Recursive division: long straight walls.
        Division = "division",
        /// Each wall, or each whole cell, stands by chance. There may be loops and sealed parts.
        Scatter = "scatter",
    }
}

impl Algorithm {
    pub(super) fn run(self, site: &mut Site, density: f64) {
        let is_corridor = site.walls.rows() == 1 || site.walls.columns() == 1;
        match self {
            // There is only one perfect maze, and a walk would take the square of its length.
            Algorithm::Wilson | Algorithm::AldousBroder if is_corridor => {
                by_rows::binary_tree(site)
            }
            Algorithm::Backtracker => growing::backtracker(site),
            Algorithm::HuntAndKill => growing::hunt_and_kill(site),
            Algorithm::GrowingTree => growing::growing_tree(site),
            Algorithm::Kruskal => kruskal::kruskal(site),
            Algorithm::Prim => growing::prim(site),
            Algorithm::Wilson => walks::wilson(site),
            Algorithm::AldousBroder => walks::aldous_broder(site),
            Algorithm::Eller => by_rows::eller(site),
            Algorithm::Sidewinder => by_rows::sidewinder(site),
            Algorithm::BinaryTree => by_rows::binary_tree(site),
            Algorithm::Division => division::division(site),
            Algorithm::Scatter => scatter::thin_walls(site, density),
        }
    }
}
