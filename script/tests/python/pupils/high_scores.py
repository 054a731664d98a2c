table = []

def add_score(name, points):
    table.append((points, name))
    i = len(table) - 1
    while i > 0 and table[i][0] > table[i - 1][0]:
        table[i - 1], table[i] = table[i], table[i - 1]
        i -= 1
    if len(table) > 3:
        del table[-1]

add_score("ZAK", 120)
add_score("MIA", 900)
add_score("LEO", 45)
add_score("IVY", 300)
for rank, (points, name) in enumerate(table, start=1):
    print(rank, name, f"{points:05d}", sep="\t")
