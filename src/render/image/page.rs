//! A web page that shows what superpowers do. All its answers are worked out here, and its script
//! only chooses which to show.

use super::canvas::SOLID;
use super::drawing;
use super::layout::Layout;
use super::options::{ImageFormat, ImageOptions};
use super::svg::Svg;
use crate::error::MazeError;
use crate::maze::{IMazeSolverWithPower, Maze, Path, Reach};
use crate::render::html;
use crate::render::subject::Subject;

/// The page holds every room's length for every budget.
const MOST_LENGTHS: usize = 3_000_000;

impl Maze {
    /// One HTML page about the last search, which needs no network. One slider changes the
    /// superpowers, and another lights the rooms that `num_reachable` counts. The title is shown
    /// as text.
    ///
    /// If flags were set from outside and form a path, the page opens on that path.
    ///
    /// # Errors
    /// [`MazeError::NoSearch`] if the maze has neither been searched nor been given such flags.
    /// [`MazeError::Invalid`] for more
    /// than 10,000 rooms, or more than 3 million rooms × budgets.
    pub fn to_html(&self, title: &str) -> Result<String, MazeError> {
        let size = (self.rows(), self.columns());
        let layout = ImageOptions::default().layout(ImageFormat::Html, size)?;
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
        let unlimited = Reach::new(self.walls(), self.walls().index(start), usize::MAX);
        let budget = budget.min(unlimited.farthest() / self.wall_cost());
        let most_power = points
            .last()
            .map_or(0, |point| point.power)
            .max(budget)
            .max(1);
        if (most_power + 1) * self.walls().rooms() > MOST_LENGTHS {
            return Err(MazeError::Invalid(format!(
                "an HTML page cannot hold this maze for {most_power} superpowers; an SVG or a PNG can"
            )));
        }

        let mut maze = self.clone();
        let mut answers = Vec::new();
        for power in 0..=most_power {
            maze.path_search_with_power(start.0, start.1, end.0, end.1, power)?;
            answers.push(answer(
                &mut maze,
                flagged.as_deref().filter(|_| power == budget),
                layout,
            )?);
        }
        let points: Vec<[usize; 2]> = points
            .iter()
            .map(|point| [point.power, point.length])
            .collect();
        let data = format!(
            "{{\"columns\":{},\"room\":{},\"margin\":{},\"cost\":{},\"budget\":{budget},\
             \"points\":{points:?},\"answers\":[\n{}]}}",
            self.columns(),
            layout.room,
            layout.margin,
            self.wall_cost(),
            answers.join(",\n")
        );

        let mut walls = Svg::default();
        drawing::solid_cells(self.walls(), layout, SOLID, &mut walls);
        let scene = Subject::of(self).scene(None);
        drawing::thin_walls(&scene, layout, &mut walls);
        if self.walls().outside().is_some() {
            drawing::thick_outline(&scene, layout, &mut walls);
        }
        let body = include_str!("page.html")
            .replace("@SIZE@", &format!("{} {}", layout.size.0, layout.size.1))
            .replace("@WALLS@", &walls.finish())
            .replace("@DATA@", &data);
        Ok(html::page(
            title,
            &body,
            include_str!("page.css"),
            include_str!("page.js"),
        ))
    }
}

/// One budget's path and every room's length, as JSON. A length of -1 is out of reach.
fn answer(solved: &mut Maze, flagged: Option<&Path>, layout: Layout) -> Result<String, MazeError> {
    let path = flagged.or(solved.path());
    let scene = Subject::of(solved).scene(path);
    let mut svg = Svg::default();
    drawing::path(&scene, layout, &mut svg);
    drawing::ends(&scene, layout, &mut svg);
    // The elements are ASCII, for which Rust's escapes are JSON's. No `<` may end the script early.
    let drawing = format!("{:?}", svg.finish()).replace('<', "\\u003c");

    let (length, crossed) = path.map_or((-1, 0), |path| {
        (path.length() as i64, path.crossed_walls().len())
    });
    let (rows, columns) = (solved.rows(), solved.columns());
    let reach = solved.reach()?;
    let length_of = |room| {
        reach
            .length(room / columns, room % columns)
            .map_or("-1".into(), |length| length.to_string())
    };
    Ok(format!(
        "{{\"length\":{length},\"crossed\":{crossed},\"flagged\":{},\"drawing\":{drawing},\"lengths\":[{}]}}",
        flagged.is_some(),
        (0..rows * columns)
            .map(length_of)
            .collect::<Vec<String>>()
            .join(",")
    ))
}
