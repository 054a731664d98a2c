"""Wait for GO, then press as often as you can."""

TITLE = "Button Race"
SCREEN = "nokia"

SECONDS = knob(5, 2, 20)  # How long the race lasts

def on_press(key):
    if game.time > 3:
        game.score += 1
        play("A5:1")

for count in [3, 2, 1]:
    text(0, 8, f"Ready {count}")
    sleep(1)
text(0, 8, "GO!")
sleep(SECONDS)
game.win()
