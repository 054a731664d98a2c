int a[40];

int bench(void) {
    for (int i = 0; i < 40; i++) a[i] = 40 - i;
    for (int n = 39; n > 0; n--) {
        for (int i = 0; i < n; i++) {
            if (a[i] > a[i + 1]) {
                int t = a[i];
                a[i] = a[i + 1];
                a[i + 1] = t;
            }
        }
    }
    return a[0] + a[39];
}
