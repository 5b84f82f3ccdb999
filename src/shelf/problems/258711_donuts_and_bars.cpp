#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p258711 {

Facts facts() {
    return {
        .title = "count donuts, bars and eights",
        .korean_title = "도넛과 막대 그래프",
        .level = 2,
        .idea = say(
            "Degrees tell all. The new vertex has none in and two or more out. Each bar has one with none out, and each eight one more with two out.",
            "차수만 보면 됩니다. 새 정점은 들어오는 간선이 없고 나가는 간선이 둘 이상입니다. 나가는 간선이 없는 정점은 막대마다, 둘인 정점은 8자마다 하나입니다."),
        .cost = "O(edges)",
        .trap = say(
            "Some numbers may be no vertex at all. A recursive search can be a million deep.",
            "정점 번호에는 빈 번호가 있을 수 있습니다. 재귀로 탐색하면 깊이가 백만에 이를 수 있습니다."),
        .parameters = {"edges"},
        .examples =
            {"[[2,3],[4,3],[1,1],[2,1]] -> [2,1,1,0]",
             "[[4,11],[1,12],[8,3],[12,7],[4,2],[7,11],[4,8],[9,6],[10,11],[6,10],[3,5],[11,1],"
             "[5,3],[11,9],[3,8]] -> [4,0,1,2]"},
        .small_size = 16};
}

struct Degrees {
    explicit Degrees(const Grid& edges) {
        for (const Ints& edge : edges) {
            in.resize(std::max({len(in), edge[0] + 1, edge[1] + 1}));
            out.resize(len(in));
            ++out[edge[0]];
            ++in[edge[1]];
        }
        while (added < len(in) && (in[added] > 0 || out[added] < 2)) ++added;
    }

    Ints in;
    Ints out;
    int added = 0;  ///< Past the last vertex, if there is no such.
};

Grid draw_graphs(Bounds& in, int most_edges) {
    Grid edges;
    int count = 1;  // Of vertices. 0 is the added one.
    const auto add_path = [&](int from, int inner, int to) {
        for (int i = 0; i < inner; ++i) {
            edges.push_back({from, count});
            from = count++;
        }
        if (to > 0) edges.push_back({from, to});
    };
    const int longest = in.plants(50) ? std::max(1, most_edges / 8) : 2;
    for (int graphs = 0; graphs < 2 || len(edges) + 2 * longest + 3 < most_edges; ++graphs) {
        const int first = count++;
        const int kind = in.choose(0, 2);
        const int inner = in.choose(kind / 2, longest);
        add_path(first, inner, kind == 0 ? 0 : first);
        if (kind == 2) add_path(first, inner, first);
        edges.push_back({0, in.choose(first, count - 1)});
    }
    Ints numbers(std::min(count + (in.plants(30) ? 3 : 0), 1'000'000));
    std::iota(numbers.begin(), numbers.end(), 1);
    in.shuffle(numbers);
    for (Ints& edge : edges) edge = {numbers[edge[0]], numbers[edge[1]]};
    in.shuffle(edges);
    return edges;
}

/// Whether each part, without the added vertex, is one of the three shapes and has one edge from
/// it.
bool has_legal_shapes(const Grid& edges) {
    Degrees degrees(edges);
    Groups parts(len(degrees.in));
    Ints next(len(degrees.in));
    for (const Ints& edge : edges) {
        if (edge[0] == degrees.added) {
            --degrees.in[edge[1]];
        } else {
            parts.join(edge[0], next[edge[0]] = edge[1]);
        }
    }
    Ints entries(len(next));
    Ints sizes(len(next));
    for (int vertex = 0; vertex < len(next); ++vertex) ++sizes[parts.leader_of(vertex)];
    for (const Ints& edge : edges)
        entries[parts.leader_of(edge[1])] += edge[0] == degrees.added ? 1 : 0;
    return std::ranges::all_of(edges, [&](const Ints& edge) {
        if (edge[0] == degrees.added) return entries[parts.leader_of(edge[1])] == 1;
        const int part = parts.leader_of(edge[0]);
        if (degrees.out[edge[0]] == 1)
            return entries[part] == 1 && degrees.in[edge[0]] < 2 &&
                   degrees.in[edge[1]] <= std::max(1, degrees.out[edge[1]]);
        int inner = 0;
        for (int at = edge[1]; degrees.out[at] == 1 && inner < sizes[part]; at = next[at]) ++inner;
        return entries[part] == 1 && degrees.out[edge[0]] == 2 && degrees.in[edge[0]] == 2 &&
               inner > 0 && 2 * inner + 1 == sizes[part];
    });
}

void limits(Bounds& in, Grid& edges) {
    const Range vertex{1, 1'000'000};
    const int count = in.length(edges, {1, 1'000'000});
    if (in.is_drawing()) {
        edges = draw_graphs(in, count);
        return;
    }
    in.rows(edges, count, {vertex, vertex});
    in.require(
        edges, has_legal_shapes(edges),
        "they must be two or more donuts, bars or eights, and a vertex with an edge to each",
        "도넛, 막대, 8자 그래프 두 개 이상과, 각각으로 간선을 하나씩 보내는 정점으로 이루어져야 합니다");
}

Ints solution(const Grid& edges) {
    const auto [in, out, added] = Degrees(edges);
    int bars = 0;
    int eights = 0;
    for (int vertex = 0; vertex < len(in); ++vertex) {
        bars += in[vertex] > 0 && out[vertex] == 0 ? 1 : 0;
        eights += in[vertex] > 0 && out[vertex] == 2 ? 1 : 0;
    }
    return {added, out[added] - bars - eights, bars, eights};
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p258711
