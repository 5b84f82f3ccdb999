def cells(grid, value):
    return {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == value}


def turn(key):
    return list(zip(*key[::-1]))


def solution(key, lock):
    m, n = len(key), len(lock)
    holes = cells(lock, 0)
    if not holes:
        return True
    for _ in range(4):
        key = turn(key)
        teeth = cells(key, 1)
        for top in range(1 - m, n):
            for left in range(1 - m, n):
                moved = {(r + top, c + left) for r, c in teeth}
                inside = {(r, c) for r, c in moved if 0 <= r < n and 0 <= c < n}
                if inside == holes:
                    return True
    return False
