//! The builder of a worksheet or a book that users call, and the choice of the mazes on each page.

use std::ops::Range;
use std::sync::Arc;

use super::panels::{PageNeeds, Panels};
use super::print::{self, Panel};
use super::{NamedMaze, PageKind};
use crate::error::MazeError;
use crate::file::MazeFile;
use crate::render::image::layout::Layout;
use crate::render::image::options::{ImageFormat, ImageOptions};
use crate::render::image::pdf::{
    self, FinishedPage, Fonts, Orientation, PAGE_MARGIN, Page, Paper, Typeface,
};
use crate::text::{Setting, text, visible};

/// Of all the mazes together. It keeps a PDF of puzzles under about 100 MB.
const MOST_ROOMS: usize = 5_000_000;
/// With more, the words above each maze would take more space than the maze.
const MOST_PER_PAGE: usize = 6;
/// The back of a book takes the first of these that fits, to save paper. Each fills whole rows.
const ANSWERS_PER_PAGE: [usize; 4] = [6, 4, 2, 1];
/// A long title shrinks to fit its line, but smaller type than this is hard to read.
const SMALLEST_TITLE: f32 = 7.0;
/// A `room_size` of fewer pixels is under 2 mm on paper.
const SMALLEST_ROOM_SIZE: u32 = 8;

/// Numbered mazes on pages to print: a worksheet and its key, or a [`book`](Self::book). This needs
/// the feature `pdf`.
///
/// On a worksheet, each maze has its budget in words, and lines for a name and the answer. A maze with
/// no marked ends runs from corner to corner, and one with no budget has a budget of 0. A page is
/// turned on its side if a wide maze fits better that way.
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
    mazes: Vec<NamedMaze>,
    title: String,
    /// The user's font file. It may be many megabytes, so clones share it.
    font: Option<Arc<[u8]>>,
    is_book: bool,
    paper: Paper,
    per_page: usize,
    options: ImageOptions,
}

/// A page that is ready to be drawn.
struct PlannedPage {
    panels: Panels,
    /// The places of its mazes in the whole list.
    mazes: Range<usize>,
}

impl Worksheet {
    /// A worksheet of these mazes, each with the seed to print beside its answer: on A4, one to a page.
    pub fn new(mazes: Vec<(u64, MazeFile)>) -> Worksheet {
        let named = mazes
            .into_iter()
            .map(|(seed, file)| (format!("Seed {seed}"), file));
        Worksheet::named(named.collect())
    }

    /// The same with a name in place of each seed, such as that of the maze's file.
    pub fn named(mazes: Vec<(String, MazeFile)>) -> Worksheet {
        let named = mazes
            .into_iter()
            .map(|(name, file)| NamedMaze { name, file });
        Worksheet {
            mazes: named.collect(),
            title: String::new(),
            font: None,
            is_book: false,
            paper: Paper::A4,
            per_page: 1,
            options: ImageOptions::default(),
        }
    }

    /// Makes it a book, with the mazes in the order given. Each has its
    /// [`difficulty`](crate::Stats::difficulty), and instructions only if it has a budget. There are
    /// no lines to write on. The pages have numbers, and the answers are at the back, up to six to a page.
    ///
    /// ```
    /// use powermaze::{Difficulty, Generator, Worksheet};
    ///
    /// let mut mazes = Vec::new();
    /// for level in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
    ///     for maze in Generator::new(15, 12).difficulty(level).generate_many(2) {
    ///         mazes.push(maze?);
    ///     }
    /// }
    /// let pdf = Worksheet::new(mazes).book().title("Labirynt łatwy").to_pdf()?;
    /// assert!(pdf.starts_with(b"%PDF"));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    pub fn book(mut self) -> Worksheet {
        self.is_book = true;
        self
    }

    /// Writes a title at the top of each page. The built-in font has Latin, Greek and Cyrillic letters,
    /// and others need a [`font`](Self::font).
    pub fn title(mut self, title: &str) -> Worksheet {
        self.title = title.into();
        self
    }

    /// Writes the title in this font, and any letter of a maze's name that the built-in font lacks.
    /// It takes the bytes of a TrueType or OpenType file, and the PDF carries only the letters in use.
    ///
    /// No font makes it possible to print a script that runs from right to left or joins its letters,
    /// such as Hebrew, Arabic, Devanagari or Thai.
    ///
    /// # Errors
    /// If the bytes are not such a font, or if the font forbids being put in a document.
    pub fn font(mut self, file: impl Into<Vec<u8>>) -> Result<Worksheet, MazeError> {
        let file: Vec<u8> = file.into();
        Fonts::new(Some(&file))?;
        self.font = Some(file.into());
        Ok(self)
    }

    /// Chooses the size of the pages.
    pub fn paper(mut self, paper: Paper) -> Worksheet {
        self.paper = paper;
        self
    }

    /// Puts from one to six mazes on a page. A worksheet has dashed lines between them, to cut along.
    pub fn per_page(mut self, mazes: usize) -> Worksheet {
        self.per_page = mazes;
        self
    }

    /// Numbers the rows and columns of each maze, from 0.
    pub fn coordinates(mut self) -> Worksheet {
        self.options.coordinates = true;
        self
    }

    /// The pages to hand out, or the whole book, as the bytes of a PDF file.
    ///
    /// # Errors
    /// - For no mazes, for more than 5 million rooms in all, or for a setting out of range.
    /// - If a room would be under 2 mm wide.
    /// - If the title is too long for a line, or it or a name has a letter that cannot be printed.
    pub fn to_pdf(&self) -> Result<Vec<u8>, MazeError> {
        if self.is_book {
            self.write(&[PageKind::BookPuzzles, PageKind::BookAnswers])
        } else {
            self.write(&[PageKind::Sheet])
        }
    }

    /// The answers alone: each maze's seed or name, its path and its length. Those of a worksheet are
    /// laid out like the pages to hand out.
    ///
    /// # Errors
    /// As for [`to_pdf`](Self::to_pdf).
    pub fn key_to_pdf(&self) -> Result<Vec<u8>, MazeError> {
        if self.is_book {
            self.write(&[PageKind::BookAnswers])
        } else {
            self.write(&[PageKind::Key])
        }
    }

    /// A file in which all the mazes appear once on each of these kinds of page.
    fn write(&self, kinds: &[PageKind]) -> Result<Vec<u8>, MazeError> {
        let mut fonts = Fonts::new(self.font.as_deref())?;
        self.check_settings(&mut fonts)?;
        let layouts = self.layouts()?;

        let mut pages = Vec::new();
        for &kind in kinds {
            if kind.shows_answers() {
                self.check_names(&fonts)?;
            }
            for planned in self.plan_pages(kind, &layouts)? {
                pages.push(self.draw_page(planned, pages.len() + 1, &mut fonts)?);
            }
        }
        pdf::document(&pages, &fonts, &self.title)
    }

    /// Draws a page from top to bottom, which is the order in which its text is copied or read aloud.
    fn draw_page(
        &self,
        PlannedPage { panels, mazes }: PlannedPage,
        page_number: usize,
        fonts: &mut Fonts,
    ) -> Result<FinishedPage, MazeError> {
        let mut page = Page::new(panels.page_size, fonts);
        print::page_head(&mut page, panels, &self.title);

        for (place, index) in mazes.enumerate() {
            let panel = Panel {
                panels,
                place,
                maze: &self.mazes[index],
                number: index + 1,
            };
            panel.draw(&mut page)?;
        }

        if self.is_book {
            print::page_number(&mut page, panels, page_number);
        } else {
            print::cutting_lines(&mut page, panels);
        }
        Ok(page.finish())
    }

    /// Refuses a number of mazes on a page, or a title, that could not be printed.
    fn check_settings(&self, fonts: &mut Fonts) -> Result<(), MazeError> {
        let range = 1..=MOST_PER_PAGE;
        if !range.contains(&self.per_page) {
            let setting = Setting::Named("per_page");
            return Err(MazeError::out_of_range(setting, self.per_page, range, ""));
        }

        fonts.check("the title", &self.title)?;
        let line = Orientation::Upright.size_of(self.paper).0 - 2.0 * PAGE_MARGIN;
        if fonts.width(&self.title, Typeface::Title) * SMALLEST_TITLE > line {
            return Err(MazeError::invalid("the title is too long for one line"));
        }
        Ok(())
    }

    fn check_names(&self, fonts: &Fonts) -> Result<(), MazeError> {
        for NamedMaze { name, .. } in &self.mazes {
            fonts.check(&format!("the name `{}`", visible(name)), name)?;
        }
        Ok(())
    }

    /// The layout of each maze's image, unless there are no mazes or too many.
    fn layouts(&self) -> Result<Vec<Layout>, MazeError> {
        let mut layouts = Vec::new();
        for maze in &self.mazes {
            let size = maze.file.maze().size();
            layouts.push(self.options.layout(ImageFormat::Pdf, size)?);
        }

        if layouts.is_empty() {
            let problem = "a worksheet or a book needs at least one maze";
            return Err(MazeError::invalid(problem));
        }
        let rooms: usize = layouts.iter().map(|maze| maze.rows * maze.columns).sum();
        if rooms > MOST_ROOMS {
            return Err(MazeError::invalid(format!(
                "one PDF holds at most {MOST_ROOMS} rooms, and these mazes have {rooms}"
            )));
        }
        Ok(layouts)
    }

    /// Shares out the mazes, whose images have these layouts, among pages of one kind.
    fn plan_pages(
        &self,
        kind: PageKind,
        layouts: &[Layout],
    ) -> Result<Vec<PlannedPage>, MazeError> {
        let mut pages = Vec::new();
        let mut first = 0;
        while first < layouts.len() {
            let page = self.plan_page(kind, layouts, first)?;
            first = page.mazes.end;
            pages.push(page);
        }
        Ok(pages)
    }

    /// The page that starts with the maze at `first`.
    fn plan_page(
        &self,
        kind: PageKind,
        layouts: &[Layout],
        first: usize,
    ) -> Result<PlannedPage, MazeError> {
        let panel_counts: &[usize] = match kind {
            PageKind::BookAnswers => &ANSWERS_PER_PAGE,
            _ => &[self.per_page],
        };

        let mut misfit = layouts[first];
        for &panel_count in panel_counts {
            let mazes = first..layouts.len().min(first + panel_count);
            let needs = self.needs(kind, panel_count, &self.mazes[mazes.clone()]);
            let on_page = &layouts[mazes.clone()];
            match Panels::best(needs, on_page) {
                Some(panels) => return Ok(PlannedPage { panels, mazes }),
                None => misfit = first_misfit(needs, on_page),
            }
        }
        Err(self.rooms_too_small(misfit))
    }

    fn needs(&self, kind: PageKind, panel_count: usize, mazes: &[NamedMaze]) -> PageNeeds {
        let has_budget = mazes.iter().any(|maze| maze.file.budget() > Some(0));
        PageNeeds {
            kind,
            paper: self.paper,
            options: self.options,
            panel_count,
            has_title: !self.title.is_empty() || kind == PageKind::BookAnswers,
            has_sentences: kind != PageKind::BookPuzzles || has_budget,
        }
    }

    fn rooms_too_small(&self, Layout { rows, columns, .. }: Layout) -> MazeError {
        let advice = match self.options.room_size {
            Some(size) if size < SMALLEST_ROOM_SIZE => text("raise ") + Setting::Named("room_size"),
            _ if self.per_page > 1 => text("lower ") + Setting::Named("per_page") + " or the size",
            _ => text("make it smaller, or draw it as an SVG or a PNG"),
        };
        let place = if self.is_book {
            "in a book"
        } else {
            "on a worksheet"
        };
        let fault =
            format!("{place}, the rooms of a {rows}x{columns} maze would be under 2 mm wide; ");
        MazeError::invalid(text(fault) + advice)
    }
}

/// What the command needs to check its flags first, and to make or read the mazes afterwards.
#[cfg(feature = "cli")]
impl Worksheet {
    pub(crate) fn with_options(self, options: ImageOptions) -> Worksheet {
        Worksheet { options, ..self }
    }

    /// These settings, with the mazes of another worksheet.
    pub(crate) fn with_mazes_of(self, other: Worksheet) -> Worksheet {
        Worksheet {
            mazes: other.mazes,
            ..self
        }
    }

    /// Fails now if `count` mazes of this many rows and columns could not be printed later.
    pub(crate) fn check_for(&self, size: (usize, usize), count: usize) -> Result<(), MazeError> {
        self.check_settings(&mut Fonts::new(self.font.as_deref())?)?;

        let layout = self.options.layout(ImageFormat::Pdf, size)?;
        let kind = if self.is_book {
            PageKind::BookPuzzles
        } else {
            PageKind::Sheet
        };
        if Panels::best(self.needs(kind, self.per_page, &[]), &[layout]).is_none() {
            return Err(self.rooms_too_small(layout));
        }
        check_count(layout, count)
    }
}

/// The maze to blame for a page that does not fit: the first that has no place beside those before it.
fn first_misfit(needs: PageNeeds, mazes: &[Layout]) -> Layout {
    let mut last = 0;
    while last + 1 < mazes.len() && Panels::best(needs, &mazes[..=last]).is_some() {
        last += 1;
    }
    mazes[last]
}

/// Refuses more mazes of this size than one file can hold.
#[cfg(feature = "cli")]
fn check_count(Layout { rows, columns, .. }: Layout, count: usize) -> Result<(), MazeError> {
    let most = MOST_ROOMS / (rows * columns);
    if count > most {
        return Err(MazeError::invalid(format!(
            "one PDF holds at most {most} mazes of {rows}x{columns}"
        )));
    }
    Ok(())
}
