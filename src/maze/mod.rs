//! The assignment's object and its two traits. Start reading at `model.rs`.

pub(crate) mod drawing;
mod last_search;
mod layout;
mod model;
mod path;
mod reach;
mod solving;
mod stats;
mod tradeoff;
mod traits;
mod walking;
mod watch;

pub use model::Maze;
pub use path::Path;
pub use reach::Reach;
pub use stats::Stats;
pub use tradeoff::TradeoffPoint;
pub use traits::{IMazeSolver, IMazeSolverWithPower};
pub(crate) use walking::Walking;
pub(crate) use watch::{HAS_SEARCH, Watch, assert_has_search, forbid_search, take_refusal};
