// Preloaded into a user's C or C++ solution, it writes the stack every few milliseconds of CPU
// time, or with PUZZLELAB_MEMORY whenever the heap has outgrown its peak. It calls glibc by its
// inner names, since the solution may have a `write` or a `backtrace` of its own.
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <sys/time.h>

int __backtrace(void** frames, int most);
void __backtrace_symbols_fd(void* const* frames, int count, int descriptor);
ssize_t __write(int descriptor, const void* bytes, size_t count);

enum { samples_descriptor = 7, most_frames = 48 };

static __attribute__((noinline)) void write_stack(int own_frames) {
    void* frames[most_frames];
    const int count = __backtrace(frames, most_frames) - own_frames;
    char** const theirs = (char**)frames + own_frames;
    for (int i = 1; i < count; ++i) --theirs[i];  // From a return address, back into its call.
    __write(samples_descriptor, "Stack\n", 6);
    __backtrace_symbols_fd(frames + own_frames, count, samples_descriptor);
}

/// The first backtrace loads a library, which neither a signal handler nor malloc may do.
static void load_unwinder(void) {
    void* frame = NULL;
    __backtrace(&frame, 1);
}

#ifdef PUZZLELAB_MEMORY

void* __libc_malloc(size_t bytes);
void* __libc_calloc(size_t count, size_t bytes);
void* __libc_realloc(void* block, size_t bytes);
void __libc_free(void* block);

static long in_use;
static long reported = __LONG_MAX__;

static void* count_in(void* block) {
    in_use += (long)malloc_usable_size(block);
    if (in_use - (1 << 20) < reported) return block;
    char line[32];
    const int length = snprintf(line, sizeof line, "grew %ld\n", in_use - reported);
    reported = in_use;
    write_stack(1);
    __write(samples_descriptor, line, length);
    return block;
}

void* malloc(size_t size) {
    return count_in(__libc_malloc(size));
}

void* calloc(size_t nmemb, size_t size) {
    return count_in(__libc_calloc(nmemb, size));
}

void* realloc(void* ptr, size_t size) {
    in_use -= (long)malloc_usable_size(ptr);
    return count_in(__libc_realloc(ptr, size));
}

void free(void* ptr) {
    in_use -= (long)malloc_usable_size(ptr);
    __libc_free(ptr);
}

static __attribute__((constructor)) void start(void) {
    load_unwinder();
    reported = in_use;
}

#else

static void on_tick(int signal) {
    (void)signal;
    write_stack(3);  // Itself, this function and the kernel's way back.
}

static __attribute__((constructor)) void start(void) {
    load_unwinder();
    const struct sigaction action = {.sa_handler = on_tick, .sa_flags = SA_RESTART};
    sigaction(SIGPROF, &action, NULL);
    const struct itimerval timer = {.it_interval.tv_usec = 4000, .it_value.tv_usec = 4000};
    setitimer(ITIMER_PROF, &timer, NULL);
}

#endif
