#include "problem/config/settings.h"

namespace judge::inline problem {
namespace {

void require_protocol(const std::string& name) {
    if (has(checker_protocols(), name)) return;
    fail("unknown protocol \"{}\"; {}", name, suggest(name, checker_protocols()));
}

void require_file_name(const std::string& name) {
    if (name.empty() || contains(name, "/")) fail("give a plain file name, like sum.in");
}

// How one setting is written. Its flag is its name with dashes.
struct SettingKey {
    template <typename... T>
    using Field = std::variant<std::optional<T> Settings::*..., Strings Settings::*>;

    const char* name;
    Field<Duration, Bytes, Choice, std::string, bool, fs::path> field;
    SettingReach reach;
    void (*validate)(const std::string&) = nullptr;
};

constexpr SettingKey kSettingKeys[] = {
    {"site", &Settings::site, SettingReach::kProblem},
    {"flags", &Settings::flags, SettingReach::kProblem},
    {"compiler", &Settings::compiler, SettingReach::kFlag},
    {"time_limit", &Settings::time_limit, SettingReach::kSite},
    {"memory_limit", &Settings::memory_limit, SettingReach::kSite},
    {"output_limit", &Settings::output_limit, SettingReach::kSite},
    {"stack_limit", &Settings::stack_limit, SettingReach::kSite},
    {"checker", &Settings::checker, SettingReach::kSite},
    {"checker_protocol", &Settings::checker_protocol, SettingReach::kSite, require_protocol},
    {"checker_args", &Settings::checker_args, SettingReach::kProblem},
    {"ignore_case", &Settings::ignore_case, SettingReach::kSite},
    {"interactor", &Settings::interactor, SettingReach::kProblem},
    {"input_file", &Settings::input_file, SettingReach::kProblem, require_file_name},
    {"output_file", &Settings::output_file, SettingReach::kProblem, require_file_name},
    {"raw_input", &Settings::raw_input, SettingReach::kFlag},
    {"format", &Settings::format, SettingReach::kProblem},
    {"generator", &Settings::generator, SettingReach::kProblem},
    {"reference", &Settings::reference, SettingReach::kProblem},
    {"validator", &Settings::validator, SettingReach::kProblem},
};

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace

Settings Settings::over(const Settings& weaker) const {
    const Overloaded stack{[](auto& own, const auto& other) { own = own ? own : other; },
                           [](Strings& own, const Strings& other) {
                               own.insert(own.begin(), other.begin(), other.end());
                           }};
    Settings merged = *this;
    for (const SettingKey& key : kSettingKeys) {
        std::visit([&](auto field) { stack(merged.*field, weaker.*field); }, key.field);
    }
    return merged;
}

void set_from_flag(const std::string& flag, const std::string& text, Settings& settings) {
    const SettingKey* key =
        std::ranges::find(kSettingKeys, replace_all(flag, "-", "_"), &SettingKey::name);
    if (key == std::end(kSettingKeys)) throw std::logic_error(flag + " is no setting");
    if (key->validate) key->validate(text);
    const Overloaded set{[&](std::optional<Duration>& time) { time = parse_duration(text); },
                         [&](std::optional<Bytes>& size) { size = parse_size(text); },
                         [&](std::optional<Choice>& choice) { choice = {text, "--" + flag}; },
                         [&](std::optional<bool>& is_on) { is_on = true; },
                         [&](Strings& flags) {
                             append(flags, anchor_flags(split_command(text), fs::current_path()));
                         },
                         [&](auto& other) { other = text; }};
    std::visit([&](auto field) { set(settings.*field); }, key->field);
}

void read_settings(Table& table, SettingReach reach, Settings& settings) {
    for (const SettingKey& key : kSettingKeys) {
        if (key.reach < reach || !table.has_key(key.name)) continue;
        const Overloaded read{
            [&](std::optional<Choice>& choice) { choice = read_choice(table, key.name); },
            [&](std::optional<std::string>& text) {
                table.read(key.name, text);
                if (key.validate) table.blame(key.name, [&] { key.validate(*text); });
            },
            [&](Strings& flags) { flags = read_flags(table, key.name); },
            [&](auto& other) { table.read(key.name, other); }};
        std::visit([&](auto field) { read(settings.*field); }, key.field);
    }
}

std::optional<Choice> read_choice(Table& table, const std::string& key) {
    if (!table.has_key(key)) return std::nullopt;
    return Choice{table.text(key), table.place_of(key), table.folder()};
}

}  // namespace judge::inline problem
