"""Stop the swarm before it lands. Left and right move, and the button fires."""
from random import choice

TITLE = "Saucer Swarm"
SCREEN = "nokia", "oled"

MARCH = knob(10, 4, 30)  # How fast the first swarm marches
BOMB_SPEED = knob(18, 8, 50)  # How fast the first bombs fall
RELOAD = knob(0.5, 0.3, 1.5)  # The seconds from one shot to the next
WAVES = knob(5, 1, 9)  # How many swarms there are

SHIP = picture("""
...#...
..###..
#.###.#
#######
""")
SAUCER = picture("""
..###..
.#.#.#.
#######
.#...#.
#.....#
""", """
..###..
.#.#.#.
#######
.#...#.
..#.#..
""", seconds=0.4)
JELLY = picture("""
.#####.
#..#..#
#######
#.#.#.#
#.#.#.#
""", """
.#####.
#..#..#
#######
.#.#.#.
.#.#.#.
""", seconds=0.4)
MOTH = picture("""
#.....#
##.#.##
.#####.
##.#.##
#.....#
""", """
..#.#..
.#.#.#.
#######
.#.#.#.
..#.#..
""", seconds=0.4)
BOMB = picture("""
#.#
.#.
#.#
.#.
""")
BANG = picture("""
#..#..#
.#...#.
.......
.#...#.
#..#..#
""")
SHOT = block(1, 3)
COVER = picture("""
.#####........###.......#.....#..
#..#..#......#.#.#......##.#.##..
#######.....#######......#####...
#.#.#.#......#...#......##.#.##..
#.#.#.#.....#.....#.....#.....#..
.................................
.................................
.................................
.................................
.................................
.................................
................#................
...............###...............
.............#.###.#.............
.............#######.............
""", """
...#####........###.........#.#..
..#..#..#......#.#.#.......#.#.#.
..#######.....#######.....#######
...#.#.#.......#...#.......#.#.#.
...#.#.#........#.#.........#.#..
.................................
.................................
................#................
................#................
................#................
.................................
................#................
...............###...............
.............#.###.#.............
.............#######.............
""", seconds=0.4)

ship = spawn(SHIP, WIDTH // 2, HEIGHT - 4)
game.lives = 3
kind = SAUCER
wave = 0
loaded_at = 0

def clear_bangs():
    for bang in actors(BANG):
        bang.remove()

def update():
    global loaded_at
    ship.steer(45)
    ship.stay_inside()
    if held(BUTTON) and game.time >= loaded_at:
        loaded_at = game.time + RELOAD
        spawn(SHOT, ship.x + 3, ship.y - 3).vy = -75
        play("A5:1")
    for shot in actors(SHOT):
        alien = shot.touching(kind)
        if alien:
            alien.picture = BANG
            after(0.2, clear_bangs)
            game.score += 1
            play("E4:1 A3:1")
        if alien or shot.y < 0:
            shot.remove()
    for bomb in actors(BOMB):
        if bomb.touching(ship):
            bomb.picture = BANG
            after(0.5, clear_bangs)
            play("E3:2 C3:8")
            game.lose()
        elif bomb.y > ship.y:
            bomb.remove()

def drop_bomb():
    swarm = actors(kind)
    if swarm:
        alien = choice(swarm)
        spawn(BOMB, alien.x + 2, alien.y + 5).vy = BOMB_SPEED + 4 * wave

def march(across, down):
    """Moves the swarm, and tells whether it is at an edge."""
    at_edge = False
    for alien in actors(kind):
        alien.x += across
        alien.y += down
        if alien.x < 2 or alien.x > WIDTH - 9:
            at_edge = True
        if alien.y > HEIGHT - 9:
            game.lives = 1
            game.lose()
    return at_edge

every(1.3, drop_bomb)
for wave in range(WAVES):
    kind = [SAUCER, JELLY, MOTH][wave % 3]
    for y in [7, 14, 21]:
        for x in range(4, WIDTH // 3 + 24, 11):
            spawn(kind, x, y)
        sleep(0.2)
    step = 2
    while actors(kind):
        # The fewer are left, the faster they go.
        sleep((len(actors(kind)) + 3) / (MARCH + 2 * wave) / 4)
        if march(step, 0):
            step = -step
            march(0, 3)
    play("C5:2 E5:2 G5:2 C6:4")
    sleep(1)
game.win()
