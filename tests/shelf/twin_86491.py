from itertools import product


def solution(sizes):
    return min(map(mistaken, product(*((card, card[::-1]) for card in sizes))))


def mistaken(sizes):
    return max(w for w, _ in sizes) * max(h for _, h in sizes)
