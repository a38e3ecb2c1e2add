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
    /** The most characters of an exception's message that are sent. */
    private static final int LONGEST_MESSAGE = 240;
    /** Any number with this many digits fits in an int. */
    private static final int SAFE_DIGITS = 9;
    private static final Class<?> INT = int.class;

    private final Connection connection = new Connection();
    /** The code of the solver's classes and the framework's, by their full names. */
    private final Map<String, byte[]> classes = new HashMap<>();
    /** What the solver is given: "maze", "numbers" or "strings". */
    private final String input;
    private final String solverName;
    /** Null for a contest, which has no Maze. */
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

        // The file has a count of fields, and then a name and a code for each class, each after its length.
        try (DataInputStream in = new DataInputStream(new FileInputStream(arguments[1]))) {
            for (int fields = in.readInt(); fields > 0; fields -= 2) {
                String name = new String(in.readNBytes(in.readInt()), "UTF-8");
                byte[] code = in.readNBytes(in.readInt());
                classes.put(name, code);
            }
        }
    }

    public static void main(String[] arguments) throws Exception {
        Adapter adapter = new Adapter(arguments);

        // The solver gets a thread of its own, since only then can we choose the size of its stack.
        long stack = adapter.mazes == null ? CONTEST_STACK : ASSIGNMENT_STACK;
        Thread thread = new Thread(null, adapter, "solver", stack);
        thread.start();

        // Earlier answers must get out even if the solver hangs.
        while (thread.isAlive()) {
            thread.join(Connection.LONGEST_DELAY_MS);
            adapter.connection.send();
        }

        // Unlike a return, this does not wait for threads that the solver started.
        Runtime.getRuntime().halt(0);
    }

    /** Answers each request, until the input ends. */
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

    /** Carries out one request. Its first word is the verb, and the others are numbers. */
    private String answer(String[] words) throws Exception {
        int[] numbers = new int[words.length - 1];
        for (int i = 0; i < numbers.length; i++) numbers[i] = parseNumber(words[i + 1]);

        if (mazes != null) mazes.forgetLastLook();
        switch (words[0]) {
            case "reset":
                dropClasses();
                connection.captureStandardStreams();
                return "ok";
            case "looks":
                mazes.recordLooks(numbers[0]);
                return "ok";
            case "new":
                makeSolver();
                // The words after "ok" are the optional requests that we understand.
                return mazes != null && mazes.canRecordLooks() ? "ok looks reset" : "ok reset";
            case "maze":
                // There is a line for each row of rooms, and one for the walls on each side of it.
                Object maze = mazes.make(connection.readLines(2 * numbers[0] + 1));
                method("initialize", maze.getClass()).invoke(solver, maze);
                return "ok";
            case "search":
                return search(numbers);
            case "reachable":
                return number(method("numReachable", INT).invoke(solver, numbers[0]), "numReachable", "an int");
            default:
                // This is "solve ROWS COLUMNS BUDGET".
                return solveContest(numbers[0], numbers[2]);
        }
    }

    /** A budget may be too large for an int. It then becomes the largest int, which gives the same answer. */
    private static int parseNumber(String word) {
        return word.length() <= SAFE_DIGITS ? Integer.parseInt(word) : (int) Double.parseDouble(word);
    }

    /** The length and the flags. The numbers are the start and the end, and in part 2 the budget. */
    private String search(int[] numbers) throws Exception {
        Class<?>[] types = new Class<?>[numbers.length];
        Object[] arguments = new Object[numbers.length];
        for (int i = 0; i < numbers.length; i++) {
            types[i] = INT;
            arguments[i] = numbers[i];
        }

        Object length = method("pathSearch", types).invoke(solver, arguments);
        String shown = length == null ? "none" : number(length, "pathSearch", "an Integer or null");
        return shown + mazes.flags();
    }

    private String solveContest(int rows, int budget) throws Exception {
        String[] lines = connection.readLines(rows);
        Object grid = input.equals("numbers") ? digits(lines) : lines;
        Object steps = method("shortestPath", grid.getClass(), INT).invoke(solver, grid, budget);
        return number(steps, "shortestPath", "an int");
    }

    /** Forgets the solver's classes, and with them all their static fields. */
    private void dropClasses() {
        solver = null;
        solverClass = null;
        methods.clear();
    }

    private void makeSolver() throws Exception {
        solver = null;
        if (solverClass == null) {
            ClassLoader loader = newLoader();
            if (mazes != null) mazes.load(loader);
            solverClass = Class.forName(solverName, true, loader);
        }

        try {
            solver = make(solverClass);
        } catch (NoSuchMethodException | InstantiationException missing) {
            throw new Misuse("`new " + solverClass.getSimpleName() + "()` must work, with no arguments");
        }
    }

    /** A fresh copy of the solver's classes. Each class loader has its own static fields. */
    private ClassLoader newLoader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] code = classes.get(name);
                if (code == null) throw new ClassNotFoundException(name);
                return defineClass(name, code, 0, code.length);
            }
        };
    }

    /** A new object of the class. An inner class needs an object of the class around it. */
    private static Object make(Class<?> type) throws Exception {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(make(outer)) : constructor.newInstance();
    }

    /** A method of the solver. It is looked up only once, since that is slow. */
    private Method method(String name, Class<?>... parameters) throws Exception {
        if (solver == null) throw new Misuse("there is no solver, since `new` failed");

        // The two pathSearch methods differ in their number of parameters.
        String key = name + parameters.length;
        if (!methods.containsKey(key)) methods.put(key, Misuse.requireMethod(solverClass, name, parameters));
        return methods.get(key);
    }

    /** What a method returned, as an answer. Throws Misuse if that is not a whole number. */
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
        // These two only wrap what the solver threw.
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError)
                && thrown.getCause() != null) {
            thrown = thrown.getCause();
        }

        // The place of these two differs from run to run, so it is left out.
        if (thrown instanceof OutOfMemoryError) {
            dropClasses(); // This frees what the solver holds, so that we can go on.
            return "java.lang.OutOfMemoryError";
        }
        if (thrown instanceof StackOverflowError) return "java.lang.StackOverflowError";

        // An answer must be one line.
        String text = thrown instanceof Misuse ? thrown.getMessage() : String.valueOf(thrown);
        text = text.substring(0, Math.min(text.length(), LONGEST_MESSAGE)).replace('\n', ' ').replace('\r', ' ');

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
