#include "problem/config/site.h"

#include "base/pattern.h"

namespace judge::inline problem {
namespace {

void read_standards(Table tables, std::map<std::string, Standard>& standards) {
    for (const std::string& name : tables.keys()) {
        Table table = tables.table(name);
        Standard& standard = standards[name];
        standard.name = name;
        table.read("flags", standard.flags);
        table.read("gcc", standard.gcc);
        table.read("language_id", standard.language_id);
        table.reject_unknown_keys();
    }
}

void read_severities(Table& table, std::map<std::string, Severity>& severities) {
    for (const bool is_error : {false, true}) {
        std::map<std::string, std::string> evidence;
        table.read(is_error ? "errors" : "warnings", evidence);
        for (const auto& [kind, text] : evidence) severities[kind] = {is_error, text};
    }
}

void read_toolchain(Table& table, SiteToolchain& toolchain) {
    Table flags = table.table("flags");
    for (const std::string& language : flags.keys()) {
        toolchain.flags[language] = read_flags(flags, language);
        toolchain.newer_flags.erase(language);  // whoever gives the flags has settled the standard
        if (language == "cpp") toolchain.standards.clear();
    }
    table.read("gcc", toolchain.gcc);
    table.read("gcc_for_c", toolchain.gcc_for_c);
    table.read("imitates", toolchain.imitates);
    table.read("other_compiler", toolchain.other_compiler);
    table.read("default_standard", toolchain.default_standard);
    if (table.has_key("standards")) read_standards(table.table("standards"), toolchain.standards);
    table.read("java", toolchain.java);
    table.read("java_class", toolchain.java_class);
    table.read("newer_flags", toolchain.newer_flags);
    table.read("newer_words", toolchain.newer_words);
    table.read("defines", toolchain.defines);
    for (const auto& [key, bits] :
         {std::pair("word_size", &toolchain.word_size), {"long_size", &toolchain.long_size}}) {
        table.read(key, *bits);
        if (*bits != 32 && *bits != 64) table.reject(key, tr("{} must be 32 or 64", key));
    }
    table.read("libraries", toolchain.libraries);
    table.read("missing_headers", toolchain.missing_headers);
    table.read("missing_words", toolchain.missing_words);
    table.read("banned_words", toolchain.banned_words);
    table.read("source_limit", toolchain.source_limit);
    table.read("program_limit", toolchain.program_limit);
    table.read("bans_optimize_pragma", toolchain.bans_optimize_pragma);
}

void read_runtime(Table& table, SiteRuntime& runtime) {
    table.read("counts_untouched_memory", runtime.counts_untouched_memory);
    table.read("messy_input", runtime.messy_input);
    table.read("old_printf", runtime.old_printf);
    table.read("scores_each_test", runtime.scores_each_test);
    table.read("time_factor", runtime.time_factor);
    table.read("extra_time", runtime.extra_time);
    table.read("memory_factor", runtime.memory_factor);
    table.read("extra_memory", runtime.extra_memory);
    table.read("limits_total_time", runtime.limits_total_time);
    table.read("named_files", runtime.named_files);
    table.read("requires_files", runtime.requires_files);
    table.read("environment", runtime.environment);
    table.read("run_flags", runtime.flags);
    table.read("java_stack", runtime.java_stack);
}

void read_submitting(Table& table, SiteSubmitting& submitting) {
    table.read_one_of("submit_via", submitting.via, {"browser", "command", "cph", "hustoj", "poj"});
    table.read("submit_command", submitting.command);
    table.read("language_names", submitting.language_names);
    table.read("ca_file", submitting.ca_file);
    table.read("submit_pages", submitting.pages);
    table.read("language_ids", submitting.language_ids);
    table.read("base_url", submitting.base_url);
    while (submitting.base_url.ends_with('/')) submitting.base_url.pop_back();
    table.read("user", submitting.user);
    table.read("poll_interval", submitting.poll_interval);
    table.read("timeout", submitting.timeout);
    table.read("cooldown", submitting.cooldown);
    table.read("cph_port", submitting.cph_port);
}

std::map<std::string, Imitation> read_imitations() {
    Table tables = Table::builtin(kBuiltinImitations).table("imitations");
    std::map<std::string, Imitation> all;
    for (const std::string& name : tables.keys()) {
        Table table = tables.table(name);
        Imitation& imitation = all[name] = {name};
        table.read("compiler", imitation.compiler);
        table.read("flags", imitation.flags);
        table.read("sanitizer_flags", imitation.sanitizer_flags);
        table.read("refuses", imitation.refuses);
        table.read("allows", imitation.allows);
        table.read("when", imitation.when);
        table.read("headers", imitation.headers);
        table.table("lacks").read("headers", imitation.lacking_headers);
        table.table("lacks").read("names", imitation.lacking_names);
        table.reject_unknown_keys();
    }
    return all;
}

}  // namespace

const std::map<std::string, Imitation>& imitations() {
    static const std::map<std::string, Imitation> all = read_imitations();
    return all;
}

void read_site(Table table, Site& site) {
    table.read("title", site.title);
    table.read("like", site.home);
    table.read("hosts", site.hosts);
    table.read("vjudge_names", site.vjudge_names);
    table.read("passes_on", site.passes_on);
    read_toolchain(table, site.toolchain);
    read_runtime(table, site.runtime);
    read_settings(table, SettingReach::kSite, site.settings);
    table.read("usual_time_limit", site.usual.time_limit);
    table.read("usual_memory_limit", site.usual.memory_limit);
    read_severities(table, site.severities);
    read_submitting(table, site.submitting);
    table.read("sources", site.sources);
    table.read("unconfirmed", site.unconfirmed);
    table.read("not_imitated", site.not_imitated);
    table.reject_unknown_keys();
}

std::optional<std::string> vjudge_origin(const std::string& url) {
    const auto parts =
        first_match(lower(url), R"(^https?://([a-z]+\.)?vjudge\.net(\.cn)?/problem/([^-]+)-)");
    return parts ? std::optional(parts->back()) : std::nullopt;
}

Settings Site::settings_for(const std::string& language, const Settings& given) const {
    const auto its = [&](const auto& by_language, auto otherwise) {
        return by_language.contains(language) ? by_language.at(language) : otherwise;
    };
    const Settings java{.stack_limit = language == "java" ? runtime.java_stack : std::nullopt};
    Settings all = given.over(java).over(settings);
    all.time_limit =
        *all.time_limit * its(runtime.time_factor, 1) + its(runtime.extra_time, Duration());
    all.memory_limit = *all.memory_limit * static_cast<unsigned>(its(runtime.memory_factor, 1)) +
                       its(runtime.extra_memory, Bytes());
    return all;
}

bool Site::serves(const std::string& url) const {
    if (!submitting.base_url.empty() && url.starts_with(submitting.base_url + '/')) return true;
    const auto parts = first_match(lower(url), "^https?://([^/:?#]+)");
    const std::string host = parts ? '.' + parts->back() : "";
    return std::ranges::any_of(hosts,
                               [&](const std::string& own) { return host.ends_with('.' + own); });
}

}  // namespace judge::inline problem
