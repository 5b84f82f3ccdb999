#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p118667 {

Facts facts() {
    return {
        .title = "even out two queues",
        .korean_title = "두 큐 합 같게 만들기",
        .level = 2,
        .idea = say(
            "The first queue is a window on a ring of all the numbers. Move its start while it has too much, and its end while too little.",
            "첫 번째 큐는 두 큐를 이은 원형 배열 위의 구간입니다. 합이 크면 시작을, 작으면 끝을 옮깁니다."),
        .cost = "O(n)",
        .trap = say(
            "Sums need 64 bits. It can take nearly 3n moves, so do not give up at 2n. Keep the sums as you go.",
            "합에는 64비트 정수가 필요합니다. 3n번 가까이 걸릴 수 있으니 2n번에서 포기하면 안 됩니다. 합은 매번 다시 구하지 마세요."),
        .parameters = {"queue1", "queue2"},
        .examples = {"[3,2,7,2] [4,6,5,1] -> 2", "[1,2,1,2] [1,10,1,2] -> 7", "[1,1] [1,5] -> -1"}};
}

void limits(Bounds& in, Ints& queue1, Ints& queue2) {
    in.numbers(queue1, {1, 300'000}, {1, 1'000'000'000});
    in.numbers(queue2, len(queue1), {1, 1'000'000'000});
    if (in.plants(50)) {
        // Equal halves of the ring, turned away from the queues.
        Ints ring = queue1;
        in.shuffle(ring);
        ring.insert(ring.end(), queue1.begin(), queue1.end());
        std::rotate(ring.begin(), ring.begin() + in.choose(0, len(queue1) - 1), ring.end());
        queue1.assign(ring.begin(), ring.begin() + len(queue2));
        queue2.assign(ring.begin() + len(queue2), ring.end());
    } else if (in.plants(40)) {
        // One number that is half of it all takes the most moves.
        for (int i = 0; i < len(queue1); ++i) queue1[i] = queue2[i] = 1;
        queue2[std::max(0, len(queue2) - 2)] = 2 * len(queue2) - 1;
    }
}

int solution(Ints queue1, const Ints& queue2) {
    long long surplus = std::accumulate(queue1.begin(), queue1.end(), 0LL) -
                        std::accumulate(queue2.begin(), queue2.end(), 0LL);
    Ints ring = std::move(queue1);
    ring.insert(ring.end(), queue2.begin(), queue2.end());
    for (int start = 0, end = len(queue2); start < len(ring);) {
        if (surplus == 0) return start + end - len(queue2);
        surplus += 2LL * (surplus > 0 ? -ring[start++] : ring[end++ % len(ring)]);
    }
    return -1;
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p118667
