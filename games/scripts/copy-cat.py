"""Watch the cat's arrows, then press them in the same order."""
from random import randint

TITLE = "Copy Cat"
SCREEN = "16x2"

GOAL = knob(10, 3, 16)  # How many arrows the whole song has
PACE = knob(0.7, 0.5, 1.5)  # The seconds that an arrow shows at first
PATIENCE = knob(5, 1, 20)  # The seconds that the cat waits for each key

CAT = picture("""
#........#
##......##
##########
#..####..#
#..####..#
####..####
.##.##.##.
..######..
""")
SINGING = picture("""
#........#
##......##
##########
#..####..#
##########
###....###
.##....##.
..######..
""")
ARROW_UP = picture("""
..#..
.###.
#####
..#..
..#..
..#..
.....
""")
ARROW_DOWN = picture("""
..#..
..#..
..#..
#####
.###.
..#..
.....
""")
ARROW_LEFT = picture("""
..#..
.##..
#####
.##..
..#..
.....
.....
""")
ARROW_RIGHT = picture("""
..#..
..##.
#####
..##.
..#..
.....
.....
""")
COVER = picture("""
..#..
.###.
#####
..#..
..#..
..#..
.....
""", """
..#..
..##.
#####
..##.
..#..
.....
.....
""", """
..#..
..#..
..#..
#####
.###.
..#..
.....
""", """
..#..
.##..
#####
.##..
..#..
.....
.....
""", seconds=0.4)

KEYS = [UP, DOWN, LEFT, RIGHT]
ARROWS = [ARROW_UP, ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT]
NOTES = ["C6:4", "C5:4", "E5:4", "G5:4"]

cat = spawn(CAT, 0, 0)
game.lives = 3
song = [randint(0, 3) for place in range(GOAL)]
pressed = None

def on_press(key):
    global pressed
    if key in KEYS:
        pressed = KEYS.index(key)

def show(note, place):
    play(NOTES[note])
    return spawn(ARROWS[note], 5 * place, 9)

def sing(length):
    text(15, 0, "Watch")
    for place in range(length):
        sleep(0.2)
        cat.picture = SINGING
        arrow = show(song[place], place)
        sleep(PACE - length / 50)
        cat.picture = CAT
        arrow.remove()

def listen(length):
    """Tells whether the player got every arrow right."""
    global pressed
    text(15, 0, "Now you")
    for place in range(length):
        pressed = None
        start = game.time
        while pressed is None and game.time < start + PATIENCE:
            next_frame()
        if pressed != song[place]:
            return False
        show(song[place], place)
    return True

while game.score < GOAL:
    sing(game.score + 1)
    if listen(game.score + 1):
        text(15, 0, "Purr!")
        game.score += 1
    else:
        text(15, 0, "Hiss!")
        play("F3:2 E3:8")
        game.lose()
    sleep(1)
    for arrow in actors():
        if arrow != cat:
            arrow.remove()
game.win()
