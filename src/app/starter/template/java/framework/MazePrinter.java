/** Prints a maze, with ## for a wall and PP in each room whose onPath is true. */
public class MazePrinter {
    public static void printMaze(Maze maze) {
        print(draw(maze));
    }

    /** A character for each room, wall and corner. Room (r, c) is at [2r + 1][2c + 1]. */
    static char[][] draw(Maze maze) {
        char[][] picture = new char[2 * maze.getRows() + 1][2 * maze.getColumns() + 1];
        for (char[] line : picture) java.util.Arrays.fill(line, '#');
        for (int row = 0; row < maze.getRows(); row++) {
            for (int column = 0; column < maze.getColumns(); column++) {
                Room room = maze.getRoom(row, column);
                int y = 2 * row + 1, x = 2 * column + 1;
                picture[y][x] = room.onPath ? 'P' : ' ';
                if (!room.hasSouthWall()) picture[y + 1][x] = ' ';
                if (!room.hasEastWall()) picture[y][x + 1] = ' ';
            }
        }
        return picture;
    }

    /** Prints each character twice, so that the rooms look square. */
    static void print(char[][] picture) {
        StringBuilder text = new StringBuilder();
        for (char[] line : picture) {
            for (char character : line) text.append(character).append(character);
            text.append(System.lineSeparator());
        }
        System.out.print(text);
    }
}
