"""Runs your solver on one maze, and prints what it answers. It does not judge the answers."""

from __future__ import annotations

import argparse
import re
from pathlib import Path

from maze import Maze
from solver import MazeSolverWithPower


def read_drawing(text: str) -> list[str]:
    """The lines from the top wall to the bottom wall, all of one length."""
    lines = [line.rstrip() for line in text.splitlines()]
    walled = [y for y, line in enumerate(lines) if "#" in line]
    problem = "it is not a rectangle of rooms with # for walls"
    if len(walled) < 2 or (walled[-1] - walled[0]) % 2 != 0:
        raise ValueError(f"{problem}: it needs an odd number of lines, at least 3")
    top, width = walled[0], len(lines[walled[0]])
    # A gap in the east wall leaves a line short.
    lines = [line.ljust(width) for line in lines[top : walled[-1] + 1]]
    for y, line in enumerate(lines):
        has_corners = y % 2 == 1 or set(line[::2]) == {"#"}
        if width < 3 or width % 2 == 0 or len(line) > width or "~" in line or not has_corners:
            raise ValueError(f"{problem}: line {top + y + 1} does not fit")
    return lines


def close_outer_wall(lines: list[str]) -> list[str]:
    wall = "#" * len(lines[0])
    return [wall, *(f"#{line[1:-1]}#" for line in lines[1:-1]), wall]


def marked_room(lines: list[str], letter: str) -> tuple[int, int] | None:
    for row, line in enumerate(lines[1::2]):
        if letter in line:
            return row, max(line.index(letter) - 1, 0) // 2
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
    parser.add_argument("--power", type=number, metavar="K", help="default: the file's k, or 0")
    parser.add_argument("--from", dest="start", type=room, metavar="ROW,COL", help="default: S")
    parser.add_argument("--to", dest="end", type=room, metavar="ROW,COL", help="default: E")
    options = parser.parse_args()
    try:
        text = options.file.read_text(encoding="utf-8-sig")
        lines = read_drawing(text)
        maze = Maze(close_outer_wall(lines))
        start = options.start or marked_room(lines, "S") or (0, 0)
        end = options.end or marked_room(lines, "E") or (maze.rows - 1, maze.columns - 1)
        for row, col in (start, end):
            maze.room(row, col)
        power = options.power
        if power is None:
            budget = re.search(r"^ *k *=(.*)", text, re.MULTILINE)
            power = number(budget[1]) if budget else 0
    except (OSError, ValueError, IndexError) as problem:
        parser.exit(2, f"{options.file}: {problem}\n")

    solver = MazeSolverWithPower()
    solver.initialize(maze)
    print(f"query: {start[0]},{start[1]} to {end[0]},{end[1]}, budget {power}")
    length = solver.path_search(start[0], start[1], end[0], end[1], power)
    print("length:", "none" if length is None else length)
    print(maze)
    try:
        print("counts for k = 0 to 9:", *[solver.num_reachable(k) for k in range(10)])
    except NotImplementedError:
        print("counts for k = 0 to 9: not yet implemented")


if __name__ == "__main__":
    main()
