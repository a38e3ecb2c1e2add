//! Random mazes.
//!
//! Users keep seeds, so a seed must give the same maze in every release. No code here may change
//! which random numbers it draws, or in what order.
//!
//! A request goes through these steps:
//!
//! 1. A [`Generator`] gathers the `settings`, and `validate` checks that they go together.
//! 2. `seeds` chooses a seed, unless the user gave one. In a set, `repeats` drops a maze that the
//!    set already has.
//! 3. `make` turns the seed into a maze file, with the next two steps.
//! 4. `carve` makes the walls. It places the `halls`, runs an `algorithm`, and may `braid` the
//!    result. Each of those opens walls through a `carver`.
//! 5. `puzzle` chooses the `ends`, with the help of `farthest`, `fitting` and `routes`. If they do
//!    not meet the request, it goes back to step 4. If it gives up, `advice` says what to change.
//!
//! For an animation, `carving` repeats step 4 and records it on a `film`.

mod advice;
mod algorithm;
mod braid;
mod by_rows;
mod carve;
mod carver;
mod carving;
mod difficulty;
mod division;
mod ends;
mod farthest;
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
pub use film::Change;
pub use generator::Generator;
pub use mask::Mask;
pub use settings::EndPlacement;
