// Times the call of a Java solution as the judge does: without reading its arguments.
package puzzlelab;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.Map;

/** Writes the seconds of a call that returns. */
final class TimedCaller extends Caller {
    /** The JVM counts its CPU time in steps of this. */
    private static final long TICK_NANOSECONDS = 10_000_000;

    private final PrintStream clock;

    TimedCaller(Map<String, byte[]> classes, String parameterTypes, FileDescriptor clock) {
        super(classes, true, parameterTypes);
        this.clock = new PrintStream(new FileOutputStream(clock));
    }

    /**
     * The time that passes is too long on a busy machine, and the CPU time is too long where the
     * JVM compiles on another core. So the lesser counts.
     */
    @Override
    Object invoke(Method entry, Object[] arguments) throws ReflectiveOperationException {
        long cpuAtStart = cpuNanoseconds();
        long start = System.nanoTime();
        Object value = super.invoke(entry, arguments);
        long passed = System.nanoTime() - start;
        clock.print(Math.min(passed, cpuNanoseconds() - cpuAtStart + TICK_NANOSECONDS) / 1e9);
        return value;
    }

    private static long cpuNanoseconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toNanos();
    }
}
