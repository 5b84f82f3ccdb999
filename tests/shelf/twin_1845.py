from itertools import combinations


def solution(nums):
    return max(len(set(half)) for half in combinations(nums, len(nums) // 2))


def mistaken(nums):
    return len(set(nums))
