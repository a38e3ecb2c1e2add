//! Drawing one page of a worksheet or a book.

use super::panels::{GAP, LINE, Panels};
use super::{NamedMaze, PageKind, wording};
use crate::error::MazeError;
use crate::file::Puzzle;
use crate::render::image::canvas::{Canvas, Color, INK, PAPER, Point, SOLID};
use crate::render::image::figure::Figure;
use crate::render::image::options::ImageFormat;
use crate::render::image::pdf::{Align, PAGE_MARGIN, Page, TextStyle, Typeface};
use crate::render::subject::Subject;

const TITLE: TextStyle = TextStyle {
    typeface: Typeface::Title,
    size: 17.0,
    color: INK,
};
const HEADING: TextStyle = TextStyle {
    typeface: Typeface::Bold,
    size: 15.0,
    color: INK,
};
const BODY: TextStyle = TextStyle {
    typeface: Typeface::Regular,
    size: 10.5,
    color: INK,
};
/// For what a reader seldom needs, such as a seed.
const ASIDE: TextStyle = TextStyle {
    typeface: Typeface::Regular,
    size: 9.0,
    color: Color::hex(0x5f6670),
};

/// From the top of a title or a heading to its baseline.
const ASCENT: f32 = 13.0;
/// From a baseline to the bottom of its line, for letters such as "p".
const DESCENT: f32 = 4.0;
/// How far the baseline of each sentence lies below that of the heading.
const SENTENCE_OFFSETS: [f32; 2] = [20.0, 34.0];
/// The space between two things on one line.
const SPACING: f32 = 16.0;
// The widths of the two blanks, each with its word.
const NAME_BLANK: f32 = 250.0;
const STEPS_BLANK: f32 = 100.0;
/// The width of a line to write on, and of the one below a book's title.
const HAIRLINE: f32 = 0.6;
/// How far towards white the lines between panels are.
const FAINT: f32 = 0.6;
/// How far towards white a solid cell is, so that a pencil line shows on it.
const GREY: f32 = 0.55;

/// Writes the line at the top of a page: the title, and at the back of a book "Answers".
pub(super) fn page_head(page: &mut Page, panels: Panels, title: &str) {
    let right = panels.page_size.0 - PAGE_MARGIN;
    let baseline = PAGE_MARGIN + ASCENT;

    let mut title_end = right;
    if panels.needs.kind == PageKind::BookAnswers {
        let style = TextStyle {
            typeface: Typeface::Bold,
            ..TITLE
        };
        // The word takes the place of a title that is missing.
        if title.is_empty() {
            page.text("Answers", (PAGE_MARGIN, baseline), Align::Left, style);
        } else {
            title_end -= page.text("Answers", (right, baseline), Align::Right, style) + SPACING;
        }
    }
    if !title.is_empty() {
        let style = page.fitted(title, TITLE, title_end - PAGE_MARGIN);
        page.text(title, (PAGE_MARGIN, baseline), Align::Left, style);
    }

    if panels.needs.kind.is_in_book() && panels.needs.has_title {
        let y = PAGE_MARGIN + LINE - DESCENT;
        let color = INK.towards(PAPER, FAINT);
        page.line(&[(PAGE_MARGIN, y), (right, y)], HAIRLINE, color);
    }
}

/// Writes a book's page number in the middle of the bottom edge.
pub(super) fn page_number(page: &mut Page, panels: Panels, number: usize) {
    let (width, height) = panels.page_size;
    let foot = (width / 2.0, height - PAGE_MARGIN);
    page.text(&number.to_string(), foot, Align::Centre, BODY);
}

/// A dashed line along the middle of each gap between panels.
pub(super) fn cutting_lines(page: &mut Page, panels: Panels) {
    let color = INK.towards(PAPER, FAINT);
    let (left, top) = panels.corner(0, 0);
    let (next_left, next_top) = panels.corner(panels.down, panels.across);

    for row in 1..panels.down {
        let y = panels.corner(row, 0).1 - GAP / 2.0;
        page.dashed_line([(left, y), (next_left - GAP, y)], color);
    }
    for col in 1..panels.across {
        let x = panels.corner(0, col).0 - GAP / 2.0;
        page.dashed_line([(x, top), (x, next_top - GAP)], color);
    }
}

/// One maze's part of a page.
pub(super) struct Panel<'a> {
    pub panels: Panels,
    /// Which of the panels it is, from 0 and in reading order.
    pub place: usize,
    pub maze: &'a NamedMaze,
    /// What the maze is called on paper, from 1.
    pub number: usize,
}

impl Panel<'_> {
    pub fn draw(&self, page: &mut Page) -> Result<(), MazeError> {
        let kind = self.panels.needs.kind;
        let mut puzzle = self.maze.file.puzzle()?;
        // A file may hold a path, which would give the answer away.
        puzzle.maze.clear_path();
        if kind.shows_answers() {
            puzzle.search()?;
        }

        self.write_heading(page, &puzzle);
        self.write_sentences(page, &puzzle);
        let (middle, bottom) = self.draw_maze(page, &puzzle)?;
        if kind == PageKind::Sheet {
            let start = (middle - STEPS_BLANK / 2.0, bottom + LINE - DESCENT);
            blank(page, "Steps", start, middle + STEPS_BLANK / 2.0);
        }
        Ok(())
    }

    fn top_left(&self) -> Point {
        let across = self.panels.across;
        self.panels.corner(self.place / across, self.place % across)
    }

    /// The maze's number, and on the same line a blank for a name, the difficulty, or the maze's name.
    fn write_heading(&self, page: &mut Page, puzzle: &Puzzle) {
        let (left, top) = self.top_left();
        let right = left + self.panels.size.0;
        let baseline = top + ASCENT;
        let heading = format!("Maze {}", self.number);
        let heading_width = page.text(&heading, (left, baseline), Align::Left, HEADING);
        let free_from = left + heading_width + SPACING;

        let (remark, style) = match self.panels.needs.kind {
            PageKind::Sheet => {
                let start = (free_from.max(right - NAME_BLANK), baseline);
                blank(page, "Name", start, right);
                return;
            }
            PageKind::BookPuzzles => (wording::difficulty(puzzle), BODY),
            PageKind::Key => (self.maze.name.clone(), BODY),
            PageKind::BookAnswers => (self.maze.name.clone(), ASIDE),
        };
        let style = page.fitted(&remark, style, right - free_from);
        page.text(&remark, (free_from, baseline), Align::Left, style);
    }

    fn write_sentences(&self, page: &mut Page, puzzle: &Puzzle) {
        let sentences = match self.panels.needs.kind {
            PageKind::BookPuzzles if puzzle.budget == 0 => Vec::new(),
            PageKind::Sheet | PageKind::BookPuzzles => {
                wording::instructions(puzzle, &self.maze.file.drawn_doors())
            }
            PageKind::Key => wording::answer_in_key(puzzle),
            PageKind::BookAnswers => wording::answer_in_book(puzzle),
        };

        let (left, top) = self.top_left();
        for (sentence, offset) in sentences.iter().zip(SENTENCE_OFFSETS) {
            let style = page.fitted(sentence, BODY, self.panels.size.0);
            page.text(sentence, (left, top + ASCENT + offset), Align::Left, style);
        }
    }

    /// Draws the maze, with its path if it was searched, and gives the middle of its bottom edge.
    fn draw_maze(&self, page: &mut Page, puzzle: &Puzzle) -> Result<Point, MazeError> {
        let doors = self.maze.file.drawn_doors();
        let subject = Subject {
            doors: &doors,
            ..Subject::of(&puzzle.maze).between(puzzle.start, puzzle.end)
        };
        let mut options = self.panels.needs.options;
        // Without lines, nobody could count the steps across an open floor.
        options.grid_lines |= puzzle.maze.has_whole_cells();
        let mut figure = Figure::new(subject, None, options, ImageFormat::Pdf)?;
        figure.thick_outline = true;
        figure.solid_color = SOLID.towards(PAPER, GREY);

        let (left, top) = self.top_left();
        let middle = left + self.panels.size.0 / 2.0;
        let scale = self.panels.scale(figure.layout);
        let height = figure.size().1 as f32 * scale;
        let mut maze_top = top + self.panels.header();
        if self.panels.needs.kind == PageKind::BookPuzzles && self.panels.down == 1 {
            // With nothing below it, a maze looks best in the middle of the page.
            maze_top += (self.panels.space_for_maze().1 - height) / 2.0;
        }
        page.figure(&figure, (middle, maze_top), scale);
        Ok((middle, maze_top + height))
    }
}

/// A short word, and after it a line to write on, which ends at `right`.
fn blank(page: &mut Page, word: &str, (left, baseline): Point, right: f32) {
    let width = page.text(word, (left, baseline), Align::Left, BODY);
    let start = left + width + BODY.size / 2.0;
    let y = baseline + 1.0;
    page.line(&[(start, y), (right, y)], HAIRLINE, INK);
}
