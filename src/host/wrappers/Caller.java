// Calls a user's Java solution with fresh static fields. It knows nothing of processes.
package puzzlelab;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Finds the solution's entry point, whatever its class is called, and calls it. */
class Caller {
    private final Map<String, byte[]> classes;
    private final boolean isFunction;
    private final String parameterTypes;

    /** The classes come in the order of the source. One with no code is on the class path. */
    Caller(Map<String, byte[]> classes, boolean isFunction, String parameterTypes) {
        this.classes = classes;
        this.isFunction = isFunction;
        this.parameterTypes = parameterTypes;
    }

    /** For the classes of one package alone. */
    Caller within(String name) {
        Map<String, byte[]> own = new LinkedHashMap<>(classes);
        own.keySet().removeIf(each -> !each.startsWith(name) || each.charAt(name.length()) != '.');
        return new Caller(own, isFunction, parameterTypes);
    }

    /** Loads the solution anew, so that its static fields start afresh. */
    private Method findEntryPoint() {
        ClassLoader loader = new ClassLoader(Caller.class.getClassLoader()) {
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
                if (isEntryPoint(method) && (found == null || rank(method) > rank(found))) {
                    found = method;
                }
            }
        }
        return found;
    }

    /**
     * A helper class may have a main of its own, to test it, and a helper method may be called
     * solution.
     */
    private int rank(Method entry) {
        Class<?> owner = entry.getDeclaringClass();
        return (owner.getSimpleName().equals(isFunction ? "Solution" : "Main") ? 8 : 0)
            + (Modifier.isPublic(entry.getModifiers()) ? 4 : 0) + (owner.isMemberClass() ? 0 : 2)
            + (Modifier.isPublic(owner.getModifiers()) ? 1 : 0);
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
        return (parameterTypes.equals("any") || String.join(",", types).equals(parameterTypes))
            && method.getName().equals(isFunction ? "solution" : "main");
    }

    /** Lines of facts about the entry point; null if there is none. */
    String probe() {
        Method entry = findEntryPoint();
        if (entry == null) {
            return null;
        }
        boolean isPublicStatic = Modifier.isPublic(entry.getModifiers())
            && Modifier.isStatic(entry.getModifiers()) && entry.getReturnType() == void.class;
        return "class ".concat(entry.getDeclaringClass().getName())
            .concat(isPublicStatic ? "\npublic-static\n" : "\n");
    }

    /** Runs one case from System.in. Returns a function's result as JSON, or else null. */
    String call(String[] words) throws IOException, ReflectiveOperationException {
        Method entry = findEntryPoint();
        Object[] arguments = isFunction
            ? Json.read(System.in.readAllBytes(), entry.getGenericParameterTypes())
            : new Object[] {words};
        if (arguments == null) {
            return "misfit";
        }
        entry.setAccessible(true);
        Object value = invoke(entry, arguments);
        return isFunction ? Json.write(new StringBuilder(), value).toString() : null;
    }

    /** All of a case that is the solution's own work. */
    Object invoke(Method entry, Object[] arguments) throws ReflectiveOperationException {
        boolean isStatic = Modifier.isStatic(entry.getModifiers());
        return entry.invoke(isStatic ? null : create(entry.getDeclaringClass()), arguments);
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

    /** Prints a stack trace that ends at the solution's outermost frame. */
    void printError(Throwable error) {
        StackTraceElement[] frames = error.getStackTrace();
        int length = frames.length;
        while (length > 0 && !classes.containsKey(frames[length - 1].getClassName())) {
            length--;
        }
        error.setStackTrace(Arrays.copyOf(frames, length));
        error.printStackTrace();
    }
}
