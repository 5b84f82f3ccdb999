def routes(at, tickets):
    if not tickets:
        yield [at]
    for i, (start, end) in enumerate(tickets):
        if start == at:
            yield from ([at, *rest] for rest in routes(end, tickets[:i] + tickets[i + 1 :]))


def solution(tickets):
    return min(routes("ICN", tickets))


def mistaken(tickets):
    route, left = ["ICN"], sorted(tickets)
    while ticket := next((each for each in left if each[0] == route[-1]), None):
        left.remove(ticket)
        route.append(ticket[1])
    return route
