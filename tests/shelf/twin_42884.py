from itertools import combinations


def solution(routes, margin=0):
    for count in range(1, len(routes)):
        for cameras in combinations([end for _, end in routes], count):
            if all(any(a + margin <= at <= b or at == b for at in cameras) for a, b in routes):
                return count
    return len(routes)


def mistaken(routes):
    return solution(routes, 1)
