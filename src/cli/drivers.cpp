#include "cli/drivers.hpp"

#include <fmt/ranges.h>

namespace puzzlelab::cli {
namespace {

/// `size`, `list` and `grid` are for each parameter, where @ is its name. In `frame`, @ is those
/// lines, $ the arguments, and <%> the result's type.
struct Dialect {
    const char* file;
    const char* frame;
    const char* size;
    const char* list;
    const char* grid;
};

constexpr std::array dialects{
    Dialect{"driver.py", R"(
def judge():
    import json, sys
    numbers = map(int, sys.stdin.read().split())
@    print(json.dumps(solution($)))


judge()
)",
            "    @_size = next(numbers)\n", "    @ = [next(numbers) for _ in range(@_size)]\n",
            "    @ = [[next(numbers) for _ in range(@_size)] for _ in range(@_size)]\n"},
    Dialect{"driver.js", R"(
;(() => {
  const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).values();
  const next = () => Number(numbers.next().value);
  const listOf = (length, item) => Array.from({ length }, item);
@  console.log(String(solution($)));
})();
)",
            "  const @Size = next();\n", "  const @ = listOf(@Size, next);\n",
            "  const @ = listOf(@Size, () => listOf(@Size, next));\n"},
    Dialect{
        "driver.cpp", R"(
#include <cstdio>
#include <vector>

static int judge_next() {
    int number = 0;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

static void judge_print(bool answer) { std::puts(answer ? "true" : "false"); }
static void judge_print(int answer) { std::printf("%d\n", answer); }

int main() {
@    judge_print(static_cast<%>(solution($)));
}
)",
        "    const int @_size = judge_next();\n",
        "    std::vector<int> @(@_size);\n    for (int& item : @) item = judge_next();\n",
        "    std::vector<std::vector<int>> @(@_size, std::vector<int>(@_size));\n    for (auto& row : @)\n        for (int& item : row) item = judge_next();\n"},
    Dialect{
        "driver.c", R"(
#include <stdio.h>
#include <stdlib.h>

int main(void) {
@    printf("%d\n", solution($, $_len));
    return 0;
}
)",
        "    size_t @_len = 0;\n    if (scanf(\"%zu\", &@_len) != 1) return 1;\n",
        "    int* @ = malloc(@_len * sizeof(int));\n    for (size_t i = 0; i < @_len; i++)\n        if (scanf(\"%d\", &@[i]) != 1) return 1;\n",
        nullptr},
    Dialect{
        "driver.java", R"(
class Main {
    public static void main(String[] arguments) throws Exception {
        java.util.Scanner in = new java.util.Scanner(System.in);
@        System.out.println(new Solution().solution($));
    }
}
)",
        "        int @Size = in.nextInt();\n",
        "        int[] @ = new int[@Size];\n        java.util.Arrays.setAll(@, i -> in.nextInt());\n",
        "        int[][] @ = new int[@Size][@Size];\n        for (int[] row : @) java.util.Arrays.setAll(row, i -> in.nextInt());\n"},
    Dialect{"driver.kt", R"(
fun main() {
    val numbers = java.util.Scanner(System.`in`)
@    println(Solution().solution($))
}
)",
            "    val @Size = numbers.nextInt()\n",
            "    val @ = IntArray(@Size) { numbers.nextInt() }\n",
            "    val @ = Array(@Size) { IntArray(@Size) { numbers.nextInt() } }\n"}};

bool is_grid(const Function::Parameter& parameter) {
    return parameter.type.item->kind == Type::list;
}

/// Empty if the language cannot take these parameters.
std::string driver_in(const Dialect& dialect, const Function& function) {
    std::string sizes;
    std::string values;
    std::vector<std::string> names;
    for (const Function::Parameter& parameter : function.parameters) {
        const char* const value = is_grid(parameter) ? dialect.grid : dialect.list;
        if (value == nullptr) return "";
        sizes += replaced(dialect.size, "@", parameter.name);
        values += replaced(value, "@", parameter.name);
        names.push_back(parameter.name);
    }
    const std::string typed =
        replaced(dialect.frame, "<%>", function.result->kind == Type::boolean ? "<bool>" : "<int>");
    return replaced(replaced(typed, "@", sizes + values), "$",
                    fmt::format("{}", fmt::join(names, ", ")));
}

Text format_of(const Function& function) {
    std::vector<std::string> names;
    Text rest;
    for (const Function::Parameter& parameter : function.parameters) {
        names.push_back(parameter.name);
        rest += is_grid(parameter)
                    ? say("Then come the rows of {}, one a line.\n",
                          "이어서 {}의 각 행이 한 줄씩 주어집니다.\n", parameter.name)
                    : say("Then comes {}, on one line.\n", "이어서 {}의 값이 한 줄에 주어집니다.\n",
                          parameter.name);
    }
    return say("The first line has the length of: {}.\n", "첫째 줄에 {}의 길이가 주어집니다.\n",
               fmt::format("{}", fmt::join(names, ", "))) +
           rest +
           say("Numbers are parted by spaces. Print what solution() returns; true and false are in lower case.\n\n"
               "To submit a solution(), remove its test code, and paste the driver of its language below it.\nIn Java, class Solution must not be public.\n",
               "수는 공백으로 구분됩니다. solution()의 반환값을 출력하세요. true와 false는 소문자로 씁니다.\n\n"
               "solution()을 제출하려면 테스트 코드를 지우고, 같은 언어의 driver 파일 내용을 풀이 아래에 붙여 넣으세요.\nJava에서는 Solution 클래스에 public을 붙이지 마세요.\n");
}

}  // namespace

std::map<std::string, std::string> drivers_for(const Problem& problem, Language language) {
    std::map<std::string, std::string> files{
        {"input-format.txt", format_of(*problem.function).in(language)}};
    for (const Dialect& dialect : dialects) {
        if (std::string driver = driver_in(dialect, *problem.function); !driver.empty())
            files[dialect.file] = std::move(driver);
    }
    return files;
}

}  // namespace puzzlelab::cli
