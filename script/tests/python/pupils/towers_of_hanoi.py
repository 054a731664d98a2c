pegs = [[4, 3, 2, 1], [], []]
moves = 0

def move(discs, start=0, end=2, spare=1):
    global moves
    if discs == 0:
        return
    move(discs - 1, start, spare, end)
    pegs[end].append(pegs[start].pop())
    moves += 1
    print(moves, pegs)
    move(discs - 1, end=end, start=spare, spare=start)

move(4)
