//! Checking the skills in order, and finding each fault that costs them points.

use super::blame::{Sighting, in_the_way};
use super::mended::Mended;
use super::minimize::Minimizer;
use super::skill::{SkillRunner, Stop};
use crate::check::drive::{Driver, Prober, Settings};
use crate::check::hints::{self, Evidence};
use crate::check::problems::{Rules, Skill};
use crate::check::report::{
    Attempt, Charge, Diagnosis, Failure, Kind, Loss, Report, Seriousness, SkillReport, Status,
    Tasks,
};
use crate::judge::call::searches;
use crate::judge::{Aspect, Call, Finding, LENGTHS};

/// Experiments take time, and a student can use only so many reports. After this many, a failure is
/// taken for the latest fault.
const MOST_SIGHTINGS: usize = 8;

/// Runs each skill. The report's seed is left to the caller.
pub fn check(
    rules: &dyn Rules,
    skills: &[Skill],
    driver: &mut dyn Driver,
    settings: &Settings,
) -> Report {
    let mut examiner = Examiner {
        runner: SkillRunner::new(rules, Mended::new(driver), settings),
        failures: Vec::new(),
        sightings: Vec::new(),
        avoided: Vec::new(),
        hang: None,
    };
    let mut reports = Vec::new();
    for of_group in skills.chunk_by(|a, b| a.group == b.group) {
        if let Some(progress) = settings.progress {
            progress(of_group[0].group);
        }
        reports.extend(of_group.iter().map(|skill| examiner.examine(skill)));
    }

    let mut report = Report::new(reports, examiner.failures);
    report.has_answered = examiner.runner.has_answered;
    report.timed_out = examiner.runner.has_timed_out();
    report.advice = examiner.runner.driver.finish();
    report
}

struct Examiner<'a> {
    runner: SkillRunner<'a>,
    /// Each fault once.
    failures: Vec<Failure>,
    sightings: Vec<Sighting>,
    avoided: Vec<Avoided>,
    /// What the first hang was put down to. Skills that are not tried after it are put down to the same.
    hang: Option<Loss>,
}

/// Tasks that a fault spoils. Later skills do without them, so that the fault is charged once.
struct Avoided {
    loss: Loss,
    tasks: Tasks,
    /// What was wrong, and in which part.
    aspect: Aspect,
    part: usize,
    /// Experiments showed that the fault lies just there. If not, that is only likely.
    is_proved: bool,
}

impl Avoided {
    fn reaches(&self, skill: &Skill) -> bool {
        // Wrong lengths spoil flags and counts too, but neither of those spoils anything else.
        let is_judged = LENGTHS.contains(&self.aspect) || skill.judged.contains(&self.aspect);
        is_judged && self.part <= skill.part && !skill.is_users
    }

    fn spoils(&self, skill: &Skill, case: &[Call]) -> bool {
        self.reaches(skill) && searches(case).any(|(.., task)| self.tasks.contains(&task))
    }
}

/// What became of a failure.
enum Blamed {
    /// The fault is new, or experiments showed that it repeats one.
    Seen(Charge),
    /// An earlier fault is in the way.
    Blocked(Charge),
}

impl Examiner<'_> {
    fn examine(&mut self, skill: &Skill) -> SkillReport {
        let mut report = SkillReport::new(skill.group, &skill.name, skill.part, skill.points);
        if self
            .runner
            .settings
            .part
            .is_some_and(|part| part != skill.part)
        {
            return report.ended(Status::NotAttempted, Loss::NotAttempted.into());
        }

        // After each new slip the skill starts again, with the slip mended or avoided.
        loop {
            let (controls, cases) = self.fair_cases(skill);
            self.runner.driver.take_used(&[]);
            let stop = self.runner.run(skill, &controls, &cases);
            for fault in self.runner.driver.take_used(skill.judged) {
                report.add_slip(fault);
            }

            let (finding, history) = match stop {
                Some(Stop::Failed(finding, history)) => (finding, history),
                Some(Stop::AfterHang) => {
                    let loss = self.hang.unwrap_or(Loss::OutOfTime);
                    return report.ended(Status::NotRun, loss.into());
                }
                Some(Stop::OutOfTime) => {
                    return report.ended(Status::NotRun, Loss::OutOfTime.into());
                }
                // Later settings have ruled out one of the user's mazes.
                None if skill.cases.is_empty() => {
                    return report.ended(Status::NotRun, Loss::NotAttempted.into());
                }
                None => {
                    if cases.is_empty() {
                        let spoiling = self
                            .avoided
                            .iter()
                            .find(|it| it.spoils(skill, &skill.cases[0]));
                        report.excused_by = spoiling.map(|avoided| avoided.loss);
                    }
                    return report.passed(controls.len() + cases.len());
                }
            };
            let (status, charge) = self.charge_for(skill, finding, &history);
            match charge.loss {
                Loss::Fault(fault) if charge.seriousness == Seriousness::Slip => {
                    report.add_slip(fault)
                }
                _ => return report.ended(status, charge),
            }
        }
    }

    /// A skill's controls and its own cases, without those that an earlier fault spoils.
    fn fair_cases<'a>(&self, skill: &'a Skill) -> (Vec<&'a [Call]>, Vec<&'a [Call]>) {
        let mut controls: Vec<&[Call]> = skill.controls.iter().map(Vec::as_slice).collect();
        let mut cases: Vec<&[Call]> = skill.cases.iter().map(Vec::as_slice).collect();
        for avoided in &self.avoided {
            if avoided.is_proved {
                controls.retain(|case| !avoided.spoils(skill, case));
            }
            if avoided.is_proved || !skill.is_main {
                cases.retain(|case| !avoided.spoils(skill, case));
            }
        }
        (controls, cases)
    }

    fn charge_for(
        &mut self,
        skill: &Skill,
        finding: Finding,
        history: &[Call],
    ) -> (Status, Charge) {
        let aspect = finding.aspect;
        let is_costly = finding.fault.is_costly();
        let has_power = searches(&finding.calls)
            .next_back()
            .is_some_and(|(_, search, _)| search.power.is_some());
        let is_control = skill
            .controls
            .iter()
            .any(|control| control.starts_with(&finding.calls));
        let suspects = skill
            .suspect_tasks
            .filter(|_| !is_control)
            .map(Tasks::Where);

        let known = self.avoided.len();
        let (status, charge) = match self.blame(skill, finding, history, suspects) {
            Blamed::Seen(charge) => (Status::Failed, charge),
            Blamed::Blocked(charge) if self.is_from_group_of(skill, charge) => {
                (Status::Failed, charge)
            }
            Blamed::Blocked(mut charge) => {
                // A wrong plain search says nothing about the algorithm of the other part.
                if skill.part == 2 && !has_power {
                    charge.seriousness = Seriousness::Ordinary;
                }
                (Status::NotRun, charge)
            }
        };
        if is_costly {
            self.hang.get_or_insert(charge.loss);
        }
        // A special case that experiments have found is narrower than the skill's own suspects.
        if let Some(tasks) = suspects.filter(|_| self.avoided.len() == known) {
            let part = skill.part;
            self.avoided.push(Avoided {
                loss: charge.loss,
                tasks,
                aspect,
                part,
                is_proved: false,
            });
        }
        (status, charge)
    }

    fn is_from_group_of(&self, skill: &Skill, charge: Charge) -> bool {
        matches!(charge.loss, Loss::Fault(fault) if self.failures[fault].group == skill.group)
    }

    /// `suspects` are the tasks that the skill's idea touches.
    fn blame(
        &mut self,
        skill: &Skill,
        finding: Finding,
        history: &[Call],
        suspects: Option<Tasks>,
    ) -> Blamed {
        if let Some(charge) = in_the_way(&self.sightings, skill.group, &finding) {
            return Blamed::Blocked(charge);
        } else if skill.is_hidden {
            return Blamed::Seen(Loss::HiddenMaze.into());
        } else if self.sightings.len() >= MOST_SIGHTINGS {
            return Blamed::Blocked(Loss::Fault(self.failures.len() - 1).into());
        }

        let SkillRunner {
            rules,
            settings,
            isolate,
            ..
        } = self.runner;
        let log = std::mem::take(&mut self.runner.log);
        let prober = &mut Prober::new(&mut self.runner.driver, settings, isolate);
        let earlier = &self.sightings;
        let proved = self
            .avoided
            .iter()
            .filter(|avoided| avoided.is_proved && avoided.reaches(skill));
        let spoilt = &Vec::from_iter(proved.map(|avoided| avoided.tasks));
        let evidence = Minimizer {
            rules,
            prober,
            skill,
            earlier,
            spoilt,
        }
        .minimize(finding, history, log);
        if let Some(charge) = in_the_way(earlier, skill.group, &evidence.finding) {
            return Blamed::Blocked(charge);
        }

        let diagnosis = hints::diagnose(&evidence, rules.pools(), prober);
        let mut sighting = Sighting::new(
            self.failures.len(),
            skill.group,
            &evidence.finding,
            &diagnosis,
        );
        let is_new = match self
            .sightings
            .iter()
            .find(|earlier| sighting.repeats(earlier))
        {
            Some(earlier) => {
                sighting.fault = earlier.fault;
                false
            }
            None => {
                self.report(skill, &evidence, &diagnosis);
                true
            }
        };

        let kind = diagnosis.cause.map_or(Kind::Other, |cause| cause.kind);
        let mut is_relieved = false;
        // If the fault has been seen before, its mend was not enough.
        if let (Kind::Slip(mend), true) = (kind, is_new) {
            self.runner.driver.add(sighting.fault, mend);
            is_relieved = true;
        }
        if let (Some(tasks), Seriousness::Slip, false) =
            (diagnosis.only_in, sighting.seriousness, skill.is_users)
        {
            self.avoided.push(Avoided {
                loss: Loss::Fault(sighting.fault),
                tasks,
                aspect: evidence.finding.aspect,
                part: skill.part,
                is_proved: true,
            });
            is_relieved = true;
        }
        if !is_relieved {
            sighting.seriousness = sighting.seriousness.max(Seriousness::Ordinary);
            sighting.avoided = suspects;
        }

        self.runner.driver.restart();
        let charge = sighting.charge();
        self.sightings.push(sighting);
        Blamed::Seen(charge)
    }

    /// Adds a new fault to the report.
    fn report(&mut self, skill: &Skill, evidence: &Evidence, diagnosis: &Diagnosis) {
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
        self.failures.push(failure);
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
