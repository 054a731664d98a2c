"""Runs the programs on standard input, which a zero byte divides.

For each it writes what was printed, a zero byte, what was raised, and another.
"""
import signal
import sys
import warnings


def give_up(*_):
    raise TimeoutError("the program does not end")


signal.signal(signal.SIGALRM, give_up)
warnings.simplefilter("ignore")

for program in sys.stdin.read().split("\0"):
    code = compile(program, "program", "exec")
    raised = ""
    signal.alarm(20)
    try:
        exec(code, {"__name__": "__main__"})
    except (ArithmeticError, AttributeError, LookupError, NameError, TypeError, ValueError) as error:
        raised = repr(error)
    print(f"\0{raised}\0", end="")
