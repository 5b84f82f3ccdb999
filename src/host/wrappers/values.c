// Reads the arguments of a C or C++ function from JSON, and writes its result. It is apart from
// call.c and call.cpp because they can include no header. The host spells each value in one way:
// no spaces, and no escape but for quotes, backslashes and control codes.
#define _POSIX_C_SOURCE 200809L
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { result_descriptor = 3 };

static char* next;  // In the line of the argument that is being read.

static FILE* result(void) {
    static FILE* file;
    if (file == NULL) file = fdopen(result_descriptor, "w");
    return file;
}

/// Tells the host if an argument is not of the type that the solution declares.
void puzzlelab_require(int fits) {
    if (fits) return;
    fputs("misfit", result());
    exit(0);
}

/// Returns 0 after the last.
int puzzlelab_next_argument(void) {
    static char* line;
    static size_t capacity;
    puzzlelab_require(next == NULL || *next == '\n');
    const int found = getline(&line, &capacity, stdin) > 0;
    next = line;
    return found;
}

static int take(const char* text) {
    const int found = strncmp(next, text, strlen(text)) == 0;
    if (found) next += strlen(text);
    return found;
}

void puzzlelab_open_list(void) {
    puzzlelab_require(take("["));
}

/// Returns 0 at the list's end.
int puzzlelab_next_item(void) {
    take(",");
    take(" ");
    return !take("]");
}

int puzzlelab_read_boolean(void) {
    if (take("true")) return 1;
    puzzlelab_require(take("false"));
    return 0;
}

long long puzzlelab_read_integer(void) {
    const char* const start = next;
    errno = 0;
    const long long number = strtoll(start, &next, 10);
    puzzlelab_require(next != start && errno == 0 && strchr(",]\n", *next) != NULL);
    return number;
}

double puzzlelab_read_real(void) {
    const char* const start = next;
    const double number = strtod(start, &next);
    puzzlelab_require(next != start);
    return number;
}

void puzzlelab_open_string(void) {
    puzzlelab_require(take("\""));
}

/// Returns -1 at the string's end.
int puzzlelab_next_byte(void) {
    static const char escapes[] = "b\bf\fn\nr\rt\t\"\"\\\\";
    if (take("\"")) return -1;
    if (take("\\u")) {
        const char digits[] = {next[2], next[3], '\0'};
        next += 4;
        return (int)strtol(digits, NULL, 16);
    }
    return take("\\") ? strchr(escapes, *next++)[1] : (unsigned char)*next++;
}

void puzzlelab_write(const char* text) {
    fputs(text, result());
}

void puzzlelab_write_integer(long long number) {
    fprintf(result(), "%lld", number);
}

void puzzlelab_write_real(double number) {
    // The fewest digits that read back the same, as in the other languages.
    char text[32];
    for (int digits = 15; digits <= 17; ++digits) {
        snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) break;
    }
    fprintf(result(), strspn(text, "-0123456789") == strlen(text) ? "%s.0" : "%s", text);
}

void puzzlelab_write_string(const char* text, size_t length) {
    fputc('"', result());
    for (size_t i = 0; i < length; ++i) {
        const unsigned char byte = text[i];
        fprintf(result(), byte < ' ' ? "\\u%04x" : strchr("\"\\", byte) ? "\\%c" : "%c", byte);
    }
    fputc('"', result());
}
