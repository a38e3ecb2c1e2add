"""Runs your solver on one maze, and prints what it answers. It does not judge the answers."""

from __future__ import annotations

import argparse
import re
from pathlib import Path
from typing import NoReturn

from maze import Maze
from solver import MazeSolverWithPower


def read_puzzle(text: str) -> tuple[list[str], int]:
    """The lines and the budget of a maze that is drawn like the starter's.

    Anything else is refused, since powermaze might give it another meaning.
    """
    lines = [line.rstrip() for line in text.rstrip().splitlines()]
    budget = 0
    if lines and re.fullmatch("(budget|k) = [0-9]+", lines[-1]):
        budget = int(lines.pop().split("=")[1])
    if len(lines) < 3 or len(lines) % 2 == 0:
        refuse("it needs an odd number of lines, at least 3")

    for y, line in enumerate(lines):
        if y in (0, len(lines) - 1):
            pattern = "#(##)+"
        elif y % 2 == 0:
            pattern = "#([# ]#)+"
        else:
            pattern = "#([ SE][# ])*[ SE]#"
        if len(line) != len(lines[0]) or not re.fullmatch(pattern, line):
            refuse(f"line {y + 1} does not fit")
    for letter in "SE":
        if "".join(lines).count(letter) > 1:
            refuse(f"it has more than one {letter}")
    return lines, budget


def refuse(reason: str) -> NoReturn:
    raise ValueError(
        f"{reason}. run_maze.py reads only mazes like those in `mazes`, with no gap in the outer"
        " wall. For others, use `powermaze run`."
    )


def marked_room(lines: list[str], letter: str) -> tuple[int, int] | None:
    for row, line in enumerate(lines[1::2]):
        if letter in line:
            return row, line.index(letter) // 2
    return None


def number(text: str) -> int:
    if int(text) < 0:
        raise ValueError(f"{text} is below 0")
    return int(text)


def room(text: str) -> tuple[int, int]:
    row, col = text.split(",")
    return number(row), number(col)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--power", type=number, metavar="BUDGET", help="default: the file's, or 0")
    parser.add_argument("--from", dest="start", type=room, metavar="ROW,COL", help="default: S")
    parser.add_argument("--to", dest="end", type=room, metavar="ROW,COL", help="default: E")
    options = parser.parse_args()
    try:
        lines, budget = read_puzzle(options.file.read_text(encoding="utf-8-sig"))
        maze = Maze(lines)
        start = options.start or marked_room(lines, "S") or (0, 0)
        end = options.end or marked_room(lines, "E") or (maze.rows - 1, maze.columns - 1)
        for row, col in (start, end):
            maze.room(row, col)
        power = budget if options.power is None else options.power
    except (OSError, ValueError, IndexError) as problem:
        parser.exit(2, f"{options.file}: {problem}\n")

    solver = MazeSolverWithPower()
    solver.initialize(maze)
    print(f"query: {start[0]},{start[1]} to {end[0]},{end[1]}, budget {power}")
    try:
        length = solver.path_search(start[0], start[1], end[0], end[1], power)
    except NotImplementedError:
        print("Nothing to test yet: the search in solver.py is not written.")
        raise SystemExit(1) from None
    print("length:", "none" if length is None else length)
    print(maze)
    try:
        print("counts for k = 0 to 9:", *[solver.num_reachable(k) for k in range(10)])
    except NotImplementedError:
        print("counts for k = 0 to 9: not yet implemented")


if __name__ == "__main__":
    main()
