// Reads the arguments of a C or C++ function from JSON, and writes its result. It is apart from
// call.c and call.cpp because they can include no header.
#include <stdio.h>

enum { result_descriptor = 3 };

/// Reads up to the next item of the JSON list being read. Returns 0 at the list's end.
int puzzlelab_next_item(void) {
    int byte = getchar();
    while (byte == ',' || byte == ' ' || byte == '\n') byte = getchar();
    if (byte != '[' && byte != ']') ungetc(byte, stdin);
    return byte != ']';
}

int puzzlelab_read_number(void) {
    int number = 0;
    int byte = getchar();
    for (; byte >= '0' && byte <= '9'; byte = getchar()) number = 10 * number + (byte - '0');
    ungetc(byte, stdin);
    return number;
}

void puzzlelab_return_text(const char* text) {
    dprintf(result_descriptor, "%s", text);
}

void puzzlelab_return_number(long long number) {
    dprintf(result_descriptor, "%lld", number);
}
