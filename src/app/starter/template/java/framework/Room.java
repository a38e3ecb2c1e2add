/** One room of a maze: four sides, and a flag that the solver sets. */
public class Room {
    /** Whether this room is on the path that the last search found. */
    public boolean onPath;

    private final boolean northWall;
    private final boolean southWall;
    private final boolean eastWall;
    private final boolean westWall;

    Room(boolean north, boolean south, boolean east, boolean west) {
        northWall = north;
        southWall = south;
        eastWall = east;
        westWall = west;
    }

    public boolean hasNorthWall() { return northWall; }
    public boolean hasSouthWall() { return southWall; }
    public boolean hasEastWall() { return eastWall; }
    public boolean hasWestWall() { return westWall; }
}
