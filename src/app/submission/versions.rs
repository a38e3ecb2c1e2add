//! Checking a whole submission, which may hold more than one version of the solver.
//!
//! A student may hand in a separate class for part 1, and then each part is marked on its own class.
//! There may also be drafts, which are checked only if the chosen file loses marks.

use std::path::Path;
use std::time::Instant;

use super::builder::SubmissionBuilder;
use super::files::Files;
use super::find::{Solver, find, find_part_1};
use super::parts::{PART_1_CLASS, may_have_part_2};
use super::unchecked::{Reason, Unchecked, report_of};
use crate::check::{Checker, Report, Status};

impl SubmissionBuilder {
    /// Builds and checks a submission, which is a folder or one file. Every step keeps to the
    /// checker's deadline. What the student or the grader should know is added to `notes`.
    pub fn check(
        &self,
        path: &Path,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let result = self.check_parts(path, checker, notes);

        let has_passed = result.as_ref().is_ok_and(Report::passed);
        let is_late = checker.deadline.is_some_and(|end| Instant::now() >= end);
        if is_late && !has_passed {
            // Any step may have been cut short, so no failure is certain.
            return Err(Unchecked::out_of_time(report_of(&result)));
        }
        result
    }

    /// Checks each part on the class that the student wrote for it.
    fn check_parts(
        &self,
        path: &Path,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let files = self.read(path, notes)?;
        let solver = find(&files, &self.settings, notes)?;
        if solver.class == PART_1_CLASS && !may_have_part_2(solver.file) {
            return self.check_with_drafts(&solver, &only_part(checker, 1), notes);
        }

        let Some(part_1) = self.check_separate_part_1(&files, &solver, checker)? else {
            return self.check_with_drafts(&solver, checker, notes);
        };
        notes.push(format!(
            "part 1 is marked on {PART_1_CLASS}, and part 2 on {}",
            solver.class
        ));

        match self.check_with_drafts(&solver, &only_part(checker, 2), notes) {
            Ok(part_2) => Ok(part_1.joined(part_2)),
            // The person who must choose a mark still needs to see how part 1 went.
            Err(mut why) => {
                let report = match why.report {
                    Some(part_2) => part_1.joined(*part_2),
                    None => part_1,
                };
                why.report = Some(Box::new(report));
                Err(why)
            }
        }
    }

    /// The report on part 1, if the student has a class for it beside the `main` solver. A class that
    /// does not build or gives no answer is passed over, since the main solver can do that part too.
    fn check_separate_part_1(
        &self,
        files: &Files,
        main: &Solver,
        checker: &Checker,
    ) -> Result<Option<Report>, Unchecked> {
        let Some(solver) = find_part_1(files, &self.settings) else {
            return Ok(None);
        };
        if solver.class == main.class {
            return Ok(None);
        }

        match self.check_solver(&solver, &only_part(checker, 1), &mut Vec::new()) {
            Ok(report) if report.has_answered => Ok(Some(report)),
            // Only a fault of its own is a reason to pass a class over.
            Err(why) if !why.reason.lies_in_the_work() => Err(why),
            _ => Ok(None),
        }
    }

    /// Checks the solver, and its drafts too if it loses marks. Which file is the draft was a guess, and
    /// that guess must not cost marks. So if a draft passes more skills, a person must decide.
    fn check_with_drafts(
        &self,
        solver: &Solver,
        checker: &Checker,
        notes: &mut Vec<String>,
    ) -> Result<Report, Unchecked> {
        let result = self.check_solver(solver, checker, notes);
        let loses_marks = match &result {
            Ok(report) => !report.passed() && !report.ran_out_of_time(),
            Err(why) => why.reason == Reason::DoesNotCompile,
        };
        if !loses_marks {
            return result;
        }

        for &file in &solver.drafts {
            let draft = Solver {
                file,
                class: solver.class.clone(),
                drafts: Vec::new(),
                files: solver.files,
            };
            let draft_result = match self.check_solver(&draft, checker, &mut Vec::new()) {
                // The draft had no fair check, so we cannot say that it is worse.
                Err(why) if !why.reason.lies_in_the_work() => return Err(why),
                draft_result => draft_result,
            };

            if skills_passed(&draft_result) > skills_passed(&result) {
                let chosen = solver.file.name();
                let why = format!("{} does better than {chosen}; keep only one", file.name());
                return Err(Reason::SeveralSolvers.because(why));
            }
        }
        result
    }
}

/// A copy of the checker that checks only part 1 or part 2.
fn only_part(checker: &Checker, part: usize) -> Checker {
    let mut checker = checker.clone();
    checker.part = Some(part);
    checker
}

/// How many skills a solver passed. One that did not run passed none.
fn skills_passed(result: &Result<Report, Unchecked>) -> usize {
    let Some(report) = report_of(result) else {
        return 0;
    };

    let skills = report.groups().iter().flat_map(|group| group.skills());
    skills
        .filter(|skill| skill.status() == Status::Passed)
        .count()
}
