//! Web pages. Each is one file that needs no network.
//!
//! Rust works out every answer and stores it in the page as JSON. The scripts only draw it.
//!
//! - The *explorer* shows how one search changes with the budget.
//! - A *carving* page plays the steps that made a maze.
//! - A *replay* plays a solver's search. It is in `check/report/`.
//!
//! All three share `shell.rs` and `page.css`, `drawing.js`, which draws mazes and charts, and
//! `player.js`, which works the controls.

pub(crate) mod carving;
mod data;
mod explorer;
mod shell;

pub(crate) use data::{lengths_json, maze_json, path_json, steps};
#[cfg(feature = "cli")]
pub(crate) use explorer::Explorer;
pub(crate) use shell::{controls, cost_of_moves, data_element, key, page};
