//! The wording of each cause that a report can offer. It says where to look, and not what to write.
//! Its first sentence stands alone in a class's summary.

// The process

pub const BORROWED: &str = "the solver calls the search that is built into `Maze`. The checker \
    turns that off, since writing the search is the assignment.";
pub const CHANCE: &str = "this did not happen again in a fresh process. The solver may depend on \
    chance, on timing, or on something that it keeps in a file.";
pub const STATIC_STATE: &str = "something static or global is left over. A new solver object goes \
    wrong too, once another has run in the same process.";
pub const NOT_LISTENING: &str = "the program may not be reading its input, or not flushing its \
    output. Each request needs one line that starts with `@ `.";
pub const BAD_ANSWER: &str = "an answer may be missing, extra or misspelt. Each request gets one \
    of `@ ok`, `@ LENGTH R,C R,C ...`, `@ none`, `@ NUMBER` and `@ error TEXT`.";
pub const PRINTING_LOOP: &str = "something may be printing inside a loop that never ends.";
pub const NOT_WRITTEN: &str = "this part is not written yet.";

// Time, stack and memory

pub const SEARCH_NEVER_ENDS: &str = "the search keeps going back to rooms that it has seen. What \
    stops it from going back and forth between two rooms?";
pub const LOOP_OUTSIDE_SEARCH: &str = "a loop never ends, although it has stopped moving from room \
    to room. Look at the condition of each loop, also the one that traces the path back.";
pub const GROWS_WITH_BUDGET: &str = "the work multiplies with each superpower. Can the same room \
    be queued twice with the same power left?";
pub const REVISITS: &str = "the search visits the same rooms again and again, along different \
    paths. Is a room marked when it enters the queue, and does it stay marked?";
pub const SEARCH_FOR_EACH_ROOM: &str = "the solver may run a whole search for each room. One \
    search from the start finds the lengths of all rooms.";
pub const ENDLESS_RECURSION: &str = "a function may be calling itself without end.";
pub const DEEP_RECURSION: &str = "a function may be calling itself once for each room. A path can \
    be tens of thousands of rooms long.";
pub const KEEPS_TOO_MUCH: &str = "the solver may keep something large for every room, such as a \
    whole path or a table of all rooms.";

// Size

pub const LARGE_COORDINATE: &str = "a row or column number may be kept in too small a type or, in \
    Java, in an `Integer` that is compared with `==`.";
pub const LENGTH_LIMIT: &str = "lengths may have a limit. Is there a number that stands for \
    infinity, an array of a fixed size, or a type that is too small?";
pub const SIZED_BY_SIDES: &str = "something may assume that a path is not much longer than rows + \
    columns. A path can wind through every room.";

// Several searches

pub const OLD_MAZE: &str = "something about the earlier maze outlives `initialize`.";
pub const OLD_FLAGS: &str = "the flags of the earlier search are still set.";
pub const OLD_COUNTS: &str = "these are the earlier search's counts. Are the counts worked out \
    again after every search, with its own start and superpowers?";
pub const COUNTS_ADD_UP: &str = "the counts of the two searches are added together.";
pub const OLD_POWER: &str = "a plain search still has the earlier search's superpowers.";
pub const OLD_ANSWER: &str = "the second search repeats the answer of the first. If answers are \
    remembered, can two different searches have the same key?";

// Lengths

pub const CONSTANT: &str = "every search gives the same answer, whatever the maze. Is the search \
    written, and is its result returned?";
pub const ONE_TOO_HIGH: &str = "lengths are one too high. A length counts moves, not rooms.";
pub const ONLY_THE_LENGTH: &str = "the flags are right, so the bug may be only in how the length \
    is counted.";
pub const SENTINEL: &str = "a special number stands in for \"no path\", which has its own answer.";
pub const IGNORES_BUDGET: &str = "the solver never crosses a wall. Its answers are those for a \
    budget of 0.";
pub const IGNORES_WALLS: &str = "the solver crosses any number of walls. Is the budget spent when \
    a wall is crossed, and is it checked?";
pub const ONE_WALL_TOO_MANY: &str = "the solver crosses one wall more than it may.";
pub const ONE_WALL_TOO_FEW: &str = "the solver crosses one wall fewer than it may.";
pub const MUST_SPEND_ALL: &str = "the solver may accept the end only with no budget left. A path \
    need not use it all.";
pub const LATE_ARRIVAL: &str = "the search may give up on a room that it has seen before. A way \
    that gets there no sooner, but has crossed fewer walls, can still win.";
pub const FIRST_PATH: &str = "the search finds a real path, but not always the shortest. Does it \
    explore paths in order of their length?";

// Lengths in the contest problems

pub const WRONG_WALL_COST: &str = "a wall has the wrong cost. It takes 3 in all to bomb a wall \
    and enter its cell.";
pub const ORDER_OF_MOVES: &str = "paths may be explored in order of their moves, and not of their \
    time. A plain queue is right only if every move costs the same.";
pub const PAYS_ON_LEAVING: &str = "leaving a wall's cell may be counted as crossing a wall. Only \
    entering one is.";
pub const ONLY_DOWN_AND_RIGHT: &str = "the search moves only down and right. A shortest path may \
    also go up or left.";
pub const SHORTCUT: &str = "a shortcut for a large budget may be off by one. How many cells lie \
    between the ends on a direct route, and how many moves does it take?";

// Flags

pub const NO_FLAGS: &str = "no room is ever flagged. Are the flags set on the maze that the solver \
    was given?";
pub const ONLY_START: &str = "only the start is ever flagged. Look at the loop that traces the \
    path back.";
pub const ONLY_END: &str = "only the end is ever flagged. Look at the loop that traces the path \
    back.";
pub const END_MISSING: &str = "the end is not flagged. Both ends are on the path.";
pub const START_MISSING: &str = "the start is not flagged. Both ends are on the path.";
pub const SWAPPED: &str = "row and column are swapped when the flags are set.";
pub const TOO_MANY_FLAGS: &str = "more rooms are flagged than the path has. Are rooms flagged that \
    the search only looked at?";
pub const TRACE_FORGETS_POWER: &str = "the flagged path crosses more walls than the budget allows. \
    When you trace the path back, do you know how much power each step had?";
pub const FLAGS_FOLLOW_LENGTHS: &str = "the flags agree with the solver's own length, which is \
    wrong. Fix the length first.";

// Counts

pub const CONSTANT_COUNT: &str = "every count is the same number. Is the counting written?";
pub const COUNTS_WITHIN: &str = "this counts the rooms within k steps, but the question is about \
    exactly k.";
pub const COUNTS_SHIFTED: &str = "each count is the one for the next k, or for the one before. The \
    start alone is at 0 steps.";
pub const STOPS_AT_END: &str = "the search may stop at the end. The counts cover the whole maze, \
    wherever the end was.";
pub const COUNTS_STATES: &str = "a room may be counted again when it is reached with a different \
    number of superpowers. Each room counts once, at its least length.";
pub const COUNTS_TWICE: &str = "a room may be counted more than once. Each room counts once, at \
    its least length.";
pub const STOPS_AT_GAP: &str = "counting stops at a length that has no rooms. With superpowers, a \
    later length can still have some.";
pub const CLOSES_GAP: &str = "a length that has no rooms is skipped, so the later counts move \
    down. Are counts appended to a list, and not stored by length?";
pub const COUNTS_WITHOUT_POWER: &str = "the counts are those without superpowers. They should use \
    the last search's budget.";
pub const COUNTING_CHANGES: &str = "counting changes something. Asking for the same count twice \
    gives two answers.";
pub const COUNTS_FOLLOW_LENGTHS: &str = "the counts agree with the solver's own lengths, which are \
    wrong. Fix the lengths first.";
pub const LARGE_K: &str = "k may be used as an index without a check. No room is this far away, so \
    the answer is 0.";

// Special cases

pub const SAME_ENDS: &str = "a start that is also the end may need care. It is a search like any \
    other, and its path has one room and length 0.";
pub const NO_PATH: &str = "the code for \"no path\" may be missing or unfinished. That search \
    flags nothing, and later counts still use its start.";
pub const NOT_SQUARE: &str = "rows and columns may be mixed up somewhere.";
pub const GAP_UNHANDLED: &str = "the code may expect some room at every length. With superpowers, \
    one length can have none although a greater one has.";
pub const BUDGET_AS_SIZE: &str = "something that is sized by the maze may be indexed by the \
    budget, which can be larger.";
pub const OUTER_WALL: &str = "a superpower may be taking the search through the outer wall, to a \
    room that does not exist.";
pub const OFF_THE_EDGE: &str = "the solver may work out a neighbour before it knows that there is \
    one. At row 0, `row - 1` is outside the maze, and in Rust it overflows.";
