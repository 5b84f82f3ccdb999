import java.util.HashMap;
import java.util.Map;

public class Rooms {
    static final int[] DX = {0, 1, 1, 1, 0, -1, -1, -1};
    static final Map<Point, Integer> EXITS = new HashMap<>();

    static final class Point {
        final int x;
        final int y;

        Point(int x, int y) {
            this.x = x;
            this.y = y;
        }

        @Override
        public int hashCode() {
            return 1000003 * x + y;
        }

        @Override
        public boolean equals(Object other) {
            return x == ((Point) other).x && y == ((Point) other).y;
        }
    }

    static int solution(int[] arrows) {
        Point pen = new Point(0, 0);
        int rooms = 0;
        for (int i = 0; i < 2 * arrows.length; i++) {
            int arrow = arrows[i / 2];
            EXITS.put(pen, EXITS.getOrDefault(pen, 0) | 1 << arrow);
            pen = new Point(pen.x + DX[arrow], pen.y + DX[(arrow + 2) % 8]);
            int exits = EXITS.getOrDefault(pen, 0);
            rooms += exits != 0 && (exits >> (arrow ^ 4) & 1) == 0 ? 1 : 0;
            EXITS.put(pen, exits | 1 << (arrow ^ 4));
        }
        return rooms;
    }
}
