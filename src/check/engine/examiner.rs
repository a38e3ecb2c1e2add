//! Checking the skills in order, and finding each fault that costs them points.

use std::mem;

use super::blame::{KnownFailure, in_the_way};
use super::exclusion::{Exclusion, RemainingCases};
use super::mended::Mended;
use super::minimize::Minimizer;
use super::runner::{FailedCase, SkillRunner, Stop};
use crate::check::drive::{Driver, Prober, Settings};
use crate::check::hints::{self, Evidence};
use crate::check::problems::{Rules, Skill};
use crate::check::report::{
    Attempt, Charge, Diagnosis, Failure, Kind, Loss, Report, Seriousness, SkillReport, Status,
    Tasks,
};
use crate::judge::Finding;
use crate::judge::call::last_search;

/// Experiments take time, and a student can use only so many reports. After this many failures have
/// been explained, any other is charged to the latest fault.
const MOST_EXPLAINED: usize = 8;

/// Runs each skill. Those of one group must be next to each other. The report's seed is left to the caller.
pub fn check(
    rules: &dyn Rules,
    skills: &[Skill],
    driver: &mut dyn Driver,
    settings: &Settings,
) -> Report {
    let mut examiner = Examiner {
        runner: SkillRunner::new(rules, Mended::new(driver), settings),
        faults: Vec::new(),
        known: Vec::new(),
        exclusions: Vec::new(),
        first_hang: None,
    };

    let mut reports = Vec::new();
    for of_group in skills.chunk_by(|a, b| a.group == b.group) {
        if let Some(progress) = settings.progress {
            progress(of_group[0].group);
        }
        for skill in of_group {
            reports.push(examiner.examine(skill));
        }
    }

    let mut report = Report::new(reports, examiner.faults);
    report.has_answered = examiner.runner.has_answered;
    report.timed_out = examiner.runner.has_timed_out();
    report.advice = examiner.runner.driver.finish();
    report
}

/// One check that is under way, with all that it has learnt about the solver.
struct Examiner<'a> {
    runner: SkillRunner<'a>,
    /// Each fault once, as the report shows it. A fault's number is its place here.
    faults: Vec<Failure>,
    /// Each failure that has been explained. Several may have one fault.
    known: Vec<KnownFailure>,
    exclusions: Vec<Exclusion>,
    /// The fault of the first hang. Skills that are not tried after it lose their points to that.
    first_hang: Option<Loss>,
}

/// Whom a failure is charged to.
#[derive(Clone, Copy)]
enum Blamed {
    /// The fault is new, or experiments showed that it repeats one.
    Explained(Charge),
    /// An earlier fault is in the way, so no experiments were made.
    Blocked(Charge),
}

/// What shrinking a failure, and the experiments on it, have found.
struct Explanation {
    evidence: Evidence,
    diagnosis: Diagnosis,
}

impl Examiner<'_> {
    /// Runs one skill, and says what became of it.
    fn examine(&mut self, skill: &Skill) -> SkillReport {
        let mut report = SkillReport::new(skill.group, &skill.name, skill.part, skill.points);
        let only_part = self.runner.settings.part;
        if only_part.is_some_and(|part| part != skill.part) {
            return report.ended(Status::NotAttempted, Loss::NotAttempted.into());
        }

        // After each new slip the skill starts again, with that slip undone or its tasks left out.
        loop {
            let remaining = RemainingCases::of(skill, &self.exclusions);
            self.runner.driver.forget_mended_faults();
            let stop = self.runner.run(skill, &remaining);
            for fault in self.runner.driver.mended_faults(skill.judged) {
                report.add_slip(fault);
            }

            let failed = match stop {
                None => return self.finish_without_failure(skill, &remaining, report),
                Some(Stop::Failed(failed)) => failed,
                Some(Stop::AfterHang) => {
                    let loss = self.first_hang.unwrap_or(Loss::OutOfTime);
                    return report.ended(Status::NotRun, loss.into());
                }
                Some(Stop::OutOfTime) => {
                    return report.ended(Status::NotRun, Loss::OutOfTime.into());
                }
            };

            let (status, charge) = self.charge_for(skill, failed);
            match (charge.loss, charge.seriousness) {
                (Loss::Fault(fault), Seriousness::Slip) => report.add_slip(fault),
                _ => return report.ended(status, charge),
            }
        }
    }

    /// The report of a skill in which no case failed, perhaps because it had none left.
    fn finish_without_failure(
        &self,
        skill: &Skill,
        asked: &RemainingCases,
        mut report: SkillReport,
    ) -> SkillReport {
        let Some(first_case) = skill.cases.first() else {
            // Later settings have ruled out one of the user's mazes.
            return report.ended(Status::NotRun, Loss::NotAttempted.into());
        };

        if asked.cases.is_empty() {
            let mut exclusions = self.exclusions.iter();
            let excuse = exclusions.find(|exclusion| exclusion.covers(skill, first_case));
            report.excused_by = excuse.map(|exclusion| exclusion.loss);
        }
        report.passed(asked.controls.len() + asked.cases.len())
    }

    /// Decides what a failure means for its skill, and for the skills after it.
    fn charge_for(&mut self, skill: &Skill, failed: FailedCase) -> (Status, Charge) {
        let finding = &failed.finding;
        let suspects = suspects(skill, finding);
        let exclusions_before = self.exclusions.len();

        let blamed = self.blame(skill, &failed, suspects);
        let (status, charge) = self.status_of(skill, finding, blamed);

        if finding.fault.is_costly() {
            self.first_hang.get_or_insert(charge.loss);
        }
        // A special case that the experiments have found is narrower than the skill's own suspects.
        let has_found_special_case = self.exclusions.len() > exclusions_before;
        if let (Some(tasks), false) = (suspects, has_found_special_case) {
            self.exclusions.push(Exclusion {
                loss: charge.loss,
                tasks,
                aspect: finding.aspect,
                part: skill.part,
                is_proved: false,
            });
        }
        (status, charge)
    }

    /// A skill has failed, unless a fault of another group kept it from being judged.
    fn status_of(&self, skill: &Skill, finding: &Finding, blamed: Blamed) -> (Status, Charge) {
        let mut charge = match blamed {
            Blamed::Explained(charge) => return (Status::Failed, charge),
            Blamed::Blocked(charge) => charge,
        };
        if matches!(charge.loss, Loss::Fault(fault) if self.faults[fault].group == skill.group) {
            return (Status::Failed, charge);
        }

        // A wrong plain search says nothing about the algorithm of the other part.
        let search = last_search(&finding.calls);
        let has_power = search.is_some_and(|search| search.call.power.is_some());
        if skill.part == 2 && !has_power {
            charge.seriousness = Seriousness::Ordinary;
        }
        (Status::NotRun, charge)
    }

    /// Finds the fault behind a failure, by the rules of [`blame`](super::blame).
    fn blame(&mut self, skill: &Skill, failed: &FailedCase, suspects: Option<Tasks>) -> Blamed {
        if let Some(charge) = in_the_way(&self.known, skill.group, &failed.finding) {
            return Blamed::Blocked(charge);
        }
        if skill.is_hidden {
            // A shrunk copy of the maze, or a hint about it, would give it away.
            return Blamed::Explained(Loss::HiddenMaze.into());
        }
        if self.known.len() >= MOST_EXPLAINED {
            return Blamed::Blocked(Loss::Fault(self.faults.len() - 1).into());
        }

        match self.explain(skill, failed) {
            Ok(explanation) => Blamed::Explained(self.learn_from(skill, &explanation, suspects)),
            Err(charge) => Blamed::Blocked(charge),
        }
    }

    /// Shrinks a failure and looks for its cause. If the shrunk case shows that an earlier fault is in
    /// the way, the error is the charge to that fault.
    fn explain(&mut self, skill: &Skill, failed: &FailedCase) -> Result<Explanation, Charge> {
        let excluded: Vec<Tasks> = self
            .exclusions
            .iter()
            .filter(|exclusion| exclusion.is_proved && exclusion.applies_to(skill))
            .map(|exclusion| exclusion.tasks)
            .collect();

        let runner = &mut self.runner;
        let mut prober = Prober::new(&mut runner.driver, runner.settings);
        prober.isolate = runner.isolate;
        let minimizer = Minimizer {
            rules: runner.rules,
            prober: &mut prober,
            skill,
            known: &self.known,
            excluded: &excluded,
        };
        let evidence = minimizer.minimize(failed, mem::take(&mut runner.log));
        if let Some(charge) = in_the_way(&self.known, skill.group, &evidence.finding) {
            return Err(charge);
        }

        let diagnosis = hints::diagnose(&evidence, runner.rules.pools(), &mut prober);
        Ok(Explanation {
            evidence,
            diagnosis,
        })
    }

    /// Adds an explained failure to what is known, gets a slip out of the way, and gives the charge.
    fn learn_from(
        &mut self,
        skill: &Skill,
        explanation: &Explanation,
        suspects: Option<Tasks>,
    ) -> Charge {
        let finding = &explanation.evidence.finding;
        let diagnosis = &explanation.diagnosis;
        let mut failure = KnownFailure::new(self.faults.len(), skill.group, finding, diagnosis);

        let mut is_mended = false;
        if let Some(earlier) = self.known.iter().find(|earlier| failure.repeats(earlier)) {
            // If that fault has a mend, it was not enough, so adding it again would not help.
            failure.fault = earlier.fault;
        } else {
            self.add_fault(skill, explanation);
            if let Some(Kind::Slip(mend)) = diagnosis.cause.map(|cause| cause.kind) {
                self.runner.driver.add(failure.fault, mend);
                is_mended = true;
            }
        }
        let is_excluded = self.exclude_special_case(skill, &failure, explanation);

        // A fault counts as a slip only if the rest of the skill can be judged without it.
        if !is_mended && !is_excluded {
            failure.seriousness = failure.seriousness.max(Seriousness::Ordinary);
            failure.suspects = suspects;
        }

        // The experiments may have left something behind in the solver's process.
        self.runner.driver.restart();
        let charge = failure.charge();
        self.known.push(failure);
        charge
    }

    /// If a failure is a slip in one special case, leaves that case out from now on. Says whether it did.
    fn exclude_special_case(
        &mut self,
        skill: &Skill,
        failure: &KnownFailure,
        explanation: &Explanation,
    ) -> bool {
        let Some(tasks) = explanation.diagnosis.only_in else {
            return false;
        };
        // A user's maze is never left out, so its skill would only fail again.
        if failure.seriousness != Seriousness::Slip || skill.is_users {
            return false;
        }

        self.exclusions.push(Exclusion {
            loss: Loss::Fault(failure.fault),
            tasks,
            aspect: explanation.evidence.finding.aspect,
            part: skill.part,
            is_proved: true,
        });
        true
    }

    /// Adds a new fault to the report.
    fn add_fault(&mut self, skill: &Skill, explanation: &Explanation) {
        let Explanation {
            evidence,
            diagnosis,
        } = explanation;
        let Settings {
            language, solver, ..
        } = self.runner.settings;

        let mut failure = Failure::new(
            evidence.finding.clone(),
            (skill.group, &skill.name),
            *language,
            solver,
        );
        failure.log = evidence.log.clone();
        failure.diagnosis = diagnosis.clone();
        failure.follows_a_slip = self.runner.driver.has_mends();

        failure.attempt = self.record(&evidence.finding);
        if let Some(attempt) = &mut failure.attempt {
            attempt.cause = diagnosis.cause;
        }
        self.faults.push(failure);
    }

    /// Runs a failure once more for its replay, if one is wanted and the solver can be stopped.
    fn record(&mut self, finding: &Finding) -> Option<Attempt> {
        let SkillRunner {
            driver, settings, ..
        } = &mut self.runner;
        if !settings.record_looks || (finding.fault.is_late() && !driver.can_kill()) {
            return None;
        }

        let mut run = driver.run_with_looks(&finding.calls, settings.short_limit(&finding.calls));
        // The recording had a shorter time limit than the one to quote.
        run.error = finding.error.clone().or(run.error);
        Attempt::of(&finding.calls, &run)
    }
}

/// The tasks that a failure makes suspect. A control involves nothing that is special to its skill, so a
/// failure there makes none suspect.
fn suspects(skill: &Skill, finding: &Finding) -> Option<Tasks> {
    let mut controls = skill.controls.iter();
    if controls.any(|control| control.starts_with(&finding.calls)) {
        return None;
    }
    skill.suspect_tasks.map(Tasks::Where)
}
