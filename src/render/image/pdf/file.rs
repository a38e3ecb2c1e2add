//! Putting pages and their fonts together as a PDF file.

use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use super::embed::embed;
use super::fonts::Fonts;
use super::page::{FONT_NAMES, FinishedPage, Page};
use super::paper::{Orientation, PAGE_MARGIN, Paper, fitting_scale, printed_scale};
use crate::error::MazeError;
use crate::render::image::figure::Figure;
use crate::render::image::options::ImageOptions;

/// A file of these pages, which took their letters from `fonts`. A title that is not empty is what a
/// reader shows as the document's name.
pub fn document(pages: &[FinishedPage], fonts: &Fonts, title: &str) -> Result<Vec<u8>, MazeError> {
    // A PDF is a list of numbered objects that refer to each other.
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let catalog_id = next.bump();
    let page_list_id = next.bump();
    pdf.catalog(catalog_id).pages(page_list_id);
    if !title.is_empty() {
        pdf.document_info(next.bump()).title(TextStr(title));
    }

    let mut used_fonts: Vec<(Name, Ref)> = Vec::new();
    for (font, name) in fonts.all.iter().zip(FONT_NAMES) {
        if !font.letters.is_empty() {
            used_fonts.push((name, embed(font, &mut pdf, &mut next)?));
        }
    }

    let mut page_ids = Vec::new();
    for page in pages {
        let page_id = next.bump();
        let content_id = next.bump();
        let mut object = pdf.page(page_id);
        object
            .parent(page_list_id)
            .media_box(Rect::new(0.0, 0.0, page.size.0, page.size.1))
            .contents(content_id);
        object.resources().fonts().pairs(used_fonts.iter().copied());
        object.finish();
        pdf.stream(content_id, &page.content);
        page_ids.push(page_id);
    }
    pdf.pages(page_list_id)
        .count(page_ids.len() as i32)
        .kids(page_ids);
    Ok(pdf.finish())
}

/// A file with one figure on one page, which is turned if that makes the figure clearly larger.
pub fn single_page(
    figure: &Figure,
    options: ImageOptions,
    paper: Paper,
) -> Result<Vec<u8>, MazeError> {
    let orientation = Orientation::better(
        scale_on_page(figure, options, Orientation::Upright.size_of(paper)),
        scale_on_page(figure, options, Orientation::Turned.size_of(paper)),
    );
    let size = orientation.size_of(paper);

    let mut fonts = Fonts::new(None)?;
    let mut page = Page::new(size, &mut fonts);
    let top_middle = (size.0 / 2.0, PAGE_MARGIN);
    page.figure(figure, top_middle, scale_on_page(figure, options, size));
    document(&[page.finish()], &fonts, "")
}

fn scale_on_page(figure: &Figure, options: ImageOptions, (width, height): (f32, f32)) -> f32 {
    let space = (width - 2.0 * PAGE_MARGIN, height - 2.0 * PAGE_MARGIN);
    printed_scale(figure.layout, options, fitting_scale(figure.size(), space))
}
