def to_binary(n, width=8):
    digits = ""
    for bit in range(width - 1, -1, -1):
        digits += str(n >> bit & 1)
    return digits

def from_binary(digits):
    n = 0
    for digit in digits:
        n = n << 1 | int(digit)
    return n

for n in [0, 5, 0x2A, 0b11110000, -1]:
    print(n, to_binary(n), from_binary(to_binary(n)), to_binary(~n ^ 3, width=4))
