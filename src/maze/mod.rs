//! The assignment's object and its two traits. Start reading at `traits.rs` and `model.rs`.
//!
//! | File | Holds |
//! |---|---|
//! | `traits.rs` | The two traits that a solver implements |
//! | `model.rs` | [`Maze`]: making one, and reading and changing its walls and flags |
//! | `solving.rs`, `last_search.rs` | `Maze` as a solver. The algorithms themselves are in `search/`. |
//! | `path.rs`, `reach.rs`, `tradeoff.rs` | The results of searches |
//! | `stats.rs`, `walking.rs` | Figures about a maze, and how hard it is |
//! | `layout.rs`, `drawing.rs` | A maze as plain data, and as lines of text |
//! | `watch.rs` | What the checker needs to watch a solver |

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
pub(crate) use watch::{
    HAS_SEARCH, Watch, assert_has_search, forbid_search_everywhere, forbid_search_on_this_thread,
    take_refusal,
};
