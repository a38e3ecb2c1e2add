//! How a line is split into cells. This depends on the text alone, and never on a setting.

use std::borrow::Cow;

/// A file with decimal commas has one of the other two between its cells, so the comma comes last.
pub(super) const SEPARATORS: [char; 3] = [';', '\t', ','];
pub(super) const QUOTES: [char; 2] = ['"', '\''];
pub(super) const OPENING: [char; 3] = ['[', '{', '('];
pub(super) const CLOSING: [char; 3] = [']', '}', ')'];

/// So many characters are enough to tell what a line is, and so many rows to tell what a maze is.
pub(super) const SAMPLE: usize = 80;

/// What stands between the cells of these rows, or `None` if each character is a cell.
pub(super) fn separator(rows: &[&str]) -> Option<char> {
    let rows = &rows[..rows.len().min(SAMPLE)];
    for separator in SEPARATORS {
        if rows.iter().all(|row| row.contains(separator)) {
            // A picture may have commas for its floor. Then its rows agree only in their width.
            let has_one_width = all_agree(rows, |row| row.chars().count());
            let has_one_count = all_agree(rows, |row| row.matches(separator).count());
            let is_picture = has_one_width && !has_one_count;
            return if is_picture { None } else { Some(separator) };
        }
    }

    let separator = if rows[0].contains('|') { '|' } else { ' ' };
    (has_values(rows[0], separator) && !has_digits_for_walls(rows)).then_some(separator)
}

fn all_agree(rows: &[&str], measure: impl Fn(&str) -> usize) -> bool {
    rows[1..].iter().all(|row| measure(row) == measure(rows[0]))
}

/// Whether the cells between these characters are all numbers or words. A single letter may be an
/// end, so it counts neither way.
fn has_values(row: &str, separator: char) -> bool {
    let cells = row.trim().split(separator).take(SAMPLE).map(str::trim);
    let mut cells: Vec<&str> = cells.filter(|cell| !cell.is_empty()).collect();
    if let [only] = cells[..] {
        // `0110` is four cells, though it looks like one number.
        return is_number(only) && !only.bytes().all(|byte| byte.is_ascii_digit());
    }

    cells.retain(|cell| cell.len() > 1 || !cell.contains(char::is_alphabetic));
    !cells.is_empty() && cells.iter().all(|cell| is_number(cell) || is_word(cell))
}

/// Whether the rows are a picture such as `111 1`: one digit touches itself, and no other is repeated.
fn has_digits_for_walls(rows: &[&str]) -> bool {
    let samples: Vec<&str> = rows.iter().map(|row| sample(row)).collect();
    let text = samples.join("\n");
    let mut repeated = ('0'..='9').filter(|&digit| text.matches(digit).nth(1).is_some());
    match [repeated.next(), repeated.next()] {
        // `0.00` is a number, though its zeros touch.
        [Some(digit), None] => text.contains(&format!("{digit}{digit}")) && !text.contains("0.0"),
        _ => false,
    }
}

/// The cells of a line that are not empty, where any separator or a space will do.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> {
    let fields = line.split([',', ';', '\t', ' ']);
    fields.filter(|field| !field.is_empty())
}

/// `"1"`, `1.0`, `1,0`, `1e0` and `true` are all 1.
pub(super) fn usual_spelling(value: &str) -> Cow<'_, str> {
    let value = between(value, &QUOTES, &QUOTES).unwrap_or(value);
    match value.to_ascii_lowercase().replace(',', ".").as_str() {
        "true" => "1".into(),
        "false" => "0".into(),
        other => match other.parse::<f64>() {
            // Adding zero turns -0 into 0.
            Ok(number) if number.is_finite() => (number + 0.0).to_string().into(),
            _ => value.into(),
        },
    }
}

/// Whether a cell is a whole number in any spelling. `1.1` is not, since it may be part of a picture.
pub(super) fn is_number(cell: &str) -> bool {
    cell.parse::<i64>().is_ok() || usual_spelling(cell).parse::<i64>().is_ok()
}

/// Whether a text is a word: three different letters that are not all capitals, or two as in `Hi`.
pub(super) fn is_word(text: &str) -> bool {
    let is_short = text.len() == 2 && text.starts_with(char::is_uppercase);
    text.chars().all(char::is_alphabetic)
        && !text.chars().all(char::is_uppercase)
        && (is_short || has_three_letters(text))
        && !is_number(text)
}

/// Whether a text has three different letters.
pub(super) fn has_three_letters(text: &str) -> bool {
    let mut letters: Vec<&str> = sample(text).matches(char::is_alphabetic).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() >= 3
}

/// The numbers of a line that could be a header: it has from one to four, and nothing else.
pub(super) fn numbers(line: &str) -> Option<Vec<usize>> {
    let mut numbers = Vec::new();
    for field in fields(line) {
        let is_packed_row = field.len() > 1 && field.starts_with('0') && !field.contains('.');
        if is_packed_row || numbers.len() == 4 {
            return None;
        }
        numbers.push(whole(field)?);
    }

    let has_empty_cell = line.trim_matches([',', ';', ' ']).contains(",,");
    (!numbers.is_empty() && !has_empty_cell).then_some(numbers)
}

/// A number from 0 up. A spreadsheet or a script may have saved 3 as `3.0`.
pub(super) fn whole(text: &str) -> Option<usize> {
    let text = text.trim_matches(QUOTES);
    text.strip_suffix(".0").unwrap_or(text).parse().ok()
}

/// What a line holds between a pair of quotes or brackets, if that is all there is on it.
pub(super) fn between<'a>(line: &'a str, opening: &[char], closing: &[char]) -> Option<&'a str> {
    let line = line.trim().trim_end_matches(',');
    let inside = line.strip_prefix(opening)?.strip_suffix(closing)?;
    (!inside.contains(opening) && !inside.contains(closing)).then_some(inside)
}

/// The line without any quotes or brackets around it.
pub(super) fn unwrapped(line: &str) -> &str {
    let inside = between(line, &QUOTES, &QUOTES).or(between(line, &OPENING, &CLOSING));
    inside.unwrap_or(line)
}

/// The first [`SAMPLE`] characters of a line.
pub(super) fn sample(line: &str) -> &str {
    &line[..line.len() - from_column(line, SAMPLE).len()]
}

/// The rest of a line from one of its columns.
pub(super) fn from_column(line: &str, column: usize) -> &str {
    let start = line.char_indices().nth(column);
    &line[start.map_or(line.len(), |(start, _)| start)..]
}

/// Where a slice of the text starts in it.
pub(super) fn offset(text: &str, slice: &str) -> usize {
    slice.as_ptr().addr() - text.as_ptr().addr()
}
