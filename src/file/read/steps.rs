//! Running the steps, and offering the settings that would get past an error.

use super::build::Builder;
use super::diagnostic::{Diagnostic, Result};
use super::split::{QUOTES, SEPARATORS};
use super::{block, layout, roles};
use super::{labels::Labels, settings::Settings, solved::Figures, symbols::Symbols};
use crate::file::maze_file::MazeFile;
use crate::text::Suggestion;

/// Each offer is tried before it is made, which a huge text would make slow.
const MOST_BYTES_FOR_OFFERS: usize = 16 << 20;
/// With more, the user would have to guess.
const MOST_OFFERS: usize = 2;

const WALLS_BY_ROOM: &str = "walls that are listed for each room are not read; \
                             docs/formats.md has the few lines of Rust that load them";

/// The sets of keys or columns that give away such a list, with commas between the sets.
const WALL_KEYS: &str = "n e s w, north east south west, top right bottom left, \
                         up right down left, x y walls, row col walls";

pub(super) fn read(text: &str, settings: &Settings) -> Result<MazeFile> {
    // A table with a column for each side could pass for a grid.
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    if has_wall_keys(first_line.split(SEPARATORS)) {
        return Err(Diagnostic::general(WALLS_BY_ROOM));
    }

    let keys = text.split([':', ',', '{']);
    match run(text, settings) {
        Err(_) if has_wall_keys(keys) => Err(Diagnostic::general(WALLS_BY_ROOM)),
        Err(error) if text.len() <= MOST_BYTES_FOR_OFFERS => Err(with_offers(error, text)),
        result => result,
    }
}

fn run(text: &str, settings: &Settings) -> Result<MazeFile> {
    if let Some(figures) = Figures::find(text) {
        let (symbols, labels) = figures.read(text)?;
        return build(text, &symbols, labels, &figures.settings(settings));
    }
    let block = block::find(text, settings)?;
    let symbols = layout::symbols(&block, settings)?;
    build(text, &symbols, Labels::around(text, block.whole)?, settings)
}

fn build(text: &str, symbols: &Symbols, labels: Labels, settings: &Settings) -> Result<MazeFile> {
    let builder = Builder {
        legend: &roles::legend(symbols, settings)?,
        symbols,
        labels,
        settings,
        starts: Vec::new(),
        ends: Vec::new(),
        notes: Vec::new(),
    };
    builder.build(text)
}

/// Whether these names include all of one set of [`WALL_KEYS`].
fn has_wall_keys<'a>(names: impl Iterator<Item = &'a str>) -> bool {
    // The first room comes after a few other keys at most.
    let first = names.take(50).map(|name| name.trim().trim_matches(QUOTES));
    let first: Vec<String> = first.map(str::to_lowercase).collect();
    let mut spellings = WALL_KEYS.split(", ");
    spellings.any(|keys| keys.split(' ').all(|key| first.contains(&key.into())))
}

/// The error, with the best of its ideas that do read the text.
fn with_offers(mut error: Diagnostic, text: &str) -> Diagnostic {
    let mut working = Vec::new();
    try_ideas(&error.ideas, text, 2, &mut working);
    // The sort is stable, so the likelier idea stays ahead.
    working.sort_by_cached_key(|(idea, file)| !file.has_path(idea.budget));

    let mut offers = Vec::new();
    for (idea, file) in working {
        let ends = file.ends_to_give(!idea.has_start, !idea.has_end);
        let offer = [idea.to_give(), ends].concat();
        if offers.len() < MOST_OFFERS && !offers.contains(&offer) {
            offers.push(offer);
        }
    }
    if !offers.is_empty() {
        error.message = error.message + "; if the file is right, " + Suggestion::Give(offers);
    }
    error
}

/// Adds the ideas that read the text. An idea for one step may lead to an error in a later one, which
/// has ideas of its own; `depth` says how many ideas may follow one another.
fn try_ideas(ideas: &[Settings], text: &str, depth: usize, found: &mut Vec<(Settings, MazeFile)>) {
    for idea in ideas.iter().filter(|idea| idea.check().is_ok()) {
        match run(text, idea) {
            Ok(file) => found.push((idea.clone(), file)),
            Err(later) if depth > 1 => try_ideas(&later.ideas, text, depth - 1, found),
            Err(_) => {}
        }
    }
}
