"""Fill whole rows. Left and right move, up or the button turns, and down drops."""
from random import choice

TITLE = "Stack Up"
SCREEN = "nokia", "oled"

FRAMES = knob(20, 4, 30)  # How many frames a piece waits at first
GOAL = knob(30, 5, 99)  # How many rows win
COLUMNS = knob(10, 7, 10)  # How wide the well is

BRICK = picture("""
###
#.#
###
""")
BIG_BRICK = picture("""
####
#..#
#..#
####
""")
COVER = picture("""
.........#########.........
.........#########.........
.........#########.........
............###.........###
............###.........#.#
............###.........###
###..................######
#.#..................#.##.#
###..................######
#########.........#########
#.##.##.#.........#.##.##.#
#########.........#########
############...############
#.##.##.##.#...#.##.##.##.#
############...############
""", """
...........................
...........................
...........................
.........#########......###
.........#########......#.#
.........#########......###
###.........###......######
#.#.........###......#.##.#
###.........###......######
#########.........#########
#.##.##.#.........#.##.##.#
#########.........#########
############...############
#.##.##.##.#...#.##.##.##.#
############...############
""", """
...........................
...........................
...........................
........................###
........................#.#
........................###
###......#########...######
#.#......#########...#.##.#
###......#########...######
#########...###...#########
#.##.##.#...###...#.##.##.#
#########...###...#########
############...############
#.##.##.##.#...#.##.##.##.#
############...############
""", """
...........................
...........................
...........................
........................###
........................#.#
........................###
###..................######
#.#..................#.##.#
###..................######
###########################
#.##.##.###########.##.##.#
###########################
###########################
#.##.##.##.#####.##.##.##.#
###########################
""", seconds=0.4)
# Each brick of a piece is so far right and down from the one that it turns around.
SQUARE = [(0, 0), (1, 0), (0, 1), (1, 1)]
SHAPES = [
    SQUARE,
    [(0, 0), (-1, 0), (1, 0), (2, 0)],
    [(0, 0), (-1, 0), (1, 0), (0, 1)],
    [(0, 0), (-1, 0), (1, 0), (1, 1)],
    [(0, 0), (-1, 0), (1, 0), (-1, 1)],
    [(0, 0), (1, 0), (0, 1), (-1, 1)],
    [(0, 0), (-1, 0), (0, 1), (1, 1)],
]

ROWS = 16
SIZE = HEIGHT // ROWS
tile("#", BIG_BRICK if SIZE == 4 else BRICK)
empty_map(COLUMNS, ROWS)
game.scroll_x = (SIZE * COLUMNS - WIDTH) // 2
spawn(block(1, 64), -2, 0)
spawn(block(1, 64), SIZE * COLUMNS + 1, 0)
text(WIDTH // 4 - 21, 0, "Next")
text(WIDTH * 3 // 4 - 3, 24, "Goal")
text(WIDTH * 3 // 4 - 3, 33, GOAL)
falling = [spawn(block(SIZE, SIZE), 0, 0) for brick in range(4)]
waiting = [spawn(block(SIZE, SIZE), 0, 0) for brick in range(4)]
piece, column, row = None, 0, 0
slide_at = 0

def show(bricks, shape, x, y):
    for place, (across, down) in enumerate(shape):
        bricks[place].x = SIZE * (x + across)
        bricks[place].y = SIZE * (y + down)

def move(shape, x, y):
    """Tells whether there was room."""
    global piece, column, row
    for across, down in shape:
        if get_tile(x + across, y + down) != ".":
            return False
    piece, column, row = shape, x, y
    show(falling, shape, x, y)
    return True

def slide():
    if piece and held(LEFT) != held(RIGHT):
        move(piece, column - 1 if held(LEFT) else column + 1, row)

def on_press(key):
    global slide_at
    if key == LEFT or key == RIGHT:
        slide()
        slide_at = game.time + 0.25
    elif piece and piece != SQUARE and (key == UP or key == BUTTON):
        move([(-down, across) for across, down in piece], column, row)

def update():
    global slide_at
    # A key that stays down slides the piece on.
    if game.time >= slide_at:
        slide()
        slide_at = game.time + 0.08

def clear_if_full(y):
    for x in range(COLUMNS):
        if get_tile(x, y) != "#":
            return
    game.score += 1
    play("C5:1 E5:1 G5:1")
    for above in range(y - 1, -2, -1):
        for x in range(COLUMNS):
            set_tile(x, above + 1, get_tile(x, above) or ".")
        next_frame()

coming = choice(SHAPES)
while game.score < GOAL:
    if not move(coming, COLUMNS // 2 - 1, 1):
        game.lose()
    coming = choice(SHAPES)
    show(waiting, coming, -7, 4)
    waited = 0
    while piece:
        next_frame()
        waited += 8 if held(DOWN) else 1
        if waited >= max(FRAMES - game.score // 2, 4):
            waited = 0
            if not move(piece, column, row + 1):
                for across, down in piece:
                    set_tile(column + across, row + down, "#")
                show(falling, piece, 0, -9)
                piece = None
    play("C4:1")
    for y in range(row - 2, row + 3):
        clear_if_full(y)
game.win()
