import random

count = random.randint(1, 200)
print(count)
for _ in range(count):
    print(random.choice(["bake", "sell"]), random.randint(1, 50))
