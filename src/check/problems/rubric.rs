//! The skills that one check asks for, and what each is worth.

use std::sync::Arc;

use super::rules::Rules;
use super::skill::Skill;
use crate::check::report::Group;
use crate::judge::{EVERY_ASPECT, Task};

/// The two parts of the assignment are worth the same, whichever groups are checked.
const POINTS_FOR_A_PART: f64 = 3.0;
/// About how many counts are asked for in one of the user's own mazes.
const OWN_COUNTS: usize = 30;

/// A search of a maze that the user has added to a check.
#[derive(Clone, Debug)]
pub struct OwnMaze {
    /// With no name it is hidden, and a report says only whether it was solved.
    pub name: Option<String>,
    pub task: Task,
}

/// What one check asks.
pub struct Rubric {
    pub rules: Arc<dyn Rules>,
    /// Those of each group in turn, with points that make the parts equal.
    pub skills: Vec<Skill>,
}

impl Rubric {
    /// The skills of these groups. `own_mazes` count only if [`Group::Own`] is among them.
    pub fn new(rules: Arc<dyn Rules>, groups: &[Group], own_mazes: &[OwnMaze]) -> Rubric {
        let mut skills = Vec::new();
        for &group in groups {
            let of_group = match group {
                Group::Own => own_skills(&*rules, own_mazes),
                _ => skills_with_cases(&*rules, group),
            };
            skills.extend(of_group.into_iter().map(|skill| Skill { group, ..skill }));
        }

        for part in [1, 2] {
            scale_points(&mut skills, part);
        }
        Rubric { rules, skills }
    }
}

/// A low `max_power`, or a contest's limits, leave some skills nothing to ask. Those are dropped.
fn skills_with_cases(rules: &dyn Rules, group: Group) -> Vec<Skill> {
    let mut skills = rules.skills(group);
    skills.retain(|skill| !skill.cases.is_empty());
    skills
}

/// Makes the points of one part add up to [`POINTS_FOR_A_PART`].
fn scale_points(skills: &mut [Skill], part: usize) {
    let in_part: Vec<&mut Skill> = skills
        .iter_mut()
        .filter(|skill| skill.part == part)
        .collect();
    let total: f64 = in_part.iter().map(|skill| skill.points).sum();
    for skill in in_part {
        skill.points *= POINTS_FOR_A_PART / total;
    }
}

/// One skill for each of the user's mazes, all worth the same.
fn own_skills(rules: &dyn Rules, mazes: &[OwnMaze]) -> Vec<Skill> {
    let mut skills = Vec::new();
    for (OwnMaze { name, task }, number) in mazes.iter().zip(1..) {
        let usual = rules.own_skill(task);
        // The maze was accepted when it was added, but a later setting may have ruled it out.
        // Its skill then has no case, and is not run.
        let case = rules.own_case(task, Some(OWN_COUNTS)).ok();

        skills.push(Skill {
            name: name.clone().unwrap_or(format!("hidden maze {number}")),
            points: usual.points / mazes.len() as f64,
            judged: EVERY_ASPECT,
            cases: Vec::from_iter(case),
            is_users: true,
            is_hidden: name.is_none(),
            ..usual
        });
    }
    skills
}
