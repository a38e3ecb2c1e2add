//! Parsers for the values of flags.

use std::any::TypeId;
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::PossibleValue;
use clap::{Arg, ValueEnum};

use crate::app::marks::csv::Excel;
use crate::app::marks::gradescope::Visibility;
use crate::check::Group;
use crate::{Algorithm, Difficulty, Format, Paper, Position, Problem, Style};

/// Gives every flag that takes a whole number the same plain error. That holds for `-1`
/// too, which clap would take for an unknown flag.
pub fn read_numbers_alike(flag: Arg) -> Arg {
    let value_type = flag.get_value_parser().type_id();
    let flag = if value_type == TypeId::of::<usize>() {
        flag.value_parser(whole::<usize>)
    } else if value_type == TypeId::of::<u64>() {
        flag.value_parser(whole::<u64>)
    } else if value_type == TypeId::of::<u32>() {
        flag.value_parser(whole::<u32>)
    } else {
        return flag;
    };
    flag.allow_negative_numbers(true)
}

fn whole<N: FromStr>(text: &str) -> Result<N, String> {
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

/// Seeds from one to another, both included.
pub fn seeds(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text.split_once("..");
    let ends = ends.and_then(|(first, last)| whole(first).ok().zip(whole(last).ok()));
    match ends {
        Some((first, last)) if first <= last => Ok(first..=last),
        _ => Err("expected the first seed and the last, in rising order, as in 1..100"),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected seconds, from 0.001 to 86400"),
    }
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    whole(first).ok().zip(whole(second).ok())
}

/// Calls a builder's method if its flag was given.
pub fn set<B, T>(builder: B, value: Option<T>, method: fn(B, T) -> B) -> B {
    match value {
        Some(value) => method(builder, value),
        None => builder,
    }
}

/// Lets flags take these enums by name, and `--help` list the names.
macro_rules! flag_values {
    ($($Enum:ty),+) => {$(
        impl ValueEnum for $Enum {
            fn value_variants<'a>() -> &'a [Self] {
                Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(self.name().into())
            }
        }
    )+};
}

flag_values!(
    Algorithm, Difficulty, Excel, Format, Group, Paper, Problem, Style, Visibility
);
