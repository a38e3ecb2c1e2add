//! Experiments on a solver that has failed. They show how widely its fault occurs, and its cause.
//!
//! A cause is written in one place, with its words beside its *model*: a rule that predicts what a
//! solver with that bug answers. It is offered only if the experiments agree with the model.
//!
//! [`diagnose`] tries the causes in [`process`] first. [`assignment`] and [`contest`] then choose the
//! experiments for their kind of solver, and each other file has the causes of one kind of fault.

mod assignment;
mod conditions;
mod contest;
mod counts;
mod flags;
mod history;
mod lengths;
mod limits;
mod memo;
mod process;
mod runaway;
mod sampler;
mod searches;
mod survey;

pub(super) use process::Evidence;
#[cfg(test)]
pub(super) use searches::near_right_searches;

use super::drive::Prober;
use super::report::Diagnosis;
use crate::contest::Contest;
use crate::judge::{Fault, Task};
use sampler::Sampler;

/// The small tasks that the experiments may put to a solver.
pub enum Pools<'a> {
    Assignment {
        plain: &'a [Task],
        with_power: &'a [Task],
    },
    Contest {
        contest: &'a Contest,
        tasks: &'a [Task],
    },
}

pub(super) fn diagnose(evidence: &Evidence, pools: Pools, prober: &mut Prober) -> Diagnosis {
    if let Some(cause) = process::cause(evidence, prober.settings.language) {
        return Some(cause).into();
    }
    let allows_experiments = match evidence.finding.fault {
        Fault::NotListening | Fault::BadAnswer => false,
        // A second thread that never ends would only take another core.
        Fault::Timeout => prober.driver.can_kill(),
        _ => true,
    };

    prober.renew();
    let found = match Sampler::new(&evidence.finding, prober) {
        Some(mut sampler) if allows_experiments => match pools {
            Pools::Assignment { with_power, .. } if sampler.with_power => {
                assignment::diagnose(&mut sampler, with_power)
            }
            Pools::Assignment { plain, .. } => assignment::diagnose(&mut sampler, plain),
            Pools::Contest { contest, tasks } => contest::diagnose(contest, &mut sampler, tasks),
        },
        _ => None,
    };
    found.unwrap_or_default()
}
