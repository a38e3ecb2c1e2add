//! Parsers for the values of flags.

use std::str::FromStr;

use crate::{MazeError, Position};
use clap::builder::{PossibleValuesParser, TypedValueParser};

pub fn whole<N: FromStr>(text: &str) -> Result<N, String> {
    text.trim()
        .parse()
        .map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

pub fn position(text: &str) -> Result<Position, &'static str> {
    pair(text, &[',']).ok_or("expected a row and a column, both counted from 0, as in 2,5")
}

pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("expected rows and columns, as in 20x30")
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    whole(first).ok().zip(whole(second).ok())
}

/// One of the library's named choices, listed in `--help`.
pub fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + FromStr<Err = MazeError> + Send + Sync + 'static,
{
    let names = PossibleValuesParser::new(all.iter().map(|&choice| name(choice)));
    // Capitals get this far only for a flag with `ignore_case`.
    names.try_map(|name| name.to_ascii_lowercase().parse())
}
