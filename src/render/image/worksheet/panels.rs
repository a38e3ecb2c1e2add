//! Dividing a page into panels, one for each maze, so that the mazes are as large as they can be.

use super::PageKind;
use crate::render::image::canvas::Point;
use crate::render::image::layout::Layout;
use crate::render::image::options::ImageOptions;
use crate::render::image::pdf::{
    MILLIMETRE, Orientation, PAGE_MARGIN, Paper, fitting_scale, printed_scale,
};

/// The space between two panels.
pub(super) const GAP: f32 = 26.0;
/// The height of a line that stands apart: a title, a page number, or the blank for an answer.
pub(super) const LINE: f32 = 26.0;
/// The height of what is written above a maze: a heading, and two lines of sentences.
const HEADER: f32 = 54.0;
/// The sentences above a maze need this much.
const NARROWEST_PANEL: f32 = 215.0;
/// A pencil needs this much.
const SMALLEST_ROOM_TO_SOLVE: f32 = 2.0 * MILLIMETRE;
/// Nobody draws in the answers of a book, so there it is enough that a path can be seen.
const SMALLEST_ROOM_TO_READ: f32 = 1.5 * MILLIMETRE;

/// What a page must have space for.
#[derive(Clone, Copy)]
pub(super) struct PageNeeds {
    pub kind: PageKind,
    pub paper: Paper,
    pub options: ImageOptions,
    pub panel_count: usize,
    pub has_title: bool,
    /// Whether there are sentences between a maze's heading and the maze.
    pub has_sentences: bool,
}

/// A page, divided into rows and columns of equal panels.
#[derive(Clone, Copy)]
pub(super) struct Panels {
    pub needs: PageNeeds,
    pub page_size: Point,
    pub across: usize,
    pub down: usize,
    /// Of one panel.
    pub size: Point,
    /// Where the first row starts, below any title.
    top: f32,
}

impl Panels {
    /// The best panels for these mazes, or `None` if their rooms would be too small on any page.
    pub fn best(needs: PageNeeds, mazes: &[Layout]) -> Option<Panels> {
        let upright = Panels::best_on(Orientation::Upright, needs, mazes);
        let turned = Panels::best_on(Orientation::Turned, needs, mazes);

        // Two square mazes are larger side by side too. But a reader expects upright pages, so only
        // a wide maze is a reason to prefer a turned one.
        let has_wide_maze = mazes.iter().any(|maze| maze.columns > maze.rows);
        let better = Orientation::better(upright.smallest_room(mazes), turned.smallest_room(mazes));
        let choices = match better {
            Orientation::Turned if has_wide_maze => [turned, upright],
            _ => [upright, turned],
        };

        let least = match needs.kind {
            PageKind::BookAnswers => SMALLEST_ROOM_TO_READ,
            _ => SMALLEST_ROOM_TO_SOLVE,
        };
        choices
            .into_iter()
            .find(|panels| panels.smallest_room(mazes) >= least)
    }

    /// Tries each number of panels across the page.
    fn best_on(orientation: Orientation, needs: PageNeeds, mazes: &[Layout]) -> Panels {
        let page_size = orientation.size_of(needs.paper);
        let mut best = Panels::new(needs, page_size, 1);
        for across in 2..=needs.panel_count {
            let panels = Panels::new(needs, page_size, across);
            let is_better = panels.smallest_fitting_room(mazes) > best.smallest_fitting_room(mazes);
            if is_better && panels.size.0 >= NARROWEST_PANEL {
                best = panels;
            }
        }
        best
    }

    fn new(needs: PageNeeds, page_size: Point, across: usize) -> Panels {
        let mut top = PAGE_MARGIN;
        if needs.has_title {
            top += LINE;
        }
        let mut bottom = page_size.1 - PAGE_MARGIN;
        if needs.kind.is_in_book() {
            top += GAP / 2.0; // To set the mazes off from the line below the title.
            bottom -= LINE; // For the page number.
        }

        let down = needs.panel_count.div_ceil(across);
        let width = page_size.0 - 2.0 * PAGE_MARGIN;
        Panels {
            needs,
            page_size,
            across,
            down,
            size: (share(width, across), share(bottom - top, down)),
            top,
        }
    }

    /// The height of what is written above each maze.
    pub fn header(self) -> f32 {
        if self.needs.has_sentences {
            HEADER
        } else {
            LINE
        }
    }

    /// The width and height that a panel has left for its maze.
    pub fn space_for_maze(self) -> Point {
        let mut height = self.size.1 - self.header();
        if !self.needs.kind.is_in_book() {
            height -= LINE; // For the answer.
        }
        (self.size.0, height)
    }

    /// How many points a pixel of this maze becomes.
    pub fn scale(self, maze: Layout) -> f32 {
        let fitting = fitting_scale(maze.size, self.space_for_maze());
        printed_scale(maze, self.needs.options, fitting)
    }

    /// The side of the smallest room of these mazes, as it would be printed.
    fn smallest_room(self, mazes: &[Layout]) -> f32 {
        let rooms = mazes
            .iter()
            .map(|&maze| self.scale(maze) * maze.room as f32);
        rooms.fold(f32::MAX, f32::min)
    }

    /// The same if each maze filled its panel. Tiny mazes do not, so only this tells their panels apart.
    fn smallest_fitting_room(self, mazes: &[Layout]) -> f32 {
        let rooms = mazes
            .iter()
            .map(|maze| fitting_scale(maze.size, self.space_for_maze()) * maze.room as f32);
        rooms.fold(f32::MAX, f32::min)
    }

    /// The top left of a panel. One row or column past the last gives where the next would start.
    pub fn corner(self, row: usize, col: usize) -> Point {
        (
            PAGE_MARGIN + col as f32 * (self.size.0 + GAP),
            self.top + row as f32 * (self.size.1 + GAP),
        )
    }
}

/// The length of each of `count` panels in a line, with gaps between them.
fn share(length: f32, count: usize) -> f32 {
    (length + GAP) / count as f32 - GAP
}
