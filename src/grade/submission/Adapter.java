import java.io.*;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/** Serves powermaze's line protocol for a solver of the assignment. */
public final class PowermazeAdapter {
    // Small enough that one call a room overflows it, however far the JIT has got.
    private static final long STACK_BYTES = 512 << 10;

    private final BufferedReader requests =
            new BufferedReader(new InputStreamReader(new FileInputStream(FileDescriptor.in)));
    private final PrintStream log = new PrintStream(
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), false, "UTF-8");
    private final File mazePath = File.createTempFile("maze", ".txt", new File("."));
    private final RandomAccessFile mazeFile = new RandomAccessFile(mazePath, "rw");

    private SOLVER_CLASS solver;
    private Maze maze;
    private int rows;
    private int columns;

    private PowermazeAdapter() throws IOException {}

    public static void main(String[] arguments) throws Exception {
        PowermazeAdapter adapter = new PowermazeAdapter();
        System.setOut(adapter.log);
        System.setIn(new ByteArrayInputStream(new byte[0]));
        Thread thread = new Thread(null, adapter::converse, "solver", STACK_BYTES);
        thread.start();
        thread.join();
        Runtime.getRuntime().halt(0);
    }

    private void converse() {
        try {
            // Answers have a stream of their own, in case the solver closes System.out.
            OutputStream answers = new FileOutputStream(FileDescriptor.out);
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                String answer;
                try {
                    answer = answer(line.split(" "));
                } catch (Throwable thrown) {
                    if (thrown instanceof OutOfMemoryError) solver = null;
                    answer = "error " + describe(thrown);
                }
                log.flush();
                answers.write(("\n@ " + answer + "\n").getBytes(StandardCharsets.UTF_8));
            }
        } catch (IOException closed) {
            // The checker has gone, so there is nobody to tell.
        }
    }

    private String answer(String[] words) throws Throwable {
        int[] n = new int[words.length - 1];
        for (int i = 0; i < n.length; i++) {
            n[i] = new java.math.BigInteger(words[i + 1])
                    .min(java.math.BigInteger.valueOf(Integer.MAX_VALUE)).intValue();
        }
        switch (words[0]) {
            case "new":
                solver = new SOLVER_CLASS();
                return "ok";
            case "maze":
                readMaze(n[0], n[1]);
                solver.initialize(maze);
                return "ok";
            case "search":
                Object length = n.length == 4 ? solver.pathSearch(n[0], n[1], n[2], n[3]) : withPower(n);
                return (length == null ? "none" : length.toString()) + flags();
            default:
                return String.valueOf(solver.numReachable(n[0]));
        }
    }

    private void readMaze(int rows, int columns) throws Exception {
        this.rows = rows;
        this.columns = columns;
        StringBuilder text = new StringBuilder(requests.readLine());
        for (int line = 0; line < 2 * rows; line++) text.append('\n').append(requests.readLine());
        mazeFile.seek(0);
        mazeFile.write(text.toString().getBytes(StandardCharsets.US_ASCII));
        mazeFile.setLength(text.length());
        maze = Maze.readMaze(mazePath.getPath());
    }

    // By reflection, so that a solver of the assignment's first part still compiles.
    private Object withPower(int[] n) throws Throwable {
        try {
            Method search = SOLVER_CLASS.class.getMethod(
                    "pathSearch", int.class, int.class, int.class, int.class, int.class);
            return search.invoke(solver, n[0], n[1], n[2], n[3], n[4]);
        } catch (NoSuchMethodException missing) {
            throw new NoSuchMethodException(
                    "no public pathSearch takes five ints; for the first part, give --no-power");
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    private String flags() throws Exception {
        StringBuilder flags = new StringBuilder();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                if (maze.getRoom(r, c).onPath) flags.append(' ').append(r).append(',').append(c);
            }
        }
        return flags.toString();
    }

    private static String describe(Throwable thrown) {
        // Where these two strike differs from run to run.
        if (thrown instanceof StackOverflowError || thrown instanceof OutOfMemoryError) {
            return thrown.getClass().getName();
        }
        String text = String.valueOf(thrown).replace('\n', ' ').replace('\r', ' ');
        text = text.substring(0, Math.min(text.length(), 240));
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().endsWith("PowermazeAdapter")) break;
            if (!frame.getClassName().matches("(java|jdk|sun)\\..*")) {
                return text + " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return text;
    }
}
