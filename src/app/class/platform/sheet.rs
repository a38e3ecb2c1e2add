//! A CSV file that can be changed in a few cells, and written back.
//!
//! Cells stay bytes, so names come back as they were, in whatever encoding they have. The
//! separator, the line ends and the byte-order mark stay too. Only needless quotes are dropped.

use std::io::{self, Write};

use crate::app::marks::csv::BYTE_ORDER_MARK;
use crate::app::system::names::composed;
use crate::text::{excerpt, joined, visible};

/// What spreadsheets put between cells, commonest first.
const SEPARATORS: [u8; 3] = [b',', b';', b'\t'];
/// How many characters of a cell an error shows.
const LONGEST_QUOTE: usize = 60;

/// Rows of cells, which may differ in length. Rows and columns count from 0.
pub struct Sheet {
    rows: Vec<Row>,
    separator: u8,
    line_end: csv::Terminator,
    has_byte_order_mark: bool,
}

/// Where a cell is in a sheet.
#[derive(Clone, Copy)]
pub struct CellPosition {
    pub row: usize,
    pub column: usize,
}

struct Row {
    cells: Vec<Vec<u8>>,
    /// Where it starts in the file, counted from 1.
    line: usize,
}

impl Sheet {
    /// The file as read with each separator in turn. The right reading is the one in which the
    /// caller finds its headings.
    pub fn readings(bytes: &[u8]) -> impl Iterator<Item = Sheet> {
        SEPARATORS
            .into_iter()
            .map(|separator| Sheet::parse(bytes, separator))
    }

    fn parse(bytes: &[u8], separator: u8) -> Sheet {
        let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        Sheet {
            rows: rows(text, separator),
            separator,
            line_end: first_line_end(text),
            has_byte_order_mark: bytes.starts_with(BYTE_ORDER_MARK),
        }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    /// The number of cells in a row.
    pub fn width(&self, row: usize) -> usize {
        self.rows[row].cells.len()
    }

    /// The line of the file on which a row starts, for an error.
    pub fn line(&self, row: usize) -> usize {
        self.rows[row].line
    }

    /// The byte between the cells.
    pub fn separator(&self) -> u8 {
        self.separator
    }

    /// A cell with its spaces and accents tidied, safe to print. Past the end of a row it is empty.
    pub fn cell(&self, row: usize, column: usize) -> String {
        let bytes = self.rows[row]
            .cells
            .get(column)
            .map_or(&[][..], Vec::as_slice);
        let text = composed(&String::from_utf8_lossy(bytes));
        visible(&joined(text.split_whitespace(), " "))
    }

    /// A cell in quotes, for an error. A long one is cut short.
    pub fn quoted(&self, row: usize, column: usize) -> String {
        format!("\"{}\"", excerpt(&self.cell(row, column), LONGEST_QUOTE))
    }

    /// Whether a row has nothing in this column or after it.
    pub fn is_empty_from(&self, row: usize, first: usize) -> bool {
        (first..self.width(row)).all(|column| self.cell(row, column).is_empty())
    }

    /// The columns in which a row has this text, in upper or lower case.
    pub fn find(&self, row: usize, text: &str) -> Vec<usize> {
        let text = composed(text.trim()).to_lowercase();
        (0..self.width(row))
            .filter(|&column| self.cell(row, column).to_lowercase() == text)
            .collect()
    }

    /// The first of the columns that [`Sheet::find`] gives.
    pub fn find_first(&self, row: usize, text: &str) -> Option<usize> {
        self.find(row, text).first().copied()
    }

    /// The first cell of the whole sheet that has this text, in upper or lower case.
    pub fn find_anywhere(&self, text: &str) -> Option<CellPosition> {
        (0..self.row_count()).find_map(|row| {
            let column = self.find_first(row, text)?;
            Some(CellPosition { row, column })
        })
    }

    /// The column to fill, if there is just one match. The error offers the `choices`.
    pub fn only_column(
        &self,
        header: usize,
        matches: &[usize],
        choices: &[usize],
    ) -> Result<usize, String> {
        let (problem, offered) = match matches {
            &[column] => return Ok(column),
            [] => ("found no column to fill", choices),
            _ => ("several columns could be the one to fill", matches),
        };

        let headings = offered.iter().map(|&column| self.quoted(header, column));
        Err(format!(
            "{problem}; give --column with one of {}",
            joined(headings, ", ")
        ))
    }

    /// Replaces a cell. A row that is too short grows.
    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        let cells = &mut self.rows[row].cells;
        cells.resize(cells.len().max(column + 1), Vec::new());
        cells[column] = text.into();
    }

    /// Writes the sheet in the form in which it was read.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_byte_order_mark {
            out.write_all(BYTE_ORDER_MARK)?;
        }

        let mut csv = csv::WriterBuilder::new();
        csv.flexible(true)
            .delimiter(self.separator)
            .terminator(self.line_end);
        let mut csv = csv.from_writer(out);
        for row in &self.rows {
            csv.write_record(&row.cells)?;
        }
        csv.flush()
    }
}

/// An id without its decimals. A spreadsheet or a script may have saved the id 12 as `12.0`.
pub fn whole_number(id: &str) -> &str {
    match id.split_once(['.', ',']) {
        Some((whole, "0" | "00")) => whole,
        _ => id,
    }
}

/// How the first line ends. Every line is written back in that way.
fn first_line_end(text: &[u8]) -> csv::Terminator {
    let first_end = text.iter().position(is_line_end);
    match first_end.map(|at| &text[at..]) {
        Some([b'\r', b'\n', ..]) => csv::Terminator::CRLF,
        Some([b'\r', ..]) => csv::Terminator::Any(b'\r'),
        _ => csv::Terminator::Any(b'\n'),
    }
}

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

fn rows(text: &[u8], separator: u8) -> Vec<Row> {
    let mut csv = csv::ReaderBuilder::new();
    csv.has_headers(false).flexible(true).delimiter(separator);

    let mut rows = Vec::new();
    // Reading bytes from memory, in rows of any length, cannot fail. So `flatten` drops nothing.
    for record in csv.from_reader(text).into_byte_records().flatten() {
        rows.push(Row {
            cells: record.iter().map(Vec::from).collect(),
            line: record.position().map_or(1, |at| first_line(text, at)),
        });
    }
    rows
}

/// The line on which a row's text starts. The position that `csv` gives is before any line ends and
/// empty lines that lead up to it.
fn first_line(text: &[u8], position: &csv::Position) -> usize {
    let from_there = text[position.byte() as usize..].iter();
    let line_ends = from_there.take_while(|byte| is_line_end(byte));
    position.line() as usize + line_ends.filter(|&&byte| byte == b'\n').count()
}
