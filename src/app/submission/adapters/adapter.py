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
ASSIGNMENT_RECURSION_LIMIT = 1000  # Python's own default. The solver may raise it.
CONTEST_RECURSION_LIMIT = 100_000  # Judges allow deep recursion.
LONGEST_MESSAGE = 240  # The most characters of an exception's message that are sent.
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

    # The modules themselves come last, so that `bisect` and `random` are modules and not functions.
    names.update({module: sys.modules[module] for module in JUDGE_MODULES.split()})
    return names


def owner_of_search(place: Any) -> Any:
    """Looks for `shortestPath` in a module or a class, and in the student's classes within that.

    Gives the module if it is a free function, an object of the class that has it, or else None.
    """
    if "shortestPath" in vars(place):
        return place() if isinstance(place, type) else place

    for inner in vars(place).values():
        if isinstance(inner, type) and inner.__module__ == "solver":
            owner = owner_of_search(inner)
            if owner:
                return owner
    return None


def number(value: Any, method: str, wanted: str = "an int") -> str:
    """What a method returned, as an answer. Raises Misuse if that is not a whole number."""
    # NumPy's integers are not of type `int`, but they have `__index__`.
    if hasattr(value, "__index__") and not isinstance(value, bool):
        return str(operator.index(value))

    if value is None:
        shown = "None"
    elif isinstance(value, (bool, float, str, list, tuple)):
        shown = f"{value!r:.40} ({type(value).__name__})"
    else:
        shown = type(value).__name__
    raise Misuse(f"{method} returned {shown}, but it must return {wanted}")


class Adapter:
    """Reads the requests of the checker, calls the solver, and writes the answers."""

    def __init__(self, kind: str, folder: str, path: str, class_name: str) -> None:
        # The streams are copies, so that the solver can do what it likes with the standard ones.
        self.requests = os.fdopen(os.dup(0), encoding="ascii")
        self.answers = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

        # The mark starts each answer, so that the checker can tell it from what the solver prints.
        self.mark = os.environ.pop("POWERMAZE_MARK")
        print(self.mark, file=self.answers, flush=True)

        self.has_digits = kind == "numbers"
        self.folder = folder
        self.class_name = class_name
        self.code = compile_file(os.path.join(folder, path))
        self.is_contest = kind != "maze"
        self.predefined = judge_imports() if self.is_contest else {}
        self.recursion_limit = CONTEST_RECURSION_LIMIT if self.is_contest else ASSIGNMENT_RECURSION_LIMIT

        # The folder of this file comes first, since it has the `maze.py` to use.
        sys.path.insert(1, os.path.dirname(self.code.co_filename))
        self.our_modules = set(sys.modules)

        # A look is the solver reading the walls of one room. They are reported for a replay.
        self.looks_left = 0
        self.last_look: object = None
        self.reset()

    def reset(self) -> None:
        """Forgets the modules of the student, and with them every global variable."""
        self.module: ModuleType | None = None
        self.solver: Any = None
        self.maze: Any = None

        # This folder holds `maze.py` too. The modules of Python itself stay loaded.
        build_folder = os.path.dirname(self.folder)
        for name in set(sys.modules) - self.our_modules:
            if str(getattr(sys.modules[name], "__file__", "")).startswith(build_folder):
                del sys.modules[name]

        sys.setrecursionlimit(self.recursion_limit)

        # Nothing is buffered, so a solver that is killed loses none of what it printed.
        log = io.FileIO(1, "w", closefd=False)
        sys.stdout = sys.stderr = io.TextIOWrapper(log, "utf-8", "replace", write_through=True)

    def serve(self) -> None:
        """Answers each request, until the input ends."""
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
        """Carries out one request."""
        if verb == "search":
            length = self.solver.path_search(*numbers)
            shown = "none" if length is None else number(length, "path_search", "an int or None")
            return shown + self.flags()
        if verb == "reachable":
            return number(self.solver.num_reachable(*numbers), "num_reachable")
        if verb == "solve":
            rows, _columns, budget = numbers
            lines = self.read_lines(rows)
            grid = [list(map(int, line)) for line in lines] if self.has_digits else lines
            return number(self.solver.shortestPath(grid, budget), "shortestPath")

        if verb == "new":
            self.make_solver()
            # The words after "ok" are the optional requests that we understand.
            return "ok reset" if self.is_contest else "ok looks reset"
        if verb == "maze":
            # There is a line for each row of rooms, and one for the walls on each side of it.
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
            self.module = self.load_module()

        if self.is_contest and not hasattr(self.module, self.class_name):
            self.solver = owner_of_search(self.module)
        else:
            self.solver = getattr(self.module, self.class_name)()

    def load_module(self) -> ModuleType:
        """Runs the solver's file. Its name is not `__main__`, so a `main` with a guard does not run."""
        module = sys.modules["solver"] = ModuleType("solver")
        vars(module).update(self.predefined, __file__=self.code.co_filename)

        try:
            exec(self.code, vars(module))  # noqa: S102
        except (Exception, SystemExit) as error:
            if not self.is_after_definitions(error):
                raise
        return module

    def is_after_definitions(self, error: BaseException) -> bool:
        """Whether the file failed below its last class or function.

        That is a `main` with no guard, which has no input here. The solver itself is complete by then.
        """
        # The first step of the traceback is `load_module`, and the second is the file's top level.
        step = error.__traceback__ and error.__traceback__.tb_next
        if step is None:
            return False

        # Lambdas and comprehensions are code too, but have names such as `<lambda>`.
        blocks = [block for block in self.code.co_consts if isinstance(block, CodeType)]
        definitions = [block for block in blocks if block.co_name.isidentifier()]
        return all(definition.co_firstlineno < step.tb_lineno for definition in definitions)

    def make_maze(self, lines: list[str]) -> None:
        """Makes the solver's `Maze`, and keeps each room with its place as the protocol writes it."""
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
        """A method such as `has_north_wall`, changed to report a look at the room in this place."""

        def look() -> bool:
            # Reading one room several times in a row is one look.
            if self.looks_left > 0 and place != self.last_look:
                self.looks_left -= 1
                self.last_look = place
                self.send("look " + place.replace(",", " "))
            return has_wall()

        return look

    def flags(self) -> str:
        """The flagged rooms of the last maze, as the protocol lists them."""
        return "".join([" " + place for place, room in self.rooms if room.on_path])

    def describe(self, error: BaseException) -> str:
        """What was raised, and the line of the student's code where that happened."""
        text = str(error).replace(self.folder + os.sep, "")[:LONGEST_MESSAGE]
        if not isinstance(error, Misuse):
            text = type(error).__name__ + (f": {text}" if text else "")

        # The last step in one of the student's files is the nearest to the error.
        place = ""
        step = error.__traceback__
        while step is not None:
            file = step.tb_frame.f_code.co_filename
            if file.startswith(self.folder):
                place = f" at {os.path.basename(file)}:{step.tb_lineno}"
            step = step.tb_next

        # An answer must be one line.
        return " ".join((text + place).split())


def check_syntax(path: str) -> None:
    """Exits with an error in the form that compilers print, if the file is not valid Python."""
    try:
        compile_file(path)
    except (SyntaxError, ValueError) as error:
        # A ValueError, as for a null byte, has none of these details.
        line = getattr(error, "lineno", None) or 1
        reason = getattr(error, "msg", error)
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

    # Unlike a return, this does not wait for threads that the solver started.
    os._exit(0)


if __name__ == "__main__":
    main()
