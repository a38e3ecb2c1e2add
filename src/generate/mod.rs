//! Random mazes. A seed's maze is a promise: no algorithm here may change what it draws.
//!
//! A [`Generator`] gathers `settings`, and `validate` checks them. `seeds` chooses a seed, unless
//! the user has. Then `make` has `carve` build walls, which an `algorithm` opens through a `carver`,
//! and `puzzle` chooses the ends. If they do not meet the request, it tries another maze.

mod algorithm;
mod braid;
mod by_rows;
mod carve;
mod carver;
mod carving;
mod difficulty;
mod division;
mod ends;
mod film;
mod fitting;
mod generator;
mod growing;
mod halls;
mod kruskal;
mod make;
mod mask;
mod puzzle;
pub(crate) mod random;
pub(crate) mod repeats;
mod routes;
mod scatter;
mod seeds;
mod settings;
mod tree;
mod validate;
mod walker;
mod walks;

pub use algorithm::Algorithm;
pub use carving::Carving;
pub use difficulty::Difficulty;
pub use ends::EndPlacement;
pub use film::Change;
pub use generator::Generator;
pub use mask::Mask;
