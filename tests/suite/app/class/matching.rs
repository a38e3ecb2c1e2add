//! A mark goes to the right student, or to nobody.

use crate::support::assert_has;
use crate::support::class::zip;
use crate::support::folder::Folder;

const GRADE: &str = "grade export --zero-unrun --gradebook in.csv --filled out.csv";

/// What was printed, and the filled sheet, for these uploads that each score 0.
fn filled(uploads: &[&str], sheet: &str) -> (String, String) {
    let folder = Folder::new();
    uploads
        .iter()
        .for_each(|upload| folder.write(&format!("export/{upload}"), ""));
    folder.write("in.csv", sheet.replace('@', ""));
    let ran = folder.run(GRADE);
    (
        ran.out + &ran.err,
        std::fs::read_to_string(folder.path("out.csv")).unwrap_or_default(),
    )
}

#[test]
fn a_moodle_team_gives_its_mark_to_each_member_and_a_locked_row_is_named() {
    let sheet = "Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed\n\
                 Participant 1,Ann,Blue,,10,Yes\nParticipant 2,Bob,Red,@,10,Yes\nParticipant 3,Cy,Red,@,10,Yes\n\
                 Participant 4,Di,Default group,@,10,Yes\nParticipant 5,Ed,Red,,10,No\n";
    let (printed, marks) = filled(
        &[
            "Red_1_assignsubmission_file/a.txt",
            "Default group_assignsubmission_file/a.txt",
        ],
        sheet,
    );
    assert_eq!(marks, sheet.replace('@', "0.00"));
    assert_has(&printed, "locked in Moodle: Ed");
    assert_has(&printed, "Upload the marks before any feedback");
}

#[test]
fn a_canvas_name_must_agree_with_its_id_unless_it_is_a_groups() {
    let sheet = "Student,ID,Mazes (7)\nPoints Possible,,10\n\"Lee, Ann\",1,\n\"Roe, Bob\",102,@\n\"Doe, Cy\",103,\n\"Fox, Di\",104,@\n";
    let uploads = [
        "team_1_102_9000_a.txt",
        "smithjo_103_9001_a.txt",
        "foxdi_104_9002_a.txt",
        "x_5_assignsubmission_file_a.txt",
    ];
    let (printed, marks) = filled(&uploads, sheet);
    assert_eq!(marks, sheet.replace('@', "0.00"));
    assert_has(
        &printed,
        "team_1 is a group, of which the export names only Roe, Bob",
    );
    assert_has(&printed, "smithjo (id 103) is in no row");
    assert_has(
        &printed,
        "not matched to any work: Lee, Ann (id 1); Doe, Cy (id 103)",
    );

    let (printed, marks) = filled(&["anon_x9Qk2_9000_a.txt"], sheet);
    assert_has(&printed, "anonymous ids are in no gradebook");
    assert_eq!(marks, "");
}

#[test]
fn a_stray_name_makes_no_platform_and_an_unknown_shape_is_refused() {
    let folder = Folder::new();
    for path in ["ann/a.txt", "bob/a.txt", "plan_2024_1_draft.txt"] {
        folder.write(&format!("class/{path}"), "");
    }
    assert!(folder.run("grade class --json --reports r").json()["platform"].is_null());
    for (name, platform) in [
        ("Mazes_ann_attempt_2024-03-01-09-30-00_A.java", "Blackboard"),
        ("12-345 - Ann Lee - Mar 1, 2024/A.java", "Brightspace"),
    ] {
        folder.write("export.zip", zip(&[(name, b""), ("index.html", b"")]));
        assert_has(&folder.refusal("grade export.zip"), platform);
    }
}

#[test]
fn names_in_a_zip_are_utf8_even_without_the_flag() {
    let folder = Folder::new();
    // The writer marks only names that are not ASCII, so the accent is put in afterwards.
    let mut bytes = zip(&[("Zo??/a.txt", b""), ("Ann/a.txt", b"")]);
    while let Some(at) = bytes.windows(4).position(|four| four == b"Zo??") {
        bytes[at..at + 4].copy_from_slice("Zoë".as_bytes());
    }
    folder.write("export.zip", bytes);
    assert_eq!(
        folder.run("grade export.zip --json").json()["submissions"][1]["name"],
        "Zoë"
    );
}

#[test]
fn names_that_macos_took_apart_match_whole_or_split_ones() {
    // These are 김, ゴとう and Йордан, as letters and marks.
    let uploads = [
        "\u{1100}\u{1175}\u{11b7}_1_91_a.txt",
        "コ\u{3099}とう_2_92_a.txt",
        "и\u{306}ордан_3_93_a.txt",
        "leeann_4_94_a.txt",
    ];
    for sheet in [
        "Student,ID,Mazes (7)\nPoints Possible,,10\n김,1,@\nゴとう,2,@\nЙордан,3,@\nAnn Lee,4,N/A\n",
        "LastName,FirstName,ID,Mazes (7)\nPoints Possible,,,10\n김,,1,@\nゴ,とう,2,@\nЙордан,,3,@\nLee,Ann,4,N/A\n",
    ] {
        let (printed, marks) = filled(&uploads, sheet);
        assert_eq!(marks, sheet.replace('@', "0.00"));
        assert_has(&printed, "not assigned to them");
        assert!(!printed.contains("error"), "{printed}");
    }
}

#[test]
fn a_mark_that_reaches_no_row_is_an_error() {
    let folder = Folder::new();
    folder.write("export/leeann_1_91_a.txt", "");
    folder.write("export/roebob_2_92_a.txt", "");
    let sheet = "Student,ID,Mazes (7)\nPoints Possible,,10\nAnn Lee,1,@\nCy Doe,2,\n";
    folder.write("in.csv", sheet.replace('@', ""));
    assert_has(
        &folder.run(GRADE).expect(2).err,
        "roebob (id 2) is in no row",
    );
    assert_eq!(folder.read("out.csv"), sheet.replace('@', "0.00"));
}
