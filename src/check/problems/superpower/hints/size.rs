//! Faults that need a large maze. The probes pull long paths, large coordinates and many rooms apart.

use super::super::mazes::{comb, open, sealed, spreading, winding};
use super::flags::follow_the_length;
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::problems::shared::lengths::is_too_long;
use crate::check::problems::shared::limits::fitting_limit;
use crate::check::problems::shared::models::matching_solver;
use crate::check::problems::shared::sampler::Sampler;
use crate::check::rules::Diagnosis;
use crate::check::task::Task;

pub fn diagnose(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let mut samples = vec![sampler.sample(task).filter(|sample| sample.is_wrong)?];
    samples.extend(
        probes(task.budget(), sampler.with_power)
            .iter()
            .filter_map(|probe| sampler.sample(probe)),
    );
    if samples[1..].iter().all(|sample| !sample.is_wrong) {
        let is_a_longer_path = is_too_long(&samples[0])
            && samples[0].length.is_some()
            && follow_the_length(&samples[0]);
        return Some(Diagnosis::new(Some("It is right in long corridors and large open mazes, so size alone is not the trouble.".into()), (is_a_longer_path && task.budget() == 0).then_some(Cause::FirstPath)));
    }
    match (sampler.finding.fault == Fault::WrongLength).then(|| matching_solver(&samples)) {
        Some(cause @ Some(_)) => Some(Diagnosis::new(None, cause)),
        _ => fitting_limit(&samples),
    }
}

fn probes(budget: usize, with_power: bool) -> Vec<Task> {
    let few = budget.min(1);
    let mut probes = Vec::new();
    for rooms in [10, 100, 300, 1100] {
        for corridor in [open((1, rooms)), open((rooms, 1))] {
            let whole = Task::corner_to_corner(corridor, few);
            let (row, col) = whole.end();
            let beside_end = (row.saturating_sub(1), col.saturating_sub(1));
            probes.extend([
                whole.with_ends(beside_end, whole.end()),
                whole.backwards(),
                whole,
            ]);
        }
    }
    for side in [6, 12, 40, 160] {
        probes.extend([
            winding(side, few),
            Task::corner_to_corner(open((side, side)), few),
        ]);
    }
    // With one short way to each room, no other route can hide a fault.
    let teeth = Task::corner_to_corner(comb(14), few);
    probes.extend(
        (0..14)
            .flat_map(|far| [(far, 13), (13, far)])
            .map(|end| teeth.with_ends((0, 0), end)),
    );
    probes.push(spreading(few));
    // As long a path as the largest winding one, but a straight one.
    probes.push(Task::corner_to_corner(open((1, 160 * 160)), few));
    let budgets = [4, 12, 40, 100]
        .into_iter()
        .filter(|&more| with_power && more <= budget.max(4));
    probes.extend(budgets.map(|budget| Task::corner_to_corner(sealed((1, budget + 1)), budget)));
    probes
}
