//! Every slip.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slip {
    // No faults.
    Nothing,
    OtherTies,
    FlagsStartWithNoPath,
    ChecksNothingAndTalks,

    // Whole parts that are missing.
    Skeleton,
    PowerUnwritten,
    PowerIgnored,
    PowerGivesNone,
    CountsUnwritten,

    // Lengths.
    OneTooHigh,
    Sentinel,
    ErrorForNoPath,
    SameEndsHaveNoPath,
    DepthFirst,
    GreedyEstimate,
    SquareTable,
    RowUnderflow,

    // Superpowers.
    VisitedPerRoom,
    RoomsArrayByPower,
    CrossesOuterWall,
    WrapsAround,
    WallTakesTwoSteps,
    NoTwoWallsRunning,
    NeverBreaksNorth,
    MustSpendAll,
    OneSpareWall,
    OneWallShort,
    PowerNeverRunsOut,
    PowerInFourBits,
    NoPathAboveEightPowers,

    // Flags.
    NoFlags,
    OnlyStartFlagged,
    OnlyEndFlagged,
    StartNotFlagged,
    EndNotFlagged,
    FlagsSwapped,
    FlagsEverythingSeen,
    TraceForgetsPower,

    // Counts.
    LargeK,
    CountsStates,
    CountsArrivals,
    CountsWithin,
    CountsShifted,
    CountsWithoutPower,
    StopsAtEnd,
    NoHoles,
    CountsAppended,
    CountsGrowByOne,
    CountIsUsedUp,

    // Several searches.
    StaleFlags,
    PlainKeepsPower,
    CountsLeftOver,
    CountsAddUp,
    CacheOutlivesMaze,
    CacheOutlivesStart,
    CacheOutlivesPower,
    CacheIgnoresDirection,
    CacheJoinsDigits,
    SameEndsNotRemembered,
    NoPathNotRemembered,
    ThirdSearchFails,
    SearchNumberInAByte,
    StaticSize,
    StaticCounts,

    // Size.
    DistanceCap,
    LongPathsNotFlagged,
    ByteCoordinates,
    CountsSizedBySides,
    LengthInTwoBytesTimesThree,

    // Time, stack and memory.
    Recursion,
    EndlessRecursion,
    RoomsSquared,
    Exponential,
    QueuesDuplicates,
    SearchForEachRoom,
    EndlessLoop,
    NothingIsMarked,
}
