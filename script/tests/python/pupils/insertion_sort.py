def in_order(items):
    result = []
    for item in items:
        place = 0
        while place < len(result) and result[place] < item:
            place += 1
        result.insert(place, item)
    return result

print(in_order([5, 2, 9, -1, 5]))
print(in_order(["pear", "Apple", "fig", "apple"]))
