"""Your solver. README.md has the assignment."""

from __future__ import annotations

from maze import Maze


class MazeSolverWithPower:
    def initialize(self, maze: Maze) -> None:
        """Takes the maze to solve, and forgets everything about the previous one."""
        self.maze = maze

    def path_search(
        self, start_row: int, start_col: int, end_row: int, end_col: int, superpowers: int = 0
    ) -> int | None:
        """The fewest moves from the start to the end, or None if there is no way.

        Afterwards, on_path is true for exactly the rooms of one such path. In part 1, superpowers
        is 0. In part 2, up to that many of the moves may cross an inner wall.
        """
        raise NotImplementedError

    def num_reachable(self, k: int) -> int:
        """How many rooms need exactly k moves, from the last search's start and with its budget."""
        raise NotImplementedError
