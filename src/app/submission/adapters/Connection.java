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
    static final long LONGEST_DELAY_MS = 10;

    private final OutputStream output = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16);
    private final String mark = System.getenv("POWERMAZE_MARK");
    private final BufferedReader input = new BufferedReader(new InputStreamReader(
            new FileInputStream(FileDescriptor.in) {
                @Override
                public int read(byte[] bytes, int offset, int length) throws IOException {
                    send();
                    return super.read(bytes, offset, length);
                }
            },
            StandardCharsets.ISO_8859_1));

    Connection() {
        write(mark + "\n");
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

    /** The first newline ends any line that the solver left unfinished. */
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

    void send() {
        try {
            output.flush();
        } catch (IOException closed) {
            Runtime.getRuntime().halt(1);
        }
    }
}
