def slide(row):
    tiles = [tile for tile in row if tile is not None]
    merged = []
    while tiles:
        tile = tiles.pop(0)
        if tiles and tiles[0] == tile:
            tile += tiles.pop(0)
        merged.append(tile)
    return merged + [None] * (len(row) - len(merged))

for row in [[2, None, 2, 4], [2, 2, 2, 2], [None, None, None, 8]]:
    print(row, "->", slide(row))
