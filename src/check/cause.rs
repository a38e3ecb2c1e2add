//! The causes that a report can offer.
//!
//! Each says where to look, and not what to write. Its first sentence stands alone in a class's summary.

/// Declares the enum and its `text`, so that each cause stands beside its words.
macro_rules! causes {
    ($($Name:ident: $text:literal,)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Cause {
            $($Name,)+
        }

        impl Cause {
            pub fn text(self) -> &'static str {
                match self {
                    $(Cause::$Name => $text,)+
                }
            }
        }
    };
}

causes! {
    // The process
    Borrowed: "the solver calls the search that is built into `Maze`. The checker turns that off, \
        since writing the search is the assignment.",
    Chance: "this did not happen again in a fresh process. The solver may depend on chance, on \
        timing, or on something that it keeps in a file.",
    StaticState: "something static or global is left over. A new solver object goes wrong too, \
        once another has run in the same process.",
    NotListening: "the program may not be reading its input, or not flushing its output. Each \
        request needs one line that starts with `@ `.",
    BadAnswer: "an answer may be missing, extra or misspelt. Each request gets one of `@ ok`, `@ \
        LENGTH R,C R,C ...`, `@ none`, `@ NUMBER` and `@ error TEXT`.",
    PrintingLoop: "something may be printing inside a loop that never ends.",
    NotWritten: "this part is not written yet.",
    NoReturn: "a function may end without a `return`.",
    BadIndex: "an index lies outside its `vector`.",
    Python2: "this is Python 2, but it is run with Python 3.",

    // Time, stack and memory
    SearchNeverEnds: "the search keeps going back to rooms that it has seen. What stops it from \
        going back and forth between two rooms?",
    LoopOutsideSearch: "a loop never ends, although it has stopped moving from room to room. Look \
        at the condition of each loop, also the one that traces the path back.",
    GrowsWithBudget: "the work multiplies with each superpower. Can the same room be queued twice \
        with the same power left?",
    Revisits: "the search visits the same rooms again and again, along different paths. Is a room \
        marked when it enters the queue, and does it stay marked?",
    SearchForEachRoom: "the solver may run a whole search for each room. One search from the start \
        finds the lengths of all rooms.",
    EndlessRecursion: "a function may be calling itself without end.",
    DeepRecursion: "a function may be calling itself once for each room. A path can be tens of \
        thousands of rooms long.",
    KeepsTooMuch: "the solver may keep something large for every room, such as a whole path or a \
        table of all rooms.",

    // Size
    LargeCoordinate: "a row or column number may be kept in too small a type or, in Java, in an \
        `Integer` that is compared with `==`.",
    LengthLimit: "lengths may have a limit. Is there a number that stands for infinity, an array \
        of a fixed size, too small a type or, in Java, `==` on two `Integer`s?",
    SizedBySides: "something may assume that a path is not much longer than rows + columns. A path \
        can wind through every room.",
    RoomLimit: "rooms may be numbered in too small a type or, in Java, in an `Integer` that is \
        compared with `==`. Or something may hold only so many rooms.",
    QueueLimit: "the queue may hold only so many rooms at once. Does it overwrite those that still \
        wait?",
    BudgetLimit: "the budget may be kept in too small a type, such as one bit for each amount.",

    // Several searches
    OldMaze: "something about the earlier maze outlives `initialize`.",
    OldFlags: "the flags of the earlier search are still set.",
    OldCounts: "these are the earlier search's counts. Are the counts worked out again after every \
        search, with its own start and superpowers?",
    CountsAddUp: "the counts of the two searches are added together.",
    OldPower: "a plain search still has the earlier search's superpowers.",
    OldAnswer: "the second search repeats the answer of the first. If answers are remembered, can \
        two different searches have the same key?",
    KeyIsStart: "answers are remembered by the start alone. What else do they depend on?",
    LeftOver: "something is left over from an earlier search. Is each table, list and flag reset \
        at the start of every search, also one that returns early?",

    // Lengths
    Constant: "every search gives the same answer, whatever the maze. Is the search written, and \
        is its result returned?",
    OneTooHigh: "lengths are one too high. A length counts moves, not rooms.",
    OnlyTheLength: "the flags are right, so the bug may be only in how the length is counted.",
    Sentinel: "a special number stands in for \"no path\", which has its own answer.",
    IgnoresBudget: "the solver never crosses a wall. Its answers are those for a budget of 0.",
    IgnoresWalls: "the solver crosses any number of walls. Is the budget spent when a wall is \
        crossed, and is it checked?",
    OneWallTooMany: "the solver crosses one wall more than it may.",
    OneWallTooFew: "the solver crosses one wall fewer than it may.",
    MustSpendAll: "the solver may accept the end only with no budget left. A path need not use it \
        all.",
    LateArrival: "the search may give up on a room that it has seen before. A way that gets there \
        no sooner, but has crossed fewer walls, can still win.",
    FirstPath: "the search finds a real path, but not always the shortest. Does it explore paths \
        in order of their length, and does a room keep its first arrival?",
    SeenBeforePaid: "a place is marked as seen before its wall is paid for. Mark it only once the \
        move is allowed, and with the budget that is then left.",
    JoinedDigits: "two rooms may have the same key, as 1,10 and 11,0 do with nothing between \
        them.",
    SharedPower: "what one move spends may be gone for the next move that is tried from the same \
        room.",
    EstimateTooHigh: "the estimate of the way that is left may be too high. A* finds the shortest \
        path only if it never is.",
    MemoDependsOnPath: "a depth-first search remembers answers that depend on the way in. What it \
        found while avoiding one path does not hold for another.",

    // Lengths in the contest problems
    WrongWallCost: "a wall has the wrong cost. It takes 3 in all to bomb a wall and enter its \
        cell.",
    OrderOfMoves: "paths may be explored in order of their moves, and not of their time. A plain \
        queue is right only if every move costs the same.",
    PaysOnLeaving: "leaving a wall's cell may be counted as crossing a wall. Only entering one \
        is.",
    OnlyDownAndRight: "the search moves only down and right. A shortest path may also go up or \
        left.",
    Shortcut: "a shortcut for a large budget may be off by one. How many cells lie between the \
        ends on a direct route, and how many moves does it take?",

    // Flags
    NoFlags: "no room is ever flagged. Are the flags set on the maze that the solver was given?",
    OnlyStart: "only the start is ever flagged. Look at the loop that traces the path back.",
    OnlyEnd: "only the end is ever flagged. Look at the loop that traces the path back.",
    EndMissing: "the end is not flagged. Both ends are on the path.",
    StartMissing: "the start is not flagged. Both ends are on the path.",
    Swapped: "row and column are swapped when the flags are set.",
    TooManyFlags: "more rooms are flagged than the path has. Are rooms flagged that the search \
        only looked at?",
    TraceForgetsPower: "the flagged path crosses more walls than the budget allows. When you trace \
        the path back, do you know how much power each step had?",
    FlagsFollowLengths: "the flags agree with the solver's own length, which is wrong. Fix the \
        length first.",

    // Counts
    ConstantCount: "every count is the same number. Is the counting written?",
    CountsWithin: "this counts the rooms within k steps, but the question is about exactly k.",
    CountsShifted: "each count is the one for the next k, or for the one before. The start alone \
        is at 0 steps.",
    StopsAtEnd: "the search may stop at the end. The counts cover the whole maze, wherever the end \
        was.",
    CountsStates: "a room may be counted again when it is reached with a different number of \
        superpowers. Each room counts once, at its least length.",
    CountsTwice: "a room may be counted more than once. Each room counts once, at its least \
        length.",
    StopsAtGap: "counting stops at a length that has no rooms. With superpowers, a later length \
        can still have some.",
    ClosesGap: "a length that has no rooms is skipped, so the later counts move down. Are counts \
        appended to a list, and not stored by length?",
    CountsWithoutPower: "the counts are those without superpowers. They should use the last \
        search's budget.",
    CountingChanges: "counting changes something. Asking for the same count twice gives two \
        answers.",
    CountsFollowLengths: "the counts agree with the solver's own lengths, which are wrong. Fix the \
        lengths first.",
    LargeK: "k may be used as an index without a check. No room is this far away, so the answer is \
        0.",

    // Special cases
    SameEnds: "a start that is also the end may need care. It is a search like any other, and its \
        path has one room and length 0.",
    NoPath: "the code for \"no path\" may be missing or unfinished. That search flags nothing, and \
        later counts still use its start.",
    NotSquare: "rows and columns may be mixed up somewhere.",
    GapUnhandled: "the code may expect some room at every length. With superpowers, one length can \
        have none although a greater one has.",
    BudgetAsSize: "something that is sized by the maze may be indexed by the budget, which can be \
        larger.",
    OuterWall: "a superpower may be taking the search through the outer wall, to a room that does \
        not exist.",
    OffTheEdge: "the solver may work out a neighbour before it knows that there is one. At row 0, \
        `row - 1` is outside the maze, and in Rust it overflows.",
}
