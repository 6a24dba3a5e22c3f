#include "inputs/generate/generator.h"
#include "testing/fuzz.h"

namespace judge::inline inputs {
namespace {

// About how many values and characters an input has at most.
Integer count_values(const std::vector<Part>& parts, const Scope& scope) {
    constexpr Range kCounted{1, 1'000'000};
    Integer total = 0;
    for (const Part& part : parts) {
        for (const Form& form : part.forms) {
            for (const Item& item : form)
                total += item.count ? kCounted.nearest(item.count->range_in(scope).high) : 1;
        }
        if (part.kind != Part::kLine)
            total +=
                kCounted.nearest(part.count.range_in(scope).high) * count_values(part.body, scope);
    }
    return kCounted.nearest(total);
}

bool is_quick_under_cap(const Format& format, Integer cap) {
    Scope scope = format.generated_scope();
    for (VariableId id = 0; id < scope.size(); ++id) {
        if (!format.variables[id].is_size) continue;
        scope[id].high = scope[id].nearest(cap);
        if (scope[id].high > 200) return false;
    }
    return count_values(format.layout, scope) <= 2000;
}

}  // namespace
}  // namespace judge::inline inputs

// A description, and after a form feed an input.
void judge::fuzz(std::string_view input) {
    const std::string_view text = input.substr(0, input.find('\f'));
    const Format format = parse_format(text, "fuzz");
    validate_input(format, input.substr(std::min(text.size() + 1, input.size())));
    if (!is_quick_under_cap(format, 4)) return;
    require(!validate_input(format, Generator(format, 4).any(input.size()).text));
}
