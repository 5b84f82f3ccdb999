#include "shelf/shelf.hpp"

namespace puzzlelab::shelf::p81301 {

Facts facts() {
    return {.title = "digits and their names",
            .korean_title = "숫자 문자열과 영단어",
            .level = 1,
            .idea = say("Replace each digit's name with the digit, and read the number.",
                        "영단어를 숫자로 모두 바꾼 뒤 정수로 읽습니다."),
            .cost = "O(n)",
            .trap = say(
                "A name may come twice, and JavaScript's replace changes only the first.",
                "같은 영단어가 여러 번 나올 수 있는데, JavaScript의 replace는 첫 번째만 바꿉니다."),
            .parameters = {"s"},
            .examples = {R"("one4seveneight" -> 1478)", R"("23four5six7" -> 234567)",
                         R"("2three45sixseven" -> 234567)", R"("123" -> 123)"}};
}

const Strings names{"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"};

std::string in_digits(std::string s) {
    for (int digit = 0; digit < 10; ++digit) s = replaced(s, names[digit], std::to_string(digit));
    return s;
}

void limits(Bounds& in, std::string& s) {
    Strings spellings;
    for (int digit = 1; digit <= 10; ++digit)
        spellings.insert(spellings.end(), {names[digit % 10], std::to_string(digit % 10)});
    in.spell(s, [&] { in.again_and_again({1, 10}, [&] { in.either(spellings); }); });
    const std::string digits = in_digits(s);
    in.require(s, digits[0] != '0' && std::stoll(digits) <= 2'000'000'000,
               "it must stand for 1 to 2,000,000,000, with no leading zero",
               "0으로 시작하지 않는 1 이상 2,000,000,000 이하의 수여야 합니다");
}

int solution(const std::string& s) {
    return std::stoi(in_digits(s));
}

Entry entry() {
    return shelve(facts(), limits, solution);
}

}  // namespace puzzlelab::shelf::p81301
