snake = [(2, 0), (1, 0), (0, 0)]
apples = [(3, 1), (1, 2)]
STEPS = [(1, 0), (0, 1), (0, 1), (-1, 0), (-1, 0), (0, -1), (1, 0), (1, 0)]

for dx, dy in STEPS:
    x, y = snake[0]
    head = (x + dx, y + dy)
    if head in snake:
        print("Ouch!")
        break
    snake.insert(0, head)
    if head in apples:
        apples.remove(head)
    else:
        snake.pop()
    print(snake, apples)
