"""Eat every crumb, and keep away from the cats. After cheese, you can chase them."""
from random import choice, randint

TITLE = "Cheese Chase"
SCREEN = "nokia", "oled"

MOUSE_SPEED = knob(3.7, 2.5, 5)  # The tiles that the mouse runs in a second
CAT_SPEED = knob(2.4, 1, 4)  # The tiles that a cat runs in a second
CUNNING = knob(5, 0, 10)  # At how many corners in ten a cat heads for you
SCARE = knob(6, 1, 15)  # The seconds that cheese lasts

SMALL_MOUSE = picture("""
......
.##...
.###..
###.#.
######
.#..#.
""", """
......
.##...
.###..
###.#.
######
..##..
""")
SMALL_CAT = picture("""
#....#
######
#.##.#
######
.####.
.#..#.
""")
SMALL_SCARED_CAT = picture("""
#....#
######
#....#
#....#
.####.
.#..#.
""", """
#....#
.#..#.
#....#
#....#
.#..#.
.#..#.
""")
SMALL_WALL = picture("""
#.#.#.
.#.#.#
#.#.#.
.#.#.#
#.#.#.
.#.#.#
""")
SMALL_CRUMB = picture("""
......
......
......
..#...
......
......
""")
SMALL_CHEESE = picture("""
......
...##.
.####.
##.##.
#####.
......
""")
BIG_MOUSE = picture("""
........
...##...
..####..
...####.
#.###.##
#.######
.######.
..#..#..
""", """
........
...##...
..####..
...####.
..###.##
#.######
#######.
...##...
""")
BIG_CAT = picture("""
#......#
##....##
########
#.####.#
########
###..###
.######.
.#....#.
""")
BIG_SCARED_CAT = picture("""
#......#
##....##
#.####.#
#......#
#.#..#.#
#......#
.######.
.#....#.
""", """
#......#
##....##
#.####.#
#......#
#.#..#.#
#......#
.######.
..#..#..
""")
BIG_WALL = picture("""
#.#.#.#.
.#.#.#.#
#.#.#.#.
.#.#.#.#
#.#.#.#.
.#.#.#.#
#.#.#.#.
.#.#.#.#
""")
BIG_CRUMB = picture("""
........
........
........
...##...
...##...
........
........
........
""")
BIG_CHEESE = picture("""
........
.....##.
...####.
.###.##.
#######.
#.####..
#######.
........
""")
COVER = picture("""
........................................
#......#................................
##....##........##......................
########.......####..................##.
#.####.#........####...............####.
########.....#.###.##.....##.....###.##.
###..###.....#.######.....##....#######.
.######.......######............#.####..
.#....#........#..#.............#######.
""", """
.#......#...............................
.##....##...............................
.########.........##....................
.#.####.#........####................##.
.########.........####.............####.
.###..###........###.##...##.....###.##.
..######.......#.######...##....#######.
..#....#.......#######..........#.####..
..................##............#######.
""")
SMALL_MAZE = """
##############
Cooooo..oooooC
o##o#o##o#o##o
oooo#oooo#oooo
#o#ooo##ooo#o#
oooo#oooo#oooo
o##o#o##o#o##o
oooooo..oooooo
"""
BIG_MAZE = """
################
Cooo#oo..oo#oooC
o##o#o####o#o##o
oooooooooooooooo
#o#o##o##o##o#o#
oooo#oooooo#oooo
o##o#o####o#o##o
ooooooo..ooooooo
"""

SIZE = HEIGHT // 8
tile("#", BIG_WALL if SIZE == 8 else SMALL_WALL)
tile("o", BIG_CRUMB if SIZE == 8 else SMALL_CRUMB)
tile("C", BIG_CHEESE if SIZE == 8 else SMALL_CHEESE)
CAT = BIG_CAT if SIZE == 8 else SMALL_CAT
SCARED_CAT = BIG_SCARED_CAT if SIZE == 8 else SMALL_SCARED_CAT
MAZE = BIG_MAZE if SIZE == 8 else SMALL_MAZE
ALL_FOOD = MAZE.count("o") + MAZE.count("C")
WAYS = [(0, -1), (0, 1), (-1, 0), (1, 0)]
mouse = spawn(BIG_MOUSE if SIZE == 8 else SMALL_MOUSE, 0, 0)
cats = []
game.lives = 3
wish = (0, 0)
food = calm_at = 0

def back(animal):
    return (-animal.way[0], -animal.way[1])

def on_press(key):
    global wish
    wish = ((key == RIGHT) - (key == LEFT), (key == DOWN) - (key == UP))
    if mouse.steps > 0 and wish == back(mouse):
        mouse.way, mouse.steps = wish, SIZE - mouse.steps
        mouse.column += wish[0]
        mouse.row += wish[1]

def put(animal, row):
    animal.column, animal.row = WIDTH // SIZE // 2, row
    animal.x, animal.y = SIZE * animal.column, SIZE * row
    animal.way, animal.steps = (0, 0), 0

def is_open(animal, way):
    """Outside the maze all is wall."""
    there = get_tile(animal.column + way[0], animal.row + way[1])
    return there != "#" and there != ""

def step(animal):
    """One pixel. Its column and row are those of the tile that it is heading for."""
    across, down = animal.way
    if animal.steps == 0:
        animal.column += across
        animal.row += down
    animal.x += across
    animal.y += down
    animal.steps = (animal.steps + 1) % SIZE

def move_mouse():
    global food, calm_at
    if mouse.steps == 0:
        here = get_tile(mouse.column, mouse.row)
        if here != ".":
            set_tile(mouse.column, mouse.row, ".")
            food -= 1
            game.score += 1
            play("E5:1" if here == "o" else "C5:1 G5:1 C6:2")
        if here == "C":
            calm_at = game.time + SCARE
        if is_open(mouse, wish):
            mouse.way = wish
        if mouse.way == (0, 0) or not is_open(mouse, mouse.way):
            return
    mouse.mirrored = mouse.way[0] < 0
    step(mouse)

def turn(cat):
    behind = back(cat)
    ways = [way for way in WAYS if way != behind and is_open(cat, way)]
    cat.way = choice(ways) if ways else behind
    if cat.picture == CAT and randint(1, 10) <= CUNNING:
        for across, down in ways:
            if across * (mouse.column - cat.column) + down * (mouse.row - cat.row) > 0:
                cat.way = (across, down)

def move_cats():
    for cat in cats:
        cat.picture = SCARED_CAT if game.time < calm_at else CAT
        if cat.nap > 0:
            cat.nap -= 1
            continue
        if cat.steps == 0:
            turn(cat)
        step(cat)

every(1 / (MOUSE_SPEED * SIZE), move_mouse)
every(1 / (CAT_SPEED * SIZE), move_cats)
for level in range(3):
    show_map(MAZE)
    food = ALL_FOOD
    cats.append(spawn(CAT, 0, 0))
    while food > 0:
        put(mouse, 7)
        wish = (0, 0)
        for place, cat in enumerate(cats):
            put(cat, 1)
            cat.nap = 19 * place
        while food > 0 and not mouse.touching(CAT):
            next_frame()
            cat = mouse.touching(SCARED_CAT)
            if cat:
                game.score += 10
                play("C6:1 G6:1")
                put(cat, 1 if mouse.row > 4 else 7)
        if food > 0:
            play("E3:2 C3:8")
            game.lose()
    play("C5:2 E5:2 G5:2 C6:4")
game.win()
