//! The fonts of one PDF: which font each letter comes from, how wide it is, and which ones were used.
//!
//! A *glyph* is a font's drawing of a letter. Text is written as one glyph for each letter, from left
//! to right. That is right for Latin, Greek, Cyrillic, Chinese, Japanese and Korean, among others.

use std::collections::BTreeMap;

use subsetter::GlyphRemapper;
use ttf_parser::{Face, GlyphId, Permissions};
use unicode_normalization::UnicodeNormalization;

use crate::error::MazeError;
use crate::text::{Message, Setting, text, visible};

// The place of each font in `Fonts::all`.
const REGULAR: usize = 0;
const BOLD: usize = 1;
const USERS: usize = 2;

/// The look of some text.
#[derive(Clone, Copy)]
pub enum Typeface {
    Regular,
    Bold,
    /// The user's font if there is one, and else bold.
    Title,
}

impl Typeface {
    /// The fonts in which to look for a letter, the best first.
    fn fonts(self) -> [usize; 3] {
        match self {
            Typeface::Regular => [REGULAR, USERS, BOLD],
            Typeface::Bold => [BOLD, USERS, REGULAR],
            Typeface::Title => [USERS, BOLD, REGULAR],
        }
    }
}

/// The built-in font in two weights, and perhaps one of the user's.
pub struct Fonts<'a> {
    pub(super) all: Vec<Font<'a>>,
}

/// One font file, and the letters that have been taken from it.
pub(super) struct Font<'a> {
    pub data: &'a [u8],
    pub face: Face<'a>,
    /// Numbers the glyphs that are used, as they will be numbered in the PDF.
    pub subset: GlyphRemapper,
    /// In a fixed order, so that the same pages always give the same file.
    pub letters: BTreeMap<char, Glyph>,
}

#[derive(Clone, Copy)]
pub(super) struct Glyph {
    /// The place of its font in [`Fonts::all`].
    pub font: usize,
    /// Its number in the subset of that font.
    pub code: u16,
    /// As a share of the font's size.
    pub width: f32,
}

impl<'a> Fonts<'a> {
    /// The built-in fonts, and the user's if the bytes of its file are given.
    ///
    /// # Errors
    /// If the user's font is not one that can go into a PDF.
    pub fn new(users_font: Option<&'a [u8]>) -> Result<Fonts<'a>, MazeError> {
        // The condensed DejaVu leaves space for a line of instructions in half a page's width.
        let mut all = vec![
            Font::parse(dejavu::sans_condensed::regular())?,
            Font::parse(dejavu::sans_condensed::bold())?,
        ];
        if let Some(data) = users_font {
            let font = Font::parse(data)?;
            font.check_can_be_embedded()?;
            all.push(font);
        }
        Ok(Fonts { all })
    }

    /// Refuses a user's text that would not be printed as it reads. `what` names it, as "the title".
    pub fn check(&self, what: &str, users_text: &str) -> Result<(), MazeError> {
        for letter in users_text.nfc() {
            if let Some(problem) = self.problem_with(letter) {
                let place = format!("{what} has {letter:?}, ");
                return Err(MazeError::invalid(text(place) + problem));
            }
        }
        Ok(())
    }

    /// Why a letter cannot be printed, as the end of a sentence. It is `None` if the letter is fine.
    fn problem_with(&self, letter: char) -> Option<Message> {
        // `visible` changes only control characters, and those that hide or reorder text.
        let spelt = letter.to_string();
        let is_invisible = visible(&spelt) != spelt;

        let font = Setting::Named("font");
        if is_invisible {
            Some(text("which cannot be printed"))
        } else if needs_shaping(letter) {
            Some(text(
                "but scripts that run from right to left or join their letters cannot be printed",
            ))
        } else if self.all.iter().any(|font| font.find(letter).is_some()) {
            None
        } else if self.all.len() > USERS {
            Some(text("which neither the built-in font nor ") + font + " has")
        } else {
            Some(text("which the built-in font lacks; give ") + font + " a font that has it")
        }
    }

    /// The width of a text, as a share of its font's size.
    pub fn width(&mut self, text: &str, typeface: Typeface) -> f32 {
        width_of(&self.glyphs(text, typeface))
    }

    /// The glyphs that spell a text, which must have passed [`check`](Self::check) if it is a user's.
    pub(super) fn glyphs(&mut self, text: &str, typeface: Typeface) -> Vec<Glyph> {
        // macOS stores the "é" of a file's name as "e" and an accent. `nfc` joins them again.
        text.nfc()
            .filter_map(|letter| self.glyph(letter, typeface))
            .collect()
    }

    /// Finds a letter's glyph, and adds it to the subset of its font.
    fn glyph(&mut self, letter: char, typeface: Typeface) -> Option<Glyph> {
        for place in typeface.fonts() {
            let Some(font) = self.all.get_mut(place) else {
                continue;
            };
            if let Some(&glyph) = font.letters.get(&letter) {
                return Some(glyph);
            }
            if let Some(id) = font.find(letter) {
                let advance = font.face.glyph_hor_advance(id).unwrap_or(0);
                let glyph = Glyph {
                    font: place,
                    code: font.subset.remap(id.0),
                    width: f32::from(advance) / f32::from(font.face.units_per_em()),
                };
                font.letters.insert(letter, glyph);
                return Some(glyph);
            }
        }
        None
    }
}

impl<'a> Font<'a> {
    /// Of a collection of fonts (`.ttc`), this takes the first.
    fn parse(data: &'a [u8]) -> Result<Font<'a>, MazeError> {
        let face = Face::parse(data, 0).map_err(|error| {
            MazeError::invalid(format!("this is not a TrueType or OpenType font: {error}"))
        })?;
        Ok(Font {
            data,
            face,
            subset: GlyphRemapper::new(),
            letters: BTreeMap::new(),
        })
    }

    fn check_can_be_embedded(&self) -> Result<(), MazeError> {
        // A font's maker states in its OS/2 table what a document may carry.
        let is_forbidden = self.face.tables().os2.is_some_and(|terms| {
            terms.permissions() == Some(Permissions::Restricted)
                || !terms.is_subsetting_allowed()
                || !terms.is_outline_embedding_allowed()
        });
        if is_forbidden {
            return Err(MazeError::invalid(
                "this font's licence does not let its letters be put in a PDF",
            ));
        }

        // An empty subset shows, before any work, whether the font is of a kind that can be cut down.
        self.subset_file()?;
        Ok(())
    }

    /// A font file with only the glyphs that were used.
    pub fn subset_file(&self) -> Result<Vec<u8>, MazeError> {
        subsetter::subset(self.data, 0, &self.subset).map_err(|error| {
            MazeError::invalid(format!("the font cannot be put in a PDF: {error}"))
        })
    }

    /// The letter's glyph. One with no outline, such as a coloured emoji, would be printed as a blank,
    /// so it does not count.
    fn find(&self, letter: char) -> Option<GlyphId> {
        let id = self.face.glyph_index(letter)?;
        let is_drawn = letter.is_whitespace() || self.face.glyph_bounding_box(id).is_some();
        // Glyph 0 is the box that stands for a missing letter.
        if is_drawn && id.0 != 0 {
            Some(id)
        } else {
            None
        }
    }
}

/// The width of a run of glyphs, as a share of the font's size.
pub(super) fn width_of(glyphs: &[Glyph]) -> f32 {
    glyphs.iter().map(|glyph| glyph.width).sum()
}

/// Whether a letter's script runs from right to left, or joins, stacks or reorders its letters. One
/// glyph after another would misspell it. These are blocks of Unicode.
fn needs_shaping(letter: char) -> bool {
    matches!(
        letter,
        '\u{590}'..='\u{109f}' // Hebrew, Arabic, the scripts of India, Thai, Tibetan, Myanmar
        | '\u{1700}'..='\u{18af}' // The Philippines, Khmer, Mongolian
        | '\u{1900}'..='\u{1c4f}' // Limbu to Lepcha
        | '\u{a800}'..='\u{aaff}' // Syloti Nagri to Tai Viet
        | '\u{abc0}'..='\u{abff}' // Meetei Mayek
        | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefe}' // More forms of Hebrew and Arabic
        | '\u{10800}'..='\u{11fff}' // Historic and rare scripts of both kinds
        | '\u{1e800}'..='\u{1efff}' // Mende Kikakui, Adlam, Arabic mathematics
    )
}
