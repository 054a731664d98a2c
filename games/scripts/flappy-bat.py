"""Flap through the gaps. Any key flaps."""
from random import randint

TITLE = "Flappy Bat"
SCREEN = "nokia", "oled"

GRAVITY = knob(140, 40, 400)  # How hard the bat falls
GAP = knob(22, 14, 36)  # The height of each gap
FLAP = knob(48, 25, 90)  # How hard the bat flaps
SPEED = knob(26, 20, 50)  # How fast the first pipes come
GOAL = knob(40, 5, 99)  # How many gaps lead out of the cave

BAT = picture("""
#.......#
##.#.#.##
.#######.
...###...
....#....
""", """
.........
...#.#...
.#######.
##.###.##
#...#...#
""", seconds=0.15)
RIM = picture("""
##########
#........#
##########
""")
PIPE = block(8, 64)
COVER = picture("""
#.................#
##...............##
###....#...#....###
####...#####...####
.#####.#.#.#.#####.
.#################.
..#.###########.#..
.....#..###..#.....
........#.#........
...................
...................
""", """
...................
...................
.......#...#.......
.......#####.......
....##.#.#.#.##....
..###############..
.#################.
#####...###...#####
###.....#.#.....###
##...............##
#.................#
""", seconds=0.2)

bat = spawn(BAT, 12, 10)
bat.ay = GRAVITY

def on_press(key):
    bat.vy = -FLAP
    play("G5:1")

def update():
    bat.stay_inside(bottom=False)
    if bat.touching(PIPE) or bat.touching(RIM) or bat.y > HEIGHT:
        game.lose()

def pass_gap():
    game.score += 1
    play("C6:1 E6:1")
    if game.score == GOAL:
        game.win()

top = HEIGHT // 4
for number in range(GOAL):
    # The first gaps are wider, and nearly in a line.
    gap = GAP + max(0, 8 - number // 2)
    step = min(3 + number, 18)
    top = max(3, min(top + randint(-step, step), HEIGHT - gap - 3))
    speed = SPEED + number // 3
    spawn(PIPE, WIDTH + 1, top - 67).vx = -speed
    spawn(RIM, WIDTH, top - 3).vx = -speed
    spawn(RIM, WIDTH, top + gap).vx = -speed
    spawn(PIPE, WIDTH + 1, top + gap + 3).vx = -speed
    after(WIDTH / speed, pass_gap)
    sleep(2)
