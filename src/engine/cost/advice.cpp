#include "engine/cost/advice.hpp"

namespace puzzlelab::engine {
namespace {

Text on_input_and_output(std::string_view habit, std::string_view language) {
    if (language == "cpp") {
        return habit == "slow-input"
                   ? say("cin keeps in step with C's streams, and flushes cout before each read. Start main with ios::sync_with_stdio(false) and cin.tie(nullptr).",
                         "cin은 C 입출력과 동기화되고, 읽을 때마다 cout을 비웁니다. main 첫머리에 ios::sync_with_stdio(false)와 cin.tie(nullptr)를 넣으세요.")
                   : say("endl flushes the output each time. Write '\\n'.",
                         "endl은 매번 출력 버퍼를 비웁니다. '\\n'을 쓰세요.");
    }
    if (language == "python")
        return say("input() is slow on so many lines. Use sys.stdin.readline.",
                   "줄이 이렇게 많으면 input()은 느립니다. sys.stdin.readline을 쓰세요.");
    if (language == "javascript")
        return say(
            "Each console.log is a write of its own. Gather the lines in an array, and print them once with join.",
            "console.log는 부를 때마다 따로 출력합니다. 배열에 모았다가 join으로 한 번에 출력하세요.");
    return habit == "slow-input"
               ? say("Scanner is slow on so much input. Use a BufferedReader and a StringTokenizer.",
                     "입력이 이렇게 많으면 Scanner는 느립니다. BufferedReader와 StringTokenizer를 쓰세요.")
               : say("Each print is a write of its own. Gather the output in a StringBuilder, and print it once.",
                     "print는 부를 때마다 따로 출력합니다. StringBuilder에 모았다가 한 번에 출력하세요.");
}

}  // namespace

Text advice_on(std::string_view habit, std::string_view language, std::string_view name) {
    const auto word = [&](const char* python, const char* javascript, const char* cpp,
                          const char* jvm) {
        return language == "python"        ? python
               : language == "javascript"  ? javascript
               : language.starts_with('c') ? cpp
                                           : jvm;
    };
    const std::string quoted = "`" + printable_line(name, 40) + "`";
    const Text list =
        name.empty() ? say("a list", "리스트") : say("the list {}", "리스트 {}", quoted);
    if (habit == "list-search") {
        return say(
            "It walks through {} each time. A {} or a {} answers at once.",
            "매번 {}의 원소를 처음부터 하나씩 살펴봅니다. {} 또는 {} 자료구조는 바로 찾습니다.",
            list, word("set", "Set", "set", "HashSet"), word("dict", "Map", "map", "HashMap"));
    }
    if (habit == "list-shift") {
        const Text cure = language == "javascript"
                              ? say("For a queue, leave the items and move an index.",
                                    "큐라면 원소는 그대로 두고 인덱스만 옮기세요.")
                              : say("If that is at either end, use {}.",
                                    "양 끝에서 넣고 뺀다면 {} 자료구조를 쓰세요.",
                                    word("collections.deque", "", "std::deque", "ArrayDeque"));
        return say("Taking or inserting an item moves all the later ones in {}. {}",
                   "원소를 빼거나 끼워 넣을 때마다 {}의 뒤쪽 원소가 모두 움직입니다. {}", list,
                   cure);
    }
    if (habit == "linked-list")
        return say(
            "A LinkedList walks to the index each time. Use an iterator, or an ArrayList.",
            "LinkedList는 인덱스로 접근할 때마다 그 자리까지 하나씩 따라갑니다. 반복자나 ArrayList를 쓰세요.");
    if (habit == "string-concat") {
        const Text cure = language == "python"
                              ? say("Gather the parts in a list, and join them once.",
                                    "조각을 리스트에 모았다가 join으로 한 번에 합치세요.")
                              : say("Append with {}.", "이어 붙일 때는 {} 방식을 쓰세요.",
                                    word("", "", "+=", "StringBuilder.append"));
        return say("Each addition copies the whole string. {}",
                   "문자열을 더할 때마다 전체를 새로 복사합니다. {}", cure);
    }
    if (habit == "copy") {
        return say("It copies a container or a string on each step. ",
                   "매번 컨테이너나 문자열을 복사합니다. ") +
               (language == "cpp" ? say("Pass it by reference, or keep an index into it.",
                                        "참조(&)로 넘기거나 인덱스만 옮기세요.")
                                  : say("Change it in place, or keep an index into it.",
                                        "복사하지 말고 그 자리에서 고치거나 인덱스만 옮기세요."));
    }
    if (habit == "sort-in-loop")
        return say("It sorts again on each pass of the loop. Sort once, or keep a heap.",
                   "반복할 때마다 다시 정렬합니다. 한 번만 정렬하거나 힙을 쓰세요.");
    if (habit == "repeated-calls")
        return say(
            "{} is called with the same arguments again and again. Save each result, and look it up.",
            "{} 함수를 같은 인자로 되풀이해서 부릅니다. 결과를 저장해 두고 다시 쓰세요(메모이제이션).",
            quoted);
    return on_input_and_output(habit, language);
}

}  // namespace puzzlelab::engine
