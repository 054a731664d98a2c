static int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }

int bench(void) { return fib(12); }
