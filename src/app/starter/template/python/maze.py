"""The maze that your solver is given. Leave this file as it is."""

from __future__ import annotations

from collections.abc import Sequence


class Room:
    """One room of a maze: four sides, and a flag that the solver sets."""

    def __init__(self, north: bool, south: bool, east: bool, west: bool) -> None:
        self._north = north
        self._south = south
        self._east = east
        self._west = west
        # Whether this room is on the path that the last search found.
        self.on_path = False

    def has_north_wall(self) -> bool:
        return self._north

    def has_south_wall(self) -> bool:
        return self._south

    def has_east_wall(self) -> bool:
        return self._east

    def has_west_wall(self) -> bool:
        return self._west


class Maze:
    """A rectangle of rooms inside an outer wall. Room (0, 0) is in the north-west corner."""

    def __init__(self, lines: Sequence[str], room_class: type[Room] = Room) -> None:
        """Builds R rows and C columns from 2R+1 lines of 2C+1 characters, with # for a wall."""
        self.rows = len(lines) // 2
        self.columns = len(lines[0]) // 2
        self._rooms = [
            [
                room_class(above[x] == "#", below[x] == "#", here[x + 1] == "#", here[x - 1] == "#")
                for x in range(1, 2 * self.columns, 2)
            ]
            for above, here, below in zip(lines[0::2], lines[1::2], lines[2::2])
        ]

    def room(self, row: int, col: int) -> Room:
        """The room at this place. It raises IndexError for a place outside the maze."""
        if 0 <= row < self.rows and 0 <= col < self.columns:
            return self._rooms[row][col]
        raise IndexError(f"room {row},{col} is outside the {self.rows}x{self.columns} maze")

    def __str__(self) -> str:
        """The walls, with * in each room whose on_path is true."""
        lines = ["#" * (2 * self.columns + 1)]
        for row in self._rooms:
            rooms = (("*" if room.on_path else " ") + ("#" if room._east else " ") for room in row)
            lines.append("#" + "".join(rooms))
            lines.append("#" + "".join("##" if room._south else " #" for room in row))
        return "\n".join(lines)
