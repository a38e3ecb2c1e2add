//! One whole image, laid out and ready to draw on any canvas.

use super::canvas::{Canvas, Color, PAPER, SOLID};
use super::layout::Layout;
use super::options::{ImageFormat, ImageOptions};
use super::{drawing, heat, labels};
use crate::error::MazeError;
use crate::maze::Reach;
use crate::render::scene::Scene;
use crate::render::subject::Subject;

pub(super) struct Figure<'a> {
    pub layout: Layout,
    /// Whether the outer wall is thicker than the walls that a path may cross.
    pub thick_outline: bool,
    pub solid_color: Color,
    scene: Scene<'a>,
    heat: Option<&'a Reach>,
    options: ImageOptions,
    caption: Option<String>,
}

impl<'a> Figure<'a> {
    /// With `heat`, the rooms' lengths are shown in place of the path.
    pub fn new(
        subject: Subject<'a>,
        heat: Option<&'a Reach>,
        options: ImageOptions,
        format: ImageFormat,
    ) -> Result<Figure<'a>, MazeError> {
        let maze = subject.maze;
        let layout = options.layout(format, maze.size())?;
        let path = subject.path().filter(|_| heat.is_none());
        let caption = options
            .caption
            .then(|| labels::caption_text(&subject, path.as_deref()))
            .flatten();
        Ok(Figure {
            layout: caption
                .as_ref()
                .map_or(layout, |text| layout.with_caption(text)),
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
            heat::size_with_legend(self.layout)
        } else {
            self.layout.size
        }
    }

    pub fn draw(&self, canvas: &mut impl Canvas) {
        let (scene, layout) = (&self.scene, self.layout);
        let (width, height) = self.size();
        canvas.rectangle(0, 0, width, height, PAPER);
        drawing::solid_cells(scene.walls, layout, self.solid_color, canvas);
        if let Some(reach) = self.heat {
            heat::rooms(scene.walls, reach, layout, canvas);
            heat::legend(reach, layout, canvas);
        }
        if self.options.grid_lines {
            drawing::grid_lines(scene, layout, canvas);
        }
        drawing::thin_walls(scene, layout, canvas);
        if self.heat.is_none() {
            drawing::path(scene, layout, canvas);
        }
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
