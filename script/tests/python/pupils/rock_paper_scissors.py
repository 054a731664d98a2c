MOVES = ["rock", "paper", "scissors"]
wins = 0
losses = 0

def battle(mine, yours):
    global wins, losses
    result = (MOVES.index(mine) - MOVES.index(yours)) % 3
    if result == 1:
        wins += 1
        print(mine, "beats", yours)
    elif result == 2:
        losses += 1
        print(mine, "loses to", yours)
    else:
        print("Draw")

for mine in MOVES:
    for yours in MOVES:
        battle(mine, yours)
print(f"{wins=} {losses=}")
