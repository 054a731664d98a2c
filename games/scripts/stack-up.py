"""Fill whole rows. Left and right move, up or the button turns, and down drops."""
from random import choice

TITLE = "Stack Up"
SCREEN = "nokia", "oled"

FRAMES = knob(16, 4, 30)  # How many frames a piece waits at first

COLUMNS = 10
ROWS = HEIGHT // 3
BRICK = picture("""
###
#.#
###
""")
# Each brick of a piece is so far right and down from the one that it turns around.
SHAPES = [
    [(0, 0), (-1, 0), (1, 0), (2, 0)],
    [(0, 0), (-1, 0), (1, 0), (0, 1)],
    [(0, 0), (-1, 0), (1, 0), (1, 1)],
    [(0, 0), (-1, 0), (1, 0), (-1, 1)],
    [(0, 0), (1, 0), (0, 1), (-1, 1)],
    [(0, 0), (-1, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
]

tile("#", BRICK)
empty_map(COLUMNS, ROWS)
game.scroll_x = (3 * COLUMNS - WIDTH) // 2
WALL = block(1, 64)
spawn(WALL, -2, 0)
spawn(WALL, 3 * COLUMNS + 1, 0)
bricks = [spawn(BRICK, 0, 0) for _ in range(4)]
piece, column, row, waited = SHAPES[0], 0, 0, 0

def move(shape, to_column, to_row):
    global piece, column, row
    for across, down in shape:
        if get_tile(to_column + across, to_row + down) != ".":
            return False
    piece, column, row = shape, to_column, to_row
    for i, (across, down) in enumerate(shape):
        bricks[i].x = 3 * (column + across)
        bricks[i].y = 3 * (row + down)
    return True

def next_piece():
    if not move(choice(SHAPES), 4, 0):
        game.lose()

def is_full(y):
    for x in range(COLUMNS):
        if get_tile(x, y) == ".":
            return False
    return True

def land():
    for across, down in piece:
        set_tile(column + across, row + down, "#")
    play("C4:1")
    for y in range(ROWS):
        if is_full(y):
            game.score += 1
            play("C5:1 E5:1 G5:1")
            for above in range(y - 1, -2, -1):
                for x in range(COLUMNS):
                    set_tile(x, above + 1, get_tile(x, above) or ".")
    next_piece()

def on_press(key):
    if key == LEFT:
        move(piece, column - 1, row)
    elif key == RIGHT:
        move(piece, column + 1, row)
    elif key == UP or key == BUTTON:
        move([(-down, across) for across, down in piece], column, row)

def update():
    global waited
    waited += 8 if held(DOWN) else 1
    if waited >= max(FRAMES - game.score // 2, 3):
        waited = 0
        if not move(piece, column, row + 1):
            land()

next_piece()
