#include "problem/config/config.h"

#include "base/pattern.h"
#include "system/machine.h"

namespace judge::inline problem {
namespace {

Strings names_in(const Table& first, const Table& second) {
    Strings names = first.keys();
    for (const std::string& name : second.keys()) {
        if (!has(names, name)) names.push_back(name);
    }
    return names;
}

std::vector<Language> read_languages(Table builtin, Table user) {
    std::vector<Language> languages;
    for (const std::string& name : names_in(user, builtin)) {
        Language& language = languages.emplace_back(Language{name});
        for (Table* table : {&builtin, &user}) {
            if (table->has_key(name)) read_language(table->table(name), language);
        }
    }
    return languages;
}

// Over the profile that it is `like`, as the user has set that up.
Site read_profile(const std::string& name, Table& builtin, Table& user,
                  const std::vector<Site>& known) {
    std::string like = user.table(name).text("submit_via") == "hustoj" && !builtin.has_key(name)
                           ? "hustoj"
                           : "generic";
    for (Table* table : {&builtin, &user}) table->table(name).read("like", like);
    const auto base = std::ranges::find(known, like, &Site::name);
    if (base == known.end() && !known.empty())
        user.reject(name, tr("no built-in site is named \"{}\"; {}", like,
                             suggest(like, map_to(known, &Site::name))));
    Site site = known.empty() ? Site{} : *base;
    site.name = site.title = name;
    if (like != "generic") site.hosts = site.vjudge_names = {};
    for (Table* table : {&builtin, &user}) read_site(table->table(name), site);
    site.title = translate(site.title);
    // Each HUSTOJ is a site of its own, while poj-vc is only another way into POJ.
    site.home = like == "generic" || site.submitting.via == "hustoj" ? name : like;
    for (const std::string& wanted : user.has_key(name) ? site.toolchain.imitates : Strings{}) {
        const Strings names = map_to(imitations(), [](const auto& entry) { return entry.first; });
        if (!has(names, wanted))
            user.reject(name, tr("cannot imitate \"{}\"; {}", wanted, suggest(wanted, names)));
    }
    return site;
}

std::vector<Site> read_sites(Table builtin, Table user) {
    Strings names = names_in(builtin, user);
    move_to_front(names, [&](const std::string& name) { return builtin.has_key(name); });
    move_to_front(names, [&](const std::string& name) {
        return builtin.has_key(name) && !builtin.table(name).has_key("like") &&
               !user.table(name).has_key("like");
    });
    move_to_front(names, [](const std::string& name) { return name == "generic"; });
    std::vector<Site> sites;
    for (const std::string& name : names) sites.push_back(read_profile(name, builtin, user, sites));
    move_to_front(sites, [&](const Site& site) { return user.has_key(site.name); });
    return sites;
}

}  // namespace

Strings builtin_site_names() {
    return map_to(Regex(R"(^\[sites\.([\w-]+)\])", Regex::kBytes).find_all(kBuiltinConfig),
                  [](const Regex::Match& heading) { return heading.groups[1]; });
}

Config Config::load() {
    const fs::path file = config_folder() / "config.toml";
    return Config(is_present(file) ? Table::load(file) : Table::parse("", file));
}

// The user's come first, so that they win where two claim the same extension or host.
Config::Config(Table user) {
    Table builtin = Table::builtin(kBuiltinConfig);
    languages_ = read_languages(builtin.table("languages"), user.table("languages"));
    sites_ = read_sites(builtin.table("sites"), user.table("sites"));
    default_site_ = read_choice(user, "site");
    user.reject_unknown_keys();
}

const Language* Config::find_language(const fs::path& source) const {
    const std::string extension = lower(source.extension().native());
    for (const Language& language : languages_) {
        if (has(language.extensions, extension)) return &language;
    }
    return nullptr;
}

const Language& Config::language_of(const fs::path& source) const {
    if (const Language* language = find_language(source)) return *language;
    Strings known;
    for (const Language& language : languages_) append(known, language.extensions);
    fail("{}: no language has this extension; use {}, or add a language in {}", shown(source),
         join(known, " "), config_folder() / "config.toml");
}

Paths Config::sources_in(const fs::path& folder) const {
    return filter(list_folder(folder), [&](const fs::path& file) {
        return find_language(file) && !fs::is_directory(file);
    });
}

const Site& Config::site(const Choice& choice) const {
    Strings names;
    for (const Site& site : sites_) {
        if (lower(site.name) == lower(choice.name)) return site;
        names.push_back(site.name);
    }
    fail("{}: unknown site \"{}\"; {}", choice.place, choice.name, suggest(choice.name, names));
}

const Site& Config::site_at(const std::string& url) const {
    const std::optional<std::string> origin = vjudge_origin(url);
    for (const Site& site : sites_) {
        const bool is_its_home = site.home == site.name || !site.hosts.empty();
        if (!(is_its_home && site.serves(url)) && !(origin && has(site.vjudge_names, *origin)))
            continue;
        for (const auto& [pattern, name] : site.passes_on) {
            if (first_match(url, pattern)) return this->site({name, "passes_on"});
        }
        return site;
    }
    return default_site_ ? site(*default_site_) : generic_site();
}

bool Config::is_passed_on(const std::string& url) const {
    const auto serves = [&](const Site& site) { return site.serves(url); };
    return vjudge_origin(url) || (!serves(site_at(url)) && std::ranges::any_of(sites_, serves));
}

}  // namespace judge::inline problem
