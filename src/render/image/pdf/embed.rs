//! Putting a font in a PDF, so that its text can be shown, searched and copied.
//!
//! A page names each glyph by a code of two bytes. PDF calls that a *composite* font, and it takes five
//! objects: the font, the widths of its glyphs, a description, the font file, and a map from codes back
//! to letters.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use ttf_parser::{RawFace, Tag, name_id};

use super::fonts::Font;
use crate::error::MazeError;

/// Says that the codes are the font's own glyph numbers, and follow no standard set of characters.
const OWN_CODES: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// PDF measures a glyph in thousandths of the font's size.
const UNITS: f32 = 1000.0;
/// The thickness of an upright stroke. PDF requires it, but only uses it to imitate a missing font.
const USUAL_STEM: f32 = 80.0;

/// Writes the glyphs that were used, and gives the object that pages refer to. New objects get their
/// numbers from `next`.
pub(super) fn embed(font: &Font, pdf: &mut Pdf, next: &mut Ref) -> Result<Ref, MazeError> {
    let font_id = next.bump();
    let glyphs_id = next.bump();
    let description_id = next.bump();
    let file_id = next.bump();
    let letters_id = next.bump();
    let name = subset_name(font);
    let name = Name(name.as_bytes());

    pdf.type0_font(font_id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs_id)
        .to_unicode(letters_id);
    pdf.stream(letters_id, &map_to_letters(font));

    // An OpenType font holds its outlines in one of two forms, which PDF stores differently.
    let file = font.subset_file()?;
    let kind = match cff_outlines(&file) {
        Some(outlines) => {
            pdf.stream(file_id, outlines)
                .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
            describe(font, name, pdf, description_id).font_file3(file_id);
            CidFontType::Type0
        }
        None => {
            pdf.stream(file_id, &file)
                .pair(Name(b"Length1"), file.len() as i32);
            describe(font, name, pdf, description_id).font_file2(file_id);
            CidFontType::Type2
        }
    };

    let mut glyphs = pdf.cid_font(glyphs_id);
    glyphs
        .subtype(kind)
        .base_font(name)
        .system_info(OWN_CODES)
        .font_descriptor(description_id);
    if kind == CidFontType::Type2 {
        glyphs.cid_to_gid_map_predefined(Name(b"Identity"));
    }
    let mut widths = glyphs.widths();
    for glyph in font.letters.values() {
        widths.consecutive(glyph.code, [glyph.width * UNITS]);
    }
    widths.finish();
    Ok(font_id)
}

/// The outlines of a font in the Compact Font Format, or `None` for TrueType outlines.
fn cff_outlines(file: &[u8]) -> Option<&[u8]> {
    RawFace::parse(file, 0)
        .ok()?
        .table(Tag::from_bytes(b"CFF "))
}

/// What a reader needs to turn the codes on a page back into text.
fn map_to_letters(font: &Font) -> Vec<u8> {
    // Letters that look alike may share a glyph, and a code can stand for only one of them.
    let mut letters = BTreeMap::new();
    for (&letter, glyph) in &font.letters {
        letters.entry(glyph.code).or_insert(letter);
    }

    let mut map = UnicodeCmap::new(Name(b"Letters"), OWN_CODES);
    for (code, letter) in letters {
        map.pair(code, letter);
    }
    map.finish().into_vec()
}

/// Writes the font's overall measures. The caller adds the font file.
fn describe<'p>(
    font: &Font,
    name: Name,
    pdf: &'p mut Pdf,
    id: Ref,
) -> pdf_writer::writers::FontDescriptor<'p> {
    let face = &font.face;
    let scale = UNITS / f32::from(face.units_per_em());
    let bounds = face.global_bounding_box();
    let [left, bottom, right, top] = [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max]
        .map(|length| f32::from(length) * scale);
    let capital_height = face.capital_height().unwrap_or(face.ascender());

    let mut description = pdf.font_descriptor(id);
    description
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(left, bottom, right, top))
        .italic_angle(face.italic_angle())
        .ascent(f32::from(face.ascender()) * scale)
        .descent(f32::from(face.descender()) * scale)
        .cap_height(f32::from(capital_height) * scale)
        .stem_v(USUAL_STEM);
    description
}

/// A name such as `KQWZAB+DejaVuSansCondensed`. PDF asks for six capitals that differ between subsets,
/// so that a program that joins two files does not take one subset for the other.
fn subset_name(font: &Font) -> String {
    // Any hash will do. This is the one that Java uses for strings.
    let mut hash: u32 = 0;
    for glyph in font.subset.remapped_gids() {
        hash = hash.wrapping_mul(31).wrapping_add(u32::from(glyph));
    }

    // The tag is the last six digits of the hash in base 26, with `A` for 0.
    let mut tag = String::new();
    for _ in 0..6 {
        tag.push(char::from(b'A' + (hash % 26) as u8));
        hash /= 26;
    }

    let names = font.face.names().into_iter();
    let own_name = names
        .filter(|name| name.name_id == name_id::POST_SCRIPT_NAME)
        .find_map(|name| name.to_string());
    let mut own_name = own_name.unwrap_or_else(|| "Font".into());
    own_name.retain(|c| c.is_ascii_graphic());
    format!("{tag}+{own_name}")
}
