#include "cli/json_drivers.hpp"

#include "editing/tokens.hpp"
#include "engine/build/entry_point.hpp"
#include "host/embedded.hpp"

namespace puzzlelab::cli {
namespace {

constexpr const char* in_python = R"(
def judge():
    import json, sys
    arguments = [json.loads(line) for line in sys.stdin.buffer]
    sys.stdout.buffer.write(json.dumps(solution(*arguments), ensure_ascii=False).encode() + b"\n")


judge()
)";

constexpr const char* in_javascript = R"(
;(() => {
  const lines = require("fs").readFileSync(0, "utf8").trim().split("\n");
  const write = (value) =>
    Array.isArray(value) ? `[${Array.from(value, write).join(", ")}]`
    : typeof value === "string" ? JSON.stringify(value) : String(value);
  console.log(write(solution(...lines.map((line) => JSON.parse(line)))));
})();
)";

constexpr const char* java_main = R"(
class Main {
    public static void main(String[] words) throws Exception {
        byte[] input = System.in.readAllBytes();
        long lines = new String(input, "UTF-8").lines().count();
        // It need not be public, and a helper may have its name.
        var method = java.util.Arrays.stream(Solution.class.getDeclaredMethods())
            .filter(each -> each.getName().equals("solution") && each.getParameterCount() == lines)
            .min(java.util.Comparator.comparing(each -> java.lang.reflect.Modifier.isPublic(each.getModifiers()) ? 0
                : java.lang.reflect.Modifier.isPrivate(each.getModifiers()) ? 2 : 1))
            .orElseThrow(() -> new NoSuchMethodException("Solution.solution"));
        method.setAccessible(true);
        Object[] arguments = JudgeJson.read(input, method.getGenericParameterTypes());
        Object result = JudgeJson.write(new StringBuilder(), method.invoke(new Solution(), arguments));
        System.out.write((result + "\n").getBytes("UTF-8"));
        System.out.flush();
    }
}
)";

constexpr const char* in_kotlin = R"kt(
private val judgeToken = Regex(""" "(?:\\.|[^"\\])*+"|[^\[\],]+|[\[\]]""".trim())

private fun judgeRead(token: String, rest: Iterator<String>, type: Class<*>): Any {
    if (type.isArray) {
        val items = generateSequence { rest.next().takeIf { it != "]" } }
            .map { judgeRead(it, rest, type.componentType) }.toList()
        val array = java.lang.reflect.Array.newInstance(type.componentType, items.size)
        items.forEachIndexed { i, item -> java.lang.reflect.Array.set(array, i, item) }
        return array
    }
    return when (type.simpleName.lowercase()) {
        "string" -> token.substring(1, token.length - 1).replace(Regex("""\\(.)"""), "$1")
        "boolean" -> token.toBoolean()
        "long" -> token.toLong()
        "double" -> token.toDouble()
        else -> token.toInt()
    }
}

private fun judgeWrite(value: Any?): String = when {
    value is String -> "\"" + value.replace("\\", "\\\\").replace("\"", "\\\"") + "\""
    value is Iterable<*> -> value.joinToString(", ", "[", "]") { judgeWrite(it) }
    value != null && value.javaClass.isArray ->
        judgeWrite(List(java.lang.reflect.Array.getLength(value)) { java.lang.reflect.Array.get(value, it) })
    else -> value.toString()
}

fun main() {
    val method = Solution::class.java.methods.first { it.name == "solution" }
    val arguments = System.`in`.reader().readLines().zip(method.parameterTypes) { line, type ->
        val tokens = judgeToken.findAll(line).map { it.value }.iterator()
        judgeRead(tokens.next(), tokens, type)
    }
    System.out.write((judgeWrite(method.invoke(Solution(), *arguments.toTypedArray())) + "\n").toByteArray())
    System.out.flush()
}
)kt";

/// Our own wrapper's class. Below a solution it can have no imports, so their names are spelled
/// out.
std::string in_java() {
    const editing::Code code(host::embedded("Json.java"), "java");
    std::map<std::string_view, std::string_view> spellings{{"Json", "JudgeJson"}};
    int next = 0;
    for (int start = 0; code[start].is("package import"); start = ++next) {
        while (!code[next].is(";")) ++next;
        spellings.emplace(code[next - 1].text, code.text(start + 1, next - 1));
    }
    const auto spelled_out = [&](int index) {
        const std::string_view name = code[index].text;
        return std::string(spellings.contains(name) ? spellings[name] : name);
    };
    return code.respelled(spelled_out, next) + java_main;
}

/// Our own wrapper again.
std::string in_c_family(const Problem& problem, const std::string& language) {
    std::string text = "\n#undef int\n#define PUZZLELAB_DESCRIPTOR 1\n";
    for (const std::string& macro : engine::call_macros(problem, code_language(language)))
        text += "#define " + macro.substr(2).replace(macro.find('=') - 2, 1, " ") + "\n";
    text += fmt::format(fmt::runtime(language == "c" ? "{}" : "extern \"C\" {{\n{}}}\n"),
                        host::embedded("values.c"));
    return text.append(host::embedded("call." + language)) +
           "\nint main() {\n    puzzlelab_call();\n    puzzlelab_write(\"\\n\");\n}\n";
}

}  // namespace

std::map<std::string, std::string> json_drivers_for(const Problem& problem, Language language) {
    const Text format = say(
        "Each line is an argument of solution(), as JSON. Print what it returns as JSON, with a space after each comma.\n\n"
        "To submit a solution(), remove its test code, and paste the driver of its language below it.\nIn Java, class Solution must not be public.\n",
        "한 줄에 하나씩 solution()의 인자가 JSON으로 주어집니다. 반환값을 JSON으로 출력하되 쉼표 뒤에는 공백을 넣으세요.\n\n"
        "solution()을 제출하려면 테스트 코드를 지우고, 같은 언어의 driver 파일 내용을 풀이 아래에 붙여 넣으세요.\nJava에서는 Solution 클래스에 public을 붙이지 마세요.\n");
    std::map<std::string, std::string> files{{"input-format.txt", format.in(language)},
                                             {"driver.py", in_python},
                                             {"driver.js", in_javascript},
                                             {"driver.java", in_java()},
                                             {"driver.kt", in_kotlin},
                                             {"driver.cpp", in_c_family(problem, "cpp")}};
    // An array from C has no length, and a driver has no answer to take it from.
    const std::optional<Type>& result = problem.function->result;
    if (result && result->kind != Type::list) files["driver.c"] = in_c_family(problem, "c");
    return files;
}

}  // namespace puzzlelab::cli
