#include "commands/new/new.h"

#include "commands/plan/description.h"
#include "commands/plan/targets.h"
#include "commands/remote/site_client.h"
#include "statement/draft/draft.h"
#include "system/machine.h"

namespace judge::inline commands {
namespace {

// The built-in one is written for C++98, so that it compiles on every site.
std::pair<std::string, std::string> solution_template(const Site& site, const Config& config) {
    for (const fs::path& file : config.sources_in(config_folder())) {
        if (file.stem() == "template") return {file.extension(), read_text(file)};
    }
    const char* includes =
        has(site.toolchain.missing_headers, "bits/stdc++.h")
            ? "#include <algorithm>\n#include <cstdio>\n#include <iostream>\n#include <vector>\n"
            : "#include <bits/stdc++.h>\n";
    return {".cpp",
            fmt::format("{}using namespace std;\n\nint main() {{\n    return 0;\n}}\n", includes)};
}

std::string exact(Duration time) {
    return time % 1s == 0s ? fmt::format("{}s", time / 1s) : fmt::format("{}ms", in_ms(time));
}

std::string exact(Bytes size) {
    if (size.count % mib(1).count == 0) return fmt::format("{}M", size.count / mib(1).count);
    return fmt::format("{}K", static_cast<double>(size.count) / 1024);
}

Settings defaults_for(const Statement& statement, const Site& site) {
    return statement.text.empty() ? site.settings : site.usual.over(site.settings);
}

std::string problem_file(const Statement& statement, const Site& site) {
    const Settings& own = statement.settings;
    const Settings settings = own.over(defaults_for(statement, site));
    std::string text;
    const auto add = [&](std::string_view key, const std::string& value) {
        if (!value.empty()) text += fmt::format("{} = {}\n", key, toml_string(value));
    };
    add("title", statement.title.empty() ? statement.id : statement.title);
    add("url", statement.url);
    add("site", own.site ? site.name : "");
    add("time_limit", exact(settings.time_limit.value()));
    add("memory_limit", exact(settings.memory_limit.value()));
    text += judging_keys(statement);
    add("checker_protocol", own.checker_protocol.value_or(""));
    add("input_file", own.input_file.value_or(""));
    add("output_file", own.output_file.value_or(""));
    if (statement.interactive) text += "interactive = true\n";
    text += '\n';
    const NamedFiles& files = statement.files;
    if (!own.input_file && !files.input.empty())
        text += fmt::format("# input_file = {}\n", toml_string(files.input));
    if (!own.output_file && !files.output.empty())
        text += fmt::format("# output_file = {}\n", toml_string(files.output));
    if (!own.checker) text += "# checker = \"float:1e-6\"  # or \"lines\", \"exact\"\n";
    text += "# " + tr("Sources here with these names are used as such, in any language:") + '\n';
    return text + "# " +
           tr("checker, interactor, and for `judge stress` gen, brute and validator.") + '\n';
}

void take_named_files(Statement& statement, const Site& site) {
    const NamedFiles& files = statement.files;
    Settings& settings = statement.settings;
    const std::string names(trim(files.input + ' ' + files.output));
    if (names.empty() || settings.input_file || settings.output_file) return;
    if (site.forbids_files()) {
        statement.notes.push_back(
            tr("the page names {}, but {} uses standard input and output", names, site.title));
    } else if (!files.are_used || !site.runtime.named_files) {
        statement.notes.push_back(
            tr("the page names {}; if the site really uses files, remove the # before them in "
               "problem.toml",
               names));
    } else {
        if (!files.input.empty()) settings.input_file = files.input;
        if (!files.output.empty()) settings.output_file = files.output;
        statement.notes.push_back(tr("the solution must use the files {}", names));
    }
}

void note_missing_limits(Statement& statement, const Site& site) {
    if (!statement.settings.time_limit)
        statement.notes.push_back(
            tr("no time limit was found, so it is {}; correct that in problem.toml",
               defaults_for(statement, site).time_limit.value()));
    if (!statement.settings.memory_limit)
        statement.notes.push_back(
            tr("no memory limit was found, so it is {}; correct that in problem.toml",
               defaults_for(statement, site).memory_limit.value()));
    if (statement.samples.empty()) statement.notes.push_back(tr("no sample was found"));
}

fs::path sample_file(const fs::path& folder, std::size_t index, const char* extension) {
    return folder / fmt::format("{}.{}", index + 1, extension);
}

bool holds_another_problem(const NewProblem& problem, const Config& config) {
    const Statement& statement = problem.taken;
    if (is_present(problem.folder) && !is_folder(problem.folder)) return !statement.url.empty();
    if (is_file(problem.folder / kProblemFile)) {
        const Problem present = load_problem(problem.folder, config);
        if (!statement.url.empty() && !present.url.empty()) return present.url != statement.url;
        if (!statement.title.empty() &&
            !has(Strings{"", statement.id, statement.title}, present.title))
            return true;
    }
    const auto differs = [](const fs::path& file, const std::string& text) {
        return is_file(file) && split_words(read_text(file)) != split_words(text);
    };
    for (std::size_t i = 0; i < statement.samples.size(); ++i) {
        const Sample& sample = statement.samples[i];
        if (differs(sample_file(problem.samples, i, "in"), sample.input) ||
            differs(sample_file(problem.samples, i, "ans"), sample.answer))
            return true;
    }
    return false;
}

void choose_folders(NewProblem& problem, const Config& config) {
    Statement& statement = problem.taken;
    const std::optional<fs::path> kit = enclosing_kit();
    const bool in_kit = kit && statement.contest.empty() && fs::is_directory(*kit / "testdata");
    fs::path parent = kit ? *kit / "problems" : fs::current_path();
    if (const std::string name = safe_name(statement.contest);
        !statement.contest.empty() && parent.filename() != name)
        parent /= name;
    for (int number = 1; number == 1 || holds_another_problem(problem, config); ++number) {
        const std::string name =
            number == 1 ? statement.id : fmt::format("{}-{}", statement.id, number);
        problem.folder = parent / name;
        problem.samples = (in_kit ? *kit / "testdata" / name : problem.folder) / "sample";
    }
    if (problem.folder.filename() != statement.id)
        statement.notes.push_back(tr("{} holds another problem, so this one is {}", statement.id,
                                     problem.folder.filename()));
}

}  // namespace

NewProblem create_problem(const Statement& statement, const Config& config) {
    const auto& chosen = statement.settings.site;
    const Site& site = chosen ? config.site(*chosen) : config.site_at(statement.url);
    NewProblem problem{
        .title = statement.title, .sample_count = statement.samples.size(), .taken = statement};
    Statement& taken = problem.taken;
    for (Sample& sample : taken.samples) {
        for (std::string* text : {&sample.input, &sample.answer})
            *text = with_final_newline(replace_all(decode_text(*text), "\u00A0", " "));
    }
    take_named_files(taken, site);
    if (!taken.text.empty()) note_missing_limits(taken, site);
    choose_folders(problem, config);
    const auto [extension, source] = solution_template(site, config);
    const std::string name =
        site.runtime.requires_files
            ? lower(fs::path(taken.settings.input_file.value_or(taken.id)).stem().native())
            : "solution";
    problem.solution = problem.folder / (name + extension);

    const auto add = [&](const fs::path& file, std::string_view text) {
        if (!create_file(file, text)) problem.kept.push_back(file);
    };
    const std::string settings = problem_file(taken, site);
    add(problem.folder / kProblemFile, settings);
    if (!statement.text.empty() && read_text(problem.folder / kProblemFile) != settings)
        taken.notes.push_back(
            tr("problem.toml was there already, so the page's settings were not saved in it"));
    Problem present = load_problem(problem.folder, config);
    present.remove_helpers();
    if (present.solutions.empty()) {
        add(problem.solution, source);
    } else {
        problem.kept.push_back(problem.solution = present.solutions[0].source);
    }
    make_folder(problem.samples);
    if (!trim(statement.text).empty()) add(problem.folder / "statement.txt", statement.text);
    for (std::size_t i = 0; i < taken.samples.size(); ++i) {
        add(sample_file(problem.samples, i, "ans"), taken.samples[i].answer);
        add(sample_file(problem.samples, i, "in"), taken.samples[i].input);
    }
    const auto draft =
        statement.interactive ? std::nullopt : draft_format(taken.samples, statement.text);
    problem.has_draft = draft && create_file(problem.folder / kFormatFile, *draft);
    return problem;
}

std::vector<Statement> import_statements(const std::string& target, const Config& config,
                                         const Prompter& prompter) {
    if (const Site& site = config.site_at(target);
        site.submitting.via == "hustoj" && site.serves(target))
        return import_from_hustoj(target, site, prompter);
    if (!hustoj_query(target).empty()) throw Error(hustoj_config_for(target));
    const bool is_url = contains(target, "://");
    if (is_url || first_match(lower(target), R"(\.html?$)")) {
        const Site& poj = config.site({"poj"});
        Statement statement = is_url ? download_from_poj(target, poj)
                                     : read_poj_problem(read_file(target, kLargestPage), target,
                                                        poj.submitting.base_url);
        if (!poj.serves(statement.url)) statement.settings.site = {poj.name};
        return {statement};
    }
    if (target.empty() || target.starts_with('.') || contains(target, "/") ||
        visible(target) != target) {
        fail("\"{}\" cannot name a folder here; try \"{}\"", target, safe_name(target));
    }
    return {{.id = target}};
}

}  // namespace judge::inline commands
