from itertools import combinations


def solution(number, k):
    return "".join(max(combinations(number, len(number) - k)))


def mistaken(number, k):
    for digit in sorted(number)[:k]:
        number = number.replace(digit, "", 1)
    return number
