def fib(n):
    if n < 2:
        return n
    return fib(n - 1) + fib(n - 2)

a, b = 0, 1
while a < 10000:
    print(a, end=", ")
    a, b = b, a + b
print("...")
print([fib(i) for i in range(12)])
