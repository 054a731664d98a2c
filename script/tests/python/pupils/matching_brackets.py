def balanced(line):
    stack = []
    for sign in line:
        if sign == "(" or sign == "[":
            stack.append(sign)
        elif sign in ")]":
            if not stack or stack.pop() + sign not in ["()", "[]"]:
                return False
    return len(stack) == 0

for line in ["(a[0] + b)", "(]", "((", ")", ""]:
    print(line or "(nothing)", "->", "yes" if balanced(line) else "no")
