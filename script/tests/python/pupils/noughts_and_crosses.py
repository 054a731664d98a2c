board = [[" "] * 3 for _ in range(3)]

def show():
    for row in board:
        print(row[0], row[1], row[2], sep="|")

def winner():
    for i in range(3):
        if board[i][0] == board[i][1] == board[i][2] != " ":
            return board[i][0]
        if board[0][i] == board[1][i] == board[2][i] != " ":
            return board[0][i]
    if board[0][0] == board[1][1] == board[2][2] != " ":
        return board[1][1]
    return None

player = "X"
for x, y in [(1, 1), (0, 1), (0, 0), (2, 0), (2, 2), (1, 0)]:
    board[y][x] = player
    show()
    print("Winner:", winner())
    if winner():
        break
    player = "O" if player == "X" else "X"
