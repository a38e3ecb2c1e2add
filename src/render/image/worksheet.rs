//! Pages of mazes to hand out, and their answers.

use super::canvas::{Canvas, INK, PAPER, Point, SOLID};
use super::figure::Figure;
use super::options::{ImageFormat, ImageOptions};
use super::pdf::{self, Font, MILLIMETRE, PAGE_MARGIN, Page, Paper};
use super::wording::{answer, instructions};
use crate::error::MazeError;
use crate::file::{MazeFile, Puzzle};
use crate::maze::IMazeSolverWithPower;
use crate::render::subject::Subject;
use crate::text::{Setting, text};

/// A pencil needs this much.
const SMALLEST_ROOM: f32 = 2.0 * MILLIMETRE;
/// Of all the mazes together. It keeps a PDF under about 100 MB.
const MOST_ROOMS: usize = 5_000_000;
/// The space between two mazes.
const GAP: f32 = 26.0;
/// The height of what is written above a maze: a heading and two lines.
const HEADER: f32 = 54.0;
/// The height of the blank for the answer, and of a title.
const LINE: f32 = 26.0;

/// Numbered mazes on pages to print, and a key with their answers. This needs the feature `pdf`.
///
/// Each maze has its budget in words, and lines for a name and the answer. A maze with no marked ends runs
/// from corner to corner, and one with no budget has a budget of 0.
///
/// ```
/// use powermaze::{Generator, Paper, Worksheet};
///
/// let puzzles = Generator::new(12, 12).unique(2).doors().seed(1).generate_many(8);
/// let worksheet = Worksheet::new(puzzles.collect::<Result<_, _>>()?);
/// let worksheet = worksheet.paper(Paper::Letter).per_page(4);
/// assert!(worksheet.to_pdf()?.starts_with(b"%PDF"));
/// assert!(worksheet.key_to_pdf()?.starts_with(b"%PDF"));
/// # Ok::<(), powermaze::MazeError>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Worksheet {
    /// Each with what the key calls it.
    mazes: Vec<(String, MazeFile)>,
    title: String,
    paper: Paper,
    per_page: usize,
    options: ImageOptions,
}

/// How a page is divided into panels, one for each maze.
#[derive(Clone, Copy)]
pub(crate) struct Panels {
    across: usize,
    down: usize,
    size: Point,
    /// The space for a title.
    top: f32,
}

impl Worksheet {
    /// A worksheet of these mazes, each with the seed to print in the key: on A4, one to a page.
    pub fn new(mazes: Vec<(u64, MazeFile)>) -> Worksheet {
        let named = mazes
            .into_iter()
            .map(|(seed, file)| (format!("Seed {seed}"), file));
        Worksheet::named(named.collect(), ImageOptions::default())
    }

    pub(crate) fn named(mazes: Vec<(String, MazeFile)>, options: ImageOptions) -> Worksheet {
        Worksheet {
            mazes,
            title: String::new(),
            paper: Paper::A4,
            per_page: 1,
            options,
        }
    }

    /// Writes a title at the top of each page. The PDF's fonts have only the letters of western
    /// European languages, and a title with others is refused.
    pub fn title(mut self, title: &str) -> Worksheet {
        self.title = title.into();
        self
    }

    /// Chooses the size of the pages.
    pub fn paper(mut self, paper: Paper) -> Worksheet {
        self.paper = paper;
        self
    }

    /// Puts from one to six mazes on a page, with dashed lines to cut along.
    pub fn per_page(mut self, mazes: usize) -> Worksheet {
        self.per_page = mazes;
        self
    }

    /// Numbers the rows and columns of each maze, from 0.
    pub fn coordinates(mut self) -> Worksheet {
        self.options.coordinates = true;
        self
    }

    /// The pages to hand out, as the bytes of a PDF file.
    ///
    /// # Errors
    /// For no mazes, for more than 5 million rooms in all, for a setting out
    /// of range, or if a room would be under 2 mm wide.
    pub fn to_pdf(&self) -> Result<Vec<u8>, MazeError> {
        self.write(false)
    }

    /// The answers, laid out like the pages to hand out: each maze's seed, path and length.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn key_to_pdf(&self) -> Result<Vec<u8>, MazeError> {
        self.write(true)
    }

    fn write(&self, is_key: bool) -> Result<Vec<u8>, MazeError> {
        if self.mazes.is_empty() {
            return Err(MazeError::invalid("a worksheet needs at least one maze"));
        }
        let (mut rows, mut columns) = (0, 0);
        for (_, file) in &self.mazes {
            rows = rows.max(file.maze().rows());
            columns = columns.max(file.maze().columns());
        }
        let panels = self.panels((rows, columns), self.mazes.len())?;

        let title_size = self.title_size()?;
        let mut pages = Vec::new();
        for first in (0..self.mazes.len()).step_by(self.per_page) {
            let mut page = Page::new(self.paper.size());
            if !self.title.is_empty() {
                page.text(
                    &self.title,
                    (PAGE_MARGIN, PAGE_MARGIN + 13.0),
                    Font::Bold,
                    title_size,
                    INK,
                );
            }
            panels.draw_cutting_lines(&mut page);
            for index in (first..self.mazes.len()).take(self.per_page) {
                self.draw(
                    &mut page,
                    panels.corner(index - first),
                    panels,
                    index,
                    is_key,
                )?;
            }
            pages.push(page);
        }
        Ok(pdf::document(pages))
    }

    fn draw(
        &self,
        page: &mut Page,
        (left, top): Point,
        panels: Panels,
        index: usize,
        is_key: bool,
    ) -> Result<(), MazeError> {
        let (name, file) = &self.mazes[index];
        let Puzzle {
            mut maze,
            start,
            end,
            budget,
            ..
        } = file.puzzle()?;
        let doors = file.drawn_doors();
        maze.clear_path();

        let (right, baseline) = (left + panels.size.0, top + 13.0);
        page.text(
            &format!("Maze {}", index + 1),
            (left, baseline),
            Font::Bold,
            15.0,
            INK,
        );

        let lines = if is_key {
            maze.path_search_with_power(start.0, start.1, end.0, end.1, budget)?;
            let size = pdf::fitting_size(name, right - left - 84.0).min(10.5);
            page.text(name, (left + 84.0, baseline), Font::Regular, size, INK);
            answer(&maze, budget)
        } else {
            blank(
                page,
                "Name",
                ((left + 84.0).max(right - 250.0), baseline),
                right,
            );
            instructions(&maze, budget, !doors.is_empty())
        };
        for (line, below) in lines.iter().zip([20.0, 34.0]) {
            small_text(page, line, (left, baseline + below));
        }

        let mut options = self.options;
        options.grid_lines |= maze.has_whole_cells();
        let subject = Subject {
            doors: &doors,
            ..Subject::of(&maze).between(start, end)
        };
        let mut figure = Figure::new(subject, None, options, ImageFormat::Pdf)?;
        figure.thick_outline = true;
        // A pencil line must show on a solid cell.
        figure.solid_color = SOLID.towards(PAPER, 0.55);
        let scale = pdf::scale(
            figure.layout,
            options,
            figure.size(),
            panels.space_for_maze(),
        );
        page.figure(&figure, ((left + right) / 2.0, top + HEADER), scale);
        if !is_key {
            let (middle, below) = (
                (left + right) / 2.0,
                top + HEADER + figure.size().1 as f32 * scale + LINE - 4.0,
            );
            blank(page, "Steps", (middle - 50.0, below), middle + 50.0);
        }
        Ok(())
    }
}

fn small_text(page: &mut Page, text: &str, at: Point) {
    page.text(text, at, Font::Regular, 10.5, INK);
}

/// A short word, and a line to write on.
fn blank(page: &mut Page, word: &str, (left, baseline): Point, right: f32) {
    small_text(page, word, (left, baseline));
    let y = baseline + 1.0;
    page.line(&[(left + 33.0, y), (right, y)], 0.6, INK);
}

impl Worksheet {
    /// The size at which the title fits on a line, or why it cannot be written.
    fn title_size(&self) -> Result<f32, MazeError> {
        let size =
            pdf::fitting_size(&self.title, self.paper.size().0 - 2.0 * PAGE_MARGIN).min(17.0);
        let problem = match self.title.chars().find(|&c| pdf::code_of(c).is_none()) {
            Some(c) => format!(
                "has {c:?}, but a PDF's own fonts have only the letters of western European languages"
            ),
            None if size < 7.0 => "is too long for one line".into(),
            None => return Ok(size),
        };
        Err(MazeError::invalid(format!("the title {problem}")))
    }

    /// The panels that show mazes of this size largest, or why they cannot be printed. It needs no
    /// maze, so a caller can ask before any work is done.
    pub(crate) fn panels(
        &self,
        (rows, columns): (usize, usize),
        count: usize,
    ) -> Result<Panels, MazeError> {
        let per_page = Setting::Named("per_page");
        if !(1..=6).contains(&self.per_page) {
            return Err(MazeError::out_of_range(per_page, self.per_page, 1..=6, ""));
        }
        self.title_size()?;
        let layout = self.options.layout(ImageFormat::Pdf, (rows, columns))?;
        let room_in = |panels: Panels| {
            let scale = pdf::scale(layout, self.options, layout.size, panels.space_for_maze());
            scale * layout.room as f32
        };
        let [single, double] = [1, 2].map(|across| Panels::new(self, across));
        let fits_one_column = self.per_page <= 2 || room_in(single) > room_in(double);
        let panels = if fits_one_column { single } else { double };

        if room_in(panels) < SMALLEST_ROOM {
            let advice = match self.options.room_size {
                Some(size) if size < 8 => text("raise ") + Setting::Named("room_size"),
                _ if self.per_page > 1 => text("lower ") + per_page + " or the size",
                _ => text("make it smaller, or draw it as an SVG or a PNG"),
            };
            let fault = format!(
                "on a worksheet, the rooms of a {rows}x{columns} maze would be under 2 mm wide; "
            );
            return Err(MazeError::Invalid(text(fault) + advice));
        }
        let most = MOST_ROOMS / (rows * columns);
        if count > most {
            return Err(MazeError::invalid(format!(
                "a worksheet holds at most {most} mazes of {rows}x{columns}"
            )));
        }
        Ok(panels)
    }
}

impl Panels {
    fn new(sheet: &Worksheet, across: usize) -> Panels {
        let (paper, down) = (sheet.paper, sheet.per_page.div_ceil(across));
        let top = if sheet.title.is_empty() { 0.0 } else { LINE };
        let share = |length: f32, parts| (length - 2.0 * PAGE_MARGIN + GAP) / parts as f32 - GAP;
        let (width, height) = paper.size();
        Panels {
            across,
            down,
            size: (share(width, across), share(height - top, down)),
            top,
        }
    }

    fn space_for_maze(self) -> Point {
        (self.size.0, self.size.1 - HEADER - LINE)
    }

    /// The top left of a panel, counted in reading order.
    fn corner(self, panel: usize) -> Point {
        self.corner_at(panel / self.across, panel % self.across)
    }

    fn corner_at(self, row: usize, col: usize) -> Point {
        let start = |place: usize, length: f32| PAGE_MARGIN + place as f32 * (length + GAP);
        (start(col, self.size.0), self.top + start(row, self.size.1))
    }

    fn draw_cutting_lines(self, page: &mut Page) {
        let color = INK.towards(PAPER, 0.6);
        let (right, bottom) = self.corner_at(self.down, self.across);
        for row in 1..self.down {
            let y = self.corner_at(row, 0).1 - GAP / 2.0;
            page.dashed_line([(PAGE_MARGIN, y), (right - GAP, y)], color);
        }
        for col in 1..self.across {
            let x = self.corner_at(0, col).0 - GAP / 2.0;
            page.dashed_line([(x, PAGE_MARGIN + self.top), (x, bottom - GAP)], color);
        }
    }
}
