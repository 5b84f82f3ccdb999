// Lets a C++ function call itself deeper than one of the browser's stacks allows. editing/roomy.hpp
// sends its calls here, and native-worker.ts has the other side.
namespace puzzlelab_room {

using Work = void (*)(void*);

__attribute__((import_module("page"), import_name("on_new_stack"))) void on_new_stack(Work, void*);
__attribute__((import_module("page"), import_name("out_of_stack"))) void out_of_stack();

/// The page calls this on the new stack.
__attribute__((export_name("puzzlelab_resume"))) void resume(Work work, void* data) {
    work(data);
}

/// A stack has about 1 MB, and few functions take over 500 bytes of it.
constexpr unsigned calls_on_a_stack = 2000;

/// Arrays and objects are on a second stack, which grows down to address 0, or to ASan's shadow.
constexpr __UINTPTR_TYPE__ lowest_address = (__has_feature(address_sanitizer) ? 65 : 1) << 20;

static unsigned depth = 0;

struct Deeper {
    Deeper() { ++depth; }
    ~Deeper() { --depth; }
};

/// For a result that is made on another stack, and may have no default.
template <class Result>
union Place {
    Place() {}
    explicit Place(Result&& made) : result(static_cast<Result&&>(made)) {}
    ~Place() { result.~Result(); }
    static void* operator new(__SIZE_TYPE__ /*bytes*/, Place* place) { return place; }

    Result result;
};

template <class Call>
void run_on_new_stack(Call call) {
    on_new_stack([](void* data) { (*static_cast<Call*>(data))(); }, &call);
}

template <class Call, class Result = decltype((*static_cast<Call*>(nullptr))())>
Result call(Call call) {
    const Deeper deeper;
    if (reinterpret_cast<__UINTPTR_TYPE__>(__builtin_frame_address(0)) < lowest_address)
        out_of_stack();
    if (depth % calls_on_a_stack != 0) return call();
    if constexpr (__is_void(Result)) {
        run_on_new_stack(call);
    } else {
        Place<Result> place;
        run_on_new_stack([&] { new (&place) Place<Result>(call()); });
        return static_cast<Result&&>(place.result);
    }
}

}  // namespace puzzlelab_room
