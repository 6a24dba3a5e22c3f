#include "statement/draft/steps.h"

namespace judge::inline statement {
namespace {

// A name that the statement bounds, and that is in no line.
struct Unplaced {
    std::string name;
    std::string rule;
    bool has_index = false;
    bool has_length = false;
};

// In the order in which the statement bounds them.
std::vector<Unplaced> unplaced_names(const Layout& layout, const StatedInput& stated) {
    std::vector<Claim> claims = stated.claims;
    for (const StatedSubtask& subtask : stated.subtasks) append(claims, subtask.claims);
    Strings taken = layout.names();
    append(taken, {"i", "j"});
    std::vector<Unplaced> unplaced;
    move_to_front(claims, [](const Claim& claim) { return claim.strength == Claim::kPromise; });
    for (const Claim& claim : claims) {
        for (const std::string& mention : mentions_in(claim.rule)) {
            const std::string name = name_from(mention, true);
            if (resolve_mention(mention, taken) || has(taken, name + '1')) continue;
            taken.push_back(name);
            unplaced.push_back({name, claim.rule, name != name_from(mention, false),
                                contains(claim.rule, "|@" + mention + '|')});
        }
    }
    return unplaced;
}

std::string usual_name(const SampleValues& values, const Layout& layout, const Strings& taken) {
    const std::string& name = values.field.name;
    std::string_view letters = layout.is_repeated(name) ? "xyzwuv" : "kabcdxyz";
    if (name == layout.names()[0] && !layout.is_repeated(name)) letters = "n";
    if (values.is_string) letters = "stp";
    if (!values.field.length.empty()) letters = "abcd";
    if (layout.is_count(name))
        letters =
            layout.loop && layout.loop->has_cases && layout.loop->count == name ? "t" : "nmqk";
    for (int round = 1;; ++round) {
        for (const char letter : letters) {
            std::string usual = letter + (round == 1 ? "" : std::to_string(round));
            if (!resolve_mention(usual, taken)) return usual;
        }
    }
}

// The n of "a string of length n" may be in no line. It is then the length of the only string.
void name_the_length(const std::vector<SampleValues>& all, const Layout& layout,
                     StatedInput& stated) {
    if (std::ranges::count_if(all, &SampleValues::is_string) != 1) return;
    const std::string& string = std::ranges::find_if(all, &SampleValues::is_string)->field.name;
    for (const Unplaced& length : unplaced_names(layout, stated)) {
        if (lower(length.name) != "n" || length.has_index) continue;
        const Regex mention('@' + length.name + "\\b");
        std::erase_if(stated.claims, [&](const Claim& claim) {
            return claim.rule == "|{text}| = @" + length.name;
        });
        for (Claim& claim : stated.claims)
            claim.rule = join(mention.split(claim.rule), "|@" + string + '|');
    }
}

}  // namespace

bool name_values(Layout& layout, StatedInput& stated, const std::vector<Sample>& samples) {
    std::vector<Unplaced> unplaced = unplaced_names(layout, stated);
    Strings taken = layout.names();
    append(taken, map_to(unplaced, &Unplaced::name));
    std::vector<SampleValues> unnamed = values_in(samples, layout);
    std::erase_if(unnamed, [](const SampleValues& values) { return values.field.is_named(); });
    const auto may_name = [&](const Unplaced& name, const SampleValues& values) {
        if (values.is_string) return name.has_length;
        return name.has_index ? layout.is_repeated(values.field.name) : values.field.length.empty();
    };
    std::map<std::string, std::string> names;
    bool is_sure = true;
    for (const SampleValues& values : unnamed) {
        std::vector<Unplaced> fitting =
            filter(unplaced, [&](const Unplaced& name) { return may_name(name, values); });
        if (layout.is_repeated(values.field.name))
            move_to_front(fitting, std::mem_fn(&Unplaced::has_index));
        const std::string name =
            fitting.empty() ? usual_name(values, layout, taken) : fitting[0].name;
        if (!fitting.empty()) {
            // Among names that have the same bounds, a swap does no harm.
            const auto rivals = std::ranges::count_if(unnamed, [&](const SampleValues& other) {
                return !names.contains(other.field.name) && may_name(fitting[0], other);
            });
            is_sure &= rivals == std::ranges::count(fitting, fitting[0].rule, &Unplaced::rule) &&
                       rivals == std::ssize(fitting);
        }
        taken.push_back(names[values.field.name] = name);
        std::erase_if(unplaced, [&](const Unplaced& each) { return each.name == name; });
    }
    layout.rename(names);
    for (Claim& claim : stated.claims) {
        for (Strings& subjects : claim.subjects)
            subjects =
                map_to(subjects, [&](const std::string& name) { return with_names(name, names); });
    }
    name_the_length(values_in(samples, layout), layout, stated);
    return is_sure;
}

}  // namespace judge::inline statement
