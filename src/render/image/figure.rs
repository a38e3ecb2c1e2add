//! One whole image, laid out and ready to draw on any canvas.

use super::canvas::{Canvas, Color, PAPER, SOLID};
use super::heat::Legend;
use super::layout::Layout;
use super::options::{ImageFormat, ImageOptions};
use super::{drawing, heat, labels};
use crate::error::MazeError;
use crate::maze::Reach;
use crate::render::scene::Scene;
use crate::render::subject::Subject;

/// A maze with all that is drawn on it and around it.
pub(super) struct Figure<'a> {
    pub layout: Layout,
    /// Whether the outer wall is thicker than the walls that a path may cross.
    pub thick_outline: bool,
    /// The colour of a solid cell.
    pub solid_color: Color,
    scene: Scene<'a>,
    /// The lengths for a heat map.
    heat: Option<&'a Reach>,
    options: ImageOptions,
    caption: Option<String>,
}

impl<'a> Figure<'a> {
    /// With `heat`, the rooms' lengths are shown in place of the path.
    ///
    /// # Errors
    /// If the maze is too large for the format, or an option is out of range.
    pub fn new(
        subject: Subject<'a>,
        heat: Option<&'a Reach>,
        options: ImageOptions,
        format: ImageFormat,
    ) -> Result<Figure<'a>, MazeError> {
        let maze = subject.maze;
        let mut layout = options.layout(format, maze.size())?;
        let path = match heat {
            Some(_) => None,
            None => subject.path(),
        };

        let mut caption = None;
        if options.caption {
            caption = labels::caption_text(&subject, path.as_deref());
        }
        if let Some(text) = &caption {
            layout = layout.with_caption(text);
        }

        Ok(Figure {
            layout,
            // A hole in a shape would otherwise look like a room with four walls.
            thick_outline: maze.grid().outside().is_some(),
            solid_color: SOLID,
            scene: subject.scene(path.as_deref()),
            heat,
            options,
            caption,
        })
    }

    /// The width and height in pixels.
    pub fn size(&self) -> (u32, u32) {
        if self.heat.is_some() {
            Legend::below(self.layout).image_size()
        } else {
            self.layout.size
        }
    }

    /// Draws from the back to the front: the floor, the walls, the path, the ends and the text.
    pub fn draw(&self, canvas: &mut impl Canvas) {
        let scene = &self.scene;
        let layout = self.layout;

        let (width, height) = self.size();
        canvas.rectangle(0, 0, width, height, PAPER);
        drawing::solid_cells(scene.walls, layout, self.solid_color, canvas);
        if let Some(reach) = self.heat {
            heat::rooms(scene.walls, reach, layout, canvas);
            Legend::below(layout).draw(reach, canvas);
        }
        if self.options.grid_lines {
            drawing::grid_lines(scene, layout, canvas);
        }

        drawing::thin_walls(scene, layout, canvas);
        if self.heat.is_none() {
            drawing::path(scene, layout, canvas);
        }
        // This comes after the path, whose holes in the walls must not cut into it.
        if self.thick_outline {
            drawing::thick_outline(scene, layout, canvas);
        }
        drawing::ends(scene, layout, canvas);

        if self.options.coordinates {
            labels::coordinates(layout, canvas);
        }
        if let Some(text) = &self.caption {
            labels::caption(text, layout, canvas);
        }
    }
}
