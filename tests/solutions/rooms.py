STEPS = [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)]
points = set()
lines = set()


def key(x, y):
    return (x, y)


def solution(arrows):
    x = y = rooms = 0
    points.add(key(0, 0))
    for arrow in arrows:
        for _ in range(2):
            old = key(x, y)
            x, y = x + STEPS[arrow][0], y + STEPS[arrow][1]
            new = key(x, y)
            if new in points and (old, new) not in lines:
                rooms += 1
            points.add(new)
            lines.update([(old, new), (new, old)])
    return rooms


example = solution([0, 2, 5])
print("example:", example)
