// Runs a user's Java or Kotlin solution as Runner does, and writes where its time goes.
package puzzlelab;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Looks at the stacks of the other threads every few milliseconds. */
public final class Sampler extends Thread {
    private static final int SAMPLES = 7;
    private static final int MOST_FRAMES = 48;

    /** A row of a class's source map: a line, and the made-up lines of what was inlined there. */
    private static final Pattern INLINED =
        Pattern.compile("(?m)^(\\d+)(?:#\\d+)?:(\\d+)(?:,(\\d+))?$");

    private final PrintStream out =
        new PrintStream(new FileOutputStream(Runner.descriptor(SAMPLES)));

    /** For each of the solution's classes, the true lines of its made-up ones. */
    private final Map<String, Map<Integer, Integer>> lines = new HashMap<>();

    private Sampler(Map<String, byte[]> classes) {
        classes.forEach((name, code) -> lines.put(name, inlinedLines(code)));
        setDaemon(true);
    }

    /** Takes what Runner does. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        new Sampler(Runner.readClasses(Path.of(arguments[2]))).start();
        Runner.main(arguments);
    }

    private static Map<Integer, Integer> inlinedLines(byte[] code) {
        Map<Integer, Integer> own = new HashMap<>();
        String text = new String(code, StandardCharsets.ISO_8859_1);
        int start = text.indexOf("*S KotlinDebug");
        Matcher row = INLINED.matcher(start < 0 ? "" : text.substring(start));
        while (row.find()) {
            int count = row.group(3) == null ? 1 : Integer.parseInt(row.group(3));
            for (int i = 0; i < count; i++) {
                own.put(Integer.parseInt(row.group(2)) + i, Integer.valueOf(row.group(1)));
            }
        }
        return own;
    }

    @Override
    public void run() {
        Thread[] threads = new Thread[8];
        while (true) {
            for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
                if (threads[i] != this && threads[i].getState() == State.RUNNABLE) {
                    write(threads[i].getStackTrace());
                }
            }
            try {
                Thread.sleep(4);
            } catch (InterruptedException stopped) {
                return;
            }
        }
    }

    private void write(StackTraceElement[] frames) {
        StringBuilder text = new StringBuilder("at 1");
        for (int i = 0; i < Math.min(frames.length, MOST_FRAMES); i++) {
            Map<Integer, Integer> inlined = lines.get(frames[i].getClassName());
            int line = frames[i].getLineNumber();
            text.append(' ');
            if (inlined != null) {
                text.append(inlined.getOrDefault(line, line));
            } else {
                text.append(frames[i].getClassName()).append('.').append(frames[i].getMethodName());
            }
        }
        out.println(text);
    }
}
