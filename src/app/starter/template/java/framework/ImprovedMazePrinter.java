/** Like MazePrinter, but it also draws PP in each gap between two rooms whose onPath is true. */
public class ImprovedMazePrinter {
    public static void printMaze(Maze maze) {
        MazePrinter.print(draw(maze));
    }

    /** Also marks the start, with SS. */
    public static void printMaze(Maze maze, int startRow, int startCol) {
        char[][] picture = draw(maze);
        picture[2 * startRow + 1][2 * startCol + 1] = 'S';
        MazePrinter.print(picture);
    }

    private static char[][] draw(Maze maze) {
        char[][] picture = MazePrinter.draw(maze);
        for (int y = 1; y < picture.length - 1; y += 2) {
            for (int x = 1; x < picture[y].length - 1; x += 2) {
                if (picture[y][x] != 'P') continue;
                if (picture[y + 1][x] == ' ' && picture[y + 2][x] == 'P') picture[y + 1][x] = 'P';
                if (picture[y][x + 1] == ' ' && picture[y][x + 2] == 'P') picture[y][x + 1] = 'P';
            }
        }
        return picture;
    }
}
