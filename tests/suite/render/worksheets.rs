//! Worksheets and their keys.

use powermaze::{Generator, Paper, Problem, Worksheet};

use crate::support::oracle::Oracle;

fn worksheet(generator: Generator, count: usize) -> Worksheet {
    Worksheet::new(
        generator
            .generate_many(count)
            .collect::<Result<_, _>>()
            .unwrap(),
    )
}

/// Each piece of text that a PDF shows. Its pages are not compressed.
fn texts(pdf: &[u8]) -> Vec<String> {
    let pdf = String::from_utf8_lossy(pdf);
    let shown = pdf
        .lines()
        .filter_map(|line| line.strip_prefix('(')?.strip_suffix(") Tj"));
    shown.map(String::from).collect()
}

#[test]
fn sheets_give_the_rules_and_the_key_gives_the_answers() {
    let usual = || Generator::new(5, 5).seed(3);
    let generators = [
        usual(),
        usual().unique(1).doors(),
        usual().unique(2),
        usual().problem(Problem::BombMan).power(12),
        usual().problem(Problem::Obstacles).density(1.0),
    ];
    let both = generators.map(|generator| {
        let worksheet = worksheet(generator, 1);
        let [sheet, key] =
            [worksheet.to_pdf(), worksheet.key_to_pdf()].map(|pdf| texts(&pdf.unwrap()));
        format!("{}\n{}\n", sheet.join(" | "), key.join(" | "))
    });
    insta::assert_snapshot!(both.join("\n"));
}

#[test]
fn the_key_has_each_seed_and_the_oracles_length() {
    let generator = Generator::new(8, 8).unique(2).seed(40);
    let key = texts(
        &worksheet(generator.clone(), 9)
            .per_page(4)
            .key_to_pdf()
            .unwrap(),
    );
    for (index, made) in generator.generate_many(9).enumerate() {
        let (seed, file) = made.unwrap();
        let length = Oracle::new(file.maze(), file.start().unwrap(), 2).length(file.end().unwrap());
        let at = key
            .iter()
            .position(|text| *text == format!("Maze {}", index + 1))
            .unwrap();
        let answer = format!("Budget 2. Length {}, crossing 2 walls.", length.unwrap());
        assert_eq!(key[at + 1..at + 3], [format!("Seed {seed}"), answer]);
    }
}

#[test]
fn only_the_key_draws_the_path() {
    let worksheet = worksheet(Generator::new(5, 5).unique(1).seed(0), 1);
    let has_blue = |pdf: Vec<u8>| String::from_utf8_lossy(&pdf).contains("0 0.447 0.698 RG");
    assert!(has_blue(worksheet.key_to_pdf().unwrap()) && !has_blue(worksheet.to_pdf().unwrap()));
    assert!(Worksheet::new(Vec::new()).to_pdf().is_err());
}

#[test]
#[ignore = "needs Poppler"]
fn a_pdf_reader_finds_every_page_and_nothing_in_the_margins() {
    let folder = tempfile::tempdir().unwrap();
    let generator = Generator::new(9, 14)
        .problem(Problem::BombMan)
        .power(7)
        .seed(u64::MAX - 9);
    for (per_page, &paper) in (1..=6).zip(Paper::ALL.iter().cycle()) {
        let worksheet = worksheet(generator.clone(), 7)
            .paper(paper)
            .per_page(per_page)
            .coordinates();
        for pdf in [worksheet.to_pdf(), worksheet.key_to_pdf()] {
            let file = folder.path().join("sheets.pdf");
            std::fs::write(&file, pdf.unwrap()).unwrap();
            let output = std::process::Command::new("pdftoppm")
                .args(["-gray", "-r", "36"])
                .arg(file)
                .output()
                .unwrap();
            assert_eq!(String::from_utf8_lossy(&output.stderr), "");

            let (width, height) = if paper == Paper::A4 {
                (298, 421)
            } else {
                (306, 396)
            };
            let header = format!("P5\n{width} {height}\n255\n");
            let pages: Vec<&[u8]> = output
                .stdout
                .chunks(header.len() + width * height)
                .collect();
            assert_eq!(pages.len(), 7usize.div_ceil(per_page));
            for pixels in pages
                .iter()
                .map(|page| page.strip_prefix(header.as_bytes()).unwrap())
            {
                let inked: Vec<usize> = (0..pixels.len()).filter(|&at| pixels[at] < 255).collect();
                // 14 pixels are 10 mm.
                let within = |at: &usize| {
                    (14..width - 14).contains(&(at % width))
                        && (14..height - 14).contains(&(at / width))
                };
                assert!(inked.len() > 1000 && inked.iter().all(within));
            }
        }
    }
}
