//! Running one search that the user chose.

use std::time::Duration;

use crate::check::drive::Driver;
use crate::check::report::Trial;
use crate::check::rules::Rules;
use crate::check::task::Task;
use crate::error::MazeError;

pub(in crate::check) fn trial<R: Rules>(
    rules: &R,
    driver: &mut dyn Driver<R::Call>,
    task: &Task,
    counts: Option<usize>,
    limit: Duration,
) -> Result<Trial, MazeError> {
    let calls = rules.own_case(task, counts)?;
    let run = driver.run_with_looks(&calls, limit);
    let attempt = rules.attempt(&calls, &run).expect("the case has a search");
    Ok(Trial {
        attempt,
        log: driver.restart(),
    })
}
