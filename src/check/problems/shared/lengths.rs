//! Bugs that give wrong lengths in any of the problems.

use super::ideas::{
    budget_to_spare, has_budget, has_gap, later_arrival_wins, later_arrival_wins_somewhere,
    no_path, same_ends,
};
use super::models::matching_solver;
use super::sampler::Sample;
use super::survey::Survey;
use crate::check::cause::Cause;
use crate::check::task::Task;

/// The bug that predicts every length in the survey exactly.
pub fn exact_cause(survey: &Survey) -> Option<Cause> {
    let first = survey.failing().length;
    let as_with =
        |sample: &Sample, budget| sample.task.with_budget(budget).has_length(sample.length);
    // With only the shortest of paths, too many of these would fit.
    survey
        .samples()
        .iter()
        .find(|sample| sample.task.length() > Some(1))?;
    survey
        .fitting(&[
            (Cause::Constant, &|sample| sample.length == first),
            (Cause::OneTooHigh, &|sample| {
                // A start that is also the end is often answered apart.
                sample
                    .task
                    .has_length(sample.length.map(|length| length - 1))
                    || (same_ends(&sample.task) && !sample.is_wrong)
            }),
            (Cause::Sentinel, &|sample| {
                if no_path(&sample.task) {
                    sample.length == first
                } else {
                    !sample.is_wrong
                }
            }),
            (Cause::IgnoresBudget, &|sample| as_with(sample, 0)),
            (Cause::IgnoresWalls, &|sample| {
                as_with(sample, sample.task.rooms()) || is_right_at_zero(sample)
            }),
            (Cause::OneWallTooMany, &|sample| {
                as_with(sample, sample.task.budget() + 1) || is_right_at_zero(sample)
            }),
            (Cause::OneWallTooFew, &|sample| {
                as_with(sample, sample.task.budget().saturating_sub(1))
            }),
        ])
        .or_else(|| matching_solver(survey.samples()))
}

/// A bug that predicts where lengths are too great, but not by how much.
pub fn likely_cause(survey: &Survey) -> Option<Cause> {
    // A length with no rooms always comes with a later arrival, but has a cause of its own.
    let loses_late_ways = survey
        .wrong()
        .any(|sample| later_arrival_wins(&sample.task) && !has_gap(&sample.task));
    // Nothing else misses an end that is one open move away, with only one to spend.
    let must_spend = survey.wrong().any(|Sample { task, .. }| {
        (task.length(), task.walls_crossed(), task.budget()) == (Some(1), 0, 1)
    });
    let only_where = |sample: &Sample, holds: fn(&Task) -> bool| {
        !sample.is_wrong || (is_too_long(sample) && holds(&sample.task))
    };
    survey.fitting(&[
        (Cause::LateArrival, &|sample| {
            loses_late_ways && only_where(sample, later_arrival_wins_somewhere)
        }),
        (Cause::MustSpendAll, &|sample| {
            must_spend && only_where(sample, budget_to_spare)
        }),
    ])
}

/// It missed the shortest path, and gave a longer one or none.
pub fn is_too_long(sample: &Sample) -> bool {
    sample
        .task
        .length()
        .is_some_and(|right| sample.length.is_none_or(|length| length > right as i128))
}

/// Many solvers hand a budget of 0 to their plain search.
fn is_right_at_zero(sample: &Sample) -> bool {
    !has_budget(&sample.task) && !sample.is_wrong
}
