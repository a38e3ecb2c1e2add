import java.io.*;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.*;
import javax.tools.*;

/**
 * A compiler that stays running, since javac is many times faster once it is warm.
 *
 * <p>Sources come in on standard input and classes go out on standard output. Nothing is kept from
 * one request to the next, and none of the code is run. A message is a count, and then that many
 * fields, each with its length first. compiler.rs lists the fields.
 */
public final class Compiler {
    // An annotation processor would be code that runs, so there are none.
    // Joining strings inline saves each solver's JVM from generating code for it when it starts.
    private static final List<String> OPTIONS =
            List.of("-proc:none", "-nowarn", "-g", "-XDstringConcat=inline");

    // The fields that a request has for each source file, in order.
    private static final int PATH = 0;
    private static final int HEADER = 1;
    private static final int TEXT = 2;
    private static final int CLASSES = 3;
    private static final int ROOT = 4;
    private static final int FIELDS_PER_FILE = 5;

    public static void main(String[] arguments) throws IOException {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager jdk = javac.getStandardFileManager(null, Locale.ROOT, null);
        jdk.setLocation(StandardLocation.CLASS_PATH, List.of());

        DataInputStream in = new DataInputStream(System.in);
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
        // When the input ends, reading throws, and that ends the program.
        while (true) {
            Files files = new Files(jdk, readRequest(in));
            writeReply(out, compile(javac, files));
        }
    }

    private static List<String> readRequest(DataInputStream in) throws IOException {
        List<String> request = new ArrayList<>();
        for (int fields = in.readInt(); fields > 0; fields--) {
            request.add(new String(in.readNBytes(in.readInt()), StandardCharsets.UTF_8));
        }
        return request;
    }

    private static void writeReply(DataOutputStream out, List<byte[]> reply) throws IOException {
        out.writeInt(reply.size());
        for (byte[] field : reply) {
            out.writeInt(field.length);
            out.write(field);
        }
        out.flush();
    }

    /** Compiles the roots among these files, and gives the fields of the reply. */
    private static List<byte[]> compile(JavaCompiler javac, Files files) {
        DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
        boolean compiled = javac.getTask(null, files, messages, OPTIONS, null, files.roots).call();

        List<byte[]> reply = new ArrayList<>();
        if (compiled) {
            reply.add(bytes("classes"));
            for (Map.Entry<String, ByteArrayOutputStream> output : files.outputs.entrySet()) {
                reply.add(bytes(output.getKey()));
                reply.add(output.getValue().toByteArray());
            }
            return reply;
        }

        reply.add(bytes("errors"));
        for (Diagnostic<? extends JavaFileObject> error : messages.getDiagnostics()) {
            if (error.getKind() != Diagnostic.Kind.ERROR) continue;

            // An error with no source is javac's own.
            Source source = (Source) error.getSource();
            reply.add(bytes(source == null ? "" : String.valueOf(source.index)));
            reply.add(bytes(error.getCode()));
            reply.add(bytes(source == null ? error.getMessage(Locale.ROOT) : source.describe(error)));
        }
        return reply;
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    /** A source file, as the home of one class. */
    private static final class Source extends SimpleJavaFileObject {
        /** Which file of the request this is. */
        final int index;
        final String className;
        private final String path;
        private final String header;
        private final String text;

        Source(int index, String className, List<String> fields) {
            super(new File(fields.get(PATH)).toURI(), Kind.SOURCE);
            this.index = index;
            this.className = className;
            path = fields.get(PATH);
            header = fields.get(HEADER);
            text = fields.get(TEXT);
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return header + text;
        }

        /** A public class may be in a file of any name. But no file is package-info or module-info. */
        @Override
        public boolean isNameCompatible(String simpleName, Kind kind) {
            return kind == Kind.SOURCE && !simpleName.endsWith("-info");
        }

        /** The error as javac prints it, but quoting the line without our header. */
        String describe(Diagnostic<?> error) {
            int at = (int) Math.max(0, Math.min(error.getPosition() - header.length(), text.length()));
            int start = text.lastIndexOf('\n', at - 1) + 1;
            String line = text.substring(start).split("\n", 2)[0];

            // The first line of the message goes above the code, and the rest below it.
            String[] message = (error.getMessage(Locale.ROOT) + "\n").split("\n", 2);
            return path + ":" + Math.max(1, error.getLineNumber()) + ": error: " + message[0] + "\n"
                    + line + "\n" + " ".repeat(at - start) + "^\n" + message[1];
        }
    }

    /** The JDK, and the sources of one request. javac reads only those that the roots need. */
    private static final class Files extends ForwardingJavaFileManager<JavaFileManager> {
        final List<Source> roots = new ArrayList<>();
        final Map<String, ByteArrayOutputStream> outputs = new TreeMap<>();
        private final List<Source> sources = new ArrayList<>();

        Files(JavaFileManager jdk, List<String> request) {
            super(jdk);
            for (int index = 0; index * FIELDS_PER_FILE < request.size(); index++) {
                int start = index * FIELDS_PER_FILE;
                List<String> fields = request.subList(start, start + FIELDS_PER_FILE);

                // javac looks for one file for each class, so a file is listed under each of its classes.
                for (String name : fields.get(CLASSES).split(" ")) sources.add(new Source(index, name, fields));
                if (fields.get(ROOT).equals("root")) roots.add(sources.get(sources.size() - 1));
            }
        }

        @Override
        public boolean hasLocation(Location location) {
            return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
        }

        /** The classes of one package. This is how javac finds those that a root uses. */
        @Override
        public Iterable<JavaFileObject> list(
                Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
                throws IOException {
            if (location != StandardLocation.SOURCE_PATH) {
                return super.list(location, packageName, kinds, recurse);
            }

            List<JavaFileObject> found = new ArrayList<>();
            for (Source source : sources) {
                int dot = Math.max(0, source.className.lastIndexOf('.'));
                if (source.className.substring(0, dot).equals(packageName)) found.add(source);
            }
            return found;
        }

        @Override
        public String inferBinaryName(Location location, JavaFileObject file) {
            return file instanceof Source ? ((Source) file).className : super.inferBinaryName(location, file);
        }

        /** Compiled classes stay in memory. */
        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    outputs.put(className, new ByteArrayOutputStream());
                    return outputs.get(className);
                }
            };
        }
    }
}
