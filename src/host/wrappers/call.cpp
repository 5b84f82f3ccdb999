// Calls a C++ solution, which the compiler has just read through -include. PUZZLELAB_PARAMETERS and
// PUZZLELAB_RESULT name the types. Only <vector> comes in here, which the solution has anyway:
// another header could clash with its names, and its macros are why ours are so long.
#undef int  // Of `#define int long long`.
#include <vector>

extern "C" {
int puzzlelab_next_item();
int puzzlelab_read_number();
void puzzlelab_return_text(const char* puzzlelab_text);
void puzzlelab_return_number(long long puzzlelab_number);
}

static void puzzlelab_read(int& puzzlelab_number) {
    puzzlelab_number = puzzlelab_read_number();
}

template <class PuzzlelabItem>
static void puzzlelab_read(std::vector<PuzzlelabItem>& puzzlelab_items) {
    while (puzzlelab_next_item() != 0) {
        puzzlelab_items.emplace_back();
        puzzlelab_read(puzzlelab_items.back());
    }
    puzzlelab_items.shrink_to_fit();
}

template <class PuzzlelabType>
static PuzzlelabType puzzlelab_argument() {
    PuzzlelabType puzzlelab_value{};
    puzzlelab_next_item();
    puzzlelab_read(puzzlelab_value);
    return puzzlelab_value;
}

/// Takes any value that is no number.
struct PuzzlelabOther {
    template <class PuzzlelabType>
    PuzzlelabOther(const PuzzlelabType& /*value*/) {}
};

inline void puzzlelab_return(long long puzzlelab_number, int /*wanted*/) {
    puzzlelab_return_number(puzzlelab_number);
}

inline void puzzlelab_return(long long puzzlelab_number, bool /*wanted*/) {
    puzzlelab_return_text(puzzlelab_number != 0 ? "true" : "false");
}

inline void puzzlelab_return(PuzzlelabOther /*value*/, PUZZLELAB_RESULT /*wanted*/) {
    puzzlelab_return_text("(object)");
}

template <class... PuzzlelabTypes>
struct PuzzlelabCall {
    PuzzlelabCall(PuzzlelabTypes... puzzlelab_arguments) {
        puzzlelab_return(solution(puzzlelab_arguments...), PUZZLELAB_RESULT{});
    }

    // Braces read the arguments from left to right.
    static void puzzlelab_make() { PuzzlelabCall{puzzlelab_argument<PuzzlelabTypes>()...}; }
};

extern "C" void puzzlelab_call() {
    PuzzlelabCall<PUZZLELAB_PARAMETERS>::puzzlelab_make();
}
