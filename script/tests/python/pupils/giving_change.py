COINS = (200, 100, 50, 20, 10, 5, 2, 1)

def money(pence):
    return f"${pence // 100}.{pence % 100:02d}"

price, paid = 612, 1000
change = paid - price
print("Your change is " + money(change))
for coin in COINS:
    count = change // coin
    change %= coin
    if count:
        print(count, "x", money(coin))
