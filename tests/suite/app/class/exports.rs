//! From each platform's export to the rows, the filled gradebook and the feedback.

use crate::support::assert_has;
use crate::support::class::{LENGTHS, TWO_GROUPS, one_too_long, zip};
use crate::support::folder::Folder;

const OUTPUTS: &str = "--csv marks.csv --gradebook in.csv --filled out.csv --feedback back.zip";

fn nested() -> Vec<u8> {
    zip(&[("ps8/code.zip", &zip(&[("solver.py", LENGTHS.as_bytes())]))])
}

/// The cells of `marks.csv` that say who got what: the name, the score, the id and the late mark.
fn rows(folder: &Folder) -> Vec<String> {
    let mut rows = Vec::new();
    for line in folder.read("marks.csv").lines().skip(1) {
        let cells: Vec<&str> = line.split(',').collect();
        rows.push([cells[0], cells[1], cells[6], cells[7]].join("|"));
    }
    rows
}

/// A Canvas gradebook in which three students have these marks.
fn canvas_gradebook([garcia, wang, cruz]: [&str; 3]) -> String {
    format!(
        "Student,ID,SIS User ID,Section,Quiz (7),Mazes (4711),Current Score\r\n\
         ,,,,,Manual Posting,\r\n    Points Possible,,,,5.00,20.00,(read only)\r\n\
         \"García, José\",11,007,A,4.00,{garcia},80\r\n王芳,12,=1,A,,{wang},\r\n\
         \"de la Cruz, Ana\",13,,B,,{cruz},\r\nIto,14,,B,,3.00,\r\nOkafor,15,,B,,EX,\r\nSmith,16,,B,,,\r\n"
    )
}

/// A Moodle worksheet in which three students have these marks.
fn moodle_worksheet([zoe, li, other_li]: [&str; 3]) -> String {
    format!(
        "\u{feff}Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
         Participant 23,李 明,{other_li},100.00,-,\nParticipant 22,李 明,{li},100.00,-,\"Two\nlines\"\n\
         Participant 21,Zoë Müller,{zoe},100.00,-,\nParticipant 2,Absent,,100.00,-,\n"
    )
}

#[test]
#[ignore = "needs Python"]
fn canvas() {
    let folder = Folder::new();
    let export = zip(&[
        ("garcíajosé_LATE_11_901_solver-2.py", LENGTHS.as_bytes()),
        ("garcíajosé_LATE_11_902_notes.pdf", b""),
        ("王芳_12_903_ps8-1.zip", &nested()),
        ("de_la_cruz_13_904_solver.py", one_too_long().as_bytes()),
        ("ito_14_link.html", b""),
        ("okafor_15_905_essay.txt", b""),
    ]);
    folder.write("submissions.zip", export);
    folder.write("in.csv", canvas_gradebook(["", "1.00", ""]));

    let ran = folder.run(&format!(
        "grade submissions.zip {TWO_GROUPS} {OUTPUTS} --column mazes"
    ));
    let ran = ran.expect(2);
    assert_eq!(
        rows(&folder),
        [
            "de_la_cruz|1.7|13|",
            "garcíajosé|2|11|late",
            "ito||14|",
            "okafor||15|",
            "王芳|2|12|"
        ]
    );
    assert_eq!(
        folder.read("out.csv"),
        canvas_gradebook(["13.33", "13.33", "11.33"])
    );
    let feedback = [
        "de_la_cruz_13_904_feedback.txt has de_la_cruz: 1.7 of 3",
        "garcíajosé_LATE_11_901_feedback.txt has garcíajosé: 2 of 3",
        "okafor_15_905_feedback.txt has okafor: not graded",
        "王芳_12_903_feedback.txt has 王芳: 2 of 3",
    ];
    assert_eq!(folder.read_zip("back.zip"), feedback);
    assert_has(&ran.err, "ito was not graded: it is only a link or text");
    assert_has(
        &ran.out,
        "Read submissions.zip as an export from Canvas.
Each student's report is in powermaze-reports.
out.csv has 3 marks under \"Mazes (4711)\". 1 earlier mark changed.
  Left as it was, excused: Okafor (id 15)
  Left as it was, not graded: Ito (id 14)
  Left as it was, nothing handed in: Smith (id 16)
back.zip has 4 reports.
  Left out, with no upload to attach it to: ito
",
    );
}

#[test]
#[ignore = "needs Python"]
fn moodle() {
    let folder = Folder::new();
    folder.write(
        "export/Zoë Müller_21_assignsubmission_file_/solver.py",
        LENGTHS,
    );
    folder.write(
        "export/Zoë Müller_21_assignsubmission_file_/old/solver.py",
        one_too_long(),
    );
    folder.write(
        "export/Zoë Müller_21_assignsubmission_onlinetext_/onlinetext.html",
        "",
    );
    folder.write("export/李 明_22_assignsubmission_file/ps8.zip", nested());
    folder.write("export/李 明_23_assignsubmission_file_notes.txt", "");
    folder.write("in.csv", moodle_worksheet(["", "", ""]));

    let ran = folder
        .run(&format!(
            "grade export {TWO_GROUPS} {OUTPUTS} --json --zero-unrun"
        ))
        .expect(1);
    assert_eq!(ran.json()["platform"], "moodle");
    assert_eq!(
        rows(&folder),
        ["Zoë Müller|2|21|", "李 明 (22)|2|22|", "李 明 (23)|0|23|"]
    );
    assert_eq!(
        folder.read("out.csv"),
        moodle_worksheet(["66.67", "66.67", "0.00"])
    );
    let feedback = [
        "Zoë Müller_21_assignsubmission_file_/feedback.txt has Zoë Müller: 2 of 3",
        "李 明_22_assignsubmission_file/feedback.txt has 李 明 (22): 2 of 3",
        "李 明_23_assignsubmission_file/feedback.txt has 李 明 (23): 0 of 3",
    ];
    assert_eq!(folder.read_zip("back.zip"), feedback);
    assert_has(&ran.err, "nothing handed in: Absent (id 2)");
}

#[test]
#[ignore = "needs Python"]
fn gradescope() {
    let folder = Folder::new();
    let metadata = "---
submission_5:
  :submitters:
  - :name: Renée Dubois
    :sid: '007'
    :email: renee@example.edu
  - :name: \"\\u9648\\u4F1F\"
    :sid: 8
  :created_at: 2025-03-01 10:00:00.000000000 Z
  :history:
  - :submitters:
    - :name: A partner who left
submission_6:
  :submitters:
  - :name: ../Sam
    :sid:
    :email: sam@example.edu
";
    let export = zip(&[
        (
            "assignment_9_export/submission_metadata.yml",
            metadata.as_bytes(),
        ),
        ("assignment_9_export/submission_5/ps8.zip", &nested()),
        (
            "assignment_9_export/submission_6/solver.py",
            one_too_long().as_bytes(),
        ),
    ]);
    folder.write("export.zip", export);
    assert_has(
        &folder.refusal("grade export.zip --feedback back.zip"),
        "Canvas or Moodle",
    );

    let ran = folder
        .run(&format!("grade export.zip {TWO_GROUPS} --csv marks.csv"))
        .expect(1);
    assert_has(&ran.out, "as an export from Gradescope");
    assert_eq!(
        rows(&folder),
        [
            "../Sam|1.7|sam@example.edu|",
            "Renée Dubois|2|007|",
            "陈伟|2|8|"
        ]
    );
    assert!(
        folder
            .read("powermaze-reports/陈伟.txt")
            .starts_with("陈伟: 2 of 3")
    );
    assert!(
        folder
            .read("powermaze-reports/.._Sam.txt")
            .starts_with("../Sam: 1.7 of 3")
    );
}

#[test]
fn an_export_that_cannot_be_read_is_refused() {
    let folder = Folder::new();
    let whole = zip(&[("ann_1_2_notes.txt", b"")]);
    folder.write("cut.zip", &whole[..whole.len() - 30]);
    folder.write("export.tar", "");
    folder.write("export/submission_metadata.yml", "submission_1:\n  - [");
    assert_has(&folder.refusal("grade cut.zip"), "download it again");
    assert_has(
        &folder.refusal("grade export.tar"),
        "expected a folder or a .zip",
    );
    assert_has(&folder.refusal("grade export"), "submission_metadata.yml: ");
    folder.write("export/submission_1/notes.txt", "");
    for metadata in ["", "---\n", "<html>Please log in</html>"] {
        folder.write("export/submission_metadata.yml", metadata);
        assert_has(
            &folder.refusal("grade export"),
            "submission_metadata.yml: it does not say whose each folder is",
        );
    }
    assert_has(&folder.refusal("grade nowhere"), "nowhere: ");
}
