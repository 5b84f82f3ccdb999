def solution(people, limit):
    if not people:
        return 0
    first, *rest = people
    others = [rest[:i] + rest[i + 1 :] for i, each in enumerate(rest) if first + each <= limit]
    return 1 + min(solution(each, limit) for each in [rest, *others])


def mistaken(people, limit):
    left, boats = sorted(people), 0
    while left:
        left, boats = left[2 if sum(left[:2]) <= limit else 1 :], boats + 1
    return boats
