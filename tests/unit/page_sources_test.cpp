// How a source is changed before the page builds it.
#include <gtest/gtest.h>

#include "core/text.hpp"
#include "editing/java.hpp"
#include "editing/roomy.hpp"
#include "editing/wide_long.hpp"

namespace puzzlelab::editing {
namespace {

std::string stoppable(const std::string& source) {
    return replaced(stoppable_java(source), "if(--puzzlelab.Page.steps<0&&puzzlelab.Page.look());",
                    "@");
}

TEST(StoppableJava, CountsEachLoopAndMethod) {
    EXPECT_EQ(stoppable("public class A { public int f() { while (true) { g(); } } }"),
              " class A { public int f() {@ while (true) {@ g(); } } }");
    EXPECT_EQ(stoppable("void f() { for (;;) for (int x : a) System.exit(x); }"),
              "void f() {@ for (;;) @else for (int x : a) @else puzzlelab.Page.exit(x); }");
    EXPECT_EQ(stoppable("void f() { do { i++; } while (i < 3); }"),
              "void f() {@ do {@ i++; } while (i < 3); }");
}

TEST(StoppableJava, LeavesWhatTakesNoStatement) {
    for (const std::string source :
         {"class A { A() { this(1); } }", "record P(int x) { }", "enum E { A(1) { }, B(2) { } }"})
        EXPECT_EQ(stoppable(source), source);
}

TEST(StoppableJava, CountsTheFirstMethodOfAClass) {
    EXPECT_EQ(stoppable("class A { int f() { return f(); } }"),
              "class A { int f() {@ return f(); } }");
}

std::string roomy(const std::string& source) {
    const std::string text = roomy_cpp({source, "cpp"}).value_or("#line 1\nnone");
    return replaced(replaced(text.substr(text.find("#line 1\n") + 8),
                             "puzzlelab_room::call([&]()->decltype(auto){return ", "<"),
                    ";})", ">");
}

TEST(RoomyCpp, WrapsEachCallThatAFunctionMakesOfItself) {
    EXPECT_EQ(roomy("int f(int n) { return f(f(n - 1)) + g(n); } int g(int n) { return f(n); }"),
              "int f(int n) { return <f(<f(n - 1)>)> + g(n); } int g(int n) { return f(n); }");
    EXPECT_EQ(roomy("void g() { function<void(int)> go = [&](int n) -> void { go(n); }; go(1); }"),
              "void g() { function<void(int)> go = [&](int n) -> void { <go(n)>; }; go(1); }");
}

TEST(RoomyCpp, LeavesANamesakeOfAnotherObjectOrNamespace) {
    EXPECT_EQ(roomy("int find(int n) { return a.find(n) + b->find(n) + std::find(n); }"), "none");
}

TEST(WideLong, WidensTypesLiteralsAndFormats) {
    const std::string source =
        R"(unsigned long a = 1L << 40; long long b = LONG_MAX; long double c = long(2ll); printf("%ld");)";
    EXPECT_EQ(
        with_wide_long({source, "cpp"}),
        R"(unsigned long long a = 1LL << 40; long long b = LLONG_MAX; long double c = std::int64_t(2ll); printf("%lld");)");
}

TEST(WideLong, FindsASizeAmongWideNumbers) {
    const auto line_in = [](const std::string& source) {
        return line_that_widens_a_size({source, "cpp"}).value_or(0);
    };
    EXPECT_EQ(line_in("long long at;\nwhile ((at = s.find(w)) != -1) {}"), 2);
    EXPECT_EQ(line_in("using ll = long long;\n\nll last = v.size() - 1;"), 3);
    EXPECT_EQ(line_in("long long sum = 0; int last = v.size() - 1; sum += v.size();"), 0);
    EXPECT_EQ(line_in("long long key; if (m.find(key) != m.end()) {}"), 0);
}

}  // namespace
}  // namespace puzzlelab::editing
