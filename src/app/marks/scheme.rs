//! What each skill is worth: the checker's rubric, with the user's weights.

use crate::check::{Group, Skill};

/// Scores are shown with at most this many decimal places.
pub const SCORE_DECIMALS: i32 = 3;

/// The rules for marking, which are the same for a whole class.
#[derive(Default)]
pub struct Scheme {
    /// The skills that are checked, with their points. Those of one group stand together.
    pub skills: Vec<Skill>,
    /// Each skill earns its own points. If not, each group is all or nothing.
    pub partial: bool,
    /// Work that gave no answer gets 0, and not a blank.
    pub zero_unrun: bool,
}

/// One item of `--weight`, such as `part2=6`.
#[derive(Clone, Debug, PartialEq)]
pub struct Weight {
    /// The name of a part, a group or a skill.
    pub name: String,
    /// What all the skills with that name are worth together.
    pub points: f64,
}

/// What a name in `--weight` stands for.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    /// Such as `part2`.
    Part,
    /// Such as `plain`.
    Group,
    /// Such as `no path`, which is a skill in several groups.
    SkillInAnyGroup,
    /// Such as `plain: no path`.
    Skill,
}

impl Scope {
    const WIDEST_FIRST: [Scope; 4] = [
        Scope::Part,
        Scope::Group,
        Scope::SkillInAnyGroup,
        Scope::Skill,
    ];
}

impl Skill {
    /// Its name with its group's in front, which no other skill shares.
    pub(super) fn full_name(&self) -> String {
        format!("{}: {}", self.group, self.name)
    }

    fn name_in(&self, scope: Scope) -> String {
        match scope {
            Scope::Part => format!("part{}", self.part),
            Scope::Group => self.group.to_string(),
            Scope::SkillInAnyGroup => self.name.clone(),
            Scope::Skill => self.full_name(),
        }
    }

    /// Whether this is the name of the skill's part, its group or itself, and which.
    fn scope_of(&self, name: &str) -> Option<Scope> {
        let mut scopes = Scope::WIDEST_FIRST.into_iter();
        scopes.find(|&scope| self.name_in(scope).eq_ignore_ascii_case(name))
    }
}

impl Scheme {
    /// Whether this is the name of a part, a group or a skill that is checked.
    pub fn has(&self, name: &str) -> bool {
        self.skills
            .iter()
            .any(|skill| skill.scope_of(name).is_some())
    }

    /// Changes the skills' points to follow these weights.
    pub fn weigh(&mut self, weights: &[Weight]) {
        // A later weight overwrites an earlier one, so in this order the narrowest weight wins.
        for scope in Scope::WIDEST_FIRST {
            for weight in weights {
                let mut named = Vec::from_iter(&mut self.skills);
                named.retain(|skill| skill.scope_of(&weight.name) == Some(scope));
                share_out(weight.points, named);
            }
        }
    }

    /// The groups that are checked, in order.
    pub fn groups(&self) -> Vec<Group> {
        let mut groups: Vec<Group> = self.skills.iter().map(|skill| skill.group).collect();
        groups.dedup();
        groups
    }

    /// What some of the skills are worth together, without rounding.
    pub fn points(&self, is_wanted: impl Fn(&Skill) -> bool) -> f64 {
        let wanted = self.skills.iter().filter(|skill| is_wanted(skill));
        // `sum` would give -0 for no skills, and that would be printed with its sign.
        wanted.fold(0.0, |sum, skill| sum + skill.points)
    }

    /// The highest possible score.
    pub fn total(&self) -> f64 {
        rounded(self.points(|_| true), SCORE_DECIMALS)
    }
}

/// Makes the skills worth `points` together, in the same proportions as before.
fn share_out(points: f64, skills: Vec<&mut Skill>) {
    let old_total: f64 = skills.iter().map(|skill| skill.points).sum();
    let equal_share = 1.0 / skills.len() as f64;

    for skill in skills {
        // After a wider weight of 0, there are no proportions left to keep.
        let share = if old_total > 0.0 {
            skill.points / old_total
        } else {
            equal_share
        };
        skill.points = points * share;
    }
}

/// Rounds to some decimal places, so that 0.1 and 0.2 add up to 0.3.
pub fn rounded(number: f64, places: i32) -> f64 {
    let scale = 10f64.powi(places);
    (number * scale).round() / scale
}
