//! Offering settings to the user. Each offer is tried first, so none can fail.

use super::attempt::{Failure, Settings, attempt};
use super::diagnostic::{Diagnostic, Notes};
use super::legend::Legend;
use super::unsupported;
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;
use crate::text::setting;

/// A longer list would not help anyone to choose.
const MOST_OFFERS: usize = 4;

/// Each offer reads the text again, so the error for a larger text comes without any.
const LARGEST_TEXT_WITH_OFFERS: usize = 16 << 20;

/// Knows what the user is doing, and so what is worth saying.
#[derive(Clone, Debug)]
pub(super) struct Advisor {
    /// The start of a search will come from the file.
    pub needs_start: bool,
    pub needs_end: bool,
}

impl Default for Advisor {
    fn default() -> Advisor {
        Advisor {
            needs_start: true,
            needs_end: true,
        }
    }
}

/// Settings that read the text, and what they make of it.
struct Offer {
    settings: Settings,
    file: MazeFile,
}

impl Advisor {
    /// The error for a text that was not read, with the settings that do read it.
    pub fn explain<'a>(
        &self,
        failure: Failure<'a>,
        text: &'a str,
        given: &Settings,
    ) -> Diagnostic<'a> {
        let offers = if text.len() <= LARGEST_TEXT_WITH_OFFERS {
            find_offers(&failure, text, given)
        } else {
            Vec::new()
        };
        let Some(first) = offers.first() else {
            return unsupported::identify(text).unwrap_or(failure.error);
        };
        let only_tiles = offers.len() == 1
            && given.format.is_none()
            && first.settings.format == Some(Format::Tiles);
        let condition = if only_tiles {
            "if each character is a cell"
        } else {
            "if the file is right"
        };
        let lists: Vec<_> = offers.iter().map(|offer| self.name(offer)).collect();
        failure
            .error
            .with_advice(&format!("{condition}, give {}", lists.join(", or ")))
    }

    /// Adds a note wherever the text could well mean something else.
    pub fn note_doubts(&self, file: &MazeFile, text: &str, given: &Settings, notes: &mut Notes) {
        if notes.could_be_tiles && given.format.is_none() {
            if let Some(tiles) = offer(
                text,
                Settings {
                    format: Some(Format::Tiles),
                    ..given.clone()
                },
            ) {
                notes.general(format!(
                    "read as `rooms`, where a move takes two characters; if each character is a cell, give {}",
                    self.name(&tiles)
                ));
            }
        }
        if notes.could_be_unspaced {
            let legend = Legend {
                floor: Some(" ".into()),
                ..given.legend.clone()
            };
            if let Some(unspaced) = offer(
                text,
                Settings {
                    legend,
                    ..given.clone()
                },
            ) {
                notes.general(format!(
                    "if every space is floor, give {}",
                    self.name(&unspaced)
                ));
            }
        }
        let has_solid_corner = file.maze.walls().solid().is_some_and(|solid| solid[0]);
        if self.needs_start
            && file.format == Format::Grid
            && file.start.is_none()
            && has_solid_corner
        {
            let wall = if given.legend.wall.as_deref() == Some("0") {
                "1"
            } else {
                "0"
            };
            let legend = Legend {
                wall: Some(wall.into()),
                floor: None,
                ..given.legend.clone()
            };
            let swapped = offer(
                text,
                Settings {
                    legend,
                    ..given.clone()
                },
            )
            .filter(|offer| offer.file.maze != file.maze);
            let swapped = swapped.map(|offer| {
                format!(
                    "if {wall} is the wall, give {}, and else ",
                    self.name(&offer)
                )
            });
            notes.general(format!(
                "the start, at the top left, is solid; {}choose another with {}",
                swapped.unwrap_or_default(),
                setting::choose("`with_ends`".into(), "--from".into())
            ));
        }
        if (self.needs_start || self.needs_end) && !file.gaps_as_ends().is_empty() {
            notes.general("took the gaps in the border for the ends that are not marked");
        }
    }

    /// All the settings that the user needs, with ends if the maze has none to go by.
    fn name(&self, Offer { settings, file }: &Offer) -> String {
        let mut all = Vec::from_iter(
            settings
                .format
                .map(|format| setting::with_choice("format", format)),
        );
        all.extend(settings.legend.settings());
        all.extend(file.ends_to_give(self.needs_start, self.needs_end));
        setting::together(&all)
    }
}

/// Tries the legends that were guessed, and then the formats that give each character a place.
fn find_offers(failure: &Failure, text: &str, given: &Settings) -> Vec<Offer> {
    let with_legends = |format, legends: Vec<Legend>| {
        legends
            .into_iter()
            .filter_map(move |legend| offer(text, Settings { format, legend }))
    };
    let mut offers = Vec::new();
    add_distinct(
        &mut offers,
        with_legends(given.format, failure.legends.clone()),
    );
    let is_grid = |offer: &Offer| offer.file.format == Format::Grid;
    if given.format.is_some() || !failure.could_be_picture || !offers.iter().all(is_grid) {
        return offers;
    }
    let tiles = Settings {
        format: Some(Format::Tiles),
        ..given.clone()
    };
    match attempt(text, &tiles) {
        Ok((file, _)) => add_distinct(
            &mut offers,
            [Offer {
                settings: tiles,
                file,
            }],
        ),
        Err(failure) => add_distinct(
            &mut offers,
            with_legends(tiles.format, failure.legends).take(2),
        ),
    }
    // Almost any picture can be forced into `rooms`, so that is offered only if it fits well.
    let rooms = Settings {
        format: Some(Format::Rooms),
        ..given.clone()
    };
    if let Ok((file, notes)) = attempt(text, &rooms) {
        if !notes.ignored_walls {
            add_distinct(
                &mut offers,
                [Offer {
                    settings: rooms,
                    file,
                }],
            );
        }
    }
    offers
}

fn offer(text: &str, settings: Settings) -> Option<Offer> {
    let (file, _) = attempt(text, &settings).ok()?;
    Some(Offer { settings, file })
}

/// Adds the offers that give another maze, or other ends, than those so far.
fn add_distinct(offers: &mut Vec<Offer>, more: impl IntoIterator<Item = Offer>) {
    for new in more {
        let is_same = |Offer { file, .. }: &Offer| {
            file.maze == new.file.maze && file.start == new.file.start && file.ends == new.file.ends
        };
        if offers.len() < MOST_OFFERS && !offers.iter().any(is_same) {
            offers.push(new);
        }
    }
}
