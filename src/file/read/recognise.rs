//! Telling the formats apart.
//!
//! `rooms` and `tiles` can look alike while their answers differ by a factor of two, so the floor
//! decides, and a picture that is nearly a lattice is refused rather than guessed at.

use super::alphabet::{Alphabet, Census, Meaning};
use super::remark::{Notes, Remark};
use super::rows::{Pitch, Rows};
use super::survey::Survey;
use crate::file::format::Format;

const OFFER_TILES: &str = "if each character is a cell, give --format tiles";

pub(super) enum Recognised<'a> {
    Rooms(Alphabet, Survey<'a>),
    Tiles(Alphabet),
    Grid,
    Lines,
}

pub(super) fn recognise<'a>(
    rows: Rows<'a>,
    format: Option<Format>,
    wall: Option<char>,
    notes: &mut Notes<'a>,
) -> Result<Recognised<'a>, Remark<'a>> {
    if format == Some(Format::Grid) || (format.is_none() && rows.are_lists()) {
        return Ok(Recognised::Grid);
    }
    let mut census = Census::take(rows, Pitch::Single);
    if format.is_none() && looks_like_grid(&census) {
        return Ok(Recognised::Grid);
    }
    let has_dashes =
        (census.has('-') || census.has('|')) && rows.first().starts_with(super::lines::POSTS);
    if format == Some(Format::Lines) || (format.is_none() && wall.is_none() && has_dashes) {
        return match wall {
            Some(_) => Err(Remark::general("`lines` has its own walls, so --wall does not apply")),
            None => Ok(Recognised::Lines),
        };
    }

    let mut pitch = Pitch::Single;
    if is_spaced(rows, &census) {
        notes.general("read every other character as a separator between cells");
        pitch = Pitch::Spaced;
        census = Census::take(rows, pitch);
    }
    let alphabet = Alphabet::infer(&census, pitch, wall, notes)?;
    if let Some(at) = census.find(|c| alphabet.meaning(c) == Meaning::Unknown) {
        return Err(alphabet.unexpected(at));
    }
    match format {
        Some(Format::Tiles) => Ok(Recognised::Tiles(alphabet)),
        Some(_) => {
            let (alphabet, mut survey) = best_lattice(rows, alphabet, false);
            survey.first_break.take().map_or(Ok(Recognised::Rooms(alphabet, survey)), Err)
        }
        None => rooms_or_tiles(rows, alphabet, &census, notes),
    }
}

fn rooms_or_tiles<'a>(
    rows: Rows<'a>,
    alphabet: Alphabet,
    census: &Census<'a>,
    notes: &mut Notes<'a>,
) -> Result<Recognised<'a>, Remark<'a>> {
    let has = |meaning| census.find(|c| alphabet.meaning(c) == meaning).is_some();
    let space = census.find(|c| c == ' ');
    if alphabet.floor != alphabet.wall && census.has(alphabet.floor) {
        return match space {
            Some(at) => Err(Remark::unexpected(at, "the floor elsewhere is dots")
                .with_advice("if both are floor, give --format tiles or --format rooms")),
            None => Ok(Recognised::Tiles(alphabet)),
        };
    }
    if space.is_none() && !has(Meaning::Path) && !has(Meaning::Crossed) {
        return Ok(Recognised::Tiles(alphabet));
    }

    let (lattice_alphabet, mut survey) = best_lattice(rows, alphabet, true);
    match survey.first_break.take() {
        None => Ok(Recognised::Rooms(lattice_alphabet, survey)),
        Some(_) if has(Meaning::Marker) && !survey.one_line_off => {
            notes.general("read as `tiles`, since it has markers and is no lattice of rooms");
            Ok(Recognised::Tiles(alphabet))
        }
        Some(first_break) => Err(first_break.with_advice(OFFER_TILES)),
    }
}

/// Surveys the picture at its own width, and at double width if that could fit better.
fn best_lattice(rows: Rows<'_>, alphabet: Alphabet, need_posts: bool) -> (Alphabet, Survey<'_>) {
    let single = Survey::take(rows, alphabet, need_posts);
    if single.first_break.is_some() && alphabet.pitch == Pitch::Single {
        let doubled = Alphabet { pitch: Pitch::Doubled, ..alphabet };
        let survey = Survey::take(rows, doubled, need_posts);
        let fits =
            survey.first_break.is_none() || survey.sound_room_lines > single.sound_room_lines;
        if fits && (survey.first_break.is_none() || !single.one_line_off) {
            return (doubled, survey);
        }
    }
    (alphabet, single)
}

fn looks_like_grid(census: &Census<'_>) -> bool {
    let has_any = |wanted: &str| census.find(|c| wanted.contains(c)).is_some();
    // Tiles may be drawn in digits too, but then they have a start. An `E` may be an exponent.
    has_any("0123456789") && (has_any(",;\t") || !has_any("#SABsab"))
}

/// Whether one separator stands between all cells, as in `S . #`.
fn is_spaced(rows: Rows<'_>, census: &Census<'_>) -> bool {
    let Some(separator) = rows.first().chars().nth(1).filter(|c| " \t,;".contains(*c)) else {
        return false;
    };
    // In a tiny picture with no dots, the spaces are more likely its floor.
    let tiny = rows.iter().nth(2).is_none() || rows.iter().all(|row| row.chars().nth(4).is_none());
    (separator != ' ' || census.has('.') || !tiny)
        && rows.iter().all(|row| row.chars().skip(1).step_by(2).all(|c| c == separator))
}
