from itertools import product


def solution(money):
    plans = product((0, 1), repeat=len(money))
    safe = (plan for plan in plans if not any(plan[i] and plan[i - 1] for i in range(len(plan))))
    return max(sum(a * b for a, b in zip(plan, money)) for plan in safe)


def mistaken(money):
    return solution(money + [0])
