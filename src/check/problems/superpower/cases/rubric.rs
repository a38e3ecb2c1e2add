//! What each skill of the assignment is worth. `docs/grading.md` shows the same table.

use crate::check::group::Group::{self, *};
use crate::check::problems::shared::ideas::LATE;
use crate::check::rules::Skill;

/// A skill that is worth this much is the point of its part.
const MAIN: u32 = 30;

/// The name of each skill, and its points.
type Points = &'static [(&'static str, u32)];

/// For each part, its groups and their skills, with points that add up to 100.
const RUBRIC: [&[(Group, Points)]; 2] = [
    &[
        (
            Plain,
            &[
                ("a single route", 9),
                ("the shortest of several routes", 30),
                ("start equals end", 5),
                ("no path", 6),
                ("rows differ from columns", 8),
            ],
        ),
        (
            Flags,
            &[
                ("the whole path", 8),
                ("start equals end", 1),
                ("no path", 1),
                ("rows differ from columns", 1),
            ],
        ),
        (
            Reachable,
            &[
                ("exactly k steps", 7),
                ("rooms beyond the end", 3),
                ("start equals end", 1),
                ("no path", 1),
                ("rows differ from columns", 1),
                ("any k, in any order", 2),
            ],
        ),
        (
            Reuse,
            &[
                ("a second search", 1),
                ("another maze", 1),
                ("old flags are cleared", 2),
                ("counts follow the last search", 1),
                ("a second solver object", 1),
                ("a later search where start equals end", 1),
                ("a later search with no path", 1),
            ],
        ),
        (
            Scale,
            &[
                ("mid-sized mazes", 2),
                ("long thin mazes", 1),
                ("long paths", 2),
                ("large mazes", 1),
                ("flags in large mazes", 1),
                ("counts in large mazes", 1),
            ],
        ),
    ],
    &[
        (
            Power,
            &[
                ("crossing a wall", 6),
                ("the budget is a limit", 4),
                (LATE, 54),
                ("superpowers to spare", 3),
                ("several walls", 3),
                ("too few superpowers", 3),
                ("start equals end", 1),
                ("rows differ from columns", 2),
                ("large budgets", 1),
            ],
        ),
        (Flags, &[("through walls", 4), (LATE, 2)]),
        (
            Reachable,
            &[
                ("with superpowers", 4),
                (LATE, 2),
                ("a length with no rooms", 1),
            ],
        ),
        (
            Reuse,
            &[
                ("a second search with superpowers", 1),
                ("another budget", 1),
                ("old flags are cleared, with superpowers", 1),
                ("counts follow the last budget", 1),
                ("a search that ends early, with superpowers", 1),
            ],
        ),
        (
            Scale,
            &[
                ("superpowers in mid-sized mazes", 1),
                ("superpowers in large mazes", 1),
                ("flags in large mazes, with superpowers", 1),
                ("counts in large mazes, with superpowers", 1),
                ("many superpowers", 1),
            ],
        ),
    ],
];

/// A group's skills with their parts and points, in the order of the rubric.
pub fn with_points(group: Group, skills: Vec<Skill>) -> Vec<Skill> {
    let mut ordered = Vec::new();
    for (groups, part) in RUBRIC.into_iter().zip(1..) {
        let listed = groups
            .iter()
            .filter(|(listed, _)| *listed == group)
            .flat_map(|(_, skills)| *skills);
        for &(name, points) in listed {
            let skill = skills.iter().find(|skill| skill.name == name).cloned();
            ordered.extend(skill.map(|skill| Skill {
                part,
                points: points.into(),
                is_main: points >= MAIN,
                ..skill
            }));
        }
    }
    assert_eq!(ordered.len(), skills.len(), "each skill is in the rubric");
    ordered
}

#[cfg(test)]
mod tests {
    use super::RUBRIC;

    #[test]
    fn each_part_has_100_points_and_the_manual_shows_them() {
        let manual =
            std::fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/docs/grading.md"))
                .unwrap();
        for (groups, part) in RUBRIC.into_iter().zip(1..) {
            let mut total = 0;
            for (group, skills) in groups {
                let listed: Vec<String> = skills
                    .iter()
                    .map(|(name, points)| format!("{name} ({points})"))
                    .collect();
                let points: u32 = skills.iter().map(|(_, points)| points).sum();
                let row = format!("| {part} | `{group}` | {points} | {} |", listed.join("; "));
                assert!(manual.contains(&row), "{row}");
                total += points;
            }
            assert_eq!(total, 100);
        }
    }
}
