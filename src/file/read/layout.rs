//! Telling how a maze's rows are laid out, and so which parser reads them.
//!
//! `rooms` and `tiles` can look alike while their answers differ by a factor of two, so the floor
//! decides, and a picture that is nearly a lattice is refused rather than guessed at.

use super::alphabet::Alphabet;
use super::diagnostic::{Diagnostic, Notes};
use super::fields::{Fields, boolean, plain_value};
use super::lattice_fit::LatticeFit;
use super::legend::{Legend, Meaning, SymbolKind};
use super::rows::{Pitch, Rows};
use super::symbols::Symbols;
use super::{boxes, grid, lines, rooms, tiles, underscores};
use crate::file::format::Format;
use crate::file::maze_file::MazeFile;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Grid,
    Lines,
    Boxes,
    Underscores,
    /// `rooms` or `tiles`. Which of the two depends on the legend.
    Picture(Pitch),
}

pub(super) struct Layout<'a> {
    rows: Rows<'a>,
    kind: Kind,
    /// The format that the user asked for.
    format: Option<Format>,
    characters: Symbols<'a>,
}

impl<'a> Layout<'a> {
    pub fn of(rows: Rows<'a>, format: Option<Format>, legend: &Legend) -> Layout<'a> {
        let allows = |wanted| format.is_none_or(|format| format == wanted);
        if format == Some(Format::Grid) || (format.is_none() && rows.are_lists()) {
            let characters = Symbols {
                kind: SymbolKind::Characters,
                list: Vec::new(),
            };
            return Layout {
                rows,
                kind: Kind::Grid,
                format,
                characters,
            };
        }
        let mut characters = Symbols::of_picture(rows, Pitch::Single);
        let top = rows.first();
        let may_be_drawing = allows(Format::Lines) && legend.wall.is_none();
        let kind = if format.is_none() && is_grid(rows, &characters, legend) {
            Kind::Grid
        } else if format != Some(Format::Rooms)
            && legend.wall.is_none()
            && is_boxes(top, &characters)
        {
            Kind::Boxes
        } else if may_be_drawing && is_underscores(top, &characters) {
            Kind::Underscores
        } else if format == Some(Format::Lines) || (may_be_drawing && is_lines(top, &characters)) {
            Kind::Lines
        } else if is_spaced(rows, &characters, legend) {
            characters = Symbols::of_picture(rows, Pitch::Spaced);
            Kind::Picture(Pitch::Spaced)
        } else {
            Kind::Picture(Pitch::Single)
        };
        Layout {
            rows,
            kind,
            format,
            characters,
        }
    }

    pub fn parse(
        &self,
        legend: &Legend,
        notes: &mut Notes<'a>,
    ) -> Result<MazeFile, Diagnostic<'a>> {
        match self.kind {
            Kind::Grid => grid::parse(self.rows, legend, notes),
            Kind::Lines => lines::parse(self.rows, legend, notes),
            Kind::Boxes => boxes::parse(self.rows, self.format, legend, notes),
            Kind::Underscores => underscores::parse(self.rows, legend, notes),
            Kind::Picture(pitch) => {
                self.parse_picture(&Alphabet::new(legend, &self.characters, pitch), notes)
            }
        }
    }

    /// The symbols whose meaning a legend can change.
    pub fn symbols(&self) -> Symbols<'a> {
        let mut symbols = self.characters.clone();
        let is_stroke = |c| "+oO-|_*".contains(c) || boxes::is_box_character(c);
        match self.kind {
            Kind::Grid => return Symbols::of_grid(self.rows),
            Kind::Picture(_) => {}
            // A drawing has its own walls, so all its strokes count as the usual wall.
            _ => symbols
                .list
                .iter_mut()
                .filter(|symbol| symbol.text.starts_with(is_stroke))
                .for_each(|stroke| stroke.text = "#".into()),
        }
        symbols
    }

    /// Whether reading each character as a cell could make sense.
    pub fn could_be_picture(&self) -> bool {
        self.kind != Kind::Grid || !(self.rows.are_lists() || self.characters.has_any(",;\t"))
    }

    fn parse_picture(
        &self,
        alphabet: &Alphabet,
        notes: &mut Notes<'a>,
    ) -> Result<MazeFile, Diagnostic<'a>> {
        let find =
            |wanted: fn(Meaning) -> bool| self.characters.find(|c| wanted(alphabet.meaning(c)));
        // Of several unknown characters, the rarest is the most likely mistake.
        let is_unknown = |c| alphabet.meaning(c) == Meaning::Unknown;
        let unknown = self
            .characters
            .list
            .iter()
            .filter(|symbol| symbol.text.starts_with(is_unknown));
        if let Some(rarest) = unknown.min_by_key(|symbol| symbol.count) {
            return Err(alphabet.unexpected(rarest.at));
        }
        if alphabet.pitch == Pitch::Spaced {
            notes.general("read every other character as a separator between cells");
            notes.could_be_unspaced =
                self.characters.has(' ') && self.rows.first().chars().nth(1) == Some(' ');
        }
        let space = self.characters.find(|c| c == ' ');
        let other_floor = self
            .characters
            .find(|c| c != ' ' && alphabet.meaning(c) == Meaning::Floor);
        let has_path =
            find(|meaning| matches!(meaning, Meaning::Path | Meaning::Crossed)).is_some();
        let is_tiles = match (self.format, space, other_floor) {
            (Some(format), ..) => format == Format::Tiles,
            (None, Some(at), Some(_)) => {
                return Err(Diagnostic::unexpected(
                    at,
                    "the floor elsewhere is another character",
                ));
            }
            (None, ..) => other_floor.is_some() || (space.is_none() && !has_path),
        };
        if !is_tiles {
            let (alphabet, mut fit) = best_lattice(self.rows, alphabet, self.format.is_none());
            let Some(error) = fit.first_error.take() else {
                return rooms::parse(self.rows, &alphabet, &fit, notes);
            };
            let has_marker = find(|meaning| matches!(meaning, Meaning::Marker(_))).is_some();
            if self.format.is_some() || !has_marker || fit.one_line_off {
                return Err(error);
            }
            notes.general("read as `tiles`, since it has markers and is no lattice of rooms");
        }
        tiles::parse(self.rows, alphabet, &self.characters, notes)
    }
}

/// Fits the picture at its own width, and at double width if that could fit better.
fn best_lattice<'a, 'l>(
    rows: Rows<'a>,
    alphabet: &Alphabet<'l>,
    need_posts: bool,
) -> (Alphabet<'l>, LatticeFit<'a>) {
    let single = LatticeFit::measure(rows, alphabet, need_posts);
    if single.first_error.is_some() && alphabet.pitch == Pitch::Single {
        let doubled = alphabet.with_pitch(Pitch::Doubled);
        let fit = LatticeFit::measure(rows, &doubled, need_posts);
        let is_closer = fit.good_room_lines > single.good_room_lines && !single.one_line_off;
        if fit.first_error.is_none() || is_closer {
            return (doubled, fit);
        }
    }
    (*alphabet, single)
}

fn is_grid(rows: Rows, characters: &Symbols, legend: &Legend) -> bool {
    // With nothing between the values, a row is packed digits or one number. `1..1` is neither.
    let is_separator = |c| ",;\t ".contains(c) || (c == '|' && !legend.names_character(c));
    let is_bit = |row| matches!(&*plain_value(row), "0" | "1");
    if characters.find(is_separator).is_none() && characters.has_any(".|") {
        return characters.has('.') && rows.iter().all(is_bit);
    }
    // A picture may be drawn in digits too, but then it has a start. An `E` may be an exponent.
    let has_numbers = characters.has_any("0123456789")
        && (characters.has_any(",;\t") || !characters.has_any("#SABsab"));
    let has_both_bits = characters.has('0') && characters.has('1') && !characters.has_any("#.");
    let is_word_value = |field: &str| {
        let word = field.trim_matches([' ', '"']);
        let is_named = || legend.named(word, SymbolKind::Values).is_some();
        boolean(word).is_some()
            || (word.chars().nth(1).is_some()
                && word.chars().all(char::is_alphabetic)
                && is_named())
    };
    let has_words = Fields::of(rows.first(), false).iter().any(is_word_value);
    has_numbers || has_words || (has_both_bits && legend.wall.is_none())
}

fn is_boxes(top: &str, characters: &Symbols) -> bool {
    let is_line = |c| ('\u{2500}'..='\u{257f}').contains(&c);
    // One such character alone is the wall of a picture.
    let corner = top.chars().next().filter(|&c| is_line(c));
    corner.is_some()
        && characters
            .find(|c| is_line(c) && Some(c) != corner)
            .is_some()
}

fn is_underscores(top: &str, characters: &Symbols) -> bool {
    top.contains('_')
        && top.chars().all(|c| "_ .,".contains(c))
        && characters.has('|')
        && !characters.has('#')
}

fn is_lines(top: &str, characters: &Symbols) -> bool {
    top.starts_with(lines::POSTS) && characters.has_any("-|")
}

/// Whether one separator stands between all cells, as in `S . #`.
fn is_spaced(rows: Rows<'_>, characters: &Symbols<'_>, legend: &Legend) -> bool {
    let can_separate = |c: &char| " \t,;".contains(*c) && legend.floor != Some(c.to_string());
    let Some(separator) = rows.first().chars().nth(1).filter(can_separate) else {
        return false;
    };
    // In a tiny picture with no dots, the spaces are more likely its floor.
    let tiny = rows.iter().nth(2).is_none() || rows.iter().all(|row| row.chars().nth(4).is_none());
    (separator != ' ' || characters.has('.') || !tiny)
        && rows
            .iter()
            .all(|row| row.chars().skip(1).step_by(2).all(|c| c == separator))
}
