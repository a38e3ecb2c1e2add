//! The assignment. Its solver is [`Maze`](crate::Maze) itself.

use super::statement::{Interface, Statement};

pub(super) const STATEMENT: Statement = Statement {
    class: "MazeSolverWithPower",
    interface: Interface::Traits,
};
