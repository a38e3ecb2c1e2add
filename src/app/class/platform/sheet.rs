//! A CSV file that can be changed in a few cells, and written back.
//!
//! Cells stay bytes, so names come back as they were, in whatever encoding they have.

use std::io::{self, Write};

use crate::app::marks::csv::BYTE_ORDER_MARK;
use crate::app::system::names::composed;
use crate::text::{excerpt, joined, visible};

pub struct Sheet {
    rows: Vec<Row>,
    separator: u8,
    line_end: csv::Terminator,
    has_byte_order_mark: bool,
}

struct Row {
    cells: Vec<Vec<u8>>,
    /// In the file, counted from 1.
    line: usize,
}

impl Sheet {
    /// Reads a file in which this byte stands between the cells.
    pub fn parse(bytes: &[u8], separator: u8) -> Sheet {
        let text = bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(bytes);
        let first_end = text.iter().position(|byte| b"\r\n".contains(byte));
        let line_end = match first_end.map(|at| &text[at..]) {
            Some([b'\r', b'\n', ..]) => csv::Terminator::CRLF,
            Some([b'\r', ..]) => csv::Terminator::Any(b'\r'),
            _ => csv::Terminator::Any(b'\n'),
        };
        let has_byte_order_mark = text.len() < bytes.len();
        Sheet {
            rows: rows(text, separator).collect(),
            separator,
            line_end,
            has_byte_order_mark,
        }
    }

    pub fn row_count(&self) -> usize {
        self.rows.len()
    }

    pub fn width(&self, row: usize) -> usize {
        self.rows[row].cells.len()
    }

    pub fn line(&self, row: usize) -> usize {
        self.rows[row].line
    }

    /// Semicolons are for countries where the comma is the decimal mark.
    pub fn has_semicolons(&self) -> bool {
        self.separator == b';'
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

    /// The columns in which a row has this text, in upper or lower case.
    pub fn find(&self, row: usize, text: &str) -> Vec<usize> {
        let text = composed(text.trim()).to_lowercase();
        (0..self.width(row))
            .filter(|&column| self.cell(row, column).to_lowercase() == text)
            .collect()
    }

    pub fn find_first(&self, row: usize, text: &str) -> Option<usize> {
        self.find(row, text).first().copied()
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
        let heading = |&column: &usize| format!("\"{}\"", excerpt(&self.cell(header, column), 60));

        Err(format!(
            "{problem}; give --column with one of {}",
            joined(offered.iter().map(heading), ", ")
        ))
    }

    pub fn set(&mut self, row: usize, column: usize, text: &str) {
        let cells = &mut self.rows[row].cells;
        cells.resize(cells.len().max(column + 1), Vec::new());
        cells[column] = text.into();
    }

    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.has_byte_order_mark {
            out.write_all(BYTE_ORDER_MARK)?;
        }
        let mut csv = csv::WriterBuilder::new();
        csv.flexible(true)
            .delimiter(self.separator)
            .terminator(self.line_end);
        let mut csv = csv.from_writer(out);
        self.rows
            .iter()
            .try_for_each(|row| csv.write_record(&row.cells))?;
        csv.flush()
    }
}

fn rows(text: &[u8], separator: u8) -> impl Iterator<Item = Row> {
    let mut csv = csv::ReaderBuilder::new();
    csv.has_headers(false).flexible(true).delimiter(separator);
    // Reading bytes from memory, in rows of any length, cannot fail.
    csv.from_reader(text)
        .into_byte_records()
        .flatten()
        .map(move |record| {
            let (line, start) = record
                .position()
                .map_or((1, 0), |at| (at.line(), at.byte()));
            // A row's position is before the line ends that lead up to it.
            let before = text[start as usize..]
                .iter()
                .take_while(|byte| b"\r\n".contains(byte));
            let line = line as usize + before.filter(|&&byte| byte == b'\n').count();
            Row {
                cells: record.iter().map(Vec::from).collect(),
                line,
            }
        })
}
