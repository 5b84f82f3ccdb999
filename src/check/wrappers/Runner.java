// Runs a user's Java solution. The protocol is in docs/architecture.md.
package puzzlelab;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.StringTokenizer;
import java.util.TreeMap;

/** Finds the solution's entry point, whatever its class is called, and runs it. */
public final class Runner {
    private static final String RESULT = "/dev/fd/3";
    private static final String REQUESTS = "/dev/fd/4";
    private static final String REPLIES = "/dev/fd/5";
    private static final int NO_ENTRY_POINT = 3;

    private final Map<String, byte[]> classes = new TreeMap<>();
    private final boolean isFunction;
    private final List<String> parameterTypes;

    private Runner(String kind, List<String> parameterTypes) {
        this.isFunction = kind.equals("function");
        this.parameterTypes = parameterTypes;
    }

    /** Takes the mode, the kind, the folder of classes, and the entry point's parameter types. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Runner runner = new Runner(arguments[1], List.of(arguments).subList(3, arguments.length));
        runner.readClasses(new File(arguments[2]), "");
        if (arguments[0].equals("probe")) {
            System.exit(runner.findEntryPoint() == null ? NO_ENTRY_POINT : 0);
        } else if (arguments[0].equals("serve")) {
            runner.serve();
        } else if (!runner.runCase()) {
            System.exit(1);
        } else if (runner.isFunction) {
            System.exit(0);
        }
    }

    private void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix.concat(file.getName());
            if (file.isFile()) {
                classes.put(name.replace(".class", ""), Files.readAllBytes(file.toPath()));
            } else if (!name.equals(Runner.class.getPackageName())) {
                readClasses(file, name.concat("."));
            }
        }
    }

    /** Loads the solution anew, so that its static fields start afresh. */
    private Method findEntryPoint() {
        ClassLoader loader = new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve)
                throws ClassNotFoundException {
                byte[] code = classes.get(name);
                if (code == null) {
                    return super.loadClass(name, resolve);
                }
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, code, 0, code.length);
            }
        };
        Method found = null;
        for (String name : classes.keySet()) {
            for (Method method : methodsOf(loader, name)) {
                String owner = method.getDeclaringClass().getSimpleName();
                if (isEntryPoint(method)
                    && (found == null || owner.equals(isFunction ? "Solution" : "Main"))) {
                    found = method;
                }
            }
        }
        return found;
    }

    private static Method[] methodsOf(ClassLoader loader, String name) {
        try {
            return loader.loadClass(name).getDeclaredMethods();
        } catch (ClassNotFoundException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    private boolean isEntryPoint(Method method) {
        List<String> types = new ArrayList<>();
        for (Class<?> type : method.getParameterTypes()) {
            types.add(type.getSimpleName());
        }
        return types.equals(parameterTypes)
            && method.getName().equals(isFunction ? "solution" : "main");
    }

    private boolean runCase() {
        try {
            Method entry = findEntryPoint();
            Object[] arguments = isFunction ? readArguments(entry) : new Object[] {new String[0]};
            entry.setAccessible(true);
            boolean isStatic = Modifier.isStatic(entry.getModifiers());
            Object value =
                entry.invoke(isStatic ? null : create(entry.getDeclaringClass()), arguments);
            if (isFunction) {
                boolean isPlain = value instanceof Number || value instanceof Boolean;
                try (PrintStream result = new PrintStream(RESULT, StandardCharsets.UTF_8)) {
                    result.print(isPlain || value == null ? value : "\"" + value + "\"");
                }
            }
            return true;
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            report(wrapped.getCause());
        } catch (ReflectiveOperationException | IOException | VirtualMachineError error) {
            report(error);
        }
        return false;
    }

    /** An inner class needs an object of the class around it. */
    private static Object create(Class<?> type) throws ReflectiveOperationException {
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(type.getEnclosingClass())
                                             : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(create(type.getEnclosingClass()))
                       : constructor.newInstance();
    }

    private static Object[] readArguments(Method entry) throws IOException {
        String json = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        StringTokenizer tokens =
            new StringTokenizer(json.replace("[", "[ ").replace("]", " ]"), ", \n");
        List<Object> arguments = new ArrayList<>();
        for (Class<?> type : entry.getParameterTypes()) {
            arguments.add(readValue(type, tokens.nextToken(), tokens));
        }
        return arguments.toArray();
    }

    private static Object readValue(Class<?> type, String first, StringTokenizer rest) {
        if (!type.isArray()) {
            return Integer.valueOf(first);
        }
        List<Object> items = new ArrayList<>();
        for (String token = rest.nextToken(); !token.equals("]"); token = rest.nextToken()) {
            items.add(readValue(type.getComponentType(), token, rest));
        }
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    /** Prints a stack trace that ends at the solution's outermost frame. */
    private void report(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int length = frames.length;
        while (length > 0 && !classes.containsKey(frames[length - 1].getClassName())) {
            length--;
        }
        error.setStackTrace(Arrays.copyOf(frames, length));
        error.printStackTrace();
    }

    private void serve() throws IOException, InterruptedException {
        // Solutions close the standard streams, which must not close the descriptors.
        InputStream in = new FileInputStream(FileDescriptor.in) {
            @Override
            public void close() {}
        };
        OutputStream out = new FileOutputStream(FileDescriptor.out) {
            @Override
            public void close() {}
        };
        try (InputStream requests = new FileInputStream(REQUESTS);
             OutputStream replies = new FileOutputStream(REPLIES)) {
            replies.write(0);
            while (requests.read() >= 0) {
                System.setIn(new BufferedInputStream(in));
                System.setOut(new PrintStream(new BufferedOutputStream(out), true));
                boolean succeeded = runCase();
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
