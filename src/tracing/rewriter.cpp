#include "tracing/rewriter.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "editing/insertions.hpp"

namespace puzzlelab::tracing {

Rewriter::Rewriter(const editing::Code& code, Detail detail)
    : code_(code),
      detail_(detail),
      is_cpp_(code.language() == "cpp"),
      is_script_(code.language() == "javascript"),
      recorder_(is_cpp_      ? "puzzlelab_trace::"
                : is_script_ ? "puzzlelabTrace()."
                             : "PuzzlelabTrace.") {}

std::string Rewriter::rewritten(bool is_program) {
    function_.is_stepped = is_program;
    if (is_script_) {
        statements(0, code_.size());
    } else {
        members(0, code_.size(), "");
    }
    std::string source(code_.source());
    for (const int token : dropped_tokens_)
        source.replace(code_.start(token), code_[token].text.size(), code_[token].text.size(), ' ');
    return editing::with_insertions(source, insertions_);
}

void Rewriter::put_before(int token, const std::string& text) {
    if (token < code_.size()) insertions_.emplace(code_.start(token), text);
}

void Rewriter::put_after(int token, const std::string& text) {
    if (token < code_.size()) insertions_.emplace(code_.end(token), text);
}

void Rewriter::declare(const std::vector<Declared>& names, int owner) {
    for (const Declared& each : names) scope_.push_back({each, owner});
}

/// A variable that was declared without a value is left alone until a statement names it.
void Rewriter::reveal_mentioned(int first, int end) {
    for (int i = first; i < end; ++i) {
        const auto found =
            std::ranges::find(scope_.rbegin(), scope_.rend(), code_[i].text, &Variable::name);
        if (found == scope_.rend() || found->has_value || code_[i - 1].is(". ->")) continue;
        Variable revealed = *found;
        revealed.has_value = true;
        scope_.push_back(revealed);
    }
}

std::string Rewriter::step_call(const char* event, int token) const {
    if (detail_ == lines_only) return fmt::format("{}at({})", recorder_, code_[token].line);
    std::set<std::string_view> shadowed;
    std::string names;
    std::string values;
    for (std::size_t i = scope_.size(); i-- > 0;) {
        const Variable& each = scope_[i];
        if (!shadowed.insert(each.name).second || !each.has_value) continue;
        names.insert(0, fmt::format("{} {},", each.owner, each.name));
        const char* const lead = is_script_ ? "()=>" : is_cpp_ && each.name == "this" ? "*" : "";
        values.insert(0, fmt::format(",{}{}", lead, each.name));
    }
    return fmt::format(R"({}step("{} {}","{}"{}{}))", recorder_, event, code_[token].line, names,
                       is_cpp_ || is_script_ ? "" : ",0", values);
}

std::string Rewriter::step_statement(int token, const char* event) const {
    return function_.is_stepped ? step_call(event, token) + ";" : "";
}

/// What follows an expression that has been put in a variable in place of being returned.
std::string Rewriter::with_result(int token) const {
    return fmt::format("{}{}{}result(puzzlelab_result);return puzzlelab_result;",
                       is_script_ ? ";" : "", step_statement(token), recorder_);
}

void Rewriter::declare_parameters(int parameters, int owner) {
    declare(code_[parameters].is("(") ? declared_as_parameters(code_, parameters)
                                      : std::vector<Declared>{{code_[parameters].text}},
            owner);
}

void Rewriter::define(const Definition& definition) {
    const auto& [name, parameters, first, last, result_type, has_this] = definition;
    const std::vector<Variable> outer_scope = scope_;
    const Function outer = std::exchange(function_, {first, result_type});
    if (has_this) declare({{"this"}}, first);
    declare_parameters(parameters, first);

    const std::string call = fmt::format("\"call {} {}\"", first, name);
    const std::string start =
        (is_cpp_ ? fmt::format("puzzlelab_trace::Call puzzlelab_call({});", call)
                 : fmt::format("{}tell({});try{{", recorder_, call)) +
        step_statement(parameters);
    const std::string end =
        is_cpp_
            ? ""
            : fmt::format(
                  R"(}}catch({1}puzzlelab_error){{{0}tell("thrown");throw puzzlelab_error;}}finally{{{0}tell("exit");}})",
                  recorder_, is_script_ ? "" : "Throwable ");
    if (code_[first].is("{")) {
        put_after(first, start);
        statements(first + 1, last);
        put_before(last, end);
    } else {
        put_before(first, "{" + start + "const puzzlelab_result=");
        inner_functions(first, last + 1);
        put_after(last, with_result(first) + end + "}");
    }
    function_ = outer;
    scope_ = outer_scope;
}

}  // namespace puzzlelab::tracing
