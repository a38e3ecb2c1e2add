//! Running the groups, and charging each fault to the group that it belongs to.
//!
//! A group judges only its own part of an answer. `reuse` and `scale` judge every part that has not
//! failed by itself. A case that meets another group's fault is set aside, and a group that has to
//! set aside too many is not run, which is not a pass.

use std::collections::BTreeMap;
use std::time::Duration;

use super::call::{Call, Case};
use super::cases::{Plan, cases};
use super::drive::Driver;
use super::fault::Fault;
use super::group::Group;
use super::inquiry::{Inquiry, shortened};
use super::judge::{Finding, Verdict, judge};
use super::report::{Failure, GroupReport, Lab, Outcome, Report, Wording, hint};
use crate::text::counted;

/// How often a group may lose its process, or stop to look into another group's fault.
const MOST_SETBACKS: usize = 5;

pub(super) struct Exam<'a> {
    driver: &'a mut dyn Driver,
    groups: &'a [Group],
    plan: Plan,
    limit: Duration,
    wording: Wording,
    outcomes: BTreeMap<Group, Outcome>,
    /// The group whose failure used up the time limit. It is paid only once.
    hung: Option<Group>,
    /// The group after whose failure nothing more can be learned.
    stopped: Option<Group>,
}

impl<'a> Exam<'a> {
    pub fn new(
        driver: &'a mut dyn Driver,
        groups: &'a [Group],
        plan: Plan,
        limit: Duration,
        wording: Wording,
    ) -> Self {
        Exam {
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
        let advice = self.driver.stop().advice;
        let groups =
            self.outcomes.into_iter().map(|(group, outcome)| GroupReport { group, outcome });
        Report::new(self.plan.seed, groups.collect(), advice)
    }

    fn run_group(&mut self, group: Group) -> Outcome {
        if let Some(other) = self.stopped.or(self.hung.filter(|_| group == Group::Scale)) {
            return blocked_by(other);
        }
        let mut cases = cases(group, self.plan);
        let (mut set_aside, mut setbacks, mut in_the_way) = (0, 0, None);
        for index in 0..cases.len() {
            let judged = self.judged(group);
            if judged.is_empty() {
                return blocked_by(self.first_failed());
            }
            if !judged.contains(&Group::Reachable) {
                cases[index].calls.retain(|call| !matches!(call, Call::Reachable(_)));
            }
            let calls = &cases[index].calls;
            let limit = if self.hung.is_some() { shortened(self.limit, 10) } else { self.limit };
            let run = self.driver.run(calls, limit);
            let lost_process = run.ended_by.is_some();
            let finding = match judge(calls, run, &judged) {
                Verdict::Right => continue,
                Verdict::SetAside => {
                    set_aside += 1;
                    continue;
                }
                Verdict::Wrong(finding) => finding,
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
    fn known_owner(&self, group: Group, finding: &Finding) -> Option<Group> {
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
        finding: Finding,
        judged: &[Group],
        cases: &[Case],
    ) -> Group {
        let (case, earlier) = cases.split_last().expect("a case has failed");
        let timed_out = finding.fault == Fault::Timeout;
        let evidence = Inquiry { driver: self.driver, judged, limit: self.limit, earlier }
            .investigate(finding);
        let owner =
            Some(evidence.owner()).filter(|owner| self.groups.contains(owner)).unwrap_or(group);

        let never_started = evidence.finding.calls.len() == 1;
        if never_started || (timed_out && !self.driver.can_kill()) {
            self.stopped = Some(owner);
        }
        if timed_out {
            self.hung = Some(owner);
        }
        let taints_later_cases = evidence.outlives_solver();
        if self.failure(owner).is_none() {
            let hint =
                hint(&evidence, Lab { driver: self.driver, limit: shortened(self.limit, 5) });
            let failure = Failure::new(owner, case.name, evidence, hint, self.wording.clone());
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
