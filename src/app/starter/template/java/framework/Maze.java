import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** A rectangle of rooms inside an outer wall. Room (0, 0) is in the north-west corner. */
public class Maze {
    private final Room[][] rooms;

    Maze(Room[][] rooms) {
        this.rooms = rooms;
    }

    public int getRows() { return rooms.length; }
    public int getColumns() { return rooms[0].length; }

    /** The room at this place. It throws IllegalArgumentException for a place outside the maze. */
    public Room getRoom(int row, int column) {
        if (row < 0 || row >= getRows() || column < 0 || column >= getColumns()) {
            throw new IllegalArgumentException("room " + row + "," + column + " is outside the maze");
        }
        return rooms[row][column];
    }

    /**
     * Reads a maze of R rows and C columns, drawn as 2R+1 lines of 2C+1 characters with '#' for a
     * wall. The outer wall is always closed.
     */
    public static Maze readMaze(String fileName) throws IOException {
        List<String> lines = readDrawing(fileName);
        int rows = lines.size() / 2;
        int columns = lines.get(0).length() / 2;
        Room[][] rooms = new Room[rows][columns];
        for (int row = 0; row < rows; row++) {
            String above = lines.get(2 * row), here = lines.get(2 * row + 1), below = lines.get(2 * row + 2);
            for (int column = 0; column < columns; column++) {
                int x = 2 * column + 1;
                rooms[row][column] = new Room(
                        row == 0 || above.charAt(x) == '#',
                        row == rows - 1 || below.charAt(x) == '#',
                        column == columns - 1 || here.charAt(x + 1) == '#',
                        column == 0 || here.charAt(x - 1) == '#');
            }
        }
        return new Maze(rooms);
    }

    /** The lines from the top wall to the bottom wall, all of one length. */
    private static List<String> readDrawing(String fileName) throws IOException {
        List<String> lines = Files.readAllLines(Paths.get(fileName));
        // Some editors start a file with an invisible byte-order mark.
        lines.replaceAll(line -> line.replace("\uFEFF", "").stripTrailing());
        int top = 0, bottom = lines.size() - 1;
        while (top <= bottom && !lines.get(top).contains("#")) top++;
        while (top <= bottom && !lines.get(bottom).contains("#")) bottom--;
        if (bottom <= top || (bottom - top) % 2 != 0) {
            throw notAMaze(fileName, "it needs an odd number of lines, at least 3");
        }
        int width = lines.get(top).length();
        for (int y = top; y <= bottom; y++) {
            String line = lines.get(y);
            // A gap in the east wall leaves a line short.
            if (line.length() < width) lines.set(y, line + " ".repeat(width - line.length()));
            boolean fits = width >= 3 && width % 2 == 1 && line.length() <= width && !line.contains("~");
            for (int x = 0; fits && (y - top) % 2 == 0 && x < width; x += 2) fits = lines.get(y).charAt(x) == '#';
            if (!fits) throw notAMaze(fileName, "line " + (y + 1) + " does not fit");
        }
        return lines.subList(top, bottom + 1);
    }

    private static IOException notAMaze(String fileName, String reason) {
        return new IOException(fileName + " is not a rectangle of rooms with # for walls: " + reason);
    }
}
