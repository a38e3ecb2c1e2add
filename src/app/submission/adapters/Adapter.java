package powermaze;

import java.io.*;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.Map;

/**
 * Serves powermaze's line protocol for a solver. It calls the solver by reflection, so it is compiled
 * once for the whole class. It has no lambdas and no regular expressions, which are slow to start.
 */
public final class Adapter implements Runnable {
    // Small enough that one call for each room overflows it, whatever the JIT compiler has done.
    private static final long ASSIGNMENT_STACK = 512 << 10;
    private static final long CONTEST_STACK = 64 << 20;
    private static final Class<?> INT = int.class;

    private final Connection connection = new Connection();
    private final Map<String, byte[]> classes = new HashMap<>();
    private final String input;
    private final String solverName;
    private final Mazes mazes;

    /** The solver's class, and its methods so far. `reset` drops them. */
    private Class<?> solverClass;
    private final Map<String, Method> methods = new HashMap<>();
    private Object solver;

    /** Takes the kind of input, the file of classes, and the names of the solver's class and of Maze. */
    private Adapter(String[] arguments) throws IOException {
        input = arguments[0];
        solverName = arguments[2];
        mazes = input.equals("maze") ? new Mazes(arguments[3], connection) : null;
        try (DataInputStream in = new DataInputStream(new FileInputStream(arguments[1]))) {
            for (int fields = in.readInt(); fields > 0; fields -= 2) {
                classes.put(new String(in.readNBytes(in.readInt()), "UTF-8"), in.readNBytes(in.readInt()));
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        Adapter adapter = new Adapter(arguments);
        long stack = adapter.mazes == null ? CONTEST_STACK : ASSIGNMENT_STACK;
        Thread thread = new Thread(null, adapter, "solver", stack);
        thread.start();
        while (thread.isAlive()) {
            thread.join(Connection.LONGEST_DELAY_MS);
            adapter.connection.send();
        }
        Runtime.getRuntime().halt(0);
    }

    @Override
    public void run() {
        connection.captureStandardStreams();
        for (String line = connection.readLine(); line != null; line = connection.readLine()) {
            String answer;
            try {
                answer = answer(line.split(" "));
            } catch (Throwable thrown) {
                answer = "error " + describe(thrown);
            }
            connection.answer(answer);
        }
    }

    private String answer(String[] words) throws Exception {
        int[] n = new int[words.length - 1];
        for (int i = 0; i < n.length; i++) {
            // A budget may be too large for an int. The largest int then gives the same answer.
            n[i] = (int) (words[i + 1].length() < 10 ? Integer.parseInt(words[i + 1]) : Double.parseDouble(words[i + 1]));
        }
        if (mazes != null) mazes.forgetLastLook();
        switch (words[0]) {
            case "reset":
                dropClasses();
                connection.captureStandardStreams();
                return "ok";
            case "looks":
                mazes.recordLooks(n[0]);
                return "ok";
            case "new":
                makeSolver();
                return mazes != null && mazes.canRecordLooks() ? "ok looks reset" : "ok reset";
            case "maze":
                Object maze = mazes.make(connection.readLines(2 * n[0] + 1));
                method("initialize", maze.getClass()).invoke(solver, maze);
                return "ok";
            case "search":
                Object length = n.length == 4
                        ? method("pathSearch", INT, INT, INT, INT).invoke(solver, n[0], n[1], n[2], n[3])
                        : method("pathSearch", INT, INT, INT, INT, INT).invoke(solver, n[0], n[1], n[2], n[3], n[4]);
                return (length == null ? "none" : number(length, "pathSearch", "an Integer or null")) + mazes.flags();
            case "reachable":
                return number(method("numReachable", INT).invoke(solver, n[0]), "numReachable", "an int");
            default:
                String[] lines = connection.readLines(n[0]);
                Object grid = input.equals("numbers") ? digits(lines) : lines;
                Object steps = method("shortestPath", grid.getClass(), INT).invoke(solver, grid, n[2]);
                return number(steps, "shortestPath", "an int");
        }
    }

    private void dropClasses() {
        solver = null;
        solverClass = null;
        methods.clear();
    }

    private void makeSolver() throws Exception {
        solver = null;
        if (solverClass == null) {
            // Each class loader has its own static fields.
            ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
                @Override
                protected Class<?> findClass(String name) throws ClassNotFoundException {
                    byte[] code = classes.get(name);
                    if (code == null) throw new ClassNotFoundException(name);
                    return defineClass(name, code, 0, code.length);
                }
            };
            if (mazes != null) mazes.load(loader);
            solverClass = Class.forName(solverName, true, loader);
        }
        try {
            solver = make(solverClass);
        } catch (NoSuchMethodException | InstantiationException missing) {
            throw new Misuse("`new " + solverClass.getSimpleName() + "()` must work, with no arguments");
        }
    }

    /** An inner class needs an object of the class around it. */
    private static Object make(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(outer)) : constructor.newInstance();
    }

    private Method method(String name, Class<?>... parameters) throws Exception {
        if (solver == null) throw new Misuse("there is no solver, since `new` failed");
        String key = name + parameters.length;
        if (!methods.containsKey(key)) methods.put(key, Misuse.requireMethod(solverClass, name, parameters));
        return methods.get(key);
    }

    private static String number(Object value, String method, String wanted) throws Misuse {
        if (value instanceof Integer || value instanceof Long || value instanceof Short) return value.toString();
        String shown = value == null ? "null" : value.getClass().getSimpleName();
        if (value instanceof Number || value instanceof String || value instanceof Boolean) {
            shown = value + " (" + shown + ")";
        }
        throw new Misuse(method + " returned " + shown + ", but it must return " + wanted);
    }

    private static int[][] digits(String[] lines) {
        int[][] grid = new int[lines.length][lines[0].length()];
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[row].length; col++) grid[row][col] = lines[row].charAt(col) - '0';
        }
        return grid;
    }

    /** What was thrown, and the line of the student's code where that happened. */
    private String describe(Throwable thrown) {
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }
        // The place of these two differs from run to run.
        if (thrown instanceof OutOfMemoryError) {
            dropClasses();
            return "java.lang.OutOfMemoryError";
        }
        if (thrown instanceof StackOverflowError) return "java.lang.StackOverflowError";
        String text = thrown instanceof Misuse ? thrown.getMessage() : String.valueOf(thrown);
        text = text.substring(0, Math.min(text.length(), 240)).replace('\n', ' ').replace('\r', ' ');
        for (StackTraceElement frame : thrown.getStackTrace()) {
            // The files that are not the student's own are all called "supplied".
            boolean isOwn = frame.getFileName() != null && !frame.getFileName().equals("supplied");
            if (isOwn && classes.containsKey(frame.getClassName())) {
                return text + " at " + frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return text;
    }
}
