"""Take the gems and reach the flag. Left and right walk, and up or the button jumps."""

TITLE = "Cliff Walk"
SCREEN = "nokia", "oled"

JUMP = knob(95, 85, 130)  # How hard you jump
WALK = knob(40, 30, 70)  # How fast you walk

HERO = picture("""
.###.
.#.##
.###.
#####
.###.
.#.#.
""")
BUG = picture("""
.###.
#####
#.#.#
""", """
.###.
#####
.#.#.
""")
ROCK = picture("""
######
#.#..#
#...#.
.#....
...#.#
#.#..#
""")
GEM = picture("""
......
..#...
.###..
..#...
......
......
""")
FLAG = picture("""
.####.
.###..
.####.
.#....
.#....
.#....
""")
LEVELS = ["""
.
.
.................oo
..........o.....####........o
.........###...........#...###
....o..........b.......#.........b...F
######..############..####..##########
######..############..####..##########
""", """
.
..............o..............o
.............###.....o......###
......o..##.........###..........F
.....##..........#.......##.....###
..................b....#
####....###...#######..#...###
####....###...#######..#...###
"""]

tile("#", ROCK, solid=True)
tile("o", GEM)
tile("F", FLAG)
hero = spawn(HERO, 0, 0)
hero.solid = True
hero.ay = 280
game.lives = 3
level = 0
music("C4 - E4 - G4 - E4 - D4 - F4 - A4 - F4 -")

def go_to_start():
    hero.x, hero.y, hero.vy = 3, 20, 0

def start_level():
    for bug in actors(BUG):
        bug.remove()
    show_map(LEVELS[level])
    for bug in spawn_tiles("b", BUG):
        bug.home = bug.x
        bug.vx = 12
    go_to_start()

def on_press(key):
    if (key == UP or key == BUTTON) and hero.standing():
        hero.vy = -JUMP
        play("G4:1 D5:1")

def update():
    global level
    hero.steer(WALK)
    if hero.vx:
        hero.mirrored = hero.vx < 0
    hero.x = max(hero.x, 0)
    game.follow(hero)
    for bug in actors(BUG):
        if abs(bug.x - bug.home) > 9:
            bug.vx = 12 if bug.x < bug.home else -12
    gem = hero.touching_tile("o")
    if gem:
        set_tile(gem[0], gem[1], ".")
        game.score += 1
        play("C6:1")
    if hero.touching(BUG) or hero.y > HEIGHT:
        game.lose()
        go_to_start()
    if hero.touching_tile("F"):
        game.score += 5
        level += 1
        if level == len(LEVELS):
            game.win()
        start_level()

start_level()
