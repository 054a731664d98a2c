"""Hold the button, and let go to putt. Few putts are best. Mind the pond!"""
from random import randint

TITLE = "Pocket Putt"
SCREEN = "16x2"
LESS_IS_BETTER = True

HOLES = knob(9, 1, 18)  # How many holes the course has
SWING = knob(16, 8, 40)  # How fast the power bar grows at first
DROP = knob(14, 6, 40)  # How fast a ball may roll and still drop in

GOLFER = picture("""
.##..
.##..
##...
###..
##.#.
##.#.
#..#.
#..##
""")
BALL = block(2, 2)
FLAG = picture("""
..###
..###
..#..
..#..
..#..
..#..
..#..
##.##
""", """
..##.
..###
..#.#
..#..
..#..
..#..
..#..
##.##
""", seconds=0.4)
POND = picture("""
.#....#....#...
#.####.####.###
""", """
...#....#....#.
###.####.####.#
""", seconds=0.4)
COVER = FLAG

ball = spawn(BALL, 0, 14)
golfer = spawn(GOLFER, 0, 8)
flag = spawn(FLAG, 0, 8)
pond = spawn(POND, 0, 14)
bar = spawn(block(40, 4), -40, 2)
game.lives = 3

def swing(speed):
    """The bar grows and shrinks while the button is down. Gives its length."""
    while not held(BUTTON):
        next_frame()
    text(0, 0, "")
    start = game.time
    power = 0
    while held(BUTTON):
        power = 40 - abs(int(min(game.time - start, 60) * speed) % 80 - 40)
        bar.x = power - 40
        next_frame()
    return power

def putt(speed):
    """Tells whether the ball went in."""
    golfer.mirrored = ball.x > flag.x
    golfer.x = ball.x + 3 if golfer.mirrored else ball.x - 6
    power = swing(speed)
    ball.vx = -3 * power if golfer.mirrored else 3 * power
    game.score += 1
    play("C5:1")
    while abs(ball.vx) > 2 and ball.x < pond.x:
        next_frame()
        ball.vx *= 0.95
        ball.stay_inside()
        if ball.touching(flag) and abs(ball.vx) < DROP:
            break
    ball.vx = 0
    bar.x = -40
    return ball.touching(flag) is not None

for hole in range(1, HOLES + 1):
    text(0, 0, f"Hole {hole}")
    # The flag moves away, and the pond creeps up on it.
    flag.x = 5 * (randint(5, 8) + min(hole // 2, 4))
    pond.x = min(flag.x + 5 * max(2, 6 - hole // 2), 75)
    ball.x = 6
    while not putt(SWING + 2 * hole):
        if ball.x >= pond.x:
            text(0, 0, "Splash!")
            play("G4:1 D4:1 G3:4")
            game.lose()
            ball.x = 6
    ball.hidden = True
    text(0, 0, "It's in!")
    play("C5:1 E5:1 G5:1 C6:4")
    sleep(1.2)
    ball.hidden = False
game.win()
