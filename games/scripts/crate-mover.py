"""Push every crate onto a spot. If you are stuck, the button starts again for a life."""

TITLE = "Crate Mover"
SCREEN = "nokia", "oled"

STEPS = knob(200, 100, 999)  # How many steps you have for each room
LIVES = knob(9, 1, 20)  # How many tries you have in all
FIRST_ROOM = knob(1, 1, 10)  # The room that you start in

WORKER = picture("""
..##..
..##..
######
..##..
.####.
.#..#.
""")
WALL = picture("""
#.#.#.
.#.#.#
#.#.#.
.#.#.#
#.#.#.
.#.#.#
""")
CRATE = picture("""
######
#....#
#.##.#
#.##.#
#....#
######
""")
SPOT = picture("""
......
......
..##..
..##..
......
......
""")
STORED = picture("""
######
######
##..##
##..##
######
######
""")
BIG_WORKER = picture("""
..####..
..#..#..
...##...
.######.
#.####.#
..####..
..#..#..
.##..##.
""")
BIG_WALL = picture("""
#######.
#######.
#######.
........
###.####
###.####
###.####
........
""")
BIG_CRATE = picture("""
########
##....##
#.#..#.#
#..##..#
#..##..#
#.#..#.#
##....##
########
""")
BIG_SPOT = picture("""
........
........
...##...
..#..#..
..#..#..
...##...
........
........
""")
BIG_STORED = picture("""
########
########
##.##.##
###..###
###..###
##.##.##
########
########
""")
COVER = picture("""
..####..########................
..#..#..##....##................
...##...#.#..#.#...........##...
.######.#..##..#..........#..#..
#.####.##..##..#..........#..#..
..####..#.#..#.#...........##...
..#..#..##....##................
.##..##.########................
""", """
..........####..########........
..........#..#..##....##........
...........##...#.#..#.#...##...
.........######.#..##..#..#..#..
........#.####.##..##..#..#..#..
..........####..#.#..#.#...##...
..........#..#..##....##........
.........##..##.########........
""", """
..................####..########
..................#..#..########
...................##...##.##.##
.................######.###..###
................#.####.####..###
..................####..##.##.##
..................#..#..########
.................##..##.########
""", seconds=0.4)
# @ is the worker, o a crate, x a spot, and * a crate on a spot.
ROOMS = ["""
#######
#.....#
#@.o.x#
#.....#
#######
""", """
######
#x...#
#o#@.#
#.o..#
#x...#
######
""", """
#######
#..#.x#
#.oox.#
#..#..#
#@.#..#
#######
""", """
#######
#xx...#
#.o#.o#
#.o..x#
###.@##
..####
""", """
.######
##....#
#x.##.#
#.oo.x#
#..@.##
######
""", """
.#######
.#.@#.x#
##.o.oo#
#..#.#.#
#.xx...#
####..##
...####
""", """
..####
###..###
#.....x#
#@#..#.#
#xoo...#
###..###
..####
""", """
#####
#...####
#.#..x.#
#.oxx#.#
##.oo..#
.#@.####
.####
""", """
#####
#@..####
#.#.#..#
#....x.#
##o#.#.#
#..xoo.#
#..#..x#
########
""", """
########
#...#..#
#.#....#
#.xo#.@#
##o.xox#
.#..#..#
.#######
"""]

SIZE = HEIGHT // 8
tile("#", BIG_WALL if SIZE == 8 else WALL)
tile("o", BIG_CRATE if SIZE == 8 else CRATE)
tile("x", BIG_SPOT if SIZE == 8 else SPOT)
tile("*", BIG_STORED if SIZE == 8 else STORED)
worker = spawn(BIG_WORKER if SIZE == 8 else WORKER, 0, 0)
game.scroll_x = (84 - WIDTH) // 6
PANEL = WIDTH * 2 // 3 - 2
text(PANEL, 27, "Steps")
game.lives = LIVES
column = row = steps = crates = 0

def go_to(x, y):
    global column, row
    column, row = x, y
    worker.x, worker.y = SIZE * x, SIZE * y
    text(PANEL, 36, steps)

def push(x, y, to_x, to_y):
    global crates
    beyond = get_tile(to_x, to_y)
    if beyond == "." or beyond == "x":
        was_stored = get_tile(x, y) == "*"
        set_tile(x, y, "x" if was_stored else ".")
        set_tile(to_x, to_y, "*" if beyond == "x" else "o")
        if was_stored:
            crates += 1
        if beyond == "x":
            crates -= 1
        play("E5:1 A5:1" if beyond == "x" else "A3:1")

def on_press(key):
    global steps
    if crates == 0 or steps == 0:
        return
    if key == BUTTON:
        steps = 0
        return
    across = (key == RIGHT) - (key == LEFT)
    down = (key == DOWN) - (key == UP)
    x, y = column + across, row + down
    if get_tile(x, y) in "o*":
        push(x, y, x + across, y + down)
    if get_tile(x, y) in ".x":
        steps -= 1
        go_to(x, y)

room = FIRST_ROOM
while room <= len(ROOMS):
    show_map(ROOMS[room - 1])
    game.scroll_y = (SIZE * (ROOMS[room - 1].count("\n") - 1) - HEIGHT) // 2
    text(PANEL, 12, f"No.{room}")
    steps, crates = STEPS, count_tiles("o")
    for x, y in find_tiles("@"):
        set_tile(x, y, ".")
        go_to(x, y)
    while crates > 0 and steps > 0:
        next_frame()
    if crates == 0:
        play("C5:2 E5:2 G5:2 C6:4")
        game.score += steps
        room += 1
    else:
        play("E4:2 C4:4")
        game.lose()
    sleep(1)
game.win()
