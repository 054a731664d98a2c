row = [1]
for _ in range(12):
    print(row)
    row = [1] + [row[i] + row[i + 1] for i in range(len(row) - 1)] + [1]
print(max(row), min(row), sum(row))
