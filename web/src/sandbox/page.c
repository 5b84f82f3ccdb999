// Linked into each C or C++ solution that the page builds. native-worker.ts has the other side.
#include <stdint.h>

#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name))) puzzlelab_##name
int FROM_PAGE(chosen_edit)(void);
void FROM_PAGE(out_of_memory)(intptr_t bytes);
void FROM_PAGE(check_clock)(void);

/// Where many edited copies are built as one, this chooses among them.
int puzzlelab_edit;

__attribute__((constructor(101))) static void choose_edit(void) {
    puzzlelab_edit = puzzlelab_chosen_edit();
}

void* __real_sbrk(intptr_t bytes);

void* __wrap_sbrk(intptr_t bytes) {
    void* const start = __real_sbrk(bytes);
    if ((intptr_t)start == -1) puzzlelab_out_of_memory(bytes);
    return start;
}

/// Edited copies call this in every block, so that one that loops can be stopped at little cost.
void __sanitizer_cov_trace_pc(void) {
    static uint16_t calls;
    if (++calls == 0) puzzlelab_check_clock();
}
