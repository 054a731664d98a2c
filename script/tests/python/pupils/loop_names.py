names = ["Ada", "Ben"]
scores = [7, 9]
for item in names:
    print(item)
for item in scores:
    print(item + 1)
for i, item in enumerate("hi"):
    print(i, item)
for n in range(1, 16):
    print("FizzBuzz" if n % 15 == 0 else "Fizz" if n % 3 == 0 else "Buzz" if n % 5 == 0 else n)
print(n, f"{'none' if n == 0 else n}")
