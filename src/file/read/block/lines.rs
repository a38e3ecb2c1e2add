//! The block of a maze that has a line for each row.
//!
//! It starts as the longest run of lines of one shape, and takes in every line that could be a row.

use super::line::{Block, Line, Look, SEVERAL, is_blank};
use super::model::Model;
use crate::file::read::diagnostic::{Diagnostic, Result, fail};
use crate::file::read::settings::Settings;
use crate::file::read::split::{CLOSING, OPENING, QUOTES, between, from_column, offset};

pub(super) fn find<'a>(text: &'a str, settings: &Settings) -> Result<Block<'a>> {
    let mut lines = Vec::new();
    for (number, line) in text.split('\n').enumerate() {
        if !is_blank(line, settings) {
            lines.push(Line::new(number, line, settings));
        }
    }

    let lines = without_pointers(without_header(all_rows(&lines, settings)?))?;
    let [first, last] = [lines[0].text, lines[lines.len() - 1].text];
    let [start, end] = [offset(text, first), offset(text, last) + last.len()];
    let whole = &text[start..end];
    // With dots or separators, spaces are not the floor, so a line of them is no row.
    if !whole.contains('.') && lines[0].separator.is_none() {
        check_edge(first, text[..start].rsplit('\n').nth(1).unwrap_or(""))?;
        check_edge(last, text[end..].split('\n').nth(1).unwrap_or(""))?;
    }

    let rows = without_blank_lines(whole, settings)?;
    // A single list may as well be all the rows in one.
    let lists = unwrap_all(&rows, &OPENING, &CLOSING).filter(|lists| lists.len() > 1);
    let is_lists = lists.is_some();
    let unwrapped = lists.or_else(|| unwrap_all(&rows, &QUOTES, &QUOTES));
    let rows = unwrapped.unwrap_or_else(|| without_indent(&rows));
    Ok(Block {
        rows,
        whole,
        is_lists,
    })
}

/// The lines from the first row to the last.
fn all_rows<'a, 'b>(lines: &'b [Line<'a>], settings: &Settings) -> Result<&'b [Line<'a>]> {
    let runs = lines.chunk_by(|one, next| one.has_shape_of(next) && one.look == next.look);
    let runs = runs.filter(|run| run[0].look == Look::Symbols);
    let no_maze = Diagnostic::general("found no maze, but only words and numbers");
    let run = runs.max_by_key(|run| weight(run)).ok_or(no_maze)?;

    let mut model = Model::new(run, settings);
    let start = lines.partition_point(|line| line.number < run[0].number);
    let end = start + run.len();
    let above = rows_beyond(&run[0], lines[..start].iter().rev().collect(), &mut model)?;
    let below = rows_beyond(&lines[end - 1], lines[end..].iter().collect(), &mut model)?;
    Ok(&lines[start - above..end + below])
}

/// A run is as long as it has cells. But a header or an underline may be longer than a tiny maze, so
/// those count only if there is nothing else.
fn weight(run: &[Line]) -> (bool, usize) {
    let is_underline = run[0].sample().trim_matches(['-', '*', '_']).is_empty();
    let is_aside = run.len() == 1 && (is_underline || run[0].numbers().is_some());
    (!is_aside, run.len() * run[0].cells)
}

/// Walks away from a row, and counts the lines up to the last that could be another.
fn rows_beyond(row: &Line, lines: Vec<&Line>, model: &mut Model) -> Result<usize> {
    let mut edge = row.number;
    let mut count = 0;
    for (index, line) in lines.iter().enumerate() {
        // Two lines of numbers belong together, as a start and an end do, and not to the maze.
        let next = lines.get(index + 1);
        let has_twin = line.numbers().is_some() && next.is_some_and(|next| next.has_shape_of(line));
        let touches = line.number.abs_diff(edge) == 1 && !has_twin;
        if !(model.is_like_a_row(line) || (touches && model.could_be_row(line))) {
            continue;
        }

        // Between two rows, any line is a row unless it is text or a header.
        for passed in &lines[count..index] {
            let is_text = passed.look != Look::Symbols || passed.numbers().is_some();
            if is_text && !model.could_be_row(passed) {
                let problem = "this line is no row, but there are rows above and below it";
                return fail(passed.text, format!("{problem}; {SEVERAL}"));
            }
        }
        model.learn(line);
        edge = line.number;
        count = index + 1;
    }
    Ok(count)
}

/// In a narrow grid the header has the shape of a row, and only its numbers give it away.
fn without_header<'a, 'b>(lines: &'b [Line<'a>]) -> &'b [Line<'a>] {
    let rows = lines.len() - 1;
    let columns = lines[rows].cells;
    let header = lines[0].numbers().unwrap_or_default();

    // `1 1`, and `2 1` above a single row, are more likely rows themselves.
    let is_size = (rows * columns > 1 && header.starts_with(&[rows, columns]))
        || (rows > 1 && header.starts_with(&[columns, rows]));
    if is_size { &lines[1..] } else { lines }
}

/// A letter or an arrow that stands alone outside a border only points at the gap in it.
fn without_pointers<'a, 'b>(mut lines: &'b [Line<'a>]) -> Result<&'b [Line<'a>]> {
    if lines.len() > 2 && is_pointer(&lines[0], &lines[1]) {
        // Gaps become the ends in reading order, which this would contradict.
        if ["E", "^", "↑"].contains(&lines[0].sample()) {
            let problem = "this marks an end outside the maze; move it into the gap";
            return fail(lines[0].text, problem);
        }
        lines = &lines[1..];
    }

    match lines {
        [_, .., border, last] if is_pointer(last, border) => Ok(&lines[..lines.len() - 1]),
        _ => Ok(lines),
    }
}

fn is_pointer(line: &Line, border: &Line) -> bool {
    // A border has one gap, so it is two pieces of wall.
    let pieces = border.text.replace('.', " ").split_whitespace().count();
    let is_border = border.sample().starts_with(['#', '+']) && pieces == 2;
    let column = line.text.len() - line.text.trim_start().len();
    let is_at_gap = from_column(border.text, column).starts_with([' ', '.']);
    is_border && is_at_gap && ["S", "E", "v", "^", "↓", "↑"].contains(&line.sample())
}

/// Where the floor is spaces, a full line of them beside an open edge may or may not be a row.
fn check_edge(edge: &str, beside: &str) -> Result<()> {
    if edge.contains([' ', 'S', 'E']) && beside == " ".repeat(edge.chars().count()) {
        let problem = "this line of spaces may be a row; remove it, or write the floor as `.`";
        return fail(beside, problem);
    }
    Ok(())
}

/// The lines of the maze, without the blank ones that some editors put between all rows.
fn without_blank_lines<'a>(maze: &'a str, settings: &Settings) -> Result<Vec<&'a str>> {
    let mut lines: Vec<&str> = maze.split('\n').collect();
    // A line of spaces that is as wide as the maze is a row of floor.
    let floor = " ".repeat(lines[0].trim_end().chars().count());
    let mut pairs = lines.windows(2);
    if pairs.all(|pair| pair[0].trim().is_empty() || pair[1].trim().is_empty()) {
        lines.retain(|line| !line.trim().is_empty() || line.starts_with(&floor));
    }

    for line in &lines {
        if is_blank(line, settings) && !line.starts_with(&floor) {
            let problem = format!("this row is blank; fill it in or remove it; {SEVERAL}");
            return fail(line, problem);
        }
    }
    Ok(lines)
}

/// The inside of each row, if every one is wrapped in these characters.
fn unwrap_all<'a>(rows: &[&'a str], open: &[char], close: &[char]) -> Option<Vec<&'a str>> {
    rows.iter().map(|row| between(row, open, close)).collect()
}

/// Takes off the indent that the rows share, and the spaces after them.
fn without_indent<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    let indents = rows.iter().map(|row| row.find(|c| c != ' ' && c != '\t'));
    let indent = indents.flatten().min().unwrap_or(0);
    let rows = rows.iter().map(|row| &row[indent.min(row.len())..]);
    rows.map(str::trim_end).collect()
}
