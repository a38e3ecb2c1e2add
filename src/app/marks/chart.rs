//! Bar charts in text.

/// In characters. A bar and its labels then fit into 80 columns.
const LONGEST_BAR: usize = 50;

/// The bar for `value`, in a chart whose greatest value is `most`.
pub fn bar(value: usize, most: usize) -> String {
    let length = if most <= LONGEST_BAR {
        value
    } else {
        // Rounding up means that only 0 has no bar.
        (value * LONGEST_BAR).div_ceil(most)
    };
    "█".repeat(length)
}
