// Calls a C++ solution, which the compiler has just read through -include. PUZZLELAB_PARAMETERS and
// PUZZLELAB_RESULT name the types, if the problem knows them. Only <vector> comes in here: another
// header could clash with the solution's names, and its macros are why ours are so long.
#undef int  // Of `#define int long long`.
#undef double
#include <vector>

extern "C" {  // In values.c.
void puzzlelab_require(int);
int puzzlelab_next_argument();
void puzzlelab_open_list();
int puzzlelab_next_item();
int puzzlelab_read_boolean();
long long puzzlelab_read_integer();
double puzzlelab_read_real();
void puzzlelab_open_string();
int puzzlelab_next_byte();
void puzzlelab_write(const char*);
void puzzlelab_write_integer(long long);
void puzzlelab_write_real(double);
void puzzlelab_write_string(const char*, std::size_t);
}

template <class PuzzlelabTrait>
using PuzzlelabIf = typename std::enable_if<PuzzlelabTrait::value>::type;

inline void puzzlelab_read(bool& puzzlelab_value) {
    puzzlelab_value = puzzlelab_read_boolean() != 0;
}

template <class PuzzlelabType>
PuzzlelabIf<std::is_integral<PuzzlelabType>> puzzlelab_read(PuzzlelabType& puzzlelab_value) {
    const long long puzzlelab_number = puzzlelab_read_integer();
    puzzlelab_value = static_cast<PuzzlelabType>(puzzlelab_number);
    puzzlelab_require(static_cast<long long>(puzzlelab_value) == puzzlelab_number);
}

template <class PuzzlelabType>
PuzzlelabIf<std::is_floating_point<PuzzlelabType>> puzzlelab_read(PuzzlelabType& puzzlelab_value) {
    puzzlelab_value = puzzlelab_read_real();
}

template <class PuzzlelabString>
auto puzzlelab_read(PuzzlelabString& puzzlelab_value) -> decltype(void(puzzlelab_value.c_str())) {
    puzzlelab_open_string();
    for (int puzzlelab_byte = 0; (puzzlelab_byte = puzzlelab_next_byte()) >= 0;) {
        puzzlelab_value += static_cast<char>(puzzlelab_byte);
    }
}

template <class PuzzlelabItem>
void puzzlelab_read(std::vector<PuzzlelabItem>& puzzlelab_items) {
    for (puzzlelab_open_list(); puzzlelab_next_item() != 0;) {
        PuzzlelabItem puzzlelab_item{};
        puzzlelab_read(puzzlelab_item);
        puzzlelab_items.push_back(puzzlelab_item);
    }
    puzzlelab_items.shrink_to_fit();  // So that the sanitizer sees a read past the end.
}

template <class PuzzlelabType>
PuzzlelabType puzzlelab_argument() {
    PuzzlelabType puzzlelab_value{};
    puzzlelab_require(puzzlelab_next_argument());
    puzzlelab_read(puzzlelab_value);
    return puzzlelab_value;
}

/// Takes any value that JSON cannot hold.
struct PuzzlelabOther {
    template <class PuzzlelabType>
    PuzzlelabOther(const PuzzlelabType& /*value*/) {}
};

inline void puzzlelab_return(PuzzlelabOther /*value*/) {
    puzzlelab_write("(object)");
}

template <class PuzzlelabType>
PuzzlelabIf<std::is_arithmetic<PuzzlelabType>> puzzlelab_return(PuzzlelabType puzzlelab_value) {
#ifdef PUZZLELAB_RESULT
    using PuzzlelabWanted = PUZZLELAB_RESULT;  // The judge's own call would convert it.
#else
    using PuzzlelabWanted = PuzzlelabType;
#endif
    if (std::is_same<PuzzlelabWanted, bool>::value) {
        puzzlelab_write(puzzlelab_value ? "true" : "false");
    } else if (std::is_floating_point<PuzzlelabWanted>::value) {
        puzzlelab_write_real(puzzlelab_value);
    } else {
        puzzlelab_write_integer(puzzlelab_value);
    }
}

template <class PuzzlelabString>
auto puzzlelab_return(const PuzzlelabString& puzzlelab_value)
    -> decltype(void(puzzlelab_value.c_str())) {
    puzzlelab_write_string(puzzlelab_value.c_str(), puzzlelab_value.length());
}

template <class PuzzlelabItem>
void puzzlelab_return(const std::vector<PuzzlelabItem>& puzzlelab_items) {
    const char* puzzlelab_separator = "";
    puzzlelab_write("[");
    for (const PuzzlelabItem& puzzlelab_item : puzzlelab_items) {
        puzzlelab_write(puzzlelab_separator);
        puzzlelab_return(puzzlelab_item);
        puzzlelab_separator = ", ";
    }
    puzzlelab_write("]");
}

template <class... PuzzlelabTypes>
struct PuzzlelabCall {
    PuzzlelabCall(PuzzlelabTypes... puzzlelab_arguments) {
        puzzlelab_require(puzzlelab_next_argument() == 0);
        puzzlelab_return(solution(puzzlelab_arguments...));
    }

    // Braces read the arguments from left to right.
    static void puzzlelab_make() { PuzzlelabCall{puzzlelab_argument<PuzzlelabTypes>()...}; }
};

template <class PuzzlelabResult, class... PuzzlelabTypes>
PuzzlelabCall<typename std::decay<PuzzlelabTypes>::type...> puzzlelab_as_declared(
    PuzzlelabResult (*)(PuzzlelabTypes...));

extern "C" void puzzlelab_call() {
#ifdef PUZZLELAB_PARAMETERS
    PuzzlelabCall<PUZZLELAB_PARAMETERS>::puzzlelab_make();
#else
    decltype(puzzlelab_as_declared(solution))::puzzlelab_make();
#endif
}
