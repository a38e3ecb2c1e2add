"""Serves powermaze's line protocol for a solver.

Arguments: the kind of input, the folder with the student's files, the solver's path there, and its class.
With the path alone, it only checks the solver's syntax.
"""

from __future__ import annotations

import importlib
import io
import operator
import os
import sys
import threading
from collections.abc import Callable
from types import CodeType, ModuleType

TYPE_CHECKING = False  # Importing `typing` would double the time to start.
if TYPE_CHECKING:
    from typing import Any

STACK_MIB = 255  # Windows allows no more. python.rs adds as much to the memory limit.
CONTEST_RECURSION_LIMIT = 100_000
JUDGE_MODULES = (
    "typing string re collections heapq bisect copy math random itertools functools operator sys"
    " array json statistics datetime io"
)


class Misuse(Exception):
    """The solver does not have the form that the problem asks for."""


def compile_file(path: str) -> CodeType:
    with open(path, encoding="utf-8") as file:
        return compile(file.read(), path, "exec", dont_inherit=True)


def judge_imports() -> dict[str, object]:
    """The names that a judge defines before a solution starts."""
    names: dict[str, object] = {}
    for module in [*JUDGE_MODULES.split(), "builtins"]:
        exec(f"from {module} import *", names)  # noqa: S102
    names.update({module: sys.modules[module] for module in JUDGE_MODULES.split()})
    return names


def owner_of_search(place: Any) -> Any:
    """The module if `shortestPath` is a free function, or else an object of the class that has it."""
    if "shortestPath" in vars(place):
        return place() if isinstance(place, type) else place
    own = (it for it in vars(place).values() if isinstance(it, type) and it.__module__ == "solver")
    return next(filter(None, map(owner_of_search, own)), None)


def number(value: Any, method: str, wanted: str = "an int") -> str:
    if hasattr(value, "__index__") and not isinstance(value, bool):
        return str(operator.index(value))
    shown = type(value).__name__
    if isinstance(value, (bool, float, str, list, tuple)):
        shown = f"{value!r:.40} ({shown})"
    shown = "None" if value is None else shown
    raise Misuse(f"{method} returned {shown}, but it must return {wanted}")


class Adapter:
    def __init__(self, kind: str, folder: str, path: str, class_name: str) -> None:
        # The streams are copies, so that the solver can do what it likes with the standard ones.
        self.requests = os.fdopen(os.dup(0), encoding="ascii")
        self.answers = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self.mark = os.environ.pop("POWERMAZE_MARK")
        print(self.mark, file=self.answers, flush=True)

        self.has_digits = kind == "numbers"
        self.folder = folder
        self.class_name = class_name
        self.code = compile_file(os.path.join(folder, path))
        self.is_contest = kind != "maze"
        self.predefined = judge_imports() if self.is_contest else {}
        self.recursion_limit = CONTEST_RECURSION_LIMIT if self.is_contest else 1000
        # The folder of this file comes first, since it has the `maze.py` to use.
        sys.path.insert(1, os.path.dirname(self.code.co_filename))
        self.our_modules = set(sys.modules)

        self.looks_left = 0
        self.last_look: object = None
        self.reset()

    def reset(self) -> None:
        """Forgets the modules of the student, and with them every global variable."""
        self.module: ModuleType | None = None
        self.solver: Any = None
        self.maze: Any = None
        build_folder = os.path.dirname(self.folder)
        for name in set(sys.modules) - self.our_modules:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(build_folder):
                del sys.modules[name]
        sys.setrecursionlimit(self.recursion_limit)
        # Nothing is buffered, so a solver that is killed loses none of what it printed.
        log = io.FileIO(1, "w", closefd=False)
        sys.stdout = sys.stderr = io.TextIOWrapper(log, "utf-8", "replace", write_through=True)

    def serve(self) -> None:
        for line in self.requests:
            verb, *words = line.split()
            self.last_look = None
            try:
                answer = self.answer(verb, [int(word) for word in words])
            except MemoryError:
                answer = "error MemoryError"
            except RecursionError:
                answer = "error RecursionError"  # Its place and its words vary.
            except BaseException as error:  # noqa: BLE001 - even sys.exit gets an answer
                answer = "error " + self.describe(error)
            self.send(answer)

    def send(self, text: str) -> None:
        # The first newline ends any line that the solver left unfinished.
        self.answers.write(f"\n{self.mark} {text}\n")
        self.answers.flush()

    def read_lines(self, count: int) -> list[str]:
        return [self.requests.readline().rstrip("\n") for _ in range(count)]

    def answer(self, verb: str, numbers: list[int]) -> str:
        if verb == "search":
            length = self.solver.path_search(*numbers)
            shown = "none" if length is None else number(length, "path_search", "an int or None")
            return shown + self.flags()
        if verb == "reachable":
            return number(self.solver.num_reachable(*numbers), "num_reachable")
        if verb == "solve":
            lines = self.read_lines(numbers[0])
            grid = [list(map(int, line)) for line in lines] if self.has_digits else lines
            return number(self.solver.shortestPath(grid, numbers[2]), "shortestPath")
        if verb == "new":
            self.make_solver()
            return "ok reset" if self.is_contest else "ok looks reset"
        if verb == "maze":
            self.make_maze(self.read_lines(2 * numbers[0] + 1))
            self.solver.initialize(self.maze)
        elif verb == "looks":
            self.looks_left = numbers[0]
        else:
            self.reset()
        return "ok"

    def make_solver(self) -> None:
        self.solver = None
        if self.module is None:
            module = sys.modules["solver"] = ModuleType("solver")
            vars(module).update(self.predefined, __file__=self.code.co_filename)
            try:
                exec(self.code, vars(module))  # noqa: S102
            except (Exception, SystemExit) as error:
                if not self.is_after_definitions(error):
                    raise
            self.module = module
        if self.is_contest and not hasattr(self.module, self.class_name):
            self.solver = owner_of_search(self.module)
        else:
            self.solver = getattr(self.module, self.class_name)()

    def is_after_definitions(self, error: BaseException) -> bool:
        """Whether the module failed only in a `main` with no guard, which has no input here."""
        step = error.__traceback__ and error.__traceback__.tb_next
        parts = [part for part in self.code.co_consts if isinstance(part, CodeType)]
        lines = [part.co_firstlineno for part in parts if part.co_name.isidentifier()]
        return step is not None and all(line < step.tb_lineno for line in lines)

    def make_maze(self, lines: list[str]) -> None:
        maze = self.maze = importlib.import_module("maze").Maze(lines)
        self.rooms = [
            (f"{row},{col}", maze.room(row, col))
            for row in range(maze.rows)
            for col in range(maze.columns)
        ]
        if self.looks_left > 0:
            for place, room in self.rooms:
                for side in "north", "south", "east", "west":
                    name = f"has_{side}_wall"
                    setattr(room, name, self.watched(place, getattr(room, name)))

    def watched(self, place: str, has_wall: Callable[[], bool]) -> Callable[[], bool]:
        def look() -> bool:
            if self.looks_left > 0 and place != self.last_look:
                self.looks_left -= 1
                self.last_look = place
                self.send("look " + place.replace(",", " "))
            return has_wall()

        return look

    def flags(self) -> str:
        return "".join([" " + place for place, room in self.rooms if room.on_path])

    def describe(self, error: BaseException) -> str:
        """What was raised, and the line of the student's code where that happened."""
        text = str(error).replace(self.folder + os.sep, "")[:240]
        if not isinstance(error, Misuse):
            text = type(error).__name__ + (f": {text}" if text else "")
        place = ""
        step = error.__traceback__
        while step is not None:
            file = step.tb_frame.f_code.co_filename
            if file.startswith(self.folder):
                place = f" at {os.path.basename(file)}:{step.tb_lineno}"
            step = step.tb_next
        return " ".join((text + place).split())


def check_syntax(path: str) -> None:
    try:
        compile_file(path)
    except (SyntaxError, ValueError) as error:
        line, reason = getattr(error, "lineno", None) or 1, getattr(error, "msg", error)
        code = getattr(error, "text", None) or ""
        sys.exit(f"{path}:{line}: error: {type(error).__name__}: {reason}\n{code}")


def main() -> None:
    if len(sys.argv) == 2:
        return check_syntax(sys.argv[1])
    adapter = Adapter(*sys.argv[1:])
    # The stack is large, so that a solver may raise the recursion limit.
    threading.stack_size(STACK_MIB << 20)
    thread = threading.Thread(target=adapter.serve)
    thread.start()
    thread.join()
    os._exit(0)


if __name__ == "__main__":
    main()
