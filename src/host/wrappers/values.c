// Reads the arguments of a C or C++ function from JSON, and writes its result. It is apart from
// call.c and call.cpp because they can include no header. The host spells each value in one way:
// no spaces, and no escape but for quotes, backslashes and control codes. An exported driver
// holds this below the solution, hence the long names.
#undef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef PUZZLELAB_DESCRIPTOR
#define PUZZLELAB_DESCRIPTOR 3
#endif

static char* puzzlelab_next;  // In the line of the argument that is being read.

static FILE* puzzlelab_result(void) {
    static FILE* file;
    if (file == NULL) file = fdopen(PUZZLELAB_DESCRIPTOR, "w");
    return file;
}

/// Tells the host if an argument is not of the type that the solution declares.
void puzzlelab_require(int fits) {
    if (fits) return;
    fputs("misfit", puzzlelab_result());
    exit(0);
}

/// Returns 0 after the last.
int puzzlelab_next_argument(void) {
    static char* line;
    static size_t capacity;
    puzzlelab_require(puzzlelab_next == NULL || *puzzlelab_next == '\n');
    const int found = getline(&line, &capacity, stdin) > 0;
    puzzlelab_next = line;
    return found;
}

static int puzzlelab_take(const char* text) {
    const int found = strncmp(puzzlelab_next, text, strlen(text)) == 0;
    if (found) puzzlelab_next += strlen(text);
    return found;
}

void puzzlelab_open_list(void) {
    puzzlelab_require(puzzlelab_take("["));
}

/// Returns 0 at the list's end.
int puzzlelab_next_item(void) {
    puzzlelab_take(",");
    puzzlelab_take(" ");
    return !puzzlelab_take("]");
}

int puzzlelab_read_boolean(void) {
    if (puzzlelab_take("true")) return 1;
    puzzlelab_require(puzzlelab_take("false"));
    return 0;
}

long long puzzlelab_read_integer(void) {
    const char* const start = puzzlelab_next;
    errno = 0;
    const long long number = strtoll(start, &puzzlelab_next, 10);
    puzzlelab_require(puzzlelab_next != start && errno == 0 &&
                      strchr(",]\n", *puzzlelab_next) != NULL);
    return number;
}

double puzzlelab_read_real(void) {
    const char* const start = puzzlelab_next;
    const double number = strtod(start, &puzzlelab_next);
    puzzlelab_require(puzzlelab_next != start);
    return number;
}

void puzzlelab_open_string(void) {
    puzzlelab_require(puzzlelab_take("\""));
}

/// Returns -1 at the string's end.
int puzzlelab_next_byte(void) {
    static const char escapes[] = "b\bf\fn\nr\rt\t\"\"\\\\";
    if (puzzlelab_take("\"")) return -1;
    if (puzzlelab_take("\\u")) {
        const char digits[] = {puzzlelab_next[2], puzzlelab_next[3], '\0'};
        puzzlelab_next += 4;
        return (int)strtol(digits, NULL, 16);
    }
    return puzzlelab_take("\\") ? strchr(escapes, *puzzlelab_next++)[1]
                                : (unsigned char)*puzzlelab_next++;
}

void puzzlelab_write(const char* text) {
    fputs(text, puzzlelab_result());
}

void puzzlelab_write_integer(long long number) {
    fprintf(puzzlelab_result(), "%lld", number);
}

void puzzlelab_write_real(double number) {
    // The fewest digits that read back the same, as in the other languages.
    char text[32];
    for (int digits = 15; digits <= 17; ++digits) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    fprintf(puzzlelab_result(), strspn(text, "-0123456789") == strlen(text) ? "%s.0" : "%s", text);
}

void puzzlelab_write_string(const char* text, size_t length) {
    fputc('"', puzzlelab_result());
    for (size_t i = 0; i < length; ++i) {
        const unsigned char byte = text[i];
        fprintf(puzzlelab_result(),
                byte < ' '             ? "\\u%04x"
                : strchr("\"\\", byte) ? "\\%c"
                                       : "%c",
                byte);
    }
    fputc('"', puzzlelab_result());
}
