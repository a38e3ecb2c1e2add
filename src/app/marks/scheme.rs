//! What each skill is worth: the checker's rubric, with the user's weights.

use crate::check::{Group, Skill};

#[derive(Default)]
pub struct Scheme {
    pub skills: Vec<Skill>,
    /// Each skill earns its own points. If not, each group is all or nothing.
    pub partial: bool,
    /// Work that gave no answer gets 0, and not a blank.
    pub zero_unrun: bool,
}

impl Skill {
    pub(super) fn full_name(&self) -> String {
        format!("{}: {}", self.group, self.name)
    }

    /// How narrowly a name picks out this skill, if it does: by its part, its group or itself.
    fn is_called(&self, name: &str) -> Option<u8> {
        let names = [
            format!("part{}", self.part),
            self.group.to_string(),
            self.name.clone(),
            self.full_name(),
        ];
        (0..)
            .zip(names)
            .find(|(_, own)| own.eq_ignore_ascii_case(name))
            .map(|(narrowness, _)| narrowness)
    }
}

impl Scheme {
    /// Whether this is the name of a part, a group or a skill that is checked.
    pub fn has(&self, name: &str) -> bool {
        self.skills
            .iter()
            .any(|skill| skill.is_called(name).is_some())
    }

    /// Gives each named set of skills these points in all, shared out as before. Parts are weighted
    /// first and skills last, so that the narrowest weight holds.
    pub fn weigh(&mut self, weights: &[(String, f64)]) {
        for narrowness in 0..4 {
            for (name, points) in weights {
                let mut named = Vec::from_iter(&mut self.skills);
                named.retain(|skill| skill.is_called(name) == Some(narrowness));
                let total: f64 = named.iter().map(|skill| skill.points).sum();
                let equal_share = 1.0 / named.len() as f64;
                for skill in named {
                    let share = skill.points / total;
                    skill.points = points * if total > 0.0 { share } else { equal_share };
                }
            }
        }
    }

    /// The groups that are checked, in order.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = self.skills.iter().map(|skill| skill.group).collect();
        groups.dedup();
        groups
    }

    pub fn points(&self, counts: impl Fn(&Skill) -> bool) -> f64 {
        self.skills
            .iter()
            .filter(|skill| counts(skill))
            .fold(0.0, |sum, skill| sum + skill.points)
    }

    pub fn total(&self) -> f64 {
        rounded(self.points(|_| true), 3)
    }
}

/// Rounds to some decimal places, so that 0.1 and 0.2 add up to 0.3.
pub fn rounded(number: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    (number * scale).round() / scale
}
