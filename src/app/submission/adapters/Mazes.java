package powermaze;

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/**
 * Makes the framework's mazes, and reads their flags.
 *
 * <p>Copies of the framework differ, so we rely only on Maze.readMaze and getRoom(r, c).onPath. If
 * new Room(north, south, east, west) and new Maze(rooms) give the same maze as readMaze, we use those,
 * which is faster. Recording looks needs them too, and a Room that can be extended.
 */
final class Mazes {
    /** Any two sides differ in some room, so a constructor that takes them in another order shows. */
    private static final String[] SAMPLE = {"#######", "#   # #", "# ### #", "# #   #", "#######"};
    /** Enough to get from a maze to the fields of its rooms. With a limit, rooms may refer to each other. */
    private static final int COMPARED_DEPTH = 6;

    private final String mazeName;
    private final Connection connection;

    private Method readMaze;
    private Method getRoom;
    private Field onPath;
    /** Null if the framework has no such constructor. */
    private Constructor<?> newMaze;
    private Constructor<?> newRoom;
    private Constructor<?> newWatchedRoom;
    /** Whether the constructors give the same maze as the much slower `readMaze`, once that is known. */
    private Boolean constructorsWork;

    /** The last maze, which the solver has. */
    private Object maze;
    private int rows;
    private int columns;

    /** How many more looks to report. A look is the solver reading the walls of one room. */
    private int looksLeft;
    private Look lastLook;

    Mazes(String mazeName, Connection connection) {
        this.mazeName = mazeName;
        this.connection = connection;
    }

    /** Starts to use the framework's classes from this loader. */
    void load(ClassLoader loader) throws Exception {
        Class<?> mazeClass = loader.loadClass(mazeName);
        readMaze = Misuse.requireMethod(mazeClass, "readMaze", String.class);
        getRoom = Misuse.requireMethod(mazeClass, "getRoom", int.class, int.class);
        Class<?> room = getRoom.getReturnType();
        onPath = room.getDeclaredField("onPath");
        onPath.setAccessible(true);

        Class<?> side = boolean.class;
        newMaze = constructor(mazeClass, Array.newInstance(room, 0, 0).getClass());
        newRoom = constructor(room, side, side, side, side);
        try {
            Class<?> watched = loader.loadClass(room.getName() + "WatchedByPowermaze");
            newWatchedRoom = constructor(watched, side, side, side, side, Runnable.class);
        } catch (ClassNotFoundException roomCannotBeExtended) {
            newWatchedRoom = null;
        }

        if (constructorsWork == null) constructorsWork = constructorsMatchReadMaze();
    }

    boolean canRecordLooks() {
        return constructorsWork && newWatchedRoom != null;
    }

    void recordLooks(int most) {
        looksLeft = most;
    }

    /** Reading one room several times in a row is one look, but only within one request. */
    void forgetLastLook() {
        lastLook = null;
    }

    /** The framework's Maze for these lines, which are in the course's format. */
    Object make(String[] lines) throws Exception {
        rows = lines.length / 2;
        columns = lines[0].length() / 2;

        maze = null; // No looks are reported while the new maze is being made.
        maze = constructorsWork ? construct(lines, looksLeft > 0) : read(lines);
        return maze;
    }

    /** The flagged rooms of the last maze, as the protocol lists them. */
    String flags() throws Exception {
        StringBuilder flags = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < columns; col++) {
                if (onPath.getBoolean(getRoom.invoke(maze, row, col))) {
                    flags.append(' ').append(row).append(',').append(col);
                }
            }
        }
        return flags.toString();
    }

    /** Makes a maze with the constructors. If it is watched, its rooms report each look. */
    private Object construct(String[] lines, boolean watched) throws Exception {
        Class<?> room = getRoom.getReturnType();
        Object[][] rooms = (Object[][]) Array.newInstance(room, lines.length / 2, lines[0].length() / 2);

        // The rooms are at the odd places of the odd lines, with their walls around them.
        for (int y = 1; y < lines.length; y += 2) {
            for (int x = 1; x < lines[y].length(); x += 2) {
                boolean north = lines[y - 1].charAt(x) == '#';
                boolean south = lines[y + 1].charAt(x) == '#';
                boolean east = lines[y].charAt(x + 1) == '#';
                boolean west = lines[y].charAt(x - 1) == '#';
                rooms[y / 2][x / 2] = watched
                        ? newWatchedRoom.newInstance(north, south, east, west, new Look(y / 2, x / 2))
                        : newRoom.newInstance(north, south, east, west);
            }
        }

        // Without the cast, each row would be passed as an argument of its own.
        return newMaze.newInstance((Object) rooms);
    }

    /** Makes a maze with readMaze, which takes only a file. */
    private Object read(String[] lines) throws Exception {
        // The file is written each time, since the solver may have deleted it.
        try (OutputStream file = new FileOutputStream("maze.txt")) {
            file.write(String.join("\n", lines).getBytes(StandardCharsets.US_ASCII));
        }

        try {
            return readMaze.invoke(null, "maze.txt");
        } finally {
            new java.io.File("maze.txt").delete();
        }
    }

    private boolean constructorsMatchReadMaze() {
        if (newMaze == null || newRoom == null) return false;

        try {
            return isSame(construct(SAMPLE, false), read(SAMPLE), COMPARED_DEPTH);
        } catch (Exception unusualFramework) {
            return false;
        }
    }

    /** Whether two values are equal, field by field, down to this depth. */
    private boolean isSame(Object one, Object other, int depth) throws Exception {
        if (one == null || other == null || one.getClass() != other.getClass() || depth == 0) return one == other;

        if (one instanceof Object[]) {
            Object[] ones = (Object[]) one;
            Object[] others = (Object[]) other;
            if (ones.length != others.length) return false;
            for (int i = 0; i < ones.length; i++) {
                if (!isSame(ones[i], others[i], depth - 1)) return false;
            }
            return true;
        }

        // A class with no loader is Java's own. Its fields are closed to us, but it has an equals method.
        if (one.getClass().getClassLoader() == null) return Objects.deepEquals(one, other);

        for (Field field : one.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            if (!isSame(field.get(one), field.get(other), depth - 1)) return false;
        }
        return true;
    }

    /** A constructor, ready to call even if it is not public, or null if there is none. */
    private static Constructor<?> constructor(Class<?> type, Class<?>... parameters) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(parameters);
            constructor.setAccessible(true);
            return constructor;
        } catch (NoSuchMethodException missing) {
            return null;
        }
    }

    /** A watched room runs this whenever one of its walls is read. */
    private final class Look implements Runnable {
        private final int row;
        private final int col;

        Look(int row, int col) {
            this.row = row;
            this.col = col;
        }

        @Override
        public void run() {
            // While there is no maze, it is the framework that reads, and not the solver.
            if (maze == null || looksLeft == 0 || lastLook == this) return;

            looksLeft--;
            lastLook = this;
            connection.answer("look " + row + " " + col);
        }
    }
}
