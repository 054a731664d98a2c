int flags[100];

int bench(void) {
    int count = 0;
    for (int i = 2; i < 100; i++) {
        if (flags[i] == 0) {
            count++;
            for (int j = i + i; j < 100; j += i) flags[j] = 1;
        }
    }
    return count;
}
