LIMIT = 100
is_prime = [True] * (LIMIT + 1)
is_prime[0] = is_prime[1] = False
for n in range(2, LIMIT + 1):
    if is_prime[n]:
        for multiple in range(n * n, LIMIT + 1, n):
            is_prime[multiple] = False
primes = [n for n in range(LIMIT + 1) if is_prime[n]]
print(primes)
print("There are", len(primes), "and they add up to", sum(primes))
