def hcf(a, b):
    while b:
        a, b = b, a % b
    return a

def simplify(top, bottom):
    factor = hcf(top, bottom)
    return top // factor, bottom // factor

for top, bottom in [(6, 8), (35, 49), (-12, 18), (0, 5), (17, 13)]:
    new_top, new_bottom = simplify(top, bottom)
    print(f"{top}/{bottom} = {new_top}/{new_bottom}")
