balance = 100
history = []

def pay(amount, reason="no reason"):
    global balance
    if balance + amount < 0:
        print("Not enough money for", reason)
        return False
    balance += amount
    history.append((reason, amount, balance))
    return True

pay(50, "birthday")
if not pay(-500, reason="a bike"):
    pay(-20, "sweets")
pay(-1)
for entry in history:
    print(entry)
print("Biggest:", max([abs(amount) for _, amount, _ in history]))
