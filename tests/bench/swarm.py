"""Twenty actors that never rest, and a player who moves at a key's press."""
from random import randint

SCREEN = "16x2", "nokia", "oled"
BALLS = 20

BALL = picture("""
..####..
.######.
########
##.##.##
########
########
.######.
..####..
""")

player = spawn(block(5, 8), 0, HEIGHT // 2)
balls = []
for n in range(BALLS):
    ball = spawn(BALL, randint(8, WIDTH - 8), randint(0, HEIGHT - 8))
    ball.vx = randint(31, 45)
    ball.vy = randint(-20, 20)
    balls.append(ball)


def on_press(key):
    player.y = HEIGHT - 8 - player.y


turn = 0


def update():
    global turn
    # Five at a time are brought back, long before they have left the screen.
    for n in range(turn, turn + 5):
        ball = balls[n]
        if ball.x > WIDTH - 12 and ball.vx > 0 or ball.x < 14 and ball.vx < 0:
            ball.vx = -ball.vx
        if ball.y > HEIGHT - 10 and ball.vy > 0 or ball.y < 2 and ball.vy < 0:
            ball.vy = -ball.vy
    turn = (turn + 5) % BALLS
