loaves = refused = 0
for _ in range(int(input())):
    action, amount = input().split()
    if action == "bake":
        loaves += int(amount)
    elif loaves >= int(amount):
        loaves -= int(amount)
    else:
        refused += 1
print(refused, loaves)
