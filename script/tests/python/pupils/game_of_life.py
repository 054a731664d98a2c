SIZE = 6
grid = [[0] * SIZE for _ in range(SIZE)]
for x, y in [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)]:
    grid[y][x] = 1

def neighbours(x, y):
    total = -grid[y][x]
    for dy in (-1, 0, 1):
        for dx in (-1, 0, 1):
            total += grid[(y + dy) % SIZE][(x + dx) % SIZE]
    return total

def lives_on(x, y):
    return neighbours(x, y) == 3 or (grid[y][x] == 1 and neighbours(x, y) == 2)

for generation in range(4):
    grid = [[int(lives_on(x, y)) for x in range(SIZE)] for y in range(SIZE)]
    for row in grid:
        for cell in row:
            print(".#"[cell], end="")
        print()
    print()
