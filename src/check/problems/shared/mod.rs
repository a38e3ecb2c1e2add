//! What the problems have in common: they all ask for a shortest path through a few walls.

pub mod ideas;
pub mod lengths;
pub mod limits;
pub mod models;
pub mod sampler;
pub mod stack;
pub mod survey;
