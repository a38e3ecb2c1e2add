//! Books and worksheets from the command.

use std::fs;

use powermaze::{Generator, MazeFile, Worksheet};

use super::pdf::{text_of_pages, turned_pages};
use crate::support::assert_has;
use crate::support::run::run_in;

#[test]
fn the_command_and_the_library_make_the_same_book() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("serif.ttf"), dejavu::serif::regular()).unwrap();
    let words = "generate --size 40x120 --seed 1 --count 2 --book --title łatwy --font serif.ttf";
    run_in(folder.path(), &format!("{words} -o book.pdf --key key.pdf")).expect(0);

    let mazes = Generator::new(40, 120).seed(1).generate_many(2);
    let book = Worksheet::new(mazes.map(Result::unwrap).collect()).book();
    let book = book.title("łatwy").font(dejavu::serif::regular()).unwrap();
    let pdf = book.to_pdf().unwrap();
    assert!(fs::read(folder.path().join("book.pdf")).unwrap() == pdf);
    assert!(fs::read(folder.path().join("key.pdf")).unwrap() == book.key_to_pdf().unwrap());
    // Both answers fit on one upright page.
    assert_eq!(turned_pages(&pdf), [true, true, false]);
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn a_book_of_a_folder_has_its_levels_in_order_and_then_the_answers() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("levels")).unwrap();
    let names = ["уровень-2.txt", "уровень-9.txt", "уровень-10.txt"];
    let levels: [MazeFile; 3] = [
        Generator::new(5, 5).seed(1).generate().unwrap(),
        Generator::new(9, 9).unique(2).seed(1).generate().unwrap(),
        "S#E".parse().unwrap(),
    ];
    for (name, level) in names.iter().zip(&levels) {
        fs::write(folder.path().join("levels").join(name), level.to_string()).unwrap();
    }

    run_in(
        folder.path(),
        "show levels --book --title Λαβύρινθος -o a.pdf",
    )
    .expect(0);
    let pages = text_of_pages(&fs::read(folder.path().join("a.pdf")).unwrap());

    let [first, second] = [0, 1].map(|index| levels[index].stats().difficulty.unwrap());
    let rules = "Find the shortest way from S to E. You may cross up to two thin walls.";
    assert_eq!(
        pages[..3],
        [
            format!("Λαβύρινθος Maze 1 Difficulty {first} E S 1"),
            format!("Λαβύρινθος Maze 2 Difficulty {second} {rules} E S 2"),
            "Λαβύρινθος Maze 3 E S 3".into(),
        ]
    );

    let [first, second] = [0, 1].map(|index| levels[index].solve().unwrap().unwrap().length());
    let unique = "This is the only shortest path.";
    let answers = [
        "Answers Λαβύρινθος".into(),
        format!("Maze 1 уровень-2.txt {first} steps. {unique} E S"),
        format!("Maze 2 уровень-9.txt {second} steps, crossing 2 walls. {unique} E S"),
        "Maze 3 уровень-10.txt There is no path. E S 4".into(),
    ];
    assert_eq!(pages[3..], [answers.join(" ")]);
}

#[test]
#[ignore = "needs Poppler and qpdf"]
fn show_makes_a_worksheet_and_a_key_of_a_folder_and_a_picture_of_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for words in [
        "generate --size 6x6 --unique --power 1 --seed 1 --count 3 -o own",
        "show own -o sheets.pdf --key key.pdf --per-page 2 --title Mazes",
        "show own/maze-1.txt -o one.pdf",
    ] {
        run_in(folder.path(), words).expect(0);
    }
    let [sheets, key, one] = ["sheets.pdf", "key.pdf", "one.pdf"]
        .map(|name| text_of_pages(&fs::read(folder.path().join(name)).unwrap()).join(" "));

    assert_eq!(sheets.matches("Mazes").count(), 2);
    assert_eq!(sheets.matches("Steps").count(), 3);
    assert_has(&key, "Maze 3 maze-3.txt");
    assert_eq!(one, "E S BUDGET 1");
}

#[test]
fn a_book_that_cannot_be_made_says_why_and_leaves_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("迷.txt"), "S.E").unwrap();
    fs::write(folder.path().join("font.pdf"), dejavu::serif::regular()).unwrap();

    let generate = "generate --size 5x5 --seed 1";
    for (words, refusal) in [
        (
            format!("{generate} --book -o a.png"),
            "--book needs -o with one file that ends in .pdf",
        ),
        (format!("{generate} --font font.pdf"), "--font needs -o"),
        (
            format!("{generate} --font absent.ttf -o a.pdf"),
            "absent.ttf: ",
        ),
        (
            format!("{generate} --font 迷.txt -o a.pdf"),
            "迷.txt: this is not a TrueType or OpenType font",
        ),
        (
            format!("{generate} --font font.pdf -o font.pdf"),
            "this is read",
        ),
        (
            "generate --size 200x200 --book -o a.pdf".into(),
            "in a book, the rooms of a 200x200 maze",
        ),
        (
            "show 迷.txt --book".into(),
            "needs -o with a file that ends in .pdf",
        ),
        (
            "show 迷.txt --book -o a.pdf".into(),
            "has '迷', which the built-in font lacks; give --font",
        ),
    ] {
        assert_has(&run_in(folder.path(), &words).expect(2).err, refusal);
        assert_eq!(folder.path().read_dir().unwrap().count(), 2, "{words}");
    }
}
