//! Leaving out the tasks in which a known fault would show again, so that it is charged once.

use crate::check::problems::Skill;
use crate::check::report::{Loss, Tasks};
use crate::judge::call::tasks;
use crate::judge::{Aspect, Call, LENGTHS};

/// Some tasks that later skills leave out, because of one fault.
pub struct Exclusion {
    /// The fault. A skill that is left with no cases is excused by it.
    pub loss: Loss,
    pub tasks: Tasks,
    /// What the fault got wrong, and in which part of the assignment.
    pub aspect: Aspect,
    pub part: usize,
    /// Experiments showed that the fault lies in just these tasks. Otherwise they are only suspect,
    /// since the skill that failed is about them.
    pub is_proved: bool,
}

impl Exclusion {
    /// Whether the fault could make this skill fail.
    pub fn applies_to(&self, skill: &Skill) -> bool {
        // Wrong lengths make flags and counts wrong too, but neither of those affects anything else.
        let is_judged = LENGTHS.contains(&self.aspect) || skill.judged.contains(&self.aspect);
        is_judged && self.part <= skill.part && !skill.is_users
    }

    /// Whether the fault could show in this case of a skill.
    pub fn covers(&self, skill: &Skill, case: &[Call]) -> bool {
        self.applies_to(skill) && tasks(case).any(|task| self.tasks.contains(&task))
    }
}

/// What is still asked of a skill.
pub struct RemainingCases<'a> {
    pub controls: Vec<&'a [Call]>,
    pub cases: Vec<&'a [Call]>,
}

impl<'a> RemainingCases<'a> {
    /// The controls and cases of a skill that no exclusion takes away.
    pub fn of(skill: &'a Skill, exclusions: &[Exclusion]) -> RemainingCases<'a> {
        let mut controls: Vec<&[Call]> = skill.controls.iter().map(Vec::as_slice).collect();
        let mut cases: Vec<&[Call]> = skill.cases.iter().map(Vec::as_slice).collect();

        // A suspicion is not enough to drop a control, or a case of a main skill. A solver could
        // otherwise earn most of a part's points by failing one small skill.
        for exclusion in exclusions {
            if exclusion.is_proved {
                controls.retain(|case| !exclusion.covers(skill, case));
            }
            if exclusion.is_proved || !skill.is_main {
                cases.retain(|case| !exclusion.covers(skill, case));
            }
        }
        RemainingCases { controls, cases }
    }
}
