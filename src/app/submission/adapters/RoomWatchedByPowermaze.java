/** A room that tells the adapter when its walls are read. It is compiled with each solver. */
final class RoomWatchedByPowermaze extends Room {
    private final java.lang.Runnable look;

    RoomWatchedByPowermaze(boolean north, boolean south, boolean east, boolean west, java.lang.Runnable look) {
        super(north, south, east, west);
        this.look = look;
    }

    private boolean seen(boolean wall) {
        // It is null while the constructor of Room is running.
        if (look != null) look.run();
        return wall;
    }

    @Override public boolean hasNorthWall() { return seen(super.hasNorthWall()); }
    @Override public boolean hasSouthWall() { return seen(super.hasSouthWall()); }
    @Override public boolean hasEastWall() { return seen(super.hasEastWall()); }
    @Override public boolean hasWestWall() { return seen(super.hasWestWall()); }
}
