package powermaze;

import java.io.*;
import java.nio.charset.StandardCharsets;

/**
 * Requests in, and answers and the solver's log out.
 *
 * <p>Output is collected, since a system call for each answer takes longer than most searches. It is
 * sent before each wait for input, at exit, and every few milliseconds, in case the solver hangs.
 */
final class Connection {
    /** How long output may wait before it is sent. */
    static final long LONGEST_DELAY_MS = 10;
    private static final int BUFFER_BYTES = 1 << 16;

    private final OutputStream output =
            new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), BUFFER_BYTES);
    /** Starts each answer, so that the checker can tell it from what the solver prints. */
    private final String mark = System.getenv("POWERMAZE_MARK");
    private final BufferedReader input = new BufferedReader(new InputStreamReader(
            new FileInputStream(FileDescriptor.in) {
                @Override
                public int read(byte[] bytes, int offset, int length) throws IOException {
                    // The checker may need our answers before it asks again.
                    send();
                    return super.read(bytes, offset, length);
                }
            },
            StandardCharsets.ISO_8859_1));

    Connection() {
        // The mark alone tells the checker that we have started.
        write(mark + "\n");

        // The solver may call System.exit.
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                send();
            }
        });
    }

    /** Gives the solver an empty input, and a log that it can close without harm. */
    void captureStandardStreams() {
        OutputStream log = new OutputStream() {
            @Override
            public void write(int value) throws IOException {
                output.write(value);
            }

            @Override
            public void write(byte[] bytes, int offset, int length) throws IOException {
                output.write(bytes, offset, length);
            }
        };

        System.setIn(InputStream.nullInputStream());
        System.setOut(new PrintStream(log, false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(log, false, StandardCharsets.UTF_8));
    }

    /** The next line, or null at the end of the input. */
    String readLine() {
        try {
            return input.readLine();
        } catch (IOException closed) {
            return null;
        }
    }

    String[] readLines(int count) {
        String[] lines = new String[count];
        for (int i = 0; i < count; i++) lines[i] = readLine();
        return lines;
    }

    /** Writes one answer. The first newline ends any line that the solver left unfinished. */
    void answer(String text) {
        write("\n" + mark + " " + text + "\n");
    }

    private void write(String text) {
        try {
            output.write(text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Sends all that was written so far. If the checker has gone, there is nothing left to do. */
    void send() {
        try {
            output.flush();
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }
}
