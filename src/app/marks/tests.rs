//! The formats, on made-up verdicts.

use std::time::Duration;

use serde_json::json;

use super::scheme::rounded;
use super::verdict::{FailureDetails, FaultVerdict, GroupVerdict, SkillVerdict};
use super::*;
use crate::app::marks::Student;
use crate::check::{Checker, Group, Loss, Skill, Status};

/// One letter for each skill: `p` passed, `f` failed, and `n` was not run.
fn group(group: Group, skills: &str) -> GroupVerdict {
    let status_of = |letters: &str| match letters {
        _ if letters.contains('f') => Status::Failed,
        _ if letters.contains('n') => Status::NotRun,
        _ => Status::Passed,
    };
    let status = status_of(skills);
    let has_failed = status == Status::Failed;
    let names = ["first", "second", "third"];
    let skill = |(name, letter): (&str, char)| SkillVerdict {
        name: name.into(),
        status: status_of(&letter.to_string()),
        charges: match letter {
            'p' => Vec::new(),
            'f' => vec![Loss::Fault(0).into()],
            _ => vec![Loss::OutOfTime.into()],
        },
        excused_by: None,
    };
    GroupVerdict {
        group,
        status,
        summary: if has_failed {
            "wrong-length"
        } else {
            "9 cases"
        }
        .into(),
        skills: names.into_iter().zip(skills.chars()).map(skill).collect(),
        failure: has_failed.then(|| FailureDetails {
            kind: "wrong-length".into(),
            ..FailureDetails::default()
        }),
        explanation: if has_failed {
            "It printed <b>\u{ffff}\x1b[2J."
        } else {
            ""
        }
        .into(),
    }
}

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

/// Two groups of two skills, worth 1 point and 2.
fn scheme(partial: bool) -> Scheme {
    let mut scheme = Scheme {
        skills: Vec::new(),
        partial,
        zero_unrun: false,
    };
    for (group, part) in [(Group::Plain, 1), (Group::Power, 2)] {
        let worth = |name: &str| Skill {
            group,
            name: name.into(),
            part,
            points: 0.5,
            ..Skill::default()
        };
        scheme.skills.extend(["first", "second"].map(worth));
    }
    scheme.weigh(&[("power".into(), 9.0), ("power".into(), 2.0)]);
    scheme
}

#[test]
fn the_narrowest_weight_holds() {
    let mut scheme = scheme(true);
    scheme.weigh(&[
        ("power: first".into(), 5.0),
        ("second".into(), 3.0),
        ("part2".into(), 4.0),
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
        marked("ann", verdict("pp", "pf"), &scheme(true)).share(),
        Some(2.0 / 3.0)
    );
}

#[test]
fn a_group_is_all_or_nothing_unless_marks_are_partial() {
    let (whole, partial) = (scheme(false), scheme(true));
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
    let mut scheme = scheme(true);
    scheme.zero_unrun = true;
    let score = |verdict| marked("a", verdict, &scheme).score();
    assert_eq!(score(verdict("pp", "pn").cut_short()), None);
    assert_eq!(score(verdict("nn", "nn").cut_short()), None);
}

#[test]
fn work_that_was_not_graded_has_no_score_except_on_gradescope() {
    let scheme = scheme(true);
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
    let scheme = scheme(true);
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

#[test]
fn the_csv_gains_columns_only_for_ids_and_partial_marks() {
    let csv = |scheme: &Scheme, student| {
        let class = [Marked::new(student, verdict("pp", "ff"), scheme)];
        written(|out| csv::write(&class, scheme, None, out))
    };
    assert_eq!(
        csv(&scheme(false), Student::named("=1+1")),
        "submission,score,max_score,plain,power,faults\n'=1+1,1,3,passed,failed,wrong-length\n"
    );
    assert_eq!(
        csv(
            &scheme(true),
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
    let scheme = scheme(false);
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
    (full.advice, full.notes) = (Some("advice".into()), vec!["note".into()]);
    for verdict in [verdict("p", "p"), full] {
        let saved = serde_json::to_string(&verdict).unwrap();
        assert_eq!(serde_json::from_str::<Verdict>(&saved).unwrap(), verdict);
    }
    assert!(serde_json::from_str::<Verdict>("{}").is_err());
}

#[test]
fn each_part_has_100_points_and_the_manual_shows_them() {
    let manual = include_str!("../../../docs/grading.md");
    let mut rubric = Checker::new().rubric(0).skills;
    rubric.sort_by_key(|skill| (skill.group, skill.part));
    let percent = |skill: &Skill| skill.points / 3.0 * 100.0;
    let mut rows = 0;
    for skills in rubric.chunk_by(|a, b| (a.group, a.part) == (b.group, b.part)) {
        let mut listed = Vec::new();
        for skill in skills {
            // The points are whole percents only if those of the part add up to 100.
            assert!((percent(skill) - percent(skill).round()).abs() < 1e-9);
            listed.push(format!("{} ({:.0})", skill.name, percent(skill)));
        }
        let (part, group) = (skills[0].part, skills[0].group);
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
