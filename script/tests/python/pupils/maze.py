MAZE = ["#######",
        "#S..#.#",
        "##.##.#",
        "#....E#",
        "#######"]
visited = []

def explore(x, y):
    if MAZE[y][x] == "#" or (x, y) in visited:
        return False
    visited.append((x, y))
    if MAZE[y][x] == "E":
        return True
    return explore(x + 1, y) or explore(x, y + 1) or explore(x - 1, y) or explore(x, y - 1)

print("Way out:", explore(1, 1))
print(visited)
