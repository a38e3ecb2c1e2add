//! Running out of stack, in any of the problems.

use super::sampler::Sampler;
use crate::check::cause::Cause;
use crate::check::rules::Diagnosis;
use crate::check::task::Task;

/// With so few pairs of a room and a power, no path is long, and even trying every path ends at once.
pub const FEW_STATES: usize = 40;

pub fn diagnose(sampler: &mut Sampler, pool: &[Task]) -> Option<Diagnosis> {
    if sampler.task.states() <= FEW_STATES {
        return Some(Diagnosis::new(None, Some(Cause::EndlessRecursion)));
    }
    let extent = "The stack is enough in a small maze.";
    finishes_small(sampler, pool)
        .then(|| Diagnosis::new(Some(extent.into()), Some(Cause::DeepRecursion)))
}

/// Whether the fault stays away in some mazes of 3×3.
pub fn finishes_small(sampler: &mut Sampler, pool: &[Task]) -> bool {
    let mut small = pool.iter().filter(|task| task.rooms() == 9).take(20);
    small.all(|task| sampler.fails(task) == Some(false))
}
