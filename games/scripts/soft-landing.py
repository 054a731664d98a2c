"""Land slowly on the pad. Up or the button fires the engine. Left and right steer."""
from random import randint

TITLE = "Soft Landing"
SCREEN = "nokia", "oled"

GRAVITY = knob(8, 3, 16)  # How hard the moon pulls
ENGINE = knob(24, 18, 50)  # How hard the engine pushes
SAFE = knob(10, 4, 25)  # The fastest fall that the legs can take
FUEL = knob(200, 100, 250)  # How much fuel the first flight has
LANDINGS = knob(6, 1, 8)  # How many landings win

LANDER = picture("""
..###..
.#.#.#.
.#####.
..###..
.#...#.
##...##
""")
WRECK = picture("""
#..#..#
.#...#.
...#...
#.###.#
.##.##.
###.###
""", """
.......
...#...
.#...#.
..###..
.##.##.
###.###
""")
FLAME = picture("""
###
.#.
.#.
""", """
#.#
###
.#.
""", seconds=0.1)
ROCK = picture("""
..###..###..
.##.####.##.
##........##
#...#...#..#
............
..#...#...#.
............
#...#...#...
............
..#...#...#.
............
#...#...#...
............
..#...#...#.
............
#...#...#...
............
..#...#...#.
............
#...#...#...
............
..#...#...#.
............
#...#...#...
............
..#...#...#.
""")
COVER = picture("""
..................###..................
.................#.#.#.................
.................#####.................
..................###..................
.................#...#.................
................#######................
..###..###.........#...................
.##.####.##........#...................
##........##...........................
#...#...#..#.................###..###..
............................##.####.##.
..#...#...#................##........##
...........................#...#...#..#
#...#...#...###############............
............###############..#...#...#.
""", """
.......................................
.......................................
.......................................
..................###..................
.................#.#.#.................
.................#####.................
..###..###........###..................
.##.####.##......#...#.................
##........##....###.###................
#...#...#..#......###........###..###..
...................#........##.####.##.
..#...#...#................##........##
...........................#...#...#..#
#...#...#...###############............
............###############..#...#...#.
""", """
.......................................
.......................................
.......................................
.......................................
.......................................
.......................................
..###..###.............................
.##.####.##.......###..................
##........##.....#.#.#.................
#...#...#..#.....#####.......###..###..
..................###.......##.####.##.
..#...#...#......#...#.....##........##
................##...##....#...#...#..#
#...#...#...###############............
............###############..#...#...#.
""", seconds=0.4)

lander = spawn(LANDER, 0, 0)
flame = spawn(FLAME, 0, 0)
gauge = spawn(block(50, 2), 0, 0)
pad = spawn(block(1, 1), 0, HEIGHT - 2)
game.lives = 3

def build_moon(level):
    """With each level the pad is narrower, and the rocks are higher."""
    for rock in actors(ROCK):
        rock.remove()
        next_frame()
    width = 26 - 2 * level
    pad.picture = block(width, 2)
    left = randint(6, WIDTH - width - 6)
    pad.x = left
    for x in range(left - 12, -12, -12):
        spawn(ROCK, x, HEIGHT - randint(5, 10 + 2 * level))
    for x in range(left + width, WIDTH, 12):
        spawn(ROCK, x, HEIGHT - randint(5, 10 + 2 * level))

def fly(fuel):
    """Goes on until the lander touches down, and gives the fuel that is left."""
    lander.picture = LANDER
    lander.x, lander.y = WIDTH // 2, 3
    while not lander.touching(pad) and not lander.touching(ROCK):
        is_burning = fuel > 0 and (held(UP) or held(BUTTON))
        lander.ay = GRAVITY - ENGINE if is_burning else GRAVITY
        lander.vx += (held(RIGHT) - held(LEFT)) * 0.6
        lander.stay_inside()
        if is_burning:
            fuel -= 1
            play("C3:1")
        flame.hidden = not is_burning
        flame.x, flame.y = lander.x + 2, lander.y + 5
        gauge.x = fuel // 5 - 50
        text(0, 4, "Slow!" if lander.vy > SAFE and lander.y > 12 else "")
        next_frame()
    return fuel

level = 0
while level < LANDINGS:
    build_moon(level)
    fuel = fly(FUEL - 10 * level)
    has_landed = lander.vy <= SAFE and not lander.touching(ROCK)
    lander.vx = lander.vy = lander.ay = 0
    flame.hidden = True
    if has_landed:
        text(0, 4, "Landed!")
        play("C5:2 E5:2 G5:2 C6:4")
        game.score += 10 + fuel // 10
        level += 1
    else:
        lander.picture = WRECK
        text(0, 4, "Crash!")
        play("G3:1 C3:1 E3:1 C3:8")
        game.lose()
    sleep(1.5)
game.win()
