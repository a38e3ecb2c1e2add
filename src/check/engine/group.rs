//! Checking the groups in order, and explaining the first fault of each.

use std::time::Instant;

use super::blame::{Blame, Facts, blame};
use super::diagnose::diagnose;
use super::minimize::Minimizer;
use super::skill::{SkillRunner, Stop};
use crate::check::call::{Call, most_rooms, reuses, searches};
use crate::check::cause::Cause;
use crate::check::drive::Driver;
use crate::check::group::Group;
use crate::check::prober::Prober;
use crate::check::report::{
    Attempt, Failure, GroupReport, Report, SkillReport, Status, actual_text, expected_text,
    listing, reproduction,
};
use crate::check::rules::{Case, Diagnosis, Finding, LENGTHS, Rules, Skill};
use crate::check::settings::Settings;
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
        self.skills
            .settings
            .progress
            .inspect(|progress| progress(group));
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
        let cases: Vec<&[Call]> = skill
            .controls
            .iter()
            .chain(own_cases)
            .map(Vec::as_slice)
            .collect();
        let controls = skill.controls.len();
        let (finding, history) = match self.skills.run(group, &cases, controls, skill.judged) {
            None if cases.is_empty() => return Verdict::BlockedBy(group),
            None if cases.len() == controls => return Verdict::Excused,
            None => return Verdict::Passed(cases.len()),
            Some(Stop::AfterHang(other)) => return Verdict::BlockedBy(other),
            Some(Stop::OutOfTime) => return Verdict::OutOfTime,
            Some(Stop::Failed(finding, history)) => (finding, history),
        };
        if !skill
            .controls
            .iter()
            .any(|control| control.starts_with(&finding.calls))
        {
            self.slips.push(skill);
        }
        match blame(&facts(group, &finding), &self.failures) {
            Blame::BlockedBy(other) => Verdict::BlockedBy(other),
            _ if explain => self.explain(skill, finding, &history),
            _ => Verdict::Failed(None),
        }
    }

    fn explain(&mut self, skill: &Skill, finding: Finding, history: &[Call]) -> Verdict {
        let group = skill.group;
        let SkillRunner {
            rules,
            settings,
            isolate,
            ..
        } = self.skills;
        let log = std::mem::take(&mut self.skills.log);
        let prober = &mut Prober {
            driver: self.skills.driver,
            settings,
            isolate,
            work: 0,
            started: Instant::now(),
        };
        let blame_for = |finding: &Finding| blame(&facts(group, finding), &self.failures);
        let is_blocked = &|finding: &Finding| matches!(blame_for(finding), Blame::BlockedBy(_));
        let evidence = Minimizer {
            rules,
            prober,
            judged: skill.judged,
            is_blocked,
        }
        .minimize(finding, history, log);
        let finding = &evidence.finding;
        if let Blame::BlockedBy(other) = blame_for(finding) {
            return Verdict::BlockedBy(other);
        }

        let Diagnosis {
            extent,
            cause,
            follows_from,
        } = diagnose(rules, prober, &evidence);
        let cause = cause.map(Cause::text);
        let mut facts = Facts {
            follows_from,
            signature: signature(finding, cause),
            ..facts(group, finding)
        };
        if let Blame::SameAs(other) = blame(&facts, &self.failures) {
            facts.same_as = Some(other);
        }
        let driver = &mut prober.driver;
        let may_repeat = settings.record_looks && (driver.can_kill() || !finding.fault.is_late());
        let recorded = may_repeat
            .then(|| driver.run_with_looks(&finding.calls, settings.short_limit(&finding.calls)));
        let attempt = recorded.and_then(|mut run| {
            // The recording had a shorter time limit than the one to quote.
            run.error = finding.error.clone().or(run.error);
            Some(Attempt {
                hint: cause,
                ..Attempt::of(&finding.calls, &run)?
            })
        });
        driver.restart();
        let failure = Failure {
            skill: skill.name.clone(),
            listing: listing(&finding.calls, settings.language),
            expected: expected_text(finding),
            actual: actual_text(finding),
            reproduction: reproduction(group, finding, settings.language, &settings.solver),
            finding: evidence.finding,
            extent,
            hint: cause,
            same_as: facts.same_as,
            attempt,
            log: evidence.log,
        };
        Verdict::Failed(Some(Box::new((failure, facts))))
    }
}

/// What is known about a failure before any experiment.
fn facts(found_by: Group, finding: &Finding) -> Facts {
    Facts {
        found_by,
        part: finding.part,
        rooms: most_rooms(&finding.calls),
        reuses: reuses(&finding.calls),
        is_runaway: finding.fault.is_runaway(),
        follows_from: None,
        signature: None,
        same_as: None,
    }
}

fn signature(finding: &Finding, cause: Option<&str>) -> Option<String> {
    let message = finding.error.as_ref().map(|error| error.message.as_str());
    match (cause, message) {
        // The numbers in a message differ from case to case.
        (Some(cause), Some(message)) => {
            Some(format!("{cause}{}", message.replace(char::is_numeric, "")))
        }
        _ => cause.or(message).map(String::from),
    }
}
