#include "shelf/values.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <sstream>

#include "core/error.hpp"
#include "engine/build/entry_point.hpp"

namespace puzzlelab::shelf {
namespace {

using nlohmann::json;

template <class Item>
Type type_for(const Item& /*item*/) {
    if constexpr (std::is_same_v<Item, std::string>) {
        return {Type::string};
    } else if constexpr (std::is_integral_v<Item>) {
        return {std::is_same_v<Item, bool>  ? Type::boolean
                : std::is_same_v<Item, int> ? Type::integer
                                            : Type::long_integer};
    } else {
        return type_for(typename Item::value_type{}).listed();
    }
}

template <class Item>
void write_item(std::string& out, const Item& item, std::string_view comma) {
    if constexpr (std::is_same_v<Item, std::string>) {
        const bool is_plain = std::ranges::none_of(
            item, [](unsigned char byte) { return byte < ' ' || byte == '"' || byte == '\\'; });
        out += is_plain ? '"' + item + '"' : json(item).dump();
    } else if constexpr (std::is_integral_v<Item>) {
        out += fmt::to_string(item);
    } else {
        out += '[';
        for (const auto& each : item) {
            if (&each != item.data()) out += comma;
            write_item(out, each, comma);
        }
        out += ']';
    }
}

/// False if it is of another type.
template <class Item>
bool read_item(const json& from, Item& item) {
    if constexpr (std::is_same_v<Item, std::string>) {
        return from.is_string() && (from.get_to(item), true);
    } else if constexpr (std::is_integral_v<Item>) {
        return from.is_number_integer() && from.get_to(item) == from.get<double>();
    } else {
        return from.is_array() && std::all_of(from.begin(), from.end(), [&](const json& each) {
                   return read_item(each, item.emplace_back());
               });
    }
}

bool has_more(std::istream& in) {
    while (in.peek() != EOF &&
           mentions(" \t\r\n,|", {std::string(1, static_cast<char>(in.peek()))}))
        in.get();
    return in.peek() != EOF;
}

}  // namespace

Type type_of(const Value& value) {
    return std::visit([](const auto& item) { return type_for(item); }, value);
}

std::string to_json(const Value& value, std::string_view comma) {
    std::string out;
    std::visit([&](const auto& item) { write_item(out, item, comma); }, value);
    return out;
}

Values read_values(std::string_view text, Values blanks, const Strings& names) {
    if (text.starts_with("\uFEFF")) text.remove_prefix(3);
    std::istringstream in{std::string(text)};
    const auto fault = [&](std::size_t start, const Text& wanted) {
        const std::string_view before = text.substr(0, start);
        const Text found =
            start < text.size()
                ? verbatim("'" + printable_line(trimmed(std::string(text.substr(start, 200))), 40) +
                           "'")
                : say("the end", "입력의 끝");
        return InputError(say("line {}: found {}, expected {}", "{}행: {} 대신 와야 하는 것: {}",
                              1 + std::ranges::count(before, '\n'), found, wanted));
    };
    for (std::size_t i = 0; i < blanks.size(); ++i) {
        const std::size_t start = has_more(in) ? static_cast<std::size_t>(in.tellg()) : text.size();
        json parsed;
        try {
            in >> parsed;
        } catch (const json::exception&) {
            parsed = nullptr;
        }
        if (std::visit([&](auto& item) { return read_item(parsed, item); }, blanks[i])) continue;
        throw fault(start, say("{} as JSON, of the type {}", "{} 값(JSON으로 적은 {})", names[i],
                               engine::cpp_type(type_of(blanks[i]))));
    }
    if (has_more(in)) throw fault(in.tellg(), say("the end", "입력의 끝"));
    return blanks;
}

}  // namespace puzzlelab::shelf
