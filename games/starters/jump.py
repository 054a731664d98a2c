"""Jump over the rocks. Any key jumps."""

TITLE = "Rock Hop"
SCREEN = "nokia"

SPEED = knob(35, 20, 80)  # How fast the rocks come

HERO = picture("""
.##.
####
.##.
#..#
""")
ROCK = picture("""
.#.
###
###
""")

hero = spawn(HERO, 10, HEIGHT - 4)
hero.ay = 130

def on_press(key):
    if hero.y >= HEIGHT - 4:
        hero.vy = -55
        play("E5:1")

def add_rock():
    rock = spawn(ROCK, WIDTH, HEIGHT - 3)
    rock.vx = -SPEED
    game.score += 1

every(2, add_rock)

def update():
    hero.stay_inside()
    if hero.touching(ROCK):
        game.lose()
