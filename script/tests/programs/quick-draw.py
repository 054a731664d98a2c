"""Wait for GO, then press as fast as you can."""
import random

TITLE = "Quick Draw"
SCREEN = "16x2"

for turn in range(1, 4):
    text(0, 0, f"Turn {turn} of 3")
    text(0, 8, "Wait...")
    sleep(random.randint(10, 30) / 10)
    text(0, 8, "GO!")
    start = game.time
    while not held(BUTTON):
        sleep(0.01)
    ms = int(min(game.time - start, 1) * 1000)
    text(0, 8, str(ms) + " ms")
    game.score += 1000 - ms
    sleep(1)
game.win()
