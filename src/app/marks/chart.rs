//! Charts in text.

/// A bar whose length is `value`'s share of `most`. Only 0 has none.
pub fn bar(value: usize, most: usize) -> String {
    const LONGEST: usize = 50;
    "█".repeat(if most <= LONGEST {
        value
    } else {
        (value * LONGEST).div_ceil(most)
    })
}
