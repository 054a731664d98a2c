"""Break every brick. Left and right move. Dark bricks take two hits."""
from random import choice

TITLE = "Brick Bash"
SCREEN = "nokia", "oled"

SPEED = knob(30, 15, 60)  # How fast the ball starts
PADDLE = knob(18, 8, 40)  # How wide the paddle is
LIVES = knob(4, 1, 9)  # How many balls you have

BALL = picture("""
.##.
####
####
.##.
""")
BRICK = picture("""
.########
.#......#
.########
.........
""")
HARD_BRICK = picture("""
.########
.########
.########
.........
""")
WIDE_BRICK = picture("""
.#############
.#...........#
.#...........#
.#############
..............
""")
WIDE_HARD_BRICK = picture("""
.#############
.#############
.#############
.#############
..............
""")
COVER = picture("""
.########.########.########
.########.#......#.########
.########.########.########
...........................
...........................
...........................
...........................
...........................
...........................
......##...................
.....####..................
.....####..................
......##...................
.############..............
.############..............
""", """
.########.########.########
.########.#......#.########
.########.########.########
.............##............
............####...........
............####...........
.............##............
...........................
...........................
...........................
...........................
...........................
...........................
.......############........
.......############........
""", """
.########..........########
.########..........########
.########..........########
...........................
...........................
...........................
...........................
....................##.....
...................####....
...................####....
....................##.....
...........................
...........................
..............############.
..............############.
""", seconds=0.4)
LEVELS = ["""
.........
.........
ooooooooo
..ooooo..
""", """
.........
.........
o#o#o#o#o
.ooooooo.
...o#o...
""", """
.........
.........
##.ooo.##
oo#o#o#oo
o..ooo..o
"""]

tile("o", WIDE_BRICK if WIDTH > 84 else BRICK, solid=True)
tile("#", WIDE_HARD_BRICK if WIDTH > 84 else HARD_BRICK, solid=True)
paddle = spawn(block(PADDLE, 2), (WIDTH - PADDLE) // 2, HEIGHT - 2)
ball = spawn(BALL, WIDTH // 2 - 2, 0)
ball.solid = True
ball.bounciness = 1
game.lives = LIVES
bricks = 0

def on_bump(actor, column, row):
    global bricks
    game.score += 1
    if get_tile(column, row) == "#":
        set_tile(column, row, "o")
        play("G4:1")
    else:
        set_tile(column, row, ".")
        bricks -= 1
        play("C6:1")

def update():
    paddle.steer(WIDTH - 10)
    paddle.stay_inside()
    ball.stay_inside(bottom=False)
    if ball.vy == 0:
        ball.x = paddle.x + PADDLE // 2 - 2
    elif ball.vy > 0 and ball.touching(paddle):
        # The ends of the paddle send the ball off to the side.
        ball.vx = (ball.x + 2 - paddle.x - PADDLE / 2) * 90 / PADDLE
        ball.vy = -min(ball.vy + 0.5, 80)
        play("C5:1")

for number, level in enumerate(LEVELS):
    show_map(level)
    bricks = count_tiles("o") + count_tiles("#")
    while bricks > 0:
        ball.y, ball.vx, ball.vy = HEIGHT - 6, 0, 0
        sleep(1)
        ball.vx = choice([-15, 15])
        ball.vy = -(SPEED + 5 * number) * HEIGHT // 48
        while bricks > 0 and ball.y < HEIGHT:
            next_frame()
        if bricks > 0:
            play("E3:2 C3:4")
            game.lose()
    play("C5:2 E5:2 G5:2 C6:4")
game.win()
