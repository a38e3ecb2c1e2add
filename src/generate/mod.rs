//! Random mazes. A seed's maze is a promise: no algorithm here may change what it draws.
//!
//! A [`Generator`] gathers `settings`, and `validate` checks them. Then `make` lets an `algorithm`
//! open walls through a `carver`, and `puzzle` chooses the ends. If they do not meet the request,
//! it tries another maze.

mod algorithm;
mod braid;
mod by_rows;
mod carver;
mod division;
mod ends;
mod generator;
mod growing;
mod kruskal;
mod make;
mod mask;
mod puzzle;
pub(crate) mod random;
pub(crate) mod repeats;
mod routes;
mod scatter;
mod settings;
mod tree;
mod validate;
mod walks;

pub use algorithm::Algorithm;
pub use ends::EndPlacement;
pub use generator::Generator;
pub use mask::Mask;
