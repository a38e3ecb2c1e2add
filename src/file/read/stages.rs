//! Running the stages, and offering the settings that would get past an error.

use super::block;
use super::build::Builder;
use super::diagnostic::{Diagnostic, Result};
use super::labels::Labels;
use super::legend::Legend;
use super::settings::Settings;
use super::symbols::Symbols;
use crate::file::maze_file::MazeFile;
use crate::text::{Setting, Suggestion};

/// Each offer is tried before it is made, which a huge text would make slow.
const MOST_BYTES_FOR_OFFERS: usize = 16 << 20;
const MOST_OFFERS: usize = 4;

pub(super) fn read<'a>(text: &'a str, settings: &Settings) -> Result<'a, MazeFile> {
    let block = block::find(text, settings)?;
    let symbols = Symbols::of(&block, settings)?;
    let legend = Legend::of(&symbols, settings)?;
    let labels = Labels::around(&block)?;
    let mut notes = Vec::new();
    let builder = Builder {
        symbols: &symbols,
        legend: &legend,
        labels: &labels,
        settings,
        notes: &mut notes,
    };
    let mut file = builder.build()?;
    file.notes = notes.into_iter().map(|note| note.into_note(text)).collect();
    Ok(file)
}

/// The error, with those of its ideas that do read the text.
pub(super) fn with_offers<'a>(mut error: Diagnostic<'a>, text: &str) -> Diagnostic<'a> {
    let mut offers = Vec::new();
    if text.len() <= MOST_BYTES_FOR_OFFERS {
        try_ideas(&error.ideas, text, true, &mut offers);
    }
    if !offers.is_empty() {
        offers.truncate(MOST_OFFERS);
        error.message = error.message + "; if the file is right, " + Suggestion::Give(offers);
    }
    error
}

/// An idea for one stage may lead to an error in a later one, which has ideas of its own.
fn try_ideas(ideas: &[Settings], text: &str, may_go_on: bool, offers: &mut Vec<Vec<Setting>>) {
    for idea in ideas.iter().filter(|idea| idea.check().is_ok()) {
        match read(text, idea) {
            Ok(file) => {
                let ends = file.ends_to_give(!idea.has_start, !idea.has_end);
                let offer = [idea.to_give(), ends].concat();
                if !offers.contains(&offer) {
                    offers.push(offer);
                }
            }
            Err(later) if may_go_on => try_ideas(&later.ideas, text, false, offers),
            Err(_) => {}
        }
    }
}
