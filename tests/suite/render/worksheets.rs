//! Worksheets and their keys, and the fonts and pages that books share with them.

use powermaze::{Algorithm, Generator, Paper, Problem, Worksheet};

use super::pdf::{pages_with_clear_margins, text_of_pages, turned_pages};
use crate::support::oracle::Oracle;

fn worksheet(generator: Generator, count: usize) -> Worksheet {
    Worksheet::new(
        generator
            .generate_many(count)
            .collect::<Result<_, _>>()
            .unwrap(),
    )
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn sheets_give_the_rules_and_the_key_gives_the_answers() {
    let usual = Generator::new(5, 5).seed(3);
    let generators = [
        usual.clone(),
        usual.clone().unique(1).doors(),
        usual.clone().unique(2),
        usual.clone().problem(Problem::BombMan).power(12),
        usual.problem(Problem::Obstacles).density(1.0),
    ];
    let both = generators.map(|generator| {
        let worksheet = worksheet(generator, 1);
        let sheet = text_of_pages(&worksheet.to_pdf().unwrap());
        let key = text_of_pages(&worksheet.key_to_pdf().unwrap());
        format!("{}\n{}\n", sheet[0], key[0])
    });
    insta::assert_snapshot!(both.join("\n"));
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn the_key_has_each_seed_and_the_oracles_length() {
    let generator = Generator::new(8, 8).unique(2).seed(40);
    let key = worksheet(generator.clone(), 9).per_page(4).key_to_pdf();
    let pages = text_of_pages(&key.unwrap());

    for (index, made) in generator.generate_many(9).enumerate() {
        let (seed, file) = made.unwrap();
        let oracle = Oracle::new(file.maze(), file.start().unwrap(), 2);
        let length = oracle.length(file.end().unwrap()).unwrap();
        let number = index + 1;
        let answer =
            format!("Maze {number} Seed {seed} Budget 2. Length {length}, crossing 2 walls.");
        assert!(pages[index / 4].contains(&answer), "{answer}: {pages:?}");
    }
}

#[test]
fn each_page_is_turned_if_its_mazes_fit_better_that_way() {
    let sizes = [(120, 40), (40, 120), (20, 20), (15, 30), (2, 5)];
    let mazes = sizes.map(|(rows, columns)| {
        let maze = Generator::new(rows, columns).seed(1).generate();
        (1, maze.unwrap())
    });
    let worksheet = Worksheet::new(mazes.to_vec());
    // The last maze is wide too, but its rooms are already as large as they ever get.
    let expected = [false, true, false, true, false];
    assert_eq!(turned_pages(&worksheet.to_pdf().unwrap()), expected);
    assert_eq!(turned_pages(&worksheet.key_to_pdf().unwrap()), expected);
}

#[test]
fn square_mazes_turn_the_page_only_if_they_must() {
    for (side, is_turned) in [(20, false), (60, true)] {
        let two = worksheet(Generator::new(side, side).seed(1), 2).per_page(2);
        assert_eq!(turned_pages(&two.to_pdf().unwrap()), [is_turned]);
    }
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn titles_and_names_can_be_searched() {
    let maze = Generator::new(4, 4).seed(1).generate().unwrap();
    for (given, printed) in [
        ("Labirynt łatwy", "Labirynt łatwy"),
        ("Λαβύρινθος № 1", "Λαβύρινθος № 1"),
        ("Лёгкий лабиринт", "Лёгкий лабиринт"),
        ("Mê cung dễ", "Mê cung dễ"),
        ("cafe\u{301}", "café"),
        (r") Tj \ (<</x", r") Tj \ (<</x"),
    ] {
        let worksheet = Worksheet::named(vec![(given.into(), maze.clone())]).title(given);
        let key = text_of_pages(&worksheet.key_to_pdf().unwrap());
        let expected = format!("{printed} Maze 1 {printed} Budget");
        assert!(key[0].starts_with(&expected), "{key:?}");
    }
}

/// DejaVu Serif has this arrow, and the built-in font does not.
const RARE_ARROW: &str = "⤀";

#[test]
#[ignore = "needs Poppler and qpdf"]
fn a_given_font_adds_its_letters_and_no_more_than_those() {
    let font = dejavu::serif::regular();
    let maze = Generator::new(4, 4).seed(1).generate().unwrap();
    // This font lacks the chess knight, which then comes from the built-in one.
    let text = format!("a{RARE_ARROW}♞z");
    let worksheet = Worksheet::named(vec![(text.clone(), maze)]).title(&text);

    let pdf = worksheet.font(font).unwrap().key_to_pdf().unwrap();
    assert!(text_of_pages(&pdf)[0].starts_with(&format!("{text} Maze 1 {text}")));
    assert!(pdf.len() < font.len() / 4, "{} bytes", pdf.len());
}

#[test]
fn a_letter_that_would_be_misprinted_is_named() {
    let plain = worksheet(Generator::new(4, 4).seed(1), 1);
    let with_font = plain.clone().font(dejavu::serif::regular()).unwrap();
    let rare_name = Worksheet::named(vec![("迷.txt".into(), "S.E".parse().unwrap())]);
    // The sheets do not show the name, so there it does no harm.
    assert!(rare_name.to_pdf().is_ok());
    assert!(with_font.clone().title(RARE_ARROW).to_pdf().is_ok());

    let refused = [
        plain.clone().title(RARE_ARROW),
        with_font.title("迷路"),
        plain.clone().title("מבוך"),
        plain.title("one\ntwo"),
        rare_name.book(),
    ];
    let errors = refused.map(|worksheet| worksheet.to_pdf().unwrap_err().to_string());
    assert_eq!(
        errors,
        [
            "the title has '⤀', which the built-in font lacks; give `font` a font that has it",
            "the title has '迷', which neither the built-in font nor `font` has",
            "the title has 'מ', but scripts that run from right to left or join their letters cannot be printed",
            "the title has '\\n', which cannot be printed",
            "the name `迷.txt` has '迷', which the built-in font lacks; give `font` a font that has it",
        ]
    );
}

#[test]
fn a_font_that_is_damaged_or_may_not_be_embedded_is_refused() {
    let font = dejavu::serif::regular();
    let sheet = worksheet(Generator::new(4, 4).seed(1), 1).title(RARE_ARROW);
    for length in [0, 100, 1000, font.len() / 2] {
        assert!(sheet.clone().font(&font[..length]).is_err(), "{length}");
    }

    // The font's list of tables says where OS/2 starts. Its ninth and tenth bytes hold the terms.
    let entry = font.windows(4).position(|tag| tag == b"OS/2").unwrap();
    let table = u32::from_be_bytes(font[entry + 8..entry + 12].try_into().unwrap());
    let mut restricted = font.to_vec();
    restricted[table as usize + 9] = 2;
    let error = sheet.font(restricted).unwrap_err().to_string();
    assert!(error.contains("licence"), "{error}");
}

/// A book of mazes with no inner walls, which are quick to draw. Each size is rows and columns.
fn book_of_sizes(sizes: &[(usize, usize)]) -> Worksheet {
    let mut mazes = Vec::new();
    for &(rows, columns) in sizes {
        let open = Generator::new(rows, columns).algorithm(Algorithm::Scatter);
        mazes.push((0, open.density(0.0).seed(0).generate().unwrap()));
    }
    Worksheet::new(mazes).book()
}

#[test]
fn the_limit_on_rooms_counts_each_maze_at_its_own_size() {
    // As many mazes of the largest size would be over the limit.
    let mut rising = vec![(2, 2); 600];
    rising.push((100, 90));
    assert!(book_of_sizes(&rising).to_pdf().is_ok());

    let error = book_of_sizes(&[(1000, 1000); 6]).to_pdf().unwrap_err();
    assert_eq!(
        error.to_string(),
        "one PDF holds at most 5000000 rooms, and these mazes have 6000000"
    );
}

#[test]
fn a_crowded_page_names_the_maze_that_does_not_fit() {
    let (long, large) = ((5, 110), (100, 100));
    assert!(book_of_sizes(&[long, long]).per_page(2).to_pdf().is_ok());

    for sizes in [[long, large], [large, long]] {
        let error = book_of_sizes(&sizes).per_page(2).to_pdf().unwrap_err();
        assert!(error.to_string().contains("a 100x100 maze"), "{error}");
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
    let generator = Generator::new(9, 14)
        .problem(Problem::BombMan)
        .power(7)
        .seed(u64::MAX - 9);
    for (per_page, &paper) in (1..=6).zip(Paper::ALL.iter().cycle()) {
        let worksheet = worksheet(generator.clone(), 7)
            .title(&"Wide ".repeat(20))
            .paper(paper)
            .per_page(per_page)
            .coordinates();
        let sheets = 7usize.div_ceil(per_page);
        assert_eq!(
            pages_with_clear_margins(&worksheet.to_pdf().unwrap()),
            sheets
        );
        assert_eq!(
            pages_with_clear_margins(&worksheet.key_to_pdf().unwrap()),
            sheets
        );

        // Seven answers take two pages.
        let book = worksheet.book().to_pdf().unwrap();
        assert_eq!(pages_with_clear_margins(&book), sheets + 2);
    }
}
