def find(items, wanted):
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if items[middle] == wanted:
            return middle
        elif items[middle] < wanted:
            low = middle + 1
        else:
            high = middle - 1

squares = [n ** 2 for n in range(15)]
for wanted in (0, 50, 81, 196):
    place = find(squares, wanted)
    if place is None:
        print(wanted, "is not a square")
    else:
        print(wanted, "is item number", place + 1)
