//! The wording of each guess. Its first sentence stands alone in a class's summary.

// The process

pub const BORROWED: &str = "the solver calls the search that is built into `Maze`. The \
    checker turns that off, since writing the search is the assignment.";
pub const CHANCE: &str = "this did not happen again in a fresh process. The solver may \
    depend on chance, on timing, or on something that it keeps in a static or a file.";
pub const STATIC_STATE: &str = "something static may be left over. It goes wrong only \
    after another solver object has run.";
pub const NOT_LISTENING: &str = "the program may not be reading its input, or not flushing \
    its output. Each request needs one line that starts with `@ `.";
pub const BAD_ANSWER: &str = "an answer may be missing, extra or misspelt. Each request \
    gets one of `@ ok`, `@ LENGTH R,C R,C ...`, `@ none`, `@ COUNT` and `@ error TEXT`.";
pub const PRINTING_LOOP: &str = "something may be printing inside a loop that never \
    ends.";
pub const ENDLESS_LOOP: &str = "a loop may never end. What stops the search from going \
    back and forth between two rooms, and what stops it when there is no path?";
pub const ENDLESS_RECURSION: &str = "a function may be calling itself without end.";
pub const DEEP_RECURSION: &str = "a function may be calling itself once for each room. A \
    path can be tens of thousands of rooms long.";
pub const REVISITS: &str = "the search may be visiting the same rooms again and again, \
    along different paths. How often can one room be looked at?";
pub const HOARDS: &str = "the solver may keep something large for every room, such as a \
    whole path or a table of all rooms, or queue one room many times.";
pub const NOT_WRITTEN: &str = "this part is not written yet: it still has a `todo!()`.";

// Size

pub const COORDINATE_128: &str = "it goes wrong from coordinate 128 on. Is a number kept \
    in a byte, or, in Java, are two `Integer`s compared with `==`?";
pub const FIXED_LIMIT: &str = "it needs a large maze or a long path to go wrong. Is there \
    a fixed limit, a number that stands for infinity, or a type that is too small?";

// Reuse

pub const OLD_MAZE: &str = "something about the first maze may outlive `initialize`. A \
    fresh solver gets this right.";
pub const OLD_FLAGS: &str = "flags of the earlier search may still be set, or be in the \
    way. A fresh solver gets this right.";
pub const OLD_COUNTS: &str = "this is the earlier search's count. Are the counts worked \
    out again after each search, with its own start and superpowers?";
pub const OLD_POWER: &str = "this would be right with the earlier search's superpowers. \
    Does a plain search still have them, or remember their answer?";
pub const OLD_ANSWER: &str = "this is the earlier search's answer. If answers are \
    remembered, does that take in everything that can change?";
pub const OLD_STATE: &str = "something that an earlier search left behind may not be \
    reset. A fresh solver gets this right.";

// Lengths

pub const ONE_TOO_HIGH: &str = "lengths are one too high. A length counts moves, not \
    rooms.";
pub const ONLY_THE_LENGTH: &str = "the flags are right, so the slip may be only in how the \
    length is counted.";
pub const SENTINEL: &str = "a special number may be standing in for \"no path\", which has \
    its own answer.";
pub const SAME_ENDS: &str = "the start is also the end here. Is that a path, to your \
    search?";
pub const SAME_ENDS_WITH_POWER: &str = "the start is also the end here, with superpowers \
    to spare. Is that a path, to your search? It need not use them.";
pub const TOO_MANY_WALLS: &str = "the solver gets through more walls than it may. Look at \
    when a wall can be crossed, and which side of the room is checked.";
pub const TOO_FEW_WALLS: &str = "the solver does not cross all the walls that it may. Try \
    a straight row of walls, in each direction.";
pub const LATE_ARRIVAL: &str = "the search may give up on a room that it has seen before. \
    The right answer reaches some room no sooner than another way does, but with more superpowers \
    left.";
pub const FIRST_PATH: &str = "the search may settle for the first path that it finds, \
    which need not be the shortest.";

// Flags

pub const FLAGS_WITHOUT_PATH: &str = "rooms are flagged although there is no path. Are \
    flags set during the search, before it knows?";
pub const SWAPPED: &str = "row and column may be swapped when the flags are set.";
pub const NO_FLAGS: &str = "no room is ever flagged. Are the flags set on the maze that \
    the solver was given?";
pub const END_MISSING: &str = "the end is not flagged. Both ends are on the path, also \
    when they are one room.";
pub const START_MISSING: &str = "the start is not flagged. Both ends are on the path, also \
    when they are one room.";
pub const TRACE_FORGETS_POWER: &str = "the flagged path crosses more walls than the budget \
    allows. When you trace the path back, do you know how much power each step had?";
pub const TOO_MANY_FLAGS: &str = "more rooms are flagged than the path has. Are rooms \
    flagged that the search only looked at?";

// Counts

pub const COUNTS_WITHIN: &str = "this counts the rooms within k steps, but the question is \
    about exactly k.";
pub const STOPS_AT_END: &str = "the search may stop at the end. The counts cover the whole \
    maze, wherever the end was.";
pub const LENGTHS_FIRST: &str = "the search also gets a length wrong in this maze. Mend \
    that first, and the counts may follow.";
pub const COUNTING_CHANGES: &str = "counting may change something. This count is right \
    when it is the first to be asked for.";
pub const COUNTS_STATES: &str = "a room may be counted again when it is reached with a \
    different number of superpowers. Each room counts once, at its least length.";
pub const COUNTS_TWICE: &str = "a room may be counted more than once. Each room counts \
    once, at its least length.";
pub const HOLES: &str = "counting may stop at a length that has no rooms. With \
    superpowers, a later length can still have some.";
pub const COUNTS_WITHOUT_POWER: &str = "this would be right without superpowers. The \
    counts use the last search's budget.";
pub const NO_PATH_STILL_COUNTS: &str = "the search found no path, but it still counts as \
    the last search.";

// Errors

pub const LARGE_K: &str = "k may be used as an index without a check. No room is this far \
    away, so the answer is 0.";
pub const POWER_AS_INDEX: &str = "something that is sized by the rooms may be indexed by \
    the power. There are at least as many superpowers as rooms here.";
pub const HOLE_UNHANDLED: &str = "the code may expect some room at every length. Here one \
    length has none, although a greater one has.";
pub const NO_PATH_UNHANDLED: &str = "there is no path here. Does the code go on as if it \
    had found one?";
pub const NOT_SQUARE: &str = "rows and columns may be mixed up somewhere. A square maze \
    works, and this one is not square.";
