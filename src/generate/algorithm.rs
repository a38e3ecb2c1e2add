//! The list of algorithms: their names, how each is explained, and which function runs it.

use super::carver::Carver;
use super::{by_rows, division, growing, kruskal, scatter, walks};
use crate::named::named_enum;

named_enum! {
    /// A way to make a maze. All but `Scatter` make a perfect one, with exactly one route between
    /// any two rooms.
    ///
    /// The share of the rooms that are dead ends says much about a maze's texture. These figures are
    /// from `powermaze stats`, for 1000×1000 rooms and seed 1:
    ///
    /// | Algorithm | Dead ends | Algorithm | Dead ends |
    /// |---|---|---|---|
    /// | `Backtracker` | 10% | `AldousBroder` | 29% |
    /// | `HuntAndKill` | 9% | `Eller` | 30% |
    /// | `GrowingTree` | 27% | `Sidewinder` | 28% |
    /// | `Kruskal` | 31% | `BinaryTree` | 25% |
    /// | `Prim` | 36% | `Division` | 27% |
    /// | `Wilson` | 29% | `Scatter`, at its default density | 8% |
    ///
    /// `Wilson` and `AldousBroder` take time in the square of the longer side. So they are slow in a
    /// long, thin maze such as 2×100000, though a single row or column is immediate.
    ///
    /// ```
    /// use powermaze::{Algorithm, Generator};
    ///
    /// let file = Generator::new(100, 100).algorithm(Algorithm::Prim).seed(1).generate()?;
    /// assert!((3400..3800).contains(&file.stats().dead_ends));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    #[derive(Default)]
    pub enum Algorithm ("algorithm", pub ALL) {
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
        /// Each wall, or each whole cell, stands by chance. There may be loops and rooms that are sealed off.
        Scatter = "scatter",
    }
}

impl Algorithm {
    /// Whether it works on whole rows or whole rectangles, and so cannot fill a shape.
    pub(super) fn needs_rectangle(self) -> bool {
        matches!(
            self,
            Self::Eller | Self::Sidewinder | Self::BinaryTree | Self::Division
        )
    }

    /// How the algorithm works, in words for someone who watches it.
    pub(super) fn explanation(self) -> &'static str {
        match self {
            Algorithm::Backtracker => {
                "It digs on into a random new room. When it is stuck, it goes back to the last \
                 room that has a new neighbour."
            }
            Algorithm::HuntAndKill => {
                "It digs on into a random new room. When it is stuck, it hunts from the top for a \
                 new room beside the maze, and goes on from there."
            }
            Algorithm::GrowingTree => {
                "It digs into a new room. Half of the time it starts from the newest room, and \
                 otherwise from a random one."
            }
            Algorithm::Kruskal => {
                "It takes the walls in random order, and opens each wall whose two rooms are not \
                 yet joined."
            }
            Algorithm::Prim => "It picks a random room beside the maze, and joins it to the maze.",
            Algorithm::Wilson => {
                "The maze starts as one room, in the middle if possible. From each other room, a \
                 random walk goes on until it meets the maze, and erases its own loops. Then the \
                 walls along the walk are opened."
            }
            Algorithm::AldousBroder => {
                "One random walk goes on until it has been everywhere. It opens a wall whenever it \
                 enters a room for the first time."
            }
            Algorithm::Eller => {
                "In each row it joins some rooms that are not yet joined, and opens at least one \
                 way south from each group. The last row joins all the groups."
            }
            Algorithm::Sidewinder => {
                "In each row it digs east for a random number of rooms, and then opens a way north \
                 from one of them."
            }
            Algorithm::BinaryTree => "Each room in turn opens its north or its east wall.",
            Algorithm::Division => {
                "It splits an open area by a wall with one gap, and then splits both sides, until \
                 only corridors are left."
            }
            Algorithm::Scatter => "Chance alone decides where there is a wall.",
        }
    }

    /// Whether it is one of the two random walks.
    pub(super) fn is_random_walk(self) -> bool {
        matches!(self, Self::Wilson | Self::AldousBroder)
    }

    /// Opens walls in a maze that has all of them up. Only `Scatter` uses the density.
    pub(super) fn run(self, carver: &mut Carver, density: f64) {
        // A single row or column has only one perfect maze, and a walk through it would be very
        // slow. Any other algorithm gives the same walls, but only Kruskal's can fill a shape.
        let is_corridor = carver.walls.rows() == 1 || carver.walls.columns() == 1;
        if self.is_random_walk() && is_corridor {
            return match carver.walls.outside() {
                Some(_) => kruskal::kruskal(carver),
                None => by_rows::binary_tree(carver),
            };
        }

        match self {
            Algorithm::Backtracker => growing::backtracker(carver),
            Algorithm::HuntAndKill => growing::hunt_and_kill(carver),
            Algorithm::GrowingTree => growing::growing_tree(carver),
            Algorithm::Kruskal => kruskal::kruskal(carver),
            Algorithm::Prim => growing::prim(carver),
            Algorithm::Wilson => walks::wilson(carver),
            Algorithm::AldousBroder => walks::aldous_broder(carver),
            Algorithm::Eller => by_rows::eller(carver),
            Algorithm::Sidewinder => by_rows::sidewinder(carver),
            Algorithm::BinaryTree => by_rows::binary_tree(carver),
            Algorithm::Division => division::division(carver),
            Algorithm::Scatter => scatter::thin_walls(carver, density),
        }
    }
}
