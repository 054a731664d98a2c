"""Press any key three times."""
TITLE = "Three Taps"
AUTHOR = "Zoë"
SCREEN = "nokia", "oled"

POINTS = knob(41, 1, 99)  # What a tap is worth

dot = spawn(picture("""
.##.
####
.##.
"""), 10, 20)

def on_press(key):
    dot.x += 10
    game.score += POINTS
    if game.score >= 3 * POINTS:
        game.win()
