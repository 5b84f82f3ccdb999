def touch(gears, left):
    return gears[left][2] != gears[left + 1][6]


def turned(gear, direction):
    return gear[-direction:] + gear[:-direction]


def spread(gears, turns, index, side):
    while 0 <= index + side < len(gears):
        if not touch(gears, min(index, index + side)):
            break
        turns[index + side] = -turns[index]
        index += side


def play(gears, moves):
    for number, direction in moves:
        turns = [0] * len(gears)
        turns[number - 1] = direction
        spread(gears, turns, number - 1, -1)
        spread(gears, turns, number - 1, 1)
        gears = [turned(gear, turn) for gear, turn in zip(gears, turns)]
    return [int(gear[0]) for gear in gears]


def score(tops):
    return sum(top << index for index, top in enumerate(tops))


def read_moves(count):
    return [tuple(map(int, input().split())) for _ in range(count)]


def four():
    gears = [input() for _ in range(4)]
    print(score(play(gears, read_moves(int(input())))))


def long_row():
    gears = [input() for _ in range(int(input()))]
    print(sum(play(gears, read_moves(int(input())))))


def batch():
    for case in range(1, int(input()) + 1):
        count = int(input())
        gears = [input().split() for _ in range(4)]
        print(f"#{case}", score(play(gears, read_moves(count))))


if __name__ == "__main__":
    four()
