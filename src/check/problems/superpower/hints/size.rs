//! Faults that need a large maze. Long paths, large coordinates and many rooms usually come
//! together, so these experiments pull them apart.

use super::super::mazes::{comb, open, rooms, winding};
use super::flags::follow_the_length;
use super::sampler::Sampler;
use crate::check::cause::Cause;
use crate::check::group::Group;
use crate::check::problems::shared::lengths::is_too_long;
use crate::check::rules::Diagnosis;
use crate::check::task::Task;

const LONGEST_CORRIDOR: usize = 1100;

pub fn diagnose(sampler: &mut Sampler, task: &Task) -> Option<Diagnosis> {
    let budget = task.budget().min(2);
    let (extent, cause) = in_corridors(sampler, budget).or_else(|| in_winding_mazes(sampler, budget)).or_else(|| {
        let sample = sampler.sample(task)?;
        let is_a_longer_path = budget == 0 && is_too_long(&sample) && sample.length.is_some() && follow_the_length(&sample);
        let extent = "It is right in long corridors, straight or winding, so size alone is not the trouble.";
        (!sampler.fails(&winding(40, budget))?).then(|| (extent.into(), is_a_longer_path.then_some(Cause::FirstPath)))
    })?;
    Some(Diagnosis {
        extent: Some(extent),
        cause,
        follows_from: None,
    })
}

fn in_corridors(sampler: &mut Sampler, budget: usize) -> Option<(String, Option<Cause>)> {
    [(false, false), (true, false), (false, true), (true, true)].into_iter().find_map(|(upright, backwards)| {
        // A corridor of so many rooms, with a path between two of them.
        let corridor = |rooms: usize, near: usize, far: usize| {
            let place = |along| if upright { (along, 0) } else { (0, along) };
            let (start, end) = if backwards { (far, near) } else { (near, far) };
            Task::new(open(if upright { (rooms, 1) } else { (1, rooms) }), place(start), place(end), budget)
        };
        let rooms = first_failing(|rooms| sampler.fails(&corridor(rooms, 0, rooms - 1)))?;
        let (last, side) = (rooms - 1, rooms.isqrt() + 1);
        let whole = corridor(rooms, 0, last);
        let has_length = sampler.length(&whole, sampler.with_power).is_some_and(|length| whole.has_length(length));
        if sampler.finding.part == Group::Reachable && has_length {
            return Some((format!("In a straight corridor the counts go wrong once a room is {last} moves away, although the length to that room is right."), None));
        }
        let fails_when_winding = sampler.fails(&winding(side, budget))?;
        Some(if fails_when_winding && !sampler.fails(&Task::corner_to_corner(open((side, side)), budget))? {
            let extent = format!("In a straight corridor it goes wrong once the way is {last} moves long. It also goes wrong on so long a way that winds through a {side}x{side} maze.");
            (extent, Some(Cause::LengthLimit))
        } else if !fails_when_winding && sampler.fails(&corridor(rooms, last - 1, last))? && !sampler.fails(&corridor(rooms, 0, 1))? {
            let axis = if upright { "row" } else { "column" };
            (format!("It goes wrong once a path reaches {axis} {last}, even if that path is one move long."), Some(Cause::LargeCoordinate))
        } else {
            (format!("In a straight corridor it goes wrong from {rooms} rooms on."), None)
        })
    })
}

/// The least size that fails, by bisection, if small ones pass and the largest fails.
fn first_failing(mut fails: impl FnMut(usize) -> Option<bool>) -> Option<usize> {
    let (mut good, mut bad) = (8, LONGEST_CORRIDOR);
    if !fails(bad)? || fails(good)? {
        return None;
    }
    while bad - good > 1 {
        let middle = (good + bad) / 2;
        if fails(middle)? {
            bad = middle
        } else {
            good = middle
        }
    }
    Some(bad)
}

fn in_winding_mazes(sampler: &mut Sampler, budget: usize) -> Option<(String, Option<Cause>)> {
    if sampler.fails(&Task::corner_to_corner(open((1, LONGEST_CORRIDOR)), budget))? {
        return None;
    }
    let side = [6, 8, 12, 20, 32, 160]
        .into_iter()
        .find(|&side| sampler.fails(&winding(side, budget)) == Some(true))?;
    if sampler.fails(&Task::corner_to_corner(open((side, side)), budget))? {
        return Some((
            format!("It goes wrong in a {side}x{side} maze, even one with no walls."),
            None,
        ));
    }
    // With so many routes, an open maze can hide a fault at one room.
    let teeth = Task::corner_to_corner(comb(side), budget);
    let mut ends = rooms(teeth.maze()).filter(|&(row, col)| side <= 32 && row.max(col) == side - 1);
    if let Some((row, col)) =
        ends.find(|&end| sampler.fails(&teeth.with_ends((0, 0), end)) == Some(true))
    {
        return Some((
            format!(
                "It is right in a straight corridor of {LONGEST_CORRIDOR} rooms, but goes wrong in a {side}x{side} maze even on a short way, such as one to row {row}, column {col}."
            ),
            None,
        ));
    }
    let extent = format!(
        "It is right in an open {side}x{side} maze and in a straight corridor of {LONGEST_CORRIDOR} rooms, but not where the way winds through all of a {side}x{side} maze."
    );
    Some((
        extent,
        Some(if side * side < LONGEST_CORRIDOR {
            Cause::SizedBySides
        } else {
            Cause::LengthLimit
        }),
    ))
}
