"""Hop over the fences, but stay under the crows. Any key hops."""
from random import choice, randint

TITLE = "Fence Hopper"
SCREEN = "16x2"

HOP = knob(44, 36, 60)  # How hard the hare takes off
START_SPEED = knob(28, 24, 50)  # How fast the first fences come
LIVES = knob(3, 1, 9)  # How many bumps end the run
GOAL = knob(40, 5, 60)  # How many things lie on the way home

HARE = picture("""
..#.#
..#.#
..###
####.
####.
#..#.
""", """
.....
.##.#
..###
####.
####.
.##..
""", seconds=0.15)
FENCE = picture("""
#.#
###
#.#
#.#
""")
GATE = picture("""
.#.
###
#.#
###
#.#
###
#.#
""")
CROW = picture("""
...##
####.
..#..
""", """
.....
#####
...##
""")
COVER = picture("""
.....
.....
..#.#
..#.#
..###
####.
####.
#..#.
""", """
.....
.##.#
..###
####.
####.
.##..
.....
.....
""", seconds=0.4)

GROUND = HEIGHT - 6
hare = spawn(HARE, 5, GROUND)
hare.ay = 95
game.lives = LIVES

def on_press(key):
    if hare.y >= GROUND:
        hare.vy = -HOP
        play("E5:1 A5:1")

def update():
    hare.stay_inside()
    for thing in actors():
        if hare.touching(thing):
            thing.remove()
            play("E3:2 C3:4")
            game.lose()
        elif thing.x < -3:
            thing.remove()
            game.score += 1

kinds = [FENCE, FENCE]
for number in range(GOAL):
    if number == 6:
        kinds.append(CROW)
    if number == 14:
        kinds.append(GATE)
    thing = spawn(choice(kinds), WIDTH, 2)
    if thing.picture != CROW:
        thing.y = HEIGHT - thing.height
    thing.vx = -START_SPEED - number * 0.7
    sleep(randint(12, 22) / 10)
sleep(2.5)
game.win()
