//! Gradebooks as people save them, and those that must be refused.

use std::fs;

use crate::support::assert_has;
use crate::support::folder::Folder;
use crate::support::run::finish;

const CANVAS: &str = "ann_1_90_notes.txt";
const MOODLE: &str = "Ann_1_assignsubmission_file/notes.txt";
const GRADE: &str = "grade export --zero-unrun --gradebook in.csv --filled out.csv";

/// A class of one, with the id 1 and a score of 0. In the sheet, `@` is where the mark belongs.
fn class(upload: &str, sheet: &[u8]) -> Folder {
    let folder = Folder::new();
    folder.write(&format!("export/{upload}"), "");
    folder.write("in.csv", with_mark(sheet, ""));
    folder
}

fn with_mark(sheet: &[u8], mark: &str) -> Vec<u8> {
    sheet
        .split(|&byte| byte == b'@')
        .collect::<Vec<_>>()
        .join(mark.as_bytes())
}

#[test]
fn only_the_mark_changes() {
    let sheets: &[(&str, &[u8], &str, &str)] = &[
        (
            CANVAS,
            b"Student;ID;Mazes (7)\r\nPoints Possible;;10,00\r\nLee, Ann;1;@\r\n",
            "",
            "0,00",
        ),
        (
            CANVAS,
            b"Student\tID\tMazes (7)\nPoints Possible\t\t10\nAnn Ren\xe9e\t1\t@\n",
            "",
            "0.00",
        ),
        (
            CANVAS,
            b"Term 1,,\n,,\n STUDENT , id ,Mazes (7)\npoints possible,,5\nAnn, 1.0 ,@\n,,\n",
            "",
            "0.00",
        ),
        (
            CANVAS,
            b"Student,ID,A (7),A (8)\nPoints Possible,,1,1\nAnn,1,,@\n",
            "A (8)",
            "0.00",
        ),
        (
            MOODLE,
            b"Grade,Full name,Maximum Grade,Identifier\n@,Ann,10,Participant 1\n",
            "",
            "0.00",
        ),
        (
            MOODLE,
            b"ID,Name,Status,Bewertung,Bestwertung\nTeilnehmer/in1,Ann,-,@,\"100,00\"\n",
            "Bewertung",
            "\"0,00\"",
        ),
    ];
    for &(upload, sheet, column, mark) in sheets {
        let folder = class(upload, sheet);
        let mut grade = folder.command(GRADE);
        if !column.is_empty() {
            grade.args(["--column", column]);
        }
        finish(&mut grade, b"").expect(1);
        let filled = fs::read(folder.path("out.csv")).unwrap();
        assert_eq!(
            filled.escape_ascii().to_string(),
            with_mark(sheet, mark).escape_ascii().to_string()
        );
    }
}

#[test]
fn a_gradebook_that_does_not_fit_is_refused_before_any_grading() {
    let sheets: &[(&str, &[u8], &str)] = &[
        (
            CANVAS,
            b"Student,ID,A (7)\nPoints Possible,,5\nBo,2,\n",
            "in.csv: it has no row for ann (id 1)",
        ),
        (
            CANVAS,
            b"Student,ID,A (7),B (8)\nAnn,1,,\n",
            "--column with one of \"A (7)\", \"B (8)\"",
        ),
        (
            CANVAS,
            b"Student,ID,Final Score\nAnn,1,\n",
            "it has no assignment",
        ),
        (
            CANVAS,
            b"Student,ID,A (7)\nAnn,1,\n",
            "no row \"Points Possible\"",
        ),
        (
            MOODLE,
            b"Identifier,Grade\nParticipant 1,\n",
            "no column \"Maximum Grade\"",
        ),
        (
            CANVAS,
            b"Student,ID,A (7)\r\n\r\nPoints Possible,,0\r\nAnn,1,",
            "line 3: expected the max",
        ),
        (
            CANVAS,
            b"Student,ID,A (7)\nPoints Possible,,\"1,000\"\nAnn,1,",
            "but found \"1,000\"",
        ),
        (
            CANVAS,
            b"Identifier,Grade\nParticipant 1,\n",
            "expected Canvas's gradebook",
        ),
        (CANVAS, b"\xff\xfeS\0t\0", "save it as \"CSV UTF-8\""),
        (CANVAS, b"", "expected Canvas's gradebook"),
        (
            MOODLE,
            b"Identifier,Full name,Grade,Maximum Grade\nParticipant 1,Lee, Ann,,5\n",
            "line 2 has more cells",
        ),
        (
            MOODLE,
            b"ID,Name,Status,Note,Max\nTeilnehmer 1,Ann,-,,10\n",
            "with one of \"Note\"\n",
        ),
        (
            MOODLE,
            b"Student,ID,Section,A (7)\nAnn,1,,\n",
            "expected Moodle's offline grading",
        ),
        (
            "ann/notes.txt",
            b"Student,ID,A (7)\nAnn,1,\n",
            "needs the export of Canvas or Moodle",
        ),
    ];
    for &(upload, sheet, message) in sheets {
        let folder = class(upload, sheet);
        assert_has(&folder.refusal(GRADE), message);
        assert!(!folder.path("out.csv").exists());
    }
}

#[test]
fn no_output_replaces_the_gradebook_or_another_output() {
    let folder = class(CANVAS, b"Student,ID,A (7)\nPoints Possible,,5\nAnn,1,\n");
    for (flags, message) in [
        ("--filled ./in.csv", "this is read"),
        ("--filled out.csv --csv in.csv", "this is read"),
        ("--filled out.csv --csv export/../out.csv", "two outputs"),
    ] {
        let words = format!("grade export --gradebook in.csv {flags}");
        assert_has(&folder.refusal(&words), message);
    }
}

#[test]
fn a_column_that_holds_something_else_is_not_filled() {
    let english = "Identifier,Name,Status,Grade,Maximum Grade,Feedback";
    for headings in [english, "ID,Name,Status,Note,Max,Feedback"] {
        let folder = class(
            MOODLE,
            format!("{headings}\nParticipant 1,Ann,Late,,10,\n").as_bytes(),
        );
        for column in ["Status", "Max", "Feedback"] {
            assert_has(
                &folder.refusal(&format!("{GRADE} --column {column}")),
                "no column to fill",
            );
        }
    }
    let folder = class(
        MOODLE,
        b"ID,Name,Status,Note,Max\nNr 1,Ann,-,,10\nNr 2,Bo,-,,?\n",
    );
    assert_has(
        &folder.refusal(&format!("{GRADE} --column Note")),
        "line 3: expected the maximum",
    );
}
