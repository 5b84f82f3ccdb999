#include <stdlib.h>

enum { slots = 1 << 19 };
long long keys[slots];
unsigned char exits[slots];

unsigned char* exits_of(int x, int y) {
    long long key = (x + 300000) * 600001LL + y + 300000;
    unsigned slot = (unsigned)(key * 0x9E3779B97F4A7C15ULL >> 45);
    while (keys[slot] != 0 && keys[slot] != key) slot = (slot + 1) % slots;
    keys[slot] = key;
    return &exits[slot];
}

int solution(int arrows[], size_t arrows_len) {
    const int dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    int x = 0;
    int y = 0;
    int rooms = 0;
    for (size_t i = 0; i < 2 * arrows_len; i++) {
        int arrow = arrows[i / 2];
        *exits_of(x, y) |= 1 << arrow;
        x += dx[arrow];
        y += dx[(arrow + 2) % 8];
        unsigned char* there = exits_of(x, y);
        rooms += *there != 0 && (*there >> (arrow ^ 4) & 1) == 0;
        *there |= 1 << (arrow ^ 4);
    }
    return rooms;
}
