//! Experiments on a solver that has failed. They show how widely its fault occurs, and its cause.
//!
//! The [`sampler`] asks the solver one more task, and its answer is a [`sample`]. Most faults get a
//! [`sample_set`]: a few hundred small tasks, or about a thousand in a contest problem.
//!
//! What a report says about those answers is a fact. A *cause* is a guess, and is written in one place,
//! with its words beside its *model*: a rule that predicts what a solver with that bug answers. It is
//! offered only if every sample agrees with the model. If no model fits, there is no guess. The three
//! problems share the models.
//!
//! | A model | Says | In |
//! |---|---|---|
//! | is a small wrong solver | each answer | [`searches`], [`memo`] |
//! | is a rule about answers | how they differ from the right ones | [`lengths`], [`flags`], [`counts`] |
//! | is a kind of task | only where the answers are right | [`conditions`] |
//! | is a limit on one measure | from which size on they are wrong | [`limits`] |
//! | is about two searches | what the second gives after the first | [`history`] |
//! | counts the looks at rooms | why the solver hangs | [`runaway`] |
//!
//! [`diagnose`] first tries the causes in [`process`], which need no experiment. [`assignment`] and
//! [`contest`] then choose the experiments for their kind of solver.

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
mod sample;
mod sample_set;
mod sampler;
mod searches;

pub(super) use process::Evidence;
#[cfg(test)]
pub(super) use searches::near_right_searches;

use super::drive::Prober;
use super::report::Diagnosis;
use crate::contest::Contest;
use crate::judge::{Fault, SearchMethod, Task};
use sampler::Sampler;

/// The small tasks that the experiments may put to a solver.
pub enum Pools<'a> {
    /// One pool for each of the two search methods.
    Assignment {
        plain: &'a [Task],
        with_power: &'a [Task],
    },
    /// With the problem, since any other task must lie within its limits too.
    Contest {
        contest: &'a Contest,
        tasks: &'a [Task],
    },
}

/// All that can be found out about a failure. That may be nothing.
pub(super) fn diagnose(evidence: &Evidence, pools: Pools, prober: &mut Prober) -> Diagnosis {
    if let Some(cause) = process::cause(evidence, prober.settings.language) {
        return Some(cause).into();
    }
    if !allows_experiments(evidence.finding.fault, prober) {
        return Diagnosis::default();
    }

    // Shrinking may have used up the allowance.
    prober.renew();
    let Some(mut sampler) = Sampler::new(&evidence.finding, prober) else {
        return Diagnosis::default();
    };

    let found = match (pools, sampler.method) {
        (Pools::Assignment { plain, .. }, SearchMethod::Plain) => {
            assignment::diagnose(&mut sampler, plain)
        }
        (Pools::Assignment { with_power, .. }, SearchMethod::WithPower) => {
            assignment::diagnose(&mut sampler, with_power)
        }
        (Pools::Contest { contest, tasks }, _) => contest::diagnose(contest, &mut sampler, tasks),
    };
    found.unwrap_or_default()
}

/// Whether it is of any use to ask the solver more, after this kind of fault.
fn allows_experiments(fault: Fault, prober: &Prober) -> bool {
    match fault {
        // A program that does not speak the protocol gives no answers to study.
        Fault::NotListening | Fault::BadAnswer => false,
        // A second thread that never ends would only take another core.
        Fault::Timeout => prober.driver.can_kill(),
        _ => true,
    }
}
