//! One task, mirrored and transposed. A solver may search from either end, and try its moves in any
//! order, so a maze that is designed against one fault must be asked every way round.

use super::thin::{Size, with_walls};
use crate::grid::{Direction, Position, Walls};
use crate::judge::Task;
use crate::maze::Maze;

/// The 16 forms of a task, less any that repeat: eight ways to lay the maze down, each searched from
/// both ends. The task itself comes first.
pub fn every_form(task: &Task) -> Vec<Task> {
    let mut forms: Vec<Task> = Vec::new();
    let mut turned = task.clone();

    // A mirror and a transposition make a quarter turn, so four of each pass through all eight.
    for step in [mirrored, transposed].repeat(4) {
        for form in [turned.clone(), turned.backwards()] {
            if !forms.contains(&form) {
                forms.push(form);
            }
        }
        turned = step(&turned);
    }
    forms
}

/// Four of those forms, for a task that is too large to ask 16 times. Each is searched in another direction.
pub fn four_forms(task: &Task) -> [Task; 4] {
    let across = transposed(task);
    let back = mirrored(task).backwards();
    [task.clone(), transposed(&back), across, back]
}

/// With left and right swapped.
fn mirrored(task: &Task) -> Task {
    let last = task.maze().columns() - 1;
    moved(task, task.maze().size(), |(row, col)| (row, last - col))
}

/// With rows and columns swapped.
fn transposed(task: &Task) -> Task {
    let (rows, columns) = task.maze().size();
    moved(task, (columns, rows), |(row, col)| (col, row))
}

/// The task with its rooms rearranged into a maze of this `size`. `swap` takes a room to its new place,
/// and back again.
fn moved(task: &Task, size: Size, swap: impl Fn(Position) -> Position) -> Task {
    let old = task.maze().grid();
    let maze = if old.has_whole_cells() {
        moved_cells(old, size, &swap)
    } else {
        with_walls(size, |room, side| {
            has_wall_between(old, swap(room), swap(side.step(room)))
        })
    };

    Task::new(maze, swap(task.start()), swap(task.end()), task.budget())
        .with_wall_cost(task.maze().wall_cost())
}

/// The rearranged maze, for whole cells.
fn moved_cells(old: &Walls, (rows, columns): Size, swap: impl Fn(Position) -> Position) -> Maze {
    let cells = (0..old.rooms()).map(|cell| (cell / columns, cell % columns));
    let solid = cells.map(|cell| old.is_solid(old.index(swap(cell))));
    let walls = Walls::from_cells(rows, columns, solid.collect());
    Maze::from_walls(walls.expect("it has as many cells as before"))
}

/// Whether a wall stands between two rooms that are neighbours.
fn has_wall_between(walls: &Walls, here: Position, there: Position) -> bool {
    Direction::ALL
        .into_iter()
        .any(|side| side.step(here) == there && walls.sides_at(here).has_wall(side))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::check::mazes::thin::saving;

    #[test]
    fn each_form_is_another_task_with_the_same_answer() {
        let task = saving(3);
        let forms = every_form(&task);
        assert_eq!(forms.len(), 16);
        assert!(forms.iter().all(|form| form.length() == task.length()));
        assert!(four_forms(&task).iter().all(|form| forms.contains(form)));
    }
}
