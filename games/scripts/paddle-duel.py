"""Get the ball past the computer. Up and down move. Hit with an end of the paddle to aim."""
from random import randint

TITLE = "Paddle Duel"
SCREEN = "nokia", "oled"

SERVE = knob(38, 20, 70)  # How fast each ball starts
RIVAL = knob(12, 5, 60)  # How fast the computer moves at first
PADDLE = knob(12, 6, 20)  # How long the paddles are
GOAL = knob(7, 1, 21)  # How many points win the match

BALL = picture("""
.##.
####
####
.##.
""")
DASH = block(1, 4)
COVER = picture("""
##.##.........................
######......................##
######......................##
##.##.......................##
##..........................##
##..........................##
............................##
..............................
""", """
..............................
##............................
##............##............##
##...........####...........##
##...........####...........##
##............##............##
##..........................##
............................##
""", """
..............................
..............................
##..........................##
##..........................##
##.......................##.##
##......................######
##......................######
##.......................##.##
""", """
..............................
##..........................##
##..........................##
##..........................##
##............##............##
##...........####...........##
##...........####...........##
..............##..............
""", seconds=0.2)

TOP = 7
spawn(block(WIDTH, 1), 0, TOP - 1)
for y in range(TOP + 3, HEIGHT, 11):
    spawn(DASH, WIDTH // 2, y)
player = spawn(block(2, PADDLE), 1, HEIGHT // 2)
rival = spawn(block(2, PADDLE), WIDTH - 3, HEIGHT // 2)
ball = spawn(BALL, WIDTH // 2, HEIGHT // 2)
game.lives = 5

def off_centre(paddle):
    """How far the ball is below the middle of a paddle."""
    return ball.y + 2 - paddle.y - PADDLE / 2

def hit(paddle, way):
    ball.vx = way * min(abs(ball.vx) + 4, 130)
    ball.vy = off_centre(paddle) * 7 + randint(-4, 4)

def update():
    player.steer(0, 60)
    rival.vy = 0
    if ball.vx > 0 and ball.x > WIDTH // 2:
        speed = RIVAL + 3 * game.score
        rival.vy = max(-speed, min(8 * off_centre(rival), speed))
    for paddle in [player, rival]:
        paddle.y = max(TOP, min(paddle.y, HEIGHT - PADDLE))
    if (ball.y < TOP and ball.vy < 0) or (ball.y > HEIGHT - 4 and ball.vy > 0):
        ball.vy = -ball.vy
        play("C4:1")
    if ball.vx < 0 and ball.touching(player):
        hit(player, 1)
        play("G5:1")
    if ball.vx > 0 and ball.touching(rival):
        hit(rival, -1)
        play("D5:1")

while game.score < GOAL:
    ball.x, ball.y = WIDTH // 2 + 10, HEIGHT // 2
    ball.vx, ball.vy = 0, 0
    sleep(1)
    # A wider court has a faster ball.
    ball.vx = -(SERVE + 2 * game.score) * WIDTH // 84
    ball.vy = randint(-15, 15)
    while -4 < ball.x < WIDTH:
        next_frame()
    if ball.x > 0:
        game.score += 1
        play("C5:1 E5:1 G5:2")
    else:
        play("E3:2 C3:4")
        game.lose()
game.win()
