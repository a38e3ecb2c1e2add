//! Parsers for the values of flags. Each error says what was expected, and clap adds the flag's name.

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

/// A millisecond. No solver could start and answer in less.
const LEAST_SECONDS: f64 = 0.001;
/// A day. Without some limit, adding the time to the clock could overflow.
const MOST_SECONDS: f64 = 86_400.0;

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

/// Reads a number that is not negative and has no fraction.
fn whole<N: FromStr>(text: &str) -> Result<N, String> {
    text.trim()
        .parse()
        .map_err(|_| format!("expected a whole number from 0 to {}", u64::MAX))
}

/// Reads `ROW,COLUMN`.
pub fn position(text: &str) -> Result<Position, &'static str> {
    pair(text, &[',']).ok_or("expected a row and a column, both counted from 0, as in 2,5")
}

/// Reads `ROWSxCOLUMNS`.
pub fn size(text: &str) -> Result<(usize, usize), &'static str> {
    pair(text, &['x', 'X', '×']).ok_or("expected rows and columns, as in 20x30")
}

/// Reads `FIRST..LAST`. Unlike in Rust, both seeds are included.
pub fn seeds(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let expected = "expected the first seed and the last, in rising order, as in 1..100";
    let (first, last) = text.split_once("..").ok_or(expected)?;
    match (whole(first), whole(last)) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err(expected),
    }
}

/// Reads a time limit, which may have a fraction.
pub fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ LEAST_SECONDS..=MOST_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "expected seconds, from {LEAST_SECONDS} to {MOST_SECONDS}"
        )),
    }
}

/// Reads two whole numbers with one of the separators between them.
fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.split_once(separators)?;
    Some((whole(first).ok()?, whole(second).ok()?))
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
