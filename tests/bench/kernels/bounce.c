int bench(void) {
    int x = 10, y = 20, vx = 3, vy = 0, hits = 0;
    for (int step = 0; step < 500; step++) {
        vy += 1;
        x += vx;
        y += vy;
        if (x < 0 || x > 830) vx = -vx;
        if (y > 470) {
            y = 470;
            vy = -vy + 2;
            hits++;
        }
    }
    return hits + x;
}
