from itertools import combinations


def solution(distance, rocks, n):
    rows = ([0, *kept, distance] for kept in combinations(sorted(rocks), len(rocks) - n))
    return max(min(b - a for a, b in zip(row, row[1:])) for row in rows)


def mistaken(distance, rocks, n):
    return min(distance, solution(3 * distance, rocks, n))
