#include "browser/mixups.hpp"

#include <algorithm>

#include "browser/verbs.hpp"
#include "editing/outline.hpp"
#include "engine/build/entry_point.hpp"
#include "engine/run/wrong_type.hpp"
#include "engine/search/cases.hpp"

namespace puzzlelab::browser {
namespace {

/// A type is its words run together, as in "longlong".
struct Signature {
    std::vector<std::string> names;
    std::size_t required = 0;  ///< How many of them have no default.
    bool takes_the_rest = false;
    engine::TypeName type_name = nullptr;  ///< Null in a language that declares no types.
    std::string types;                     ///< Of the required ones, joined by commas.
    std::string result;

    [[nodiscard]] bool can_take(const Function& call) const {
        const std::size_t count = call.parameters.size();
        return required <= count && (count <= names.size() || takes_the_rest);
    }
};

std::string type_in(const editing::Code& code, int first, int end) {
    std::string type;
    for (int i = first; i < end; ++i) {
        if (!code[i].is("const final & std :: public static")) type += code[i].text;
    }
    return type;
}

Signature signature_of(const editing::Code& code, const editing::Block& function) {
    const std::string& language = code.language();
    Signature signature;
    if (language == "java") signature.type_name = engine::java_type;
    if (language == "cpp") signature.type_name = engine::cpp_type;
    for (const auto& [first, name, kind] : editing::parameters_of(code, function)) {
        const std::string_view word = code[name].text;
        // C has the sizes of a list beside it.
        if (language == "c" &&
            (word.ends_with("_len") || word.ends_with("_rows") || word.ends_with("_cols")))
            continue;
        if (kind == editing::Parameter::takes_the_rest) {
            signature.takes_the_rest = true;
            break;
        }
        signature.names.emplace_back(word);
        if (kind == editing::Parameter::required)
            signature.types += (signature.required++ == 0 ? "" : ",") + type_in(code, first, name);
    }
    int first = function.head;
    while (code[first - 1].line == code[first].line && !code[first - 1].is("; { }")) --first;
    signature.result = type_in(code, first, function.head);
    return signature;
}

std::vector<Signature> signatures_in(const engine::Source& source) {
    const editing::Code code(source.text, source.language->id);
    std::vector<Signature> signatures;
    for (const editing::Block& block : editing::solutions_in(code))
        signatures.push_back(signature_of(code, block));
    return signatures;
}

bool has_names(const Problem& problem, const Signature& signature) {
    const auto& parameters = problem.function->parameters;
    return signature.can_take(*problem.function) &&
           std::ranges::mismatch(parameters, signature.names, {}, &Function::Parameter::name).in1 ==
               parameters.end();
}

bool has_types(const Problem& problem, const Signature& signature) {
    const engine::TypeName name = signature.type_name;
    return name != nullptr &&
           replaced(engine::parameter_types(*problem.function, name), " ", "") == signature.types &&
           replaced(name(*problem.function->result), " ", "") == signature.result;
}

std::vector<const Problem*> best_fits(const std::vector<Signature>& signatures) {
    std::vector<const Problem*> found;
    int best = 1;
    for (const Problem& problem : built_in_problems()) {
        if (!problem.function) continue;
        int fit = 0;
        for (const Signature& each : signatures)
            fit = std::max(fit,
                           (has_names(problem, each) ? 2 : 0) + (has_types(problem, each) ? 1 : 0));
        if (fit > best) found.clear();
        best = std::max(best, fit);
        if (fit == best) found.push_back(&problem);
    }
    return found;
}

std::vector<std::string> ids_of(const std::vector<const Problem*>& problems) {
    std::vector<std::string> ids(problems.size());
    std::ranges::transform(problems, ids.begin(), &Problem::id);
    return ids;
}

}  // namespace

std::vector<std::string> problems_that_fit(const engine::Source& source) {
    return ids_of(best_fits(signatures_in(source)));
}

std::optional<Mixup> find_mixup(const Problem& problem, const engine::Report& report) {
    constexpr std::size_t most_by_luck = 2;
    if (report.verdict == Verdict::pass || report.cost || report.cases > most_by_luck + 1)
        return std::nullopt;
    const std::vector<Signature> signatures = signatures_in(report.source);
    if (signatures.empty()) return std::nullopt;
    const engine::Outcome outcome = report.counterexample.value_or(engine::Trial{}).outcome;
    std::vector<const Problem*> meant = best_fits(signatures);
    if (!problem.function) {
        const bool has_no_main =
            report.verdict == Verdict::compile_error && report.compiler_log.empty();
        if (outcome.flaw != engine::Outcome::missing && !has_no_main) return std::nullopt;
        return Mixup{ids_of(meant), true};
    }

    const bool has_other_result = outcome.flaw == engine::Outcome::wrong_type;
    const bool is_among_them = std::erase(meant, &problem_named(problem.id)) > 0;
    std::erase_if(meant, [&](const Problem* other) {
        // Where the signature fits both, only the result can tell them apart.
        return is_among_them && !outcome.answer.empty() &&
               !engine::remark_on_type(outcome.answer,
                                       other->jury.answer(engine::first_example(*other)),
                                       *report.source.language)
                    .empty();
    });
    const auto can_be_called = [&](const Signature& each) {
        return each.can_take(*problem.function);
    };
    if (std::ranges::none_of(signatures, can_be_called)) return Mixup{ids_of(meant), true};
    if (is_among_them && (!has_other_result || meant.empty())) return std::nullopt;
    if (meant.empty() && !has_other_result) return std::nullopt;
    // Names alone prove little, as people rename parameters.
    return Mixup{ids_of(meant), !is_among_them && !meant.empty() &&
                                    (has_other_result || report.verdict != Verdict::wrong_answer)};
}

}  // namespace puzzlelab::browser
