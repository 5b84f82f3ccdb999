#include <cstdio>
#include <map>
#include <vector>

using namespace std;

map<pair<int, int>, int> visit;  // Clashes with std::visit if other headers come first.
int rooms;

int solution(vector<int> arrows) {
    const int dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    pair<int, int> pen;
    for (size_t i = 0; i < 2 * arrows.size(); i++) {
        const int arrow = arrows[i / 2];
        visit[pen] |= 1 << arrow;
        pen = {pen.first + dx[arrow], pen.second + dx[(arrow + 2) % 8]};
        if (visit[pen] != 0 && (visit[pen] >> (arrow ^ 4) & 1) == 0) rooms++;
        visit[pen] |= 1 << (arrow ^ 4);
    }
    return rooms;
}

int main() {
    printf("%d\n", solution({0, 2, 5}));
}
