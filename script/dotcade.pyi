"""Dotcade's names, for editors. Keep this beside a script that starts with `from dotcade import *`."""
from typing import Any, Callable

Floored = float
Tune = str

class Picture: ...

class Actor:
    picture: Picture
    '''What it looks like.'''
    x: float
    '''Its left edge.'''
    y: float
    '''Its top edge. Down is more.'''
    vx: float
    '''Its speed to the right, in pixels a second.'''
    vy: float
    '''Its speed downwards, in pixels a second.'''
    ay: float
    '''Its gravity: how much vy grows in a second.'''
    bounciness: float
    '''How much speed it keeps at a solid tile or an edge: 0 to stop, 1 to bounce back as fast.'''
    width: int
    '''The pixels across its picture.'''
    height: int
    '''The pixels down its picture.'''
    mirrored: bool
    '''Whether it faces the other way.'''
    hidden: bool
    '''Whether it cannot be seen. It still moves and touches.'''
    solid: bool
    '''Whether solid tiles stop it.'''
    def touching(self, other) -> Actor | None:
        '''The actor whose box overlaps this one's, or None. other is a picture, an actor or a list of those.'''
    def remove(self):
        '''Takes it off the stage for good.'''
    def steer(self, across, down = None):
        '''Sets its speed from the keys that are held. Call it in update().'''
    def stay_inside(self, left: bool = True, right: bool = True, top: bool = True, bottom: bool = True) -> bool:
        '''Stops it at those edges of the screen, or of a larger map, and tells whether it met one.'''
    def bounce_off(self, other) -> Actor | None:
        '''As touching, and turns it away from what it touches.'''
    def standing(self) -> bool:
        '''Whether a solid tile is right under it.'''
    def touching_tile(self, letter: str):
        '''The column and row of a tile of that letter under it, or None.'''
    def __getattr__(self, name: str) -> Any: ...
    def __setattr__(self, name: str, value: Any) -> None: ...

class Game:
    score: int
    '''The points so far. The console shows them, and keeps the record.'''
    lives: int
    '''The lives that are left. It starts at 1.'''
    time: float
    '''The seconds since the run began.'''
    scroll_x: Floored
    '''How far the screen has moved to the right over the actors and the map.'''
    scroll_y: Floored
    '''How far the screen has moved down.'''
    def lose(self):
        '''Takes a life. With the last one, the run ends at once.'''
    def win(self):
        '''Ends the run as won, at once.'''
    def follow(self, actor: Actor):
        '''Scrolls so that the actor is in the middle, as far as the map allows. A low map stands on the bottom edge.'''

game: Game

WIDTH: int
'''The pixels across the screen.'''
HEIGHT: int
'''The pixels down the screen.'''
UP: int
'''A key.'''
DOWN: int
'''A key.'''
LEFT: int
'''A key.'''
RIGHT: int
'''A key.'''
BUTTON: int
'''A key: the stick's switch, or the only button.'''
def knob(value, low, high):
    '''A number that others may change between low and high, without reading the code.'''
def held(key: int) -> bool:
    '''Whether a key is down. Even the shortest tap counts for one frame.'''
def every(seconds: float, function: Callable):
    '''Calls a function again and again, the first time after so many seconds.'''
def after(seconds: float, function: Callable):
    '''Calls a function once, after so many seconds.'''
def next_frame():
    '''Lets the main program wait until the actors have moved once more.'''
def text(x: Floored, y: Floored, words):
    '''Writes words on the screen, in place of those that started there. "" takes them away.'''
def play(notes: Tune):
    '''Plays notes once, such as "C5 F#5:4". Each lasts :1, :2, :4 or :8 beats, and - is a rest.'''
def music(notes: Tune | None = None):
    '''Plays notes again and again. With none, the music stops.'''
def sleep(seconds: float):
    '''Lets the main program wait, while the game goes on.'''
def picture(*drawings: str, seconds: float = 0.2) -> Picture:
    '''A picture drawn with # and dots. Several drawings take turns, for so many seconds each.'''
def block(width: int, height: int) -> Picture:
    '''A picture that is all ink, up to 255 pixels each way.'''
def spawn(picture: Picture, x: float, y: float) -> Actor:
    '''Puts a new actor on the stage, with its top left corner there.'''
def actors(picture: Picture | None = None) -> list[Actor]:
    '''A list of the actors that wear this picture, or of them all, oldest first.'''
def tile(letter: str, picture: Picture, solid: bool = False):
    '''Says what a letter of the map looks like. Every tile is as large as this picture, which is at most 16 pixels wide.'''
def show_map(level):
    '''Replaces the map with one in letters, a row to a line or to an item of a list. Dots and spaces are empty.'''
def empty_map(columns: int, rows: int):
    '''Replaces the map with one that is all dots.'''
def get_tile(column: Floored, row: Floored) -> str:
    '''The letter in that place of the map, counting from 0. Outside the map it is "".'''
def set_tile(column: Floored, row: Floored, letter: str):
    '''Changes one place of the map. "." empties it.'''
def find_tiles(letter: str):
    '''A list of the column and row of each tile with that letter.'''
def count_tiles(letter: str) -> int:
    '''How many tiles have that letter.'''
def spawn_tiles(letter: str, picture: Picture):
    '''Turns each tile with that letter into an actor that stands there, and gives a list of them.'''
