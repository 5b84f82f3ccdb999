// Talks to the host for a user's Java solution. The protocol is in
// docs/contributing/architecture.md.
package puzzlelab;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Runs cases through a Caller. */
public final class Runner {
    private static final int RESULT = 3;
    private static final int REQUESTS = 4;
    private static final int REPLIES = 5;
    private static final int CLOCK = 8;
    private static final int NO_ENTRY_POINT = 3;

    private final OutputStream result = new FileOutputStream(descriptor(RESULT));
    private Caller caller;
    private int editsRun;

    private Runner(Caller caller) {
        this.caller = caller;
    }

    /**
     * Takes the mode, the kind, the folder of classes or the jar, the entry point's parameter
     * types, and its arguments.
     */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        boolean isFunction = !arguments[1].equals("program");
        Map<String, byte[]> classes = readClasses(Path.of(arguments[2]));
        Runner runner = new Runner(isFunction && arguments[0].equals("once")
                ? new TimedCaller(classes, arguments[3], descriptor(CLOCK))
                : new Caller(classes, isFunction, arguments[3]));
        if (arguments[0].equals("probe")) {
            probe(runner.caller.probe());
        } else if (arguments[0].equals("serve")) {
            runner.serve(runner::runCase);
        } else if (arguments[0].equals("serve-edited")) {
            Caller all = runner.caller;
            runner.serve(words
                -> runner.runEdited(all.within("edit".concat(words[0])), Long.parseLong(words[1])));
        } else if (!runner.runCase(Arrays.copyOfRange(arguments, 4, arguments.length))) {
            System.exit(1);
        } else if (isFunction) {
            System.exit(0);
        }
    }

    /** Not through /dev/fd, which a confined process may be unable to open for writing. */
    static FileDescriptor descriptor(int number) {
        try {
            FileDescriptor descriptor = new FileDescriptor();
            Field field = FileDescriptor.class.getDeclaredField("fd");
            field.setAccessible(true);
            field.setInt(descriptor, number);
            return descriptor;
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private static void probe(String facts) {
        if (facts == null) {
            System.exit(NO_ENTRY_POINT);
        }
        System.out.print(facts);
    }

    static Map<String, byte[]> readClasses(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return readJar(folder);
        }
        Map<String, byte[]> classes = new LinkedHashMap<>();
        for (String name : Files.readAllLines(folder.resolve("classes.txt"))) {
            Path file = folder.resolve(name.replace('.', '/').concat(".class"));
            classes.put(name, Files.readAllBytes(file));
        }
        return classes;
    }

    /** Kotlin's own library is in the jar too, and is loaded only once. */
    private static Map<String, byte[]> readJar(Path path) throws IOException {
        Map<String, byte[]> classes = new LinkedHashMap<>();
        try (ZipFile jar = new ZipFile(path.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String name = entry.getName().replace('/', '.');
                if (name.endsWith(".class") && !name.startsWith("kotlin.")
                    && !name.startsWith("META-INF")) {
                    classes.put(name.substring(0, name.lastIndexOf('.')),
                        jar.getInputStream(entry).readAllBytes());
                }
            }
        }
        return classes;
    }

    private boolean runCase(String[] words) {
        try {
            String value = caller.call(words);
            if (value != null) {
                result.write(value.getBytes(StandardCharsets.UTF_8));
            }
            return true;
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            caller.printError(wrapped.getCause());
        } catch (ReflectiveOperationException | IOException | VirtualMachineError error) {
            caller.printError(error);
        }
        return false;
    }

    /** A JVM takes long to start, so a copy that loops is stopped, where that is still possible. */
    private boolean runEdited(Caller edited, long milliseconds) {
        AtomicBoolean succeeded = new AtomicBoolean();
        long grace = editsRun++ < 3 ? 300 : 20;
        caller = edited;
        Thread thread = new Thread(() -> succeeded.set(runCase(new String[0])));
        try {
            thread.start();
            thread.join(milliseconds + grace);
            if (thread.isAlive()) {
                Thread.class.getMethod("stop").invoke(thread);
            }
        } catch (InterruptedException | ReflectiveOperationException unstoppable) {
            Runtime.getRuntime().halt(1);
        }
        return succeeded.get();
    }

    private void serve(Predicate<String[]> run) throws IOException, InterruptedException {
        // Solutions close the standard streams, which must not close the descriptors.
        InputStream in = new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        };
        OutputStream out = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {}
        };
        try (BufferedReader requests = new BufferedReader(new FileReader(descriptor(REQUESTS)));
             OutputStream replies = new FileOutputStream(descriptor(REPLIES))) {
            replies.write(0);
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                System.setIn(new BufferedInputStream(in));
                System.setOut(new PrintStream(new BufferedOutputStream(out), true));
                boolean succeeded = run.test(line.isEmpty() ? new String[0] : line.split(" "));
                awaitOtherThreads();
                replies.write(succeeded ? 0 : 1);
            }
        }
    }

    private static void awaitOtherThreads() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 1];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
            }
        }
    }
}
