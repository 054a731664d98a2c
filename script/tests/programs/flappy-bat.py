"""Flap through the gaps. Any key flaps."""
from random import randint

TITLE = "Flappy Bat"
SCREEN = "nokia", "oled"

GRAVITY = knob(140, 40, 400)  # How hard the bat falls
GAP = knob(22, 14, 36)  # The height of each gap

BAT = picture("""
#.....#
.#.#.#.
..###..
""")
PIPE = block(8, 64)

bat = spawn(BAT, 12, 10)
bat.ay = GRAVITY

def on_press(key):
    bat.vy = -50
    play("G5:1")

def add_pipes():
    top = randint(4, HEIGHT - GAP - 4)
    for y in [top - 64, top + GAP]:
        pipe = spawn(PIPE, WIDTH, y)
        pipe.vx = -30
    game.score += 1

every(1.5, add_pipes)

def update():
    if bat.touching(PIPE) or bat.y > HEIGHT:
        game.lose()
