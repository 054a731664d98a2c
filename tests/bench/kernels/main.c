// Calls a kernel TIMES times, and then prints its result in brackets at 115200 baud.

#include <avr/io.h>
#include <stdlib.h>

int bench(void);

static void print(const char *text) {
    while (*text) {
        loop_until_bit_is_set(UCSR0A, UDRE0);
        UDR0 = *text++;
    }
}

int main(void) {
    int result = 0;
    char digits[7];
    UBRR0 = 8;
    UCSR0B = _BV(TXEN0);
    for (int turn = 0; turn < TIMES; turn++) result = bench();
    print("[");
    print(itoa(result, digits, 10));
    print("]");
    for (;;) {}
}
