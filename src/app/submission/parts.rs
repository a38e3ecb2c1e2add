//! Marking each part of the assignment on a solver of its own.

use crate::check::{Checker, Report, Status};

pub fn only_part(checker: &Checker, part: usize) -> Checker {
    let mut checker = checker.clone();
    checker.part = Some(part);
    checker
}

/// One report for two solvers that were each checked on one part.
pub fn joined(mut first: Report, second: Report) -> Report {
    for later in second.groups {
        let Some(group) = first
            .groups
            .iter_mut()
            .find(|group| group.group == later.group)
        else {
            first.groups.push(later);
            continue;
        };
        if group.failure.is_none() && later.status() != Status::Passed {
            group.failure = later.failure;
            group.summary = later.summary;
        } else if group.status() == Status::Passed {
            group.summary += &format!(", and then {}", later.summary);
        }
        group.skills.extend(later.skills);
    }

    first.groups.sort_by_key(|group| group.group);
    first.advice = first.advice.or(second.advice);
    first.has_answered |= second.has_answered;
    first.timed_out |= second.timed_out;
    first.ran_out_of_time |= second.ran_out_of_time;
    first
}
