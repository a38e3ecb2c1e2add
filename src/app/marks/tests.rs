//! The formats, on made-up verdicts.

use std::time::Duration;

use serde_json::json;

use super::scheme::rounded;
use super::verdict::{FailureDetails, FaultVerdict, GroupVerdict, SkillVerdict};
use super::*;
use crate::check::{Checker, Group, Loss, Skill, Status};

/// A skill that passed (`p`), failed (`f`) or was not run (`n`).
fn skill(name: &str, letter: char) -> SkillVerdict {
    let (status, charges) = match letter {
        'p' => (Status::Passed, Vec::new()),
        'f' => (Status::Failed, vec![Loss::Fault(0).into()]),
        _ => (Status::NotRun, vec![Loss::OutOfTime.into()]),
    };
    SkillVerdict {
        name: name.into(),
        status,
        charges,
        excused_by: None,
    }
}

/// A group with one [`skill`] for each letter.
fn group(group: Group, letters: &str) -> GroupVerdict {
    let names = ["first", "second", "third"].into_iter();
    let skills = names.zip(letters.chars());
    let mut verdict = GroupVerdict {
        group,
        status: Status::Passed,
        summary: "9 cases".into(),
        skills: skills.map(|(name, letter)| skill(name, letter)).collect(),
        ..GroupVerdict::default()
    };

    if letters.contains('f') {
        verdict.status = Status::Failed;
        verdict.summary = "wrong-length".into();
        verdict.failure = Some(FailureDetails {
            kind: "wrong-length".into(),
            ..FailureDetails::default()
        });
        // Markup, a character that XML forbids, and a code that clears a terminal.
        verdict.explanation = "It printed <b>\u{ffff}\x1b[2J.".into();
    } else if letters.contains('n') {
        verdict.status = Status::NotRun;
    }
    verdict
}

/// A verdict with two groups, each given as the letters of its skills.
fn verdict(plain: &str, power: &str) -> Verdict {
    let groups = vec![group(Group::Plain, plain), group(Group::Power, power)];
    let failed = groups.iter().find_map(|own| {
        Some(FaultVerdict {
            group: own.group,
            unwritten: false,
            details: own.failure.clone()?,
        })
    });
    Verdict {
        faults: failed.into_iter().collect(),
        groups,
        text: "The report.".into(),
        ..Verdict::default()
    }
}

fn weight(name: &str, points: f64) -> Weight {
    Weight {
        name: name.into(),
        points,
    }
}

/// Two groups of two skills. The first group is worth 1 point, and the second 2.
fn partial_marks() -> Scheme {
    let mut scheme = Scheme {
        partial: true,
        ..Scheme::default()
    };
    for (group, part) in [(Group::Plain, 1), (Group::Power, 2)] {
        for name in ["first", "second"] {
            scheme.skills.push(Skill {
                group,
                name: name.into(),
                part,
                points: 0.5,
                ..Skill::default()
            });
        }
    }

    // Of two weights with one name, the later one holds.
    scheme.weigh(&[weight("power", 9.0), weight("power", 2.0)]);
    scheme
}

fn all_or_nothing() -> Scheme {
    Scheme {
        partial: false,
        ..partial_marks()
    }
}

#[test]
fn the_narrowest_weight_holds() {
    let mut scheme = partial_marks();
    scheme.weigh(&[
        weight("power: first", 5.0),
        weight("second", 3.0),
        weight("part2", 4.0),
    ]);
    let points: Vec<f64> = scheme
        .skills
        .iter()
        .map(|skill| rounded(skill.points, 9))
        .collect();
    assert_eq!(points, [0.5, 0.6, 5.0, 2.4]);
}

fn marked<'a>(name: &str, verdict: Verdict, scheme: &'a Scheme) -> Marked<'a> {
    Marked::new(Student::named(name), verdict, scheme)
}

fn written(write: impl FnOnce(&mut dyn std::io::Write) -> std::io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

#[test]
fn the_share_for_a_gradebook_is_not_rounded() {
    assert_eq!(
        marked("ann", verdict("pp", "pf"), &partial_marks()).share(),
        Some(2.0 / 3.0)
    );
}

#[test]
fn a_group_is_all_or_nothing_unless_marks_are_partial() {
    let whole = all_or_nothing();
    let partial = partial_marks();
    assert_eq!(marked("a", verdict("pp", "pf"), &whole).score(), Some(1.0));
    let marked = marked("a", verdict("pp", "pf"), &partial);
    assert_eq!(marked.score(), Some(2.0));
    assert!(
        marked
            .text()
            .ends_with("Score: 2 of 3 (part1 1/1, part2 1/2)\n")
    );

    let results = gradescope::results(&marked, Duration::ZERO, None);
    assert_eq!(
        (&results["score"], &results["tests"][1]["score"]),
        (&json!(2.0), &json!(1.0))
    );
    assert!(
        results["tests"][1]["output"]
            .as_str()
            .unwrap()
            .contains("failed        second")
    );
    let skill = &json::report(&marked)["groups"][1]["skills"][1];
    assert_eq!(
        *skill,
        json!({ "name": "second", "status": "failed", "earned": false })
    );
}

#[test]
fn a_check_that_was_cut_short_has_no_score_and_never_gets_a_zero() {
    let mut scheme = partial_marks();
    scheme.zero_unrun = true;
    for verdict in [verdict("pp", "pn"), verdict("nn", "nn")] {
        assert_eq!(marked("a", verdict.cut_short(), &scheme).score(), None);
    }
}

#[test]
fn work_that_was_not_graded_has_no_score_except_on_gradescope() {
    let scheme = partial_marks();
    let class = [marked("a", verdict("pp", "pn").cut_short(), &scheme)];
    let results = gradescope::results(&class[0], Duration::ZERO, None);
    assert!(
        results["score"] == 2.0 && results["visibility"] == "visible",
        "{results}"
    );
    let report = json::report(&class[0]);
    assert!(report["score"].is_null() && report["groups"][0]["score"].is_null());
    assert_eq!(report["passed"], false);
    assert!(written(|out| csv::write(&class, &scheme, None, out)).contains("\na,,3,"));
    assert!(class[0].text().starts_with("a: not graded\n") && !class[0].text().contains("Score"));
    assert!(!table::table(&class, &scheme).contains("/3"));
    assert!(!summary::summary(&class, &scheme).contains("out of"));
    assert!(written(|out| junit::write(&class, Duration::ZERO, out)).contains("<error "));
}

#[test]
fn the_table_lines_up_and_the_summary_gives_the_spread_and_the_skills() {
    let scheme = partial_marks();
    let class = [
        marked("王小明王小明", verdict("pp", "pp"), &scheme),
        marked("Zoe\u{308}", verdict("pp", "pf"), &scheme),
        marked("Al", verdict("pf", "nn"), &scheme),
    ];
    let text = table::table(&class, &scheme) + "\n\n" + &summary::summary(&class, &scheme);
    let expected = "\
submission    score  plain  power  faults
王小明王小明    3/3  ok     ok
Zoe\u{308}             2/3  ok     1/2    wrong-length
Al            0.5/3  1/2    -      wrong-length

1 of 3 submissions passed. The commonest faults:
    1  plain: wrong-length
    1  power: wrong-length

3 marks out of 3: lowest 0.5, median 2, mean 1.83, highest 3.
    1    100%  █
    0  80-99%
    1  60-79%  █
    0  40-59%
    0  20-39%
    1   0-19%  █

How many passed each skill, of those who could be judged on it:
 100%      3 of 3  plain: first
  66%      2 of 3  plain: second
 100%      2 of 2  power: first
  50%      1 of 2  power: second";
    assert_eq!(text, expected);
}

/// The CSV for one student, who passed the first group and failed the second.
fn csv(scheme: &Scheme, student: Student) -> String {
    let class = [Marked::new(student, verdict("pp", "ff"), scheme)];
    written(|out| csv::write(&class, scheme, None, out))
}

#[test]
fn the_csv_gains_columns_only_for_ids_and_partial_marks() {
    assert_eq!(
        csv(&all_or_nothing(), Student::named("=1+1")),
        "submission,score,max_score,plain,power,faults\n'=1+1,1,3,passed,failed,wrong-length\n"
    );
    assert_eq!(
        csv(
            &partial_marks(),
            Student {
                late: true,
                ..Student::with_id("a", "@7")
            }
        ),
        "submission,score,max_score,plain,power,faults,id,late,plain: first,plain: second,power: first,power: second\n\
         a,1,3,passed,failed,wrong-length,'@7,late,passed,passed,failed,failed\n"
    );
}

#[test]
fn junit_has_the_skills_and_only_characters_that_xml_allows() {
    let scheme = all_or_nothing();
    let class = [marked("<a>\x1b", verdict("n", "pf"), &scheme)];
    let xml = written(|out| junit::write(&class, Duration::ZERO, out));
    for part in [
        r#"<testsuite name="&lt;a&gt;\u{1b}" tests="2""#,
        r#"<property name="power: second" value="failed"/>"#,
        r"It printed &lt;b&gt;\u{ffff}\u{1b}[2J.</failure>",
        "<skipped ",
    ] {
        assert!(xml.contains(part), "{part} is not in {xml}");
    }
}

#[test]
fn a_verdict_is_the_same_after_saving_and_loading() {
    let mut full = verdict("pfp", "pn").cut_short();
    full.advice = Some("advice".into());
    full.notes = vec!["note".into()];
    for verdict in [verdict("p", "p"), full] {
        let saved = serde_json::to_string(&verdict).unwrap();
        assert_eq!(serde_json::from_str::<Verdict>(&saved).unwrap(), verdict);
    }
    assert!(serde_json::from_str::<Verdict>("{}").is_err());
}

/// A skill's share of its part, which is worth 3 points.
fn percent(skill: &Skill) -> f64 {
    skill.points / 3.0 * 100.0
}

#[test]
fn each_part_has_100_points_and_the_manual_shows_them() {
    let manual = include_str!("../../../docs/grading.md");
    let mut rubric = Checker::new().rubric(0).skills;
    rubric.sort_by_key(|skill| (skill.group, skill.part));

    let mut rows = 0;
    for skills in rubric.chunk_by(|a, b| (a.group, a.part) == (b.group, b.part)) {
        let mut listed = Vec::new();
        for skill in skills {
            // The points are whole percents only if those of the part add up to 100.
            assert!((percent(skill) - percent(skill).round()).abs() < 1e-9);
            listed.push(format!("{} ({:.0})", skill.name, percent(skill)));
        }

        let Skill { part, group, .. } = &skills[0];
        let points: f64 = skills.iter().map(percent).sum();
        let row = format!(
            "| {part} | `{group}` | {points:.0} | {} |",
            listed.join("; ")
        );
        assert!(manual.contains(&row), "{row}");
        rows += 1;
    }
    assert_eq!(rows, 10);
}
