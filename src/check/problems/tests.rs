//! The fixed cases against every search that is nearly right.

use super::rules;
use crate::check::hints::near_right_searches;
use crate::check::mazes::symmetry::every_form;
use crate::check::mazes::wrong_search::WrongSearch;
use crate::check::mazes::{cells, thin};
use crate::contest::{Interface, Problem};
use crate::generate::random::Random;
use crate::judge::call::tasks;
use crate::judge::{LENGTHS, Task};

/// How many random tasks are searched for one that shows a bug.
const TRIES: usize = 20_000;
/// The models are slow, and a harmless bug goes through every task in every form.
const MOST_STATES: usize = 500;

/// A bug may do no harm in some problem. If it does, it must be caught however the search is written.
/// For one that is missed, this finds a small maze to add to the designed ones.
#[test]
#[ignore = "slow"]
fn a_bug_is_caught_whichever_way_round_the_search_goes() {
    let mut missing = String::new();
    for &problem in Problem::ALL {
        let mut asked = fixed_tasks(problem);
        let candidates = candidates(problem);

        for forms in near_right_searches(asked[0].maze().wall_cost()) {
            for search in &forms {
                if asked.iter().any(|task| !is_right(search, task)) {
                    continue;
                }
                // If no maze shows the bug in this form, the other forms are taken to be harmless too.
                let Some(task) = candidates.iter().find(|task| !is_right(search, task)) else {
                    break;
                };

                missing += &format!(
                    "{problem}: {:?}, budget {}, against {search:?}\n{}\n",
                    task.ends(),
                    task.budget(),
                    task.maze()
                );
                asked.extend(forms_to_ask(problem, task));
            }
        }
    }
    assert!(missing.is_empty(), "{missing}");
}

fn is_right(search: &WrongSearch, task: &Task) -> bool {
    search.length(task) == task.length()
}

/// The forms in which a designed maze is asked. A contest's limits may rule some out.
fn forms_to_ask(problem: Problem, task: &Task) -> Vec<Task> {
    let mut forms = every_form(task);
    if let Interface::OneCall(contest) = &problem.statement().interface {
        forms.retain(|form| contest.allows(form));
    }
    forms
}

/// The tasks whose lengths a check asks for. Smallest first, since most bugs show there.
fn fixed_tasks(problem: Problem) -> Vec<Task> {
    let rules = rules(problem, 0, Some(100));
    let skills = rules.groups().iter().flat_map(|&group| rules.skills(group));

    let mut fixed: Vec<Task> = skills
        .filter(|skill| skill.judged == LENGTHS)
        .flat_map(|skill| skill.cases)
        .filter_map(|case| tasks(&case).next())
        .filter(|task| task.states() <= MOST_STATES)
        .collect();
    fixed.sort_by_key(Task::states);
    fixed
}

/// Random tasks that could be added to those, smallest first.
fn candidates(problem: Problem) -> Vec<Task> {
    let mut random = Random::new(1);
    let mut candidates =
        Vec::from_iter((0..TRIES).filter_map(|_| random_task(problem, &mut random)));
    candidates.sort_by_key(Task::states);
    candidates
}

fn random_task(problem: Problem, random: &mut Random) -> Option<Task> {
    let size = (2 + random.below(7), 2 + random.below(7));
    let budget = 1 + random.below(5);
    match &problem.statement().interface {
        Interface::Traits => Some(thin::random_task(random, size, budget)),
        Interface::OneCall(contest) => cells::random(contest, random, size, 0.5, budget),
    }
}
