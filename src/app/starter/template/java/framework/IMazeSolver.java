/** A solver that finds shortest paths without crossing walls. */
public interface IMazeSolver {
    /** Takes the maze to solve, and forgets everything about the previous one. */
    void initialize(Maze maze);

    /**
     * The fewest moves from the start to the end, or null if there is no path. Afterwards onPath
     * is true for exactly the rooms of one such path, both ends included.
     */
    Integer pathSearch(int startRow, int startCol, int endRow, int endCol) throws Exception;

    /** How many rooms need exactly k moves, from the last search's start and with its budget. */
    Integer numReachable(int k) throws Exception;
}
