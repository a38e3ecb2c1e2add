//! A web page that shows what superpowers do.

use super::shell::{PLAYER, data, lengths, maze_json, page, steps};
use crate::error::MazeError;
use crate::maze::{Maze, Path, Reach};
use crate::render::image::{ImageFormat, ImageOptions};
use crate::render::subject::Subject;
use crate::search::{Query, textbook};
use crate::text::json;

/// The page holds every room's length for every budget.
const MOST_LENGTHS: usize = 3_000_000;

impl Maze {
    /// One HTML page about the last search, which needs no network. One slider changes the
    /// superpowers, and another lights the rooms that `num_reachable` counts, and plays the search
    /// through one layer for each number of superpowers. The title is shown as text.
    ///
    /// If flags were set from outside and form a path, the page opens on that path.
    ///
    /// # Errors
    /// [`MazeError::NoSearch`] if the maze has neither been searched nor been given such flags.
    /// [`MazeError::Invalid`] for more than 10,000 rooms, or more than 3 million rooms × budgets.
    pub fn to_html(&self, title: &str) -> Result<String, MazeError> {
        self.explorer(title, self)
    }

    /// Rooms are drawn and counted in `counted`, which differs where the search had a free exit.
    pub(crate) fn explorer(&self, title: &str, counted: &Maze) -> Result<String, MazeError> {
        ImageOptions::default().layout(ImageFormat::Html, self.size())?;
        let flagged = Subject::of(self)
            .with_flags_as_path()
            .path()
            .filter(|_| self.path().is_none());
        let flagged_query = flagged.as_deref().and_then(|path| {
            Some((
                path.rooms().next().zip(path.rooms().last())?,
                path.crossed_walls().len(),
            ))
        });
        let searched = self.last_ends().zip(self.superpowers());
        let ((start, end), budget) = searched.or(flagged_query).ok_or(MazeError::NoSearch)?;
        let points = self.tradeoff(start, end)?;
        // More than this changes nothing anywhere in the maze.
        let unlimited = Reach::new(self.grid(), self.grid().index(start), usize::MAX);
        let budget = budget.min(unlimited.greatest_length() / self.wall_cost());
        let most_power = points
            .last()
            .map_or(0, |point| point.power)
            .max(budget)
            .max(1);
        if (most_power + 1) * self.grid().rooms() > MOST_LENGTHS {
            return Err(MazeError::invalid(format!(
                "an HTML page cannot hold this maze for {most_power} superpowers; an SVG or a PNG can"
            )));
        }

        let walls = self.grid();
        let from = walls.index(start);
        let mut answers = Vec::new();
        for power in 0..=most_power {
            let shortest = Path::shortest(walls, Query::new(walls, from, walls.index(end), power));
            let flagged = flagged.as_deref().filter(|_| power == budget);
            let path = flagged.or(shortest.as_ref());
            let path = path.map_or(Vec::new(), |path| steps(walls, path, power));
            let reach = Reach::new(counted.grid(), from, power);
            let counts = reach.nonzero_counts().map(<[usize; 2]>::from);
            answers.push(json::object(&[
                ("path", json::array(path.iter().map(json::array))),
                ("flagged", flagged.is_some().to_string()),
                ("counts", json::array(counts.map(json::array))),
                ("lengths", json::array(lengths(reach.lengths()))),
            ]));
        }

        // A layer holds the ways that cross so many walls, so it is the same for every budget.
        let search = textbook::search(walls, from, most_power);
        let layers = (0..=most_power).map(|crossed| {
            let layer = (0..walls.rooms()).map(|room| search.length_crossing(room, crossed));
            json::array(lengths(layer.map(|length| Some(length? as usize))))
        });
        let points = points.iter().map(|point| [point.power, point.length]);
        let data = data(&json::object(&[
            ("maze", maze_json(counted.grid(), &[start, end])),
            ("budget", budget.to_string()),
            ("points", json::array(points.map(json::array))),
            ("answers", json::array(answers)),
            ("layers", json::array(layers)),
        ]));
        let body = data + &include_str!("explorer.html").replace("@PLAYER@", PLAYER);
        Ok(page(title, &body, include_str!("explorer.js")))
    }
}
