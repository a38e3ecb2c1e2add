//! The teacher has the last word.

use crate::support::assert_has;
use crate::support::folder::Folder;

const SHEET: &str = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
                     Participant 1,Ann,,10,\nParticipant 2,Bo,,10,earlier\n";
const GRADE: &str =
    "grade export --csv marks.csv --gradebook in.csv --filled out.csv --feedback back.zip";

/// Two students who handed in no solver.
fn class() -> Folder {
    let folder = Folder::new();
    folder.write("export/Ann_1_assignsubmission_file/notes.txt", "");
    folder.write("export/Bo_2_assignsubmission_file/notes.txt", "");
    folder.write("in.csv", SHEET);
    folder
}

#[test]
fn a_score_and_its_reason_reach_every_output_and_survive_resuming() {
    let folder = class();
    folder.write(
        "own.csv",
        "\u{feff}ID;Score;Reason\r\n1;4,5;=handed in on paper\r\n",
    );
    for flags in ["--overrides own.csv --zero-unrun", "--resume --zero-unrun"] {
        let summary = folder.run(&format!("{GRADE} {flags}")).expect(1).out;
        assert_has(&summary, "Ann: 4.5 of 6, =handed in on paper");
        assert_has(
            &folder.read("powermaze-reports/Ann.txt"),
            "Score: 4.5 of 6, set by your instructor: =handed in on paper",
        );
        let marks = folder.read("marks.csv");
        assert_has(&marks, "\nAnn,4.5,6,");
        assert_has(&marks, ",'=handed in on paper\nBo,0,6,");
        assert_has(
            &folder.read("out.csv"),
            "Ann,7.50,10,'=handed in on paper\nParticipant 2,Bo,0.00,10,earlier",
        );
        assert_has(&folder.read_zip("back.zip")[0], "Ann: 4.5 of 6");
    }

    // A run that starts afresh has only what its flags say.
    for flags in ["", "--resume"] {
        folder.run(&format!("{GRADE} {flags}")).expect(2);
        assert_has(&folder.read("marks.csv"), "\nAnn,,6,");
    }
}

#[test]
fn a_file_that_does_not_fit_is_refused_before_any_grading() {
    let folder = class();
    for (content, words) in [
        (
            &b"name,score,reason\nAnne,6,appeal"[..],
            "line 2: no student is \"Anne\"",
        ),
        (
            b"name,score,reason\nAnn,7,appeal",
            "must be a number from 0 to 6",
        ),
        (
            b"name,score,reason\nAnn,6,r\xe9vis\xe9",
            "save it as \"CSV UTF-8\"",
        ),
        (b"Ann,6,appeal", "the headings name or id, score and reason"),
    ] {
        folder.write("own.csv", content);
        assert_has(&folder.refusal("grade export --overrides own.csv"), words);
    }
    folder.write("own.csv", "name,score,reason\nAnn,6,appeal");
    folder.refusal("grade export --overrides own.csv --csv own.csv");
}
