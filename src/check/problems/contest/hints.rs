//! Experiments on a contest solution that has failed.

use super::grid::is_solid;
use super::statement::solve;
use crate::check::call::{Answer, searches};
use crate::check::cause::Cause;
use crate::check::fault::Fault;
use crate::check::problems::shared::ideas::{direct_moves, walking_is_quicker};
use crate::check::problems::shared::lengths::{exact_cause, is_too_long, likely_cause};
use crate::check::problems::shared::survey::{Sample, Survey};
use crate::check::rules::{Diagnosis, Finding, Prober, SMALL_ROOMS};
use crate::check::task::Task;
use crate::contest::Contest;
use crate::grid::Direction;
use crate::maze::Maze;

pub fn diagnose(
    contest: &Contest,
    pool: &[Task],
    finding: &Finding,
    prober: &mut dyn Prober,
) -> Option<Diagnosis> {
    let task = &searches(&finding.calls).next_back()?.2;
    let is_large = task.rooms() > SMALL_ROOMS;
    let ask = &mut |task: &Task| {
        let run = prober.run(&solve(contest, task))?;
        let (length, is_wrong) = match (run.error, run.answers.last()) {
            (Some(error), _) => (None, (error.fault == finding.fault).then_some(true)?),
            (None, Some(&Answer::Path { length, .. })) => {
                (length, finding.error.is_none() && !task.has_length(length))
            }
            _ => return None,
        };
        Some(Sample {
            task: task.clone(),
            is_wrong,
            length,
            flags: Vec::new(),
            counts: Vec::new(),
        })
    };
    if finding.fault.is_runaway() {
        let mut small = pool.iter().filter(|task| task.rooms() <= 9).take(20);
        let needs_size =
            is_large && small.all(|task| ask(task).is_some_and(|sample| !sample.is_wrong));
        let cause = match finding.fault {
            Fault::StackOverflow if needs_size => Some(Cause::DeepRecursion),
            Fault::StackOverflow if task.rooms() * (task.budget() + 1) <= 100 => {
                Some(Cause::EndlessRecursion)
            }
            _ => None,
        };
        return Some(Diagnosis {
            extent: needs_size.then(|| "It finishes on small grids.".into()),
            cause,
            follows_from: None,
        });
    }

    let survey = Survey::take(task, pool.iter().step_by(2), ask)?;
    let found = survey.diagnosis(finding.error.is_some());
    if is_large && survey.wrong().count() == 1 {
        return Some(Diagnosis {
            extent: Some(format!(
                "It was then tried on {} small grids, and got those right.",
                survey.samples().len() - 1
            )),
            ..Diagnosis::default()
        });
    }
    let cause = match finding.fault {
        Fault::WrongLength => exact_cause(&survey)
            .or_else(|| {
                survey.fitting(&[(Cause::OnlyDownAndRight, &|sample| {
                    sample.length == down_and_right(&sample.task)
                })])
            })
            .or_else(|| survey.fitting(&[(Cause::PaysOnLeaving, &pays_on_leaving)]))
            .or_else(|| {
                if contest.wall_cost == 1 {
                    shortcut(&survey)
                } else {
                    about_time(&survey)
                }
            })
            .or_else(|| likely_cause(&survey))
            // The wording of the other causes is for the assignment.
            .or(found.cause.filter(|&found| found == Cause::NotSquare)),
        _ => found
            .cause
            .filter(|found| [Cause::NotSquare, Cause::BudgetAsSize].contains(found)),
    };
    Some(Diagnosis { cause, ..found })
}

/// Answering at once is right when k ≥ rows + columns − 3, and the answer is then the direct route.
fn shortcut(survey: &Survey) -> Option<Cause> {
    let is_shortcut = |sample: &Sample| {
        let direct = direct_moves(&sample.task);
        sample.task.budget() + 2 >= direct
            && sample
                .length
                .is_some_and(|length| length.abs_diff(direct as i128) <= 1)
    };
    survey.fitting(&[(Cause::Shortcut, &|sample| {
        !sample.is_wrong || is_shortcut(sample)
    })])
}

fn about_time(survey: &Survey) -> Option<Cause> {
    let costs =
        |cost| move |sample: &Sample| sample.task.with_wall_cost(cost).has_length(sample.length);
    // A path with the fewest moves takes two more time units for each wall on it.
    let has_fewest_moves = |sample: &Sample| {
        let moves = sample.task.with_wall_cost(1).length();
        let most = moves.map(|moves| (moves + 2 * sample.task.budget().min(moves - 1)) as i128);
        is_too_long(sample) && sample.length.is_some() && sample.length <= most
    };
    let often_bombs = survey.wrong_share(walking_is_quicker) > 0.5;
    survey.fitting(&[
        (Cause::WrongWallCost, &costs(1)),
        (Cause::WrongWallCost, &costs(2)),
        (Cause::WrongWallCost, &costs(4)),
        (Cause::OrderOfMoves, &|sample| {
            often_bombs && (!sample.is_wrong || has_fewest_moves(sample))
        }),
    ])
}

/// The least length of a path that only ever moves down or right.
fn down_and_right(task: &Task) -> Option<i128> {
    let walls = task.maze().walls();
    // For each cell, the least length after crossing each number of walls.
    let mut lengths = vec![vec![None; task.budget().min(task.rooms()) + 1]; task.rooms()];
    lengths[walls.index(task.start())][0] = Some(0);
    for cell in 0..task.rooms() {
        for (crossed, length) in lengths[cell].clone().into_iter().enumerate() {
            for direction in [Direction::South, Direction::East] {
                let (next, wall) = walls.forwards().step(cell, direction);
                let length =
                    length.map(|length| length + i128::from(walls.forwards().length(wall)));
                if let Some(best) = lengths[next].get_mut(crossed + usize::from(wall)) {
                    *best = length.into_iter().chain(*best).min();
                }
            }
        }
    }
    lengths[walls.index(task.end())]
        .iter()
        .flatten()
        .min()
        .copied()
}

/// Whether the length is the one for a maze with a thin wall on every side of each solid cell.
fn pays_on_leaving(sample: &Sample) -> bool {
    let (task, cells) = (&sample.task, sample.task.maze());
    let Ok(mut thin) = Maze::open(cells.rows(), cells.columns()) else {
        return false;
    };
    for (row, col) in (0..task.rooms())
        .map(|cell| cells.walls().position(cell))
        .filter(|&cell| is_solid(task, cell))
    {
        Direction::ALL
            .into_iter()
            .for_each(|side| _ = thin.set_wall(row, col, side, true));
    }
    thin.set_wall_cost(cells.wall_cost()).is_ok()
        && Task::new(thin, task.start(), task.end(), task.budget()).has_length(sample.length)
}
