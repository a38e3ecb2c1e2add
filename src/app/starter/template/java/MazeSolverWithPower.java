/** Your solver. README.md has the assignment. */
public class MazeSolverWithPower implements IMazeSolverWithPower {
    // Add whatever you need to remember between calls.
    private Maze maze;

    /** Takes the maze to solve, and forgets everything about the previous one. */
    @Override
    public void initialize(Maze maze) {
        this.maze = maze;
    }

    /**
     * Part 1. The fewest moves from the start to the end without crossing a wall, or null.
     * Afterwards, onPath is true for exactly the rooms of one such path.
     */
    @Override
    public Integer pathSearch(int startRow, int startCol, int endRow, int endCol) throws Exception {
        throw new UnsupportedOperationException("not yet implemented");
    }

    /** Part 1. How many rooms need exactly k moves, from the last search's start and with its budget. */
    @Override
    public Integer numReachable(int k) throws Exception {
        throw new UnsupportedOperationException("not yet implemented");
    }

    /** Part 2. Like the other pathSearch, but up to `superpowers` of the moves may cross an inner wall. */
    @Override
    public Integer pathSearch(int startRow, int startCol, int endRow, int endCol, int superpowers) throws Exception {
        throw new UnsupportedOperationException("not yet implemented");
    }
}
