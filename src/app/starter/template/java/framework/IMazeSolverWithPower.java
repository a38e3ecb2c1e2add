/** A solver that may also cross a limited number of inner walls. */
public interface IMazeSolverWithPower extends IMazeSolver {
    /** Like the other pathSearch, but up to `superpowers` of the moves may cross an inner wall. */
    Integer pathSearch(int startRow, int startCol, int endRow, int endCol, int superpowers) throws Exception;
}
