//! What to tell a user when no maze met the request: what was found, and what to relax.

use super::difficulty::Difficulty;
use super::settings::{EndPlacement, Settings};
use crate::file::Format;
use crate::text::Setting::Named;
use crate::text::{Message, text};

/// `longest` is the greatest length among the mazes that met every setting but the least length.
/// It is `None` if there was no such maze.
pub(super) fn advice(settings: &Settings, longest: Option<usize>) -> Message {
    let enlarge = settings.how_to_enlarge();
    if let Some(length) = longest {
        let found = text(format!("the longest had length {length}"));
        return found + ", so lower " + Named("min_length") + " to that, or " + enlarge;
    }
    if let Some(level) = settings.difficulty {
        return on_difficulty(settings, level);
    }
    if let Some(most) = settings.max_length {
        let found = text(format!("none had such a path as short as {most}"));
        return found + ", so raise " + Named("max_length");
    }
    if !settings.unique {
        let found = text("none had a path between its ends");
        return found + ", so raise " + Named("power") + " or lower " + Named("density");
    }
    if settings.trap {
        let found = text("none had a single best route with a trap, so ") + enlarge;
        return found + ", lower " + Named("power") + ", or choose another " + Named("algorithm");
    }

    let found = text("none had a single best route that needs the whole budget");
    let less_power = text("lower ") + Named("power");
    let more_walls =
        text("leave more walls (less ") + Named("braid") + ", more " + Named("density");
    found + ", so " + less_power + ", " + enlarge + ", or " + more_walls + ")"
}

/// Any setting that narrows the choice of ends can rule out a level, so this names each of them.
fn on_difficulty(settings: &Settings, level: Difficulty) -> Message {
    let fixes_ends = settings
        .ends
        .is_some_and(|ends| ends != EndPlacement::Random);
    let narrowing = [
        ("from", settings.from.is_some()),
        ("to", settings.to.is_some()),
        ("ends", fixes_ends),
        ("doors", settings.doors),
        ("max_length", settings.max_length.is_some()),
        ("trap", settings.trap),
        ("unique", settings.unique),
    ];

    let mut advice = text(format!("none was {level}, so "));
    for (method, is_set) in narrowing {
        if is_set {
            advice = advice + "leave out " + Named(method) + ", ";
        }
    }
    if settings.format == Some(Format::Grid) {
        advice = advice + "use a " + Named("format") + " whose ends need not be the corners, ";
    }
    if settings.may_have_no_path() {
        advice = advice + "lower " + Named("density") + ", ";
    }
    advice + settings.how_to_enlarge() + ", or choose another " + Named("difficulty")
}
