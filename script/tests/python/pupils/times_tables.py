SIZE = 12
for row in range(1, SIZE + 1):
    for column in range(1, SIZE + 1):
        print(f"{row * column:4}", end="")
    print()
print(7, "x", 8, "=", 7 * 8)
