//! Reading a PDF back, mostly with other people's programs.

use std::process::Command;

/// Runs a program on the PDF, and gives its output. It must succeed, and warn of nothing.
fn read_with(pdf: &[u8], program: &str, flags: &[&str], after_file: &[&str]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("pages.pdf");
    std::fs::write(&file, pdf).unwrap();

    let mut command = Command::new(program);
    let output = command.args(flags).arg(file).args(after_file).output();
    let output = output.unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stderr), "", "{program}");
    assert!(output.status.success(), "{program}");
    output.stdout
}

/// The words of each page in the order that they were drawn, with single spaces between them. The
/// file must pass `qpdf --check`.
pub fn text_of_pages(pdf: &[u8]) -> Vec<String> {
    read_with(pdf, "qpdf", &["--check"], &[]);

    let text = read_with(pdf, "pdftotext", &["-raw", "-enc", "UTF-8"], &["-"]);
    let text = String::from_utf8(text).unwrap();
    // A form feed ends each page.
    text.split_terminator('\x0c')
        .map(|page| Vec::from_iter(page.split_whitespace()).join(" "))
        .collect()
}

/// For each page, whether it is wider than it is tall.
pub fn turned_pages(pdf: &[u8]) -> Vec<bool> {
    let mut turned = Vec::new();
    for after in String::from_utf8_lossy(pdf)
        .split("/MediaBox [0 0 ")
        .skip(1)
    {
        let mut sides = after.split([' ', ']']).map(str::parse::<f32>);
        let width = sides.next().unwrap().unwrap();
        let height = sides.next().unwrap().unwrap();
        turned.push(width > height);
    }
    turned
}

/// Draws the pages and counts them. Each must have ink, but none within 10 mm of its edge.
pub fn pages_with_clear_margins(pdf: &[u8]) -> usize {
    /// 10 mm, at 36 pixels to the inch.
    const MARGIN: usize = 14;
    const WHITE: u8 = 255;

    let images = read_with(pdf, "pdftoppm", &["-gray", "-r", "36"], &[]);
    let mut rest = &images[..];
    let mut pages = 0;
    while !rest.is_empty() {
        // An image is three lines, of which the second has its size, and then a byte for each pixel.
        let pieces: Vec<&[u8]> = rest.splitn(4, |&byte| byte == b'\n').collect();
        let size = String::from_utf8_lossy(pieces[1]);
        let (width, height) = size.split_once(' ').unwrap();
        let width: usize = width.parse().unwrap();
        let height: usize = height.parse().unwrap();
        let pixels;
        (pixels, rest) = pieces[3].split_at(width * height);

        let inked: Vec<usize> = (0..pixels.len()).filter(|&at| pixels[at] < WHITE).collect();
        assert!(inked.len() > 1000);
        for at in inked {
            assert!((MARGIN..width - MARGIN).contains(&(at % width)));
            assert!((MARGIN..height - MARGIN).contains(&(at / width)));
        }
        pages += 1;
    }
    pages
}
