"""Hop over the fences. Hold the button to hop higher."""
from random import randint

TITLE = "Fence Hopper"
SCREEN = "16x2"

HOP = knob(44, 36, 60)  # How hard the hare takes off
START_SPEED = knob(28, 15, 60)  # How fast the first fences come

HARE = picture("""
..#.#
..###
####.
####.
#..#.
""", """
..#.#
..###
####.
####.
.##..
""")
FENCE = picture("""
#.#
###
#.#
#.#
""")

GROUND = HEIGHT - 5
hare = spawn(HARE, 5, GROUND)
hare.ay = 95

def on_press(key):
    if hare.y >= GROUND:
        hare.vy = -HOP
        play("E5:1 A5:1")

def on_release(key):
    # Letting go early cuts the hop short.
    hare.vy = max(hare.vy, -36)

def update():
    hare.stay_inside()
    if hare.touching(FENCE):
        game.lose()
    for fence in actors(FENCE):
        if fence.x < 0:
            fence.remove()
            game.score += 1

while True:
    fence = spawn(FENCE, WIDTH, HEIGHT - 4)
    fence.vx = -min(START_SPEED + game.score, 70)
    sleep(randint(12, 24) / 10)
