//! A data set of solved mazes, split for training and testing, with a line of JSON for each maze.
//!
//! Run it with `cargo run --release --example data_set -- FOLDER [SEED]`.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use powermaze::{Difficulty, Generator};
use serde_json::json;

/// The files, and how many mazes of each difficulty they get.
const SPLIT: [(&str, usize); 2] = [("train.jsonl", 800), ("test.jsonl", 200)];

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("give a folder for the files")?);
    let seed: u64 = arguments.next().map_or(Ok(1), |seed| seed.parse())?;
    fs::create_dir_all(&folder)?;

    // A set has no repeats, so two parts of one set share no maze. Each level has a seed of its own,
    // since one seed would give them the same walls.
    let total = SPLIT.iter().map(|(_, count)| count).sum();
    let mut sets = Vec::new();
    for (&level, offset) in Difficulty::ALL.iter().zip(0..) {
        let generator = Generator::new(10, 10).difficulty(level);
        sets.push((
            level,
            generator
                .seed(seed.wrapping_add(offset))
                .generate_many(total),
        ));
    }

    for (name, count) in SPLIT {
        let mut out = BufWriter::new(File::create_new(folder.join(name))?);
        for (level, set) in &mut sets {
            for maze in set.take(count) {
                let (seed, file) = maze?;
                let record = json!({
                    "seed": seed,
                    "level": level,
                    "cells": file.maze().to_cells(),
                    "path": file.solve()?,
                    "stats": file.stats(),
                });
                writeln!(out, "{record}")?;
            }
        }
        out.flush()?;
        println!("{name}: {} mazes", count * sets.len());
    }
    Ok(())
}
