// The arguments and the result of a Java function. The host spells each value in one way.
package puzzlelab;

import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Reads one line as a declared type, and writes any value. */
final class Json {
    private static final String ESCAPES = "b\bf\fn\nr\rt\t\"\"\\\\";

    private final String line;
    private int next;

    private Json(String line) {
        this.line = line;
    }

    /** Throws IllegalArgumentException if the value does not fit the type. */
    static Object read(String line, Type type) {
        return new Json(line).readValue(type);
    }

    static String write(Object value) {
        if (value instanceof CharSequence || value instanceof Character) {
            return quoted(value.toString());
        }
        if (value == null || value instanceof Number || value instanceof Boolean) {
            return String.valueOf(value);
        }
        StringJoiner items = new StringJoiner(", ", "[", "]");
        if (value instanceof Iterable) {
            for (Object item : (Iterable<?>) value) {
                items.add(write(item));
            }
        } else if (value.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(value); i++) {
                items.add(write(Array.get(value, i)));
            }
        } else {
            return "(object)";
        }
        return items.toString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ') {
                json.append(String.format("\\u%04x", (int) letter));
            } else {
                json.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        return json.append('"').toString();
    }

    private boolean take(String text) {
        boolean found = line.startsWith(text, next);
        next += found ? text.length() : 0;
        return found;
    }

    private static void require(boolean fits) {
        if (!fits) {
            throw new IllegalArgumentException();
        }
    }

    private Object readValue(Type declared) {
        if (declared instanceof ParameterizedType) {
            return readList(((ParameterizedType) declared).getActualTypeArguments()[0]);
        }
        require(declared instanceof Class);
        Class<?> type = (Class<?>) declared;
        if (!type.isArray()) {
            return type == String.class ? readString() : readWord(type);
        }
        List<Object> items = readList(type.getComponentType());
        Object array = Array.newInstance(type.getComponentType(), items.size());
        for (int i = 0; i < items.size(); i++) {
            Array.set(array, i, items.get(i));
        }
        return array;
    }

    private List<Object> readList(Type itemType) {
        require(take("["));
        List<Object> items = new ArrayList<>();
        while (!take("]")) {
            items.add(readValue(itemType));
            take(",");
            take(" ");
        }
        return items;
    }

    private String readString() {
        require(take("\""));
        StringBuilder text = new StringBuilder();
        while (!take("\"")) {
            if (take("\\u")) {
                text.append((char) Integer.parseInt(line.substring(next, next + 4), 16));
                next += 4;
            } else if (take("\\")) {
                text.append(ESCAPES.charAt(ESCAPES.indexOf(line.charAt(next++)) + 1));
            } else {
                text.append(line.charAt(next++));
            }
        }
        return text.toString();
    }

    private Object readWord(Class<?> type) {
        int start = next;
        while (next < line.length() && line.charAt(next) != ',' && line.charAt(next) != ']') {
            next++;
        }
        String word = line.substring(start, next);
        if (type == int.class || type == Integer.class) {
            return Integer.valueOf(word);
        } else if (type == long.class || type == Long.class) {
            return Long.valueOf(word);
        } else if (type == double.class || type == Double.class) {
            return Double.valueOf(word);
        } else if (type == float.class || type == Float.class) {
            return Float.valueOf(word);
        }
        require(type == boolean.class || type == Boolean.class);
        require(word.equals("true") || word.equals("false"));
        return Boolean.valueOf(word);
    }
}
