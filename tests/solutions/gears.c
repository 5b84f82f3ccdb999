#include <stdio.h>

char gears[4][9];
int top[4];
int read;  // A name that the C library has too.

char tooth(int gear, int index) {
    return gears[gear][(top[gear] + index) % 8];
}

int main(void) {
    for (int i = 0; i < 4; i++) scanf("%8s", gears[i]);
    scanf("%d", &read);
    while (read-- > 0) {
        int number = 0;
        int turns[4] = {0};
        scanf("%d", &number);
        scanf("%d", &turns[number - 1]);
        for (int i = number; i < 4 && tooth(i - 1, 2) != tooth(i, 6); i++) turns[i] = -turns[i - 1];
        for (int i = number - 2; i >= 0 && tooth(i, 2) != tooth(i + 1, 6); i--) {
            turns[i] = -turns[i + 1];
        }
        for (int i = 0; i < 4; i++) top[i] = (top[i] - turns[i] + 8) % 8;
    }
    int score = 0;
    for (int i = 0; i < 4; i++) score += (tooth(i, 0) - '0') << i;
    printf("%d", score);
}
