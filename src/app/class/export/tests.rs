//! What each student's folder holds after unpacking.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Export, Submission};
use crate::app::submission::BuildSettings;
use crate::app::system::read::files_below;

/// A name that starts with `->` makes a link.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        let options = SimpleFileOptions::default();
        match name.strip_prefix("->") {
            Some(link) => zip
                .add_symlink(link, String::from_utf8_lossy(content), options)
                .unwrap(),
            None => {
                zip.start_file(name, options).unwrap();
                zip.write_all(content).unwrap();
            }
        }
    }
    zip.finish().unwrap().into_inner()
}

/// A line for each submission, with its files or its error. A zip and a folder must give the same.
fn unpacked(files: &[(&str, &[u8])]) -> Vec<String> {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path();
    fs::write(root.join("export.zip"), zip(files)).unwrap();
    for (name, content) in files {
        let path = root.join("export").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    let lines = read(&root.join("export.zip"), &root.join("deep/one"));
    assert_eq!(lines, read(&root.join("export"), &root.join("deep/two")));
    assert!(
        files_below(root)
            .flatten()
            .all(|file| !file.ends_with("escaped.txt"))
    );
    lines
}

fn read(export: &Path, scratch: &Path) -> Vec<String> {
    let export = Export::read(export, scratch, &BuildSettings::default(), &|_| false).unwrap();
    export.submissions.iter().map(line).collect()
}

/// The student's name, and then the files of their work or why there is none.
fn line(submission: &Submission) -> String {
    let name = &submission.students[0].name;
    let work = match &submission.work {
        Ok(work) => work,
        Err(why) => return format!("{name}: {why}"),
    };

    let mut files = Vec::new();
    for file in files_below(work) {
        let file = file.unwrap();
        files.push(file.strip_prefix(work).unwrap().display().to_string());
    }
    format!("{name}: {}", files.join(" ").replace('\\', "/"))
}

/// A zip with this many more zips inside each other.
fn nested(depth: usize) -> Vec<u8> {
    match depth {
        0 => zip(&[("A", b"")]),
        _ => zip(&[("z.zip", &nested(depth - 1))]),
    }
}

#[test]
fn a_students_uploads_and_zips_become_one_folder() {
    let inner = zip(&[("deep\\B.java", b"")]);
    let work = zip(&[
        ("ps8/in.ZIP", &inner),
        ("__MACOSX/._A.java", b""),
        ("->link", b"../.."),
    ]);
    let canvas = unpacked(&[
        ("ann_1_10_solver-2.py", b""),
        ("ann_1_11_work.zip", &work),
        ("ann_1_text.html", b""),
        ("bo_2_12_A.java", b"old"),
        ("bo_2_13_A-1.java", b"new"),
        ("cy_3_14_broken.zip", b"PK"),
        ("di_4_link.html", b""),
        ("added by hand/A.java", b""),
    ]);
    let expected = [
        "ann: ann_1_text.html solver.py work.zip/ps8/in.ZIP/deep/B.java",
        "bo: bo_2_12_A.java/A.java bo_2_13_A-1.java/A.java",
        "cy: broken.zip",
        "di: it is only a link or text, with no file",
        "added by hand: A.java",
    ];
    assert_eq!(canvas, expected);

    let moodle = unpacked(&[
        ("Course/Ann Lee_1_assignsubmission_file_/src/A.java", b""),
        (
            "Course/Ann Lee_1_assignsubmission_onlinetext_/onlinetext.html",
            b"",
        ),
        ("Course/Ann Lee_2_assignsubmission_file_my_A.java", b""),
        ("Course/Ann Lee_2_assignsubmission_file_B.java", b""),
    ]);
    assert_eq!(
        moodle,
        [
            "Ann Lee (1): Ann Lee_1_assignsubmission_onlinetext_/onlinetext.html src/A.java",
            "Ann Lee (2): B.java my_A.java"
        ]
    );
}

#[test]
fn numbers_in_students_own_file_names_are_not_taken_for_canvas_ids() {
    let work = zip(&[("A.java", b"")]);
    assert_eq!(
        unpacked(&[
            ("ann_2025_1_maze.zip", &work),
            ("bo_2025_1_maze.zip", &work)
        ]),
        [
            "ann_2025_1_maze: ann_2025_1_maze.zip/A.java",
            "bo_2025_1_maze: bo_2025_1_maze.zip/A.java"
        ]
    );
}

#[test]
fn a_zip_past_a_limit_costs_only_its_own_student() {
    let megabyte = zip(&[("zeros", &vec![0; 1 << 20])]);
    let names: Vec<String> = (0..101).map(|number| format!("{number}.zip")).collect();
    let large = zip(&names
        .iter()
        .map(|name| (name.as_str(), &megabyte[..]))
        .collect::<Vec<_>>());
    // Each of these two paths is within the limit.
    let many = zip(&[
        (&("a/".repeat(20) + "A"), b""),
        (&("b/".repeat(9_990) + "B"), b""),
    ]);
    let lines = unpacked(&[
        ("a.zip", &large),
        ("b.zip", &many),
        ("c.zip", &nested(3)),
        ("d.zip", &zip(&[("../../escaped.txt", b"")])),
        ("e.zip", &nested(2)),
    ]);
    let expected = [
        "a: it unpacks to more than 100 MiB",
        "b: it unpacks to more than 10000 files and folders",
        "c: it has more than 3 zips inside each other",
        "d: d.zip has a path that leaves it: ../../escaped.txt",
        "e: e.zip/z.zip/z.zip/A",
    ];
    assert_eq!(lines, expected);
}
