import json
import random

teams = ["봄", "여름", "가을", "겨울", "red team", "blue team", "dawn", "dusk"]
names = random.sample(teams, random.randint(1, len(teams)))
print(json.dumps(names))
print(json.dumps([random.randint(-1000, 1000) for _ in names]))
