// The keys and the formats that we do not obey, as packages.toml lists them.
#include "packages/packages.h"

namespace judge::inline packages {
namespace {

Impact impact_in(Table& row) {
    return row.text("impact") == "score" ? Impact::kScore : Impact::kVerdicts;
}

// Lemon keeps CONTEST.cdf beside data/, which has a folder for each problem.
std::optional<fs::path> find_lemon_contest(const fs::path& folder) {
    const fs::path data =
        folder.parent_path().filename() == "data" ? folder.parent_path() : folder / "data";
    if (!is_present(data) || !is_present(data.parent_path() / "source")) return std::nullopt;
    for (const fs::path& file : list_folder(data.parent_path())) {
        if (file.extension() == ".cdf") return file;
    }
    return std::nullopt;
}

std::optional<Table> foreign_format_of(const fs::path& folder) {
    for (Table& format : package_facts().tables("foreign")) {
        if (file_matches(folder / format.text("file"), format.text("sign"))) return format;
    }
    return std::nullopt;
}

}  // namespace

void decline(Problem& problem, Impact impact, const fs::path& file, const std::string& part) {
    const std::string place = shown(file);
    problem.scoring.why_unknown =
        tr("it depends on {} ({}), which the judge does not obey", part, place);
    if (impact == Impact::kScore || !problem.refusal.empty()) return;
    problem.refusal = tr("{}: verdicts depend on {}, which the judge does not obey", place, part);
}

void decline_keys(Problem& problem, const Manifest& manifest, const std::string& kind) {
    Table rows = package_facts().table("unsupported").table(kind);
    for (const std::string& name : rows.keys()) {
        Table row = rows.table(name);
        Manifest value = manifest;
        for (const std::string& key : runs_of(name, [](char c) { return c != '.'; }))
            value = value[key];
        const Strings obeyed = row.list("obeyed");
        if (value.exists() && obeyed.empty())
            decline(problem, impact_in(row), manifest.file(), fmt::format("`{}`", name));
        for (const std::string& word : value.words()) {
            if (!obeyed.empty() && !has(obeyed, word))
                decline(problem, impact_in(row), manifest.file(),
                        fmt::format("`{}: {}`", name, word));
        }
    }
}

std::optional<fs::path> find_foreign_package(const fs::path& folder) {
    std::optional<Table> format = foreign_format_of(folder);
    return format ? folder / format->text("file") : find_lemon_contest(folder);
}

void read_foreign_package(Problem& problem, const Config& /*config*/) {
    std::optional<Table> format = foreign_format_of(problem.folder);
    problem.scoring.scores_each_test = true;
    decline(problem, format ? impact_in(*format) : Impact::kVerdicts, problem.file,
            tr("the settings of a {} package", format ? format->text("name") : "Lemon"));
}

}  // namespace judge::inline packages
