"""Wait for DRAW, then press before the bandit fires."""
from random import randint

TITLE = "Quick Draw"
SCREEN = "16x2"

SLOWEST = knob(900, 500, 1000)  # The milliseconds that the first bandit needs
FASTEST = knob(350, 150, 500)  # The milliseconds that the last bandit needs
BANDITS = knob(7, 2, 12)  # How many bandits are in town

READY = picture("""
.###......
#####.....
.###......
..#.......
.###......
#.#.#.....
.#.#......
.#.#......
""")
FIRING = picture("""
.###......
#####.....
.###...#.#
..#..##.#.
.#####.#.#
#.#.......
.#.#......
#...#.....
""")
FALLEN = picture("""
..........
..........
..........
..........
..........
#....#....
###.####.#
#########.
""")
COVER = picture("""
.###.
#####
.###.
..#..
.###.
#.#.#
.#.#.
.#.#.
""", """
.###.
#####
.###.
..#..
#####
#.#..
.#.#.
#...#
""", seconds=0.4)

sheriff = spawn(READY, 10, 8)
bandit = spawn(READY, 60, 8)
bandit.mirrored = True
game.lives = 3
pressed_at = None

def on_press(key):
    global pressed_at
    if pressed_at is None:
        pressed_at = game.time

def shoot(winner, loser, words):
    winner.picture = FIRING
    loser.picture = FALLEN
    text(0, 0, words)
    play("C7:1 G4:1 C3:2")
    sleep(1.5)
    winner.picture = loser.picture = READY

beaten = 0
while beaten < BANDITS:
    text(0, 0, f"Bandit {beaten + 1}")
    play("E4:2 A4:2 B4:2 E5:8")
    sleep(1.2)
    text(0, 0, "Steady...")
    pressed_at = None
    sleep(randint(10, 35) / 10)
    start = game.time
    limit = SLOWEST - (SLOWEST - FASTEST) * beaten // (BANDITS - 1)
    if pressed_at is None:
        text(0, 0, "DRAW!")
        play("A6:2")
    while pressed_at is None and game.time < start + limit / 1000:
        next_frame()
    if pressed_at is None or pressed_at < start:
        shoot(bandit, sheriff, "Too slow!" if pressed_at is None else "Too soon!")
        game.lose()
    else:
        ms = int((pressed_at - start) * 1000)
        game.score += 100 - ms // 10
        beaten += 1
        shoot(sheriff, bandit, f"{ms} ms")
game.win()
