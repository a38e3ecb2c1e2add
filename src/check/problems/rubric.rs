//! The skills that one check asks for, and what each is worth.

use std::sync::Arc;

use super::rules::Rules;
use super::skill::Skill;
use crate::check::report::Group;
use crate::judge::{EVERY_ASPECT, Task};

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

pub struct Rubric {
    pub rules: Arc<dyn Rules>,
    /// Those of each group in turn, with points that make the parts equal.
    pub skills: Vec<Skill>,
}

impl Rubric {
    pub fn new(rules: Arc<dyn Rules>, groups: &[Group], own_mazes: &[OwnMaze]) -> Rubric {
        let mut skills = Vec::new();
        for &group in groups {
            let mut of_group = rules.skills(group);
            // A low `max_power` leaves some skills nothing to ask.
            of_group.retain(|skill| !skill.cases.is_empty());
            if group == Group::Own {
                of_group = own_skills(&*rules, own_mazes);
            }
            skills.extend(of_group.into_iter().map(|skill| Skill { group, ..skill }));
        }

        for part in [1, 2] {
            let in_part = skills.iter().filter(|skill| skill.part == part);
            let total: f64 = in_part.map(|skill| skill.points).sum();
            for skill in skills.iter_mut().filter(|skill| skill.part == part) {
                skill.points *= POINTS_FOR_A_PART / total;
            }
        }
        Rubric { rules, skills }
    }
}

/// A maze that later settings have ruled out has no case, and so is not run.
fn own_skills(rules: &dyn Rules, mazes: &[OwnMaze]) -> Vec<Skill> {
    let mut skills = Vec::new();
    for (OwnMaze { name, task }, number) in mazes.iter().zip(1..) {
        let usual = rules.own_skill(task);
        skills.push(Skill {
            name: name.clone().unwrap_or(format!("hidden maze {number}")),
            points: usual.points / mazes.len() as f64,
            judged: EVERY_ASPECT,
            cases: rules.own_case(task, Some(OWN_COUNTS)).into_iter().collect(),
            is_users: true,
            is_hidden: name.is_none(),
            ..usual
        });
    }
    skills
}
