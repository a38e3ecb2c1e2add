//! Web pages, and the shell that they share.

pub(crate) mod carving;
mod explorer;
mod shell;

pub(crate) use shell::{PLAYER, data, lengths, maze_json, page, steps};
