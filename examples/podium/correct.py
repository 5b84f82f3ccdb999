from __future__ import annotations


def solution(names: list[str], scores: list[int]) -> list[str]:
    order = sorted(range(len(names)), key=lambda i: -scores[i])
    return [names[i] for i in order[:3]]
