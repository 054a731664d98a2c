"""Stop the swarm before it lands. Left and right move, and the button fires."""
from random import choice

TITLE = "Saucer Swarm"
SCREEN = "nokia", "oled"

MARCH = knob(36, 15, 80)  # How many aliens move in a second at first
BOMB_SPEED = knob(18, 8, 50)  # How fast the first bombs fall
SHOT_SPEED = knob(80, 40, 150)  # How fast your shot flies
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
shot = spawn(block(1, 3), 0, -9)
shot.vy = -SHOT_SPEED
bang = spawn(BANG, 0, -9)
ground = spawn(block(WIDTH, 1), 0, HEIGHT)
game.lives = 3
kind, wave = SAUCER, 0

def hide_bang():
    bang.y = -9

def explode(actor):
    bang.x, bang.y = actor.x, actor.y
    actor.remove()
    after(0.2, hide_bang)

def update():
    ship.steer(45)
    ship.stay_inside()
    if held(BUTTON) and shot.y < 0:
        shot.x, shot.y = ship.x + 3, ship.y - 3
        play("A5:1")
    alien = shot.touching(kind)
    if alien:
        explode(alien)
        shot.y = -9
        game.score += 1
        play("E4:1 A3:1")
    bomb = ship.touching(BOMB)
    if bomb:
        explode(bomb)
        play("E3:2 C3:8")
        game.lose()
    bomb = ground.touching(BOMB)
    if bomb:
        bomb.remove()

def drop_bomb():
    swarm = actors(kind)
    if swarm:
        alien = choice(swarm)
        spawn(BOMB, alien.x + 2, alien.y + 5).vy = BOMB_SPEED + 4 * wave

def march(across, down):
    """Moves the aliens one by one, so fewer go faster. Tells whether any is at an edge."""
    at_edge = False
    for alien in actors(kind):
        alien.x += across
        alien.y += down
        if alien.x < 2 or alien.x > WIDTH - 9:
            at_edge = True
        if alien.y > HEIGHT - 9:
            game.lives = 1
            game.lose()
        sleep(1 / (MARCH + 8 * wave))
    return at_edge

every(1.3, drop_bomb)
for wave in range(WAVES):
    kind = [SAUCER, JELLY, MOTH][wave % 3]
    for row in [1, 2, 3]:
        for x in range(4, WIDTH * 3 // 5, WIDTH // 8 + 1):
            spawn(kind, x, row * (HEIGHT // 7 + 1))
        sleep(0.2)
    across, down = 2, 0
    while actors(kind):
        if march(across, down) and down == 0:
            across, down = -across, 3
        else:
            down = 0
        sleep(0.07)
    play("C5:2 E5:2 G5:2 C6:4")
    sleep(1)
game.win()
