//! Running the groups, and charging each fault to the group that it belongs to.
//!
//! A group judges only its own part of an answer. `reuse` and `scale` judge every part that has not
//! failed by itself. A case that meets another group's fault is set aside, and a group that has to
//! set aside too many is not run, which is not a pass.

use std::collections::BTreeMap;
use std::time::Duration;

use super::minimize::{Minimizer, shortened};
use crate::check::drive::{Driver, Request, Run};
use crate::check::fault::Fault;
use crate::check::group::Group;
use crate::check::report::{Failure, GroupReport, Outcome, Report};
use crate::check::rules::*;
use crate::text::counted;

/// How often a group may lose its process, or stop to look into another group's fault.
const MOST_SETBACKS: usize = 5;

pub struct GroupRunner<'a, R: Rules> {
    rules: &'a R,
    driver: &'a mut dyn Driver<R::Call>,
    groups: &'a [Group],
    plan: Plan,
    limit: Duration,
    wording: SolverName,
    outcomes: BTreeMap<Group, Outcome>,
    /// The group whose failure used up the time limit. It is paid only once.
    hung: Option<Group>,
    /// The group after whose failure nothing more can be learned.
    stopped: Option<Group>,
}

impl<'a, R: Rules> GroupRunner<'a, R> {
    pub fn new(
        rules: &'a R,
        driver: &'a mut dyn Driver<R::Call>,
        groups: &'a [Group],
        plan: Plan,
        limit: Duration,
        wording: SolverName,
    ) -> Self {
        GroupRunner {
            rules,
            driver,
            groups,
            plan,
            limit,
            wording,
            outcomes: BTreeMap::new(),
            hung: None,
            stopped: None,
        }
    }

    pub fn run(mut self) -> Report {
        for &group in self.groups {
            if self.failure(group).is_none() {
                let outcome = self.run_group(group);
                self.outcomes.entry(group).or_insert(outcome);
            }
        }
        let advice = self.driver.finish();
        let groups =
            self.outcomes.into_iter().map(|(group, outcome)| GroupReport { group, outcome });
        Report::new(self.plan.seed, groups.collect(), advice)
    }

    fn run_group(&mut self, group: Group) -> Outcome {
        if let Some(other) = self.stopped.or(self.hung.filter(|_| group == Group::Scale)) {
            return blocked_by(other);
        }
        let mut cases = self.rules.cases(group, self.plan);
        let (mut set_aside, mut setbacks, mut in_the_way) = (0, 0, None);
        for index in 0..cases.len() {
            let judged = self.judged(group);
            if judged.is_empty() {
                return blocked_by(self.first_failed());
            }
            if !judged.contains(&Group::Reachable) {
                cases[index].calls.retain(|call| self.rules.part(call) != Group::Reachable);
            }
            let calls = &cases[index].calls;
            let limit = if self.hung.is_some() { shortened(self.limit, 10) } else { self.limit };
            let run = self.driver.run(calls, limit);
            let lost_process = run.ended_by.is_some();
            let finding = match Finding::of(self.rules, calls, run, &judged) {
                Err(Verdict::Right) => continue,
                Err(_) => {
                    set_aside += 1;
                    continue;
                }
                Ok(finding) => finding,
            };

            let fault = finding.fault;
            let known = self.known_owner(group, &finding);
            let owner =
                known.unwrap_or_else(|| self.charge(group, finding, &judged, &cases[..=index]));
            setbacks += usize::from(known.is_none() || lost_process);
            if owner == group
                || fault.is_runaway()
                || setbacks > MOST_SETBACKS
                || self.stopped.is_some()
            {
                return blocked_by(owner); // Unless the group now has a failure of its own.
            }
            set_aside += 1;
            in_the_way = Some(owner);
        }
        if 4 * set_aside > cases.len() {
            return blocked_by(in_the_way.unwrap_or(self.first_failed()));
        }
        Outcome::Passed(self.describe_pass(group, cases.len() - set_aside, set_aside))
    }

    /// The parts of an answer that a group's cases are judged on.
    fn judged(&self, group: Group) -> Vec<Group> {
        if group.is_basic() {
            return vec![group];
        }
        let applies = |part: &Group| *part != Group::Power || self.plan.max_power.is_some();
        let sound = |part: &Group| {
            self.outcomes.get(part).is_none_or(|seen| matches!(seen, Outcome::Passed(_)))
        };
        Group::BASIC.into_iter().filter(applies).filter(sound).collect()
    }

    /// The other group that has already failed in this way.
    fn known_owner(&self, group: Group, finding: &Finding<R::Call>) -> Option<Group> {
        if let Some(hung) = self.hung.filter(|_| finding.fault == Fault::Timeout) {
            return Some(hung);
        }
        // If the group for this call was left out, an earlier one has taken the blame.
        let owner =
            if self.groups.contains(&finding.part) { finding.part } else { self.first_failed() };
        let same = self.failure(owner)?.fault().is_like(finding.fault);
        (same && owner != group && !finding.fault.is_wrong_answer()).then_some(owner)
    }

    /// Shrinks the failure of the last case, and records it under its group, which it returns.
    fn charge(
        &mut self,
        group: Group,
        finding: Finding<R::Call>,
        judged: &[Group],
        cases: &[Case<R::Call>],
    ) -> Group {
        let (case, earlier) = cases.split_last().expect("a case has failed");
        let timed_out = finding.fault == Fault::Timeout;
        let evidence = Minimizer {
            rules: self.rules,
            driver: self.driver,
            judged,
            limit: self.limit,
            earlier,
        }
        .investigate(finding);
        let owner = Some(if evidence.unconfirmed {
            Group::Reuse
        } else {
            self.rules.home(&evidence.finding)
        })
        .filter(|owner| self.groups.contains(owner))
        .unwrap_or(group);

        let never_started = evidence.finding.calls.len() == 1;
        if never_started || (timed_out && !self.driver.can_kill()) {
            self.stopped = Some(owner);
        }
        if timed_out {
            self.hung = Some(owner);
        }
        let taints_later_cases = evidence.outlives_solver();
        if self.failure(owner).is_none() {
            let mut prober =
                Experiments { driver: self.driver, limit: Some(shortened(self.limit, 5)) };
            let hint = self.rules.diagnose(&evidence, &mut prober);
            let explanation = self.rules.explain(owner, &evidence.finding, &self.wording);
            let failure = Failure {
                fault: evidence.finding.fault,
                case: case.name,
                explanation,
                hint,
                log: evidence.log,
            };
            self.outcomes.insert(owner, Outcome::Failed(Box::new(failure)));
        }
        if taints_later_cases {
            self.outcomes.entry(group).or_insert(blocked_by(owner));
        }
        if taints_later_cases { group } else { owner }
    }

    fn failure(&self, group: Group) -> Option<&Failure> {
        match self.outcomes.get(&group)? {
            Outcome::Failed(failure) => Some(failure),
            _ => None,
        }
    }

    /// Wrong lengths are the usual reason to set a case aside, even if they were not asked about.
    fn first_failed(&self) -> Group {
        Group::ALL
            .iter()
            .copied()
            .find(|&group| self.failure(group).is_some())
            .unwrap_or(Group::Plain)
    }

    fn describe_pass(&self, group: Group, passed: usize, set_aside: usize) -> String {
        let mut description = counted(passed, "case");
        if set_aside > 0 {
            description += &format!("; {set_aside} set aside for another group's fault");
        }
        let judged = self.judged(group);
        let left_out =
            |part: &&Group| !group.is_basic() && part.is_basic() && !judged.contains(part);
        let left_out: Vec<&str> =
            self.groups.iter().filter(left_out).map(|part| part.name()).collect();
        if !left_out.is_empty() {
            description += &format!("; not judged on {}", left_out.join(", "));
        }
        description
    }
}

fn blocked_by(group: Group) -> Outcome {
    Outcome::NotRun(format!("the fault in `{group}` is in the way"))
}

struct Experiments<'a, C> {
    driver: &'a mut dyn Driver<C>,
    limit: Option<Duration>,
}

impl<C: Request> Prober<C> for Experiments<'_, C> {
    fn run(&mut self, calls: &[C]) -> Option<Run<C>> {
        let run = self.driver.run(calls, self.limit?);
        self.limit.take_if(|_| run.error.as_ref().is_some_and(|error| error.fault.is_runaway()));
        Some(run)
    }
}
