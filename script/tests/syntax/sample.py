"""Every form that the parser knows, for the mutations to start from."""
import random, math as m
from time import (sleep as nap,)
from dotcade import *

SIZES = 0x1F, 0b1_0, 1_000, 1.5e-2, .5, 7.,
größe: int = -2 ** -1 + ~3 * (4 // 5 % 6) << 1 | 2 & 3 ^ 4 >> 1  # é
ART = r'''
#\#
''' "\x41\u00e9\101\n" 'it\'s'

def move(actor, by: int = 1, name="bat",) -> None:
	'Moves it.'
	global total, best
	total = best = actor.x if not by < 2 <= 3 else None
	while total is not None and by not in [1, 2] or False:
		total -= 1; continue
	return total, \
		True

for i, (a, b) in enumerate([(x, y) for x in range(3) if x for y in ()]):
    if i == 0: pass
    elif a != b:
        del rows[a][-1]
        break
    else:
        [a, b] = b, rows[1:-1:2][::]
        print(f"{{{a}}} {b = } {rows['k']:*^5} {i:03d}{a:.1f}", sep="",
              end='!')
