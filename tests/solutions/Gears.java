package study.week1;

import java.util.Scanner;

public class Gears {
    static int score;

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        String[] gears = {in.next(), in.next(), in.next(), in.next()};
        for (int moves = in.nextInt(); moves > 0; moves--) {
            int first = in.nextInt() - 1;
            int last = first;
            int direction = in.nextInt();
            while (first > 0 && gears[first - 1].charAt(2) != gears[first].charAt(6)) {
                first--;
                direction = -direction;
            }
            while (last < 3 && gears[last].charAt(2) != gears[last + 1].charAt(6)) {
                last++;
            }
            for (int i = first; i <= last; i++, direction = -direction) {
                int cut = direction > 0 ? 7 : 1;
                gears[i] = gears[i].substring(cut).concat(gears[i].substring(0, cut));
            }
        }
        for (int i = 0; i < 4; i++) {
            score += (gears[i].charAt(0) - '0') << i;
        }
        System.out.println(score);
        in.close();
        System.out.close();
    }
}
