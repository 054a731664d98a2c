def quicksort(items):
    if len(items) <= 1:
        return items
    pivot = items.pop()
    smaller = [item for item in items if item < pivot]
    larger = [item for item in items if item >= pivot]
    return quicksort(smaller) + [pivot] + quicksort(larger)

print(quicksort([8, 3, 10, 1, 6, 14, 4, 7, 13, 5]))
