def steps(n):
    count = 0
    while n != 1:
        n = n // 2 if n % 2 == 0 else 3 * n + 1
        count += 1
    return count

best = 0
winner = None
for start in range(1, 40):
    if steps(start) > best:
        best = steps(start)
        winner = start
print(winner, "takes", best, "steps")
