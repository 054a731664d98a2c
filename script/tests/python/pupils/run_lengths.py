def squash(line):
    runs = []
    last = None
    count = 0
    for letter in line:
        if letter != last and last is not None:
            runs.append((last, count))
            count = 0
        last = letter
        count += 1
    runs.append((last, count))
    return runs

runs = squash("aaabccdddd")
print(runs)
for letter, count in runs:
    print(letter * count, end="")
print()
