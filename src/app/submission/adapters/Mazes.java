package powermaze;

import java.io.FileOutputStream;
import java.io.OutputStream;
import java.lang.reflect.*;
import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** Makes the framework's mazes, and reads their flags. Copies of the framework differ. */
final class Mazes {
    /** Any two sides differ in some room, so a constructor that takes them in another order shows. */
    private static final String[] SAMPLE = {"#######", "#   # #", "# ### #", "# #   #", "#######"};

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

    private Object maze;
    private int rows;
    private int columns;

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

    void forgetLastLook() {
        lastLook = null;
    }

    Object make(String[] lines) throws Exception {
        rows = lines.length / 2;
        columns = lines[0].length() / 2;
        maze = null;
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

    private Object construct(String[] lines, boolean watched) throws Exception {
        Object[][] rooms = (Object[][]) Array.newInstance(getRoom.getReturnType(), lines.length / 2, lines[0].length() / 2);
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
        return newMaze.newInstance((Object) rooms);
    }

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
        try {
            return newMaze != null && newRoom != null && isSame(construct(SAMPLE, false), read(SAMPLE), 6);
        } catch (Exception unusualFramework) {
            return false;
        }
    }

    /** Whether two values are equal, field by field, down to this depth. */
    private boolean isSame(Object one, Object other, int depth) throws Exception {
        if (one == null || other == null || one.getClass() != other.getClass() || depth == 0) return one == other;
        if (one instanceof Object[]) {
            Object[] ones = (Object[]) one, others = (Object[]) other;
            boolean same = ones.length == others.length;
            for (int i = 0; same && i < ones.length; i++) same = isSame(ones[i], others[i], depth - 1);
            return same;
        }
        if (one.getClass().getClassLoader() == null) return Objects.deepEquals(one, other);
        for (Field field : one.getClass().getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            if (!isSame(field.get(one), field.get(other), depth - 1)) return false;
        }
        return true;
    }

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
