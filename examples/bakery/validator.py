import sys

count, *events = sys.stdin.read().splitlines()
assert 1 <= int(count) <= 200 and len(events) == int(count)
for event in events:
    action, amount = event.split(" ")
    assert action in ("bake", "sell") and 1 <= int(amount) <= 50
