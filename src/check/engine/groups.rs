//! Checking the groups in order, and explaining the first fault of each.

use super::blame::{Blame, Facts, blame};
use super::minimize::Minimizer;
use super::skill::{SkillRunner, Stop};
use crate::check::drive::{Driver, Prober, Settings};
use crate::check::hints;
use crate::check::problems::{Case, Rules, Skill};
use crate::check::report::{Attempt, Failure, Group, GroupReport, Report, SkillReport, Status};
use crate::judge::call::searches;
use crate::judge::{Call, Finding, LENGTHS};
use crate::text::counted;

/// Runs each group's skills. The report's seed is left to the caller.
pub fn check(
    rules: &dyn Rules,
    skills: &[Skill],
    driver: &mut dyn Driver,
    settings: &Settings,
) -> Report {
    let mut runner = GroupRunner {
        skills: SkillRunner::new(rules, driver, settings),
        failures: Vec::new(),
        slips: Vec::new(),
        ran_out_of_time: false,
    };
    let groups = skills
        .chunk_by(|a, b| a.group == b.group)
        .map(|skills| runner.run(skills))
        .collect();
    Report {
        groups,
        seed: None,
        has_answered: runner.skills.has_answered,
        timed_out: runner.skills.has_timed_out(),
        ran_out_of_time: runner.ran_out_of_time,
        advice: runner.skills.driver.finish(),
    }
}

struct GroupRunner<'a> {
    skills: SkillRunner<'a>,
    /// The failure of each group that has failed.
    failures: Vec<Facts>,
    /// The skills that failed in their own cases. Each is charged once: later skills do without what it
    /// touches.
    slips: Vec<&'a Skill>,
    ran_out_of_time: bool,
}

/// Whether a slip in one skill may spoil a case of a later one.
fn spoils(slip: &Skill, skill: &Skill, case: &[Call]) -> bool {
    // Wrong lengths spoil flags and counts too, but neither of those spoils anything else.
    let reaches = slip.judged == LENGTHS || skill.judged.contains(&slip.judged[0]);
    reaches
        && slip.part <= skill.part
        && !skill.keeps_cases
        && slip
            .touches
            .is_some_and(|touches| searches(case).any(|(.., task)| touches(&task)))
}

/// How a skill ended, once blame is settled.
enum Verdict {
    /// With the number of cases.
    Passed(usize),
    /// Only a group's first failure is explained.
    Failed(Option<Box<(Failure, Facts)>>),
    BlockedBy(Group),
    /// Its controls pass, and a slip that is charged elsewhere touches all of its cases.
    Excused,
    OutOfTime,
}

impl<'a> GroupRunner<'a> {
    fn run(&mut self, skills: &'a [Skill]) -> GroupReport {
        let group = skills[0].group;
        if let Some(progress) = self.skills.settings.progress {
            progress(group);
        }
        let mut reports: Vec<SkillReport> = Vec::new();
        let (mut cases, mut first_failure, mut obstacle) = (0, None, None);
        for skill in skills {
            let verdict = self.run_skill(skill, first_failure.is_none() && !skill.is_hidden);
            let is_earned = matches!(verdict, Verdict::Passed(_) | Verdict::Excused);
            let status = match verdict {
                Verdict::Passed(passed) => {
                    cases += passed;
                    Status::Passed
                }
                Verdict::Failed(explained) => {
                    first_failure = first_failure.or(explained);
                    obstacle = obstacle.or(skill.is_hidden.then(|| "a hidden maze".into()));
                    Status::Failed
                }
                Verdict::BlockedBy(other) => {
                    obstacle.get_or_insert(format!("the fault in `{other}` is in the way"));
                    Status::NotRun
                }
                Verdict::Excused => {
                    obstacle.get_or_insert(
                        "an earlier fault is in the way, and is charged only once".into(),
                    );
                    Status::NotRun
                }
                Verdict::OutOfTime => {
                    self.ran_out_of_time = true;
                    obstacle.get_or_insert("the time for the whole check ran out".into());
                    Status::NotRun
                }
            };
            reports.push(SkillReport {
                name: skill.name.clone(),
                status,
                is_earned,
                points: skill.points,
            });
        }
        let (failure, facts) = first_failure.map(|explained| *explained).unzip();
        self.failures.extend(facts);
        let fault = failure
            .as_ref()
            .map(|failure| failure.fault().name().into());
        let summary = fault.or(obstacle).unwrap_or(format!(
            "{}, {}",
            counted(skills.len(), "skill"),
            counted(cases, "case")
        ));
        GroupReport {
            group,
            skills: reports,
            failure,
            summary,
        }
    }

    fn run_skill(&mut self, skill: &'a Skill, explain: bool) -> Verdict {
        let group = skill.group;
        let is_fair = |case: &&Case| !self.slips.iter().any(|slip| spoils(slip, skill, case));
        let own_cases = skill.cases.iter().filter(is_fair);
        let cases = Vec::from_iter(skill.controls.iter().chain(own_cases).map(Vec::as_slice));
        let controls = skill.controls.len();
        let (finding, history) = match self.skills.run(skill, &cases) {
            None if cases.is_empty() => return Verdict::BlockedBy(group),
            None if cases.len() == controls => return Verdict::Excused,
            None => return Verdict::Passed(cases.len()),
            Some(Stop::AfterHang(other)) => return Verdict::BlockedBy(other),
            Some(Stop::OutOfTime) => return Verdict::OutOfTime,
            Some(Stop::Failed(finding, history)) => (finding, history),
        };
        let mut controls = skill.controls.iter();
        if !controls.any(|control| control.starts_with(&finding.calls)) {
            self.slips.push(skill);
        }
        match blame(&Facts::new(group, &finding), &self.failures) {
            Blame::BlockedBy(other) => Verdict::BlockedBy(other),
            _ if explain => self.explain(skill, finding, &history),
            _ => Verdict::Failed(None),
        }
    }

    /// Shrinks a failure, and looks for its cause.
    fn explain(&mut self, skill: &Skill, finding: Finding, history: &[Call]) -> Verdict {
        let SkillRunner {
            rules,
            settings,
            isolate,
            ..
        } = self.skills;
        let log = std::mem::take(&mut self.skills.log);
        let prober = &mut Prober::new(self.skills.driver, settings, isolate);
        let minimizer = Minimizer {
            rules,
            prober,
            skill,
            earlier: &self.failures,
        };
        let evidence = minimizer.minimize(finding, history, log);
        let facts = Facts::new(skill.group, &evidence.finding);
        if let Blame::BlockedBy(other) = blame(&facts, &self.failures) {
            return Verdict::BlockedBy(other);
        }

        let diagnosis = hints::diagnose(&evidence, rules.material(), prober);
        let mut facts = Facts::diagnosed(skill.group, &evidence.finding, &diagnosis);
        if let Blame::SameAs(other) = blame(&facts, &self.failures) {
            facts.same_as = Some(other);
        }

        let mut attempt = record(&evidence.finding, prober.driver, settings);
        if let Some(attempt) = &mut attempt {
            attempt.cause = diagnosis.cause;
        }
        prober.driver.restart();

        let mut failure = Failure::new(
            evidence.finding,
            (skill.group, &skill.name),
            settings.language,
            &settings.solver,
        );
        failure.diagnosis = diagnosis;
        failure.same_as = facts.same_as;
        failure.attempt = attempt;
        failure.log = evidence.log;
        Verdict::Failed(Some(Box::new((failure, facts))))
    }
}

/// Runs a failure once more for its replay, if one is wanted and the solver can be stopped.
fn record(finding: &Finding, driver: &mut dyn Driver, settings: &Settings) -> Option<Attempt> {
    if !settings.record_looks || (finding.fault.is_late() && !driver.can_kill()) {
        return None;
    }
    let mut run = driver.run_with_looks(&finding.calls, settings.short_limit(&finding.calls));
    // The recording had a shorter time limit than the one to quote.
    run.error = finding.error.clone().or(run.error);
    Attempt::of(&finding.calls, &run)
}
