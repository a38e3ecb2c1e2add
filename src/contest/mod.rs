//! The problems that this crate solves, generates and checks, and the one list of them.
//!
//! Each problem is one module, with a [`Statement`] that describes it. The generator, the checker,
//! the starters and the adapters all work from that description.

pub mod bomb_man;
pub mod obstacles;
mod statement;
mod superpower;

pub(crate) use statement::{Contest, Interface, Rows, Statement};

use crate::named::named_enum;

named_enum! {
    /// A problem about mazes in which some walls may be crossed.
    ///
    /// ```
    /// use powermaze::Problem;
    ///
    /// assert_eq!("bomb-man".parse::<Problem>()?, Problem::BombMan);
    /// assert_eq!(Problem::default().name(), "superpower");
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    #[derive(Default)]
    pub enum Problem ("problem", pub ALL) {
        /// The assignment: thin walls, superpowers, flags and counts.
        #[default]
        Superpower = "superpower",
        /// LeetCode 1293. See [`obstacles`](crate::obstacles).
        Obstacles = "obstacles",
        /// TopCoder's BombMan. See [`bomb_man`](crate::bomb_man).
        BombMan = "bomb-man",
    }
}

impl Problem {
    /// The description of this problem.
    pub(crate) fn statement(self) -> &'static Statement {
        match self {
            Problem::Superpower => &superpower::STATEMENT,
            Problem::Obstacles => &obstacles::STATEMENT,
            Problem::BombMan => &bomb_man::STATEMENT,
        }
    }
}
