//! The commands that read a maze: their output, their errors and their defaults.

mod commands;
mod defaults;
mod reach;
