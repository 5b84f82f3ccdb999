def solution(m, n, puddles):
    if m == 0 or n == 0 or [m, n] in puddles:
        return 0
    return 1 if m == n == 1 else solution(m - 1, n, puddles) + solution(m, n - 1, puddles)


def mistaken(m, n, puddles):
    return solution(n, m, puddles)
