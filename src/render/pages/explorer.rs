//! The explorer: a web page that shows how a search changes with the budget.
//!
//! Each budget's path comes from [`MazeFile::solve`], and its counts from [`Maze::reach_from`], so
//! the page says what `powermaze solve` and `powermaze reach` say.

use super::data::{lengths_json, maze_json, path_json};
use super::shell::{controls, cost_of_moves, data_element, key, page};
use crate::error::MazeError;
use crate::file::{MazeFile, Puzzle};
use crate::grid::{Direction, Position};
use crate::maze::{Maze, Path};
use crate::render::image::{ImageFormat, ImageOptions};
use crate::render::subject::Subject;
use crate::search::textbook;
use crate::text::{counted, json};

/// The page holds every room's length for every budget. With this many it is about 25 MB.
const MOST_LENGTHS: usize = 3_000_000;

/// The one control that only the explorer has. `explorer.js` sets its range.
const BUDGET_SLIDER: &str = "<label class=\"slider\"><span id=\"power-label\">Superpowers</span>\
                             <input id=\"power\" type=\"range\" autocomplete=\"off\"></label>";

impl Maze {
    /// One HTML page about the last search, which needs no network. One slider changes the
    /// superpowers, and another lights the rooms that `num_reachable` counts, and plays the search
    /// through one layer for each number of superpowers. The title is shown as text.
    ///
    /// If flags were set from outside and form a path, the page opens on that path.
    ///
    /// # Errors
    /// [`MazeError::NoSearch`] if the maze has neither been searched nor been given such flags.
    /// [`MazeError::PictureTooLarge`] for more than 10,000 rooms, and [`MazeError::Invalid`] for
    /// more than 3 million rooms × budgets.
    pub fn to_html(&self, title: &str) -> Result<String, MazeError> {
        check_size(self)?;

        // A search of our own comes first. Without one, the flags may be another solver's path.
        let flagged = match self.path() {
            Some(_) => None,
            None => Subject::of(self).with_flags_as_path().path(),
        };
        let file = MazeFile::from(self.clone());
        let file = match (self.last_ends(), self.superpowers(), &flagged) {
            (Some((start, end)), Some(budget), _) => {
                file.with_ends(start, end)?.with_budget(budget)
            }
            (_, _, Some(path)) => {
                let budget = path.crossed_walls().len();
                file.with_ends(path.start(), path.end())?
                    .with_budget(budget)
            }
            (_, _, None) => return Err(MazeError::NoSearch),
        };

        let puzzle = file.puzzle()?;
        let ends = [puzzle.end];
        let explorer = Explorer {
            flagged: flagged.as_deref(),
            ..Explorer::new(&puzzle, &ends, self)
        };
        explorer.to_html(title)
    }
}

impl MazeFile {
    /// The page that `powermaze solve FILE -o page.html` writes. It is like [`Maze::to_html`], but
    /// chooses the ends as [`solve`](Self::solve) does, so each budget takes its own nearest end.
    ///
    /// ```
    /// let file: powermaze::MazeFile = "S#E\n..E\nk = 1".parse()?;
    /// assert!(file.to_html("Two exits")?.contains("<h1>Two exits</h1>"));
    /// # Ok::<(), powermaze::MazeError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve), and for a maze that is too large for [`Maze::to_html`].
    pub fn to_html(&self, title: &str) -> Result<String, MazeError> {
        check_size(self.maze())?;
        let puzzle = self.puzzle()?;
        let ends = match self.ends() {
            [] => &[puzzle.end],
            marked => marked,
        };
        Explorer::new(&puzzle, ends, self.maze())
            .doors(&self.doors())
            .to_html(title)
    }
}

/// Refuses a maze that has too many rooms for a page.
fn check_size(maze: &Maze) -> Result<(), MazeError> {
    ImageOptions::default().layout(ImageFormat::Html, maze.size())?;
    Ok(())
}

/// All that one explorer page is made from.
pub(crate) struct Explorer<'a> {
    puzzle: &'a Puzzle,
    /// In reading order. Each budget takes the nearest.
    ends: &'a [Position],
    /// The maze that is drawn, and whose rooms are counted. It differs from the puzzle's maze only
    /// if it has a solid exit, which the puzzle has opened.
    as_read: &'a Maze,
    doors: &'a [(Position, Direction)],
    /// A path from outside, to show in place of the shortest one at the puzzle's budget.
    flagged: Option<&'a Path>,
}

impl<'a> Explorer<'a> {
    /// The caller has checked that the maze is not too large for a page.
    pub fn new(puzzle: &'a Puzzle, ends: &'a [Position], as_read: &'a Maze) -> Explorer<'a> {
        Explorer {
            puzzle,
            ends,
            as_read,
            doors: &[],
            flagged: None,
        }
    }

    /// Draws a gap in the outer wall at each of these doors.
    pub fn doors(self, doors: &'a [(Position, Direction)]) -> Explorer<'a> {
        Explorer { doors, ..self }
    }

    /// The whole page. It fails if the lengths for all the budgets would make it too large.
    pub fn to_html(&self, title: &str) -> Result<String, MazeError> {
        let first_budget = self.first_budget()?;
        let last_budget = self.last_budget(first_budget)?;

        let layers = self.layers(last_budget);
        let mut answers = Vec::new();
        let mut end_of_search = 0;
        for (budget, layer) in layers.iter().enumerate() {
            // Each budget adds one layer to the search, which may make it go on for longer.
            let end_of_layer = layer.iter().flatten().max().unwrap_or(&0);
            end_of_search = end_of_search.max(*end_of_layer);

            let flagged = if budget == first_budget {
                self.flagged
            } else {
                None
            };
            answers.push(self.answer_json(budget, flagged, end_of_search)?);
        }

        let start_and_ends = [&[self.puzzle.start], self.ends].concat();
        let maze = maze_json(self.as_read.grid(), &start_and_ends, self.doors);
        let data = json::object(&[
            ("maze", maze),
            ("budget", first_budget.to_string()),
            ("answers", json::array(answers)),
            ("layers", json::array(layers.into_iter().map(lengths_json))),
        ]);

        let body = format!(
            include_str!("explorer.html"),
            data = data_element(&data),
            controls = controls(BUDGET_SLIDER),
            rules = self.rules(first_budget),
            key = self.key(),
        );
        Ok(page(title, &body, include_str!("explorer.js")))
    }

    /// The budget that the page opens on: the puzzle's, unless that is more than any path can use.
    fn first_budget(&self) -> Result<usize, MazeError> {
        // Each crossed wall adds its cost to a length, so the greatest length limits their number.
        let unlimited = self.as_read.reach_from(self.puzzle.start, usize::MAX)?;
        let most_useful = unlimited.greatest_length() / self.as_read.wall_cost();
        let flagged_walls = self.flagged.map_or(0, |path| path.crossed_walls().len());
        Ok(self.puzzle.budget.min(most_useful.max(flagged_walls)))
    }

    /// The end of the slider. It goes on while the path gets shorter, and it has at least two stops.
    fn last_budget(&self, first_budget: usize) -> Result<usize, MazeError> {
        let best_path = self.shortest_path(usize::MAX)?;
        let best_walls = best_path.map_or(0, |path| path.crossed_walls().len());
        let last_budget = best_walls.max(first_budget).max(1);

        if (last_budget + 1) * self.as_read.grid().rooms() > MOST_LENGTHS {
            return Err(MazeError::invalid(format!(
                "an HTML page cannot hold this maze for {last_budget} superpowers; an SVG or a PNG can"
            )));
        }
        Ok(last_budget)
    }

    /// The path to the end that is nearest within this budget.
    fn shortest_path(&self, budget: usize) -> Result<Option<Path>, MazeError> {
        let file = MazeFile {
            start: Some(self.puzzle.start),
            ends: self.ends.to_vec(),
            ..MazeFile::from(self.puzzle.maze.clone())
        };
        file.with_budget(budget).solve()
    }

    /// The number of the exit's room, if the exit is solid but free to enter.
    fn free_exit(&self) -> Option<usize> {
        let exit = self.as_read.grid().index(self.puzzle.end);
        let was_opened =
            self.as_read.grid().is_solid(exit) && !self.puzzle.maze.grid().is_solid(exit);
        if was_opened { Some(exit) } else { None }
    }

    /// What the page shows for one budget, apart from the layers. `end_of_search` is the greatest
    /// length in that budget's layers.
    fn answer_json(
        &self,
        budget: usize,
        flagged: Option<&Path>,
        end_of_search: usize,
    ) -> Result<String, MazeError> {
        let shortest = self.shortest_path(budget)?;
        let least_length = shortest.as_ref().map(Path::length);
        let path = flagged.or(shortest.as_ref());
        // A flagged path may go on after the search has ended.
        let last_step = end_of_search.max(path.map_or(0, Path::length));

        let reach = self.as_read.reach_from(self.puzzle.start, budget)?;
        let counts = reach
            .nonzero_counts()
            .map(|(length, count)| json::array([length, count]));

        // A free exit lights up when the path arrives there.
        let mut lengths: Vec<_> = reach.lengths().collect();
        if let Some(exit) = self.free_exit() {
            lengths[exit] = least_length;
        }

        let least = least_length.map_or("null".into(), |length| length.to_string());
        Ok(json::object(&[
            ("least", least),
            ("path", path_json(self.puzzle.maze.grid(), path, budget)),
            ("flagged", flagged.is_some().to_string()),
            ("lastStep", last_step.to_string()),
            ("counts", json::array(counts)),
            ("lengths", lengths_json(lengths)),
        ]))
    }

    /// Layer `n` gives each room's least length over the ways that cross exactly `n` walls. That
    /// does not depend on the budget, so all budgets share the layers.
    fn layers(&self, last_budget: usize) -> Vec<Vec<Option<usize>>> {
        let walls = self.as_read.grid();
        let start = walls.index(self.puzzle.start);
        let search = textbook::search(walls, start, last_budget);
        // As in `answer_json`, a free exit has the lengths of the puzzle's maze.
        let exit_search = self.free_exit().map(|exit| {
            let search = textbook::search(self.puzzle.maze.grid(), start, last_budget);
            (exit, search)
        });

        let mut layers = Vec::new();
        for crossed in 0..=last_budget {
            let mut lengths: Vec<_> = (0..walls.rooms())
                .map(|room| search.length_crossing(room, crossed))
                .collect();
            if let Some((exit, search)) = &exit_search {
                lengths[*exit] = search.length_crossing(*exit, crossed);
            }
            let lengths = lengths.into_iter().map(|length| Some(length? as usize));
            layers.push(lengths.collect());
        }
        layers
    }

    /// The sentences that say how lengths and counts come about in this maze.
    fn rules(&self, first_budget: usize) -> String {
        let mut rules = cost_of_moves(self.as_read.wall_cost());
        if self.free_exit().is_some() {
            rules += " The exit is solid. The path enters it for free, but num_reachable counts it \
                      like any other wall.";
        }
        if first_budget < self.puzzle.budget {
            rules += &format!(
                " The budget is {}, but more than {} changes nothing in this maze.",
                self.puzzle.budget,
                counted(first_budget, "superpower")
            );
        }
        rules
    }

    /// A line for each kind of mark that the pictures have.
    fn key(&self) -> String {
        let mut entries = vec![("S and E", "the start and the end")];
        if self.ends.len() > 1 {
            entries.push(("E in outline", "an end that this budget does not take"));
        }
        if self.as_read.has_whole_cells() {
            entries.push(("Dark cell", "it is solid, so entering it crosses a wall"));
        }
        entries.extend([
            ("Pink room", "its length from the start equals the step"),
            ("Pale blue room", "it was reached at an earlier step"),
            ("Blue line", "the path"),
            ("Number in a blue disc", "the superpowers at the start"),
            (
                "Number in a red disc",
                "the superpowers left after crossing that wall",
            ),
        ]);
        key(&entries)
    }
}
