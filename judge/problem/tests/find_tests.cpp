#include "problem/tests/find_tests.h"

#include "base/pattern.h"
#include "problem/tests/layout.h"
#include "system/runner.h"

namespace judge::inline problem {
namespace {

// a.out beside a.in, or 1000 beside 1000.out.
bool is_compiled(const fs::path& file) {
    if (file.has_extension() && file.extension() != ".out" && file.extension() != ".a")
        return false;
    if (!is_readable(file)) return false;
    const std::string start = File::open(file).head(Bytes{8});
    return start.starts_with("\177ELF") || start == "!<arch>\n";
}

struct FolderContents {
    Strings files;      // relative paths, without compiled programs and hidden files
    Paths unusable;     // broken links, loops, pipes, unreadable folders and hidden tests
    Paths passed_over;  // folders that were not entered
};

// Enters the subfolders of the root that are `wanted`, and everything below them except other
// problems and the tests that a Kattis package keeps because they are invalid.
class Walk {
public:
    Walk(const fs::path& root, const std::function<bool(const std::string&)>& wanted)
        : root_(root), wanted_(wanted) {
        for (fs::path above = fs::canonical(root); above.has_relative_path();) {
            entered_.insert(above = above.parent_path());
        }
        // Links come last, so that a folder is known by its own name.
        while (!folders_.empty() || !links_.empty()) {
            Strings& next = folders_.empty() ? links_ : folders_;
            for (const std::string& prefix : std::exchange(next, {})) enter(prefix);
        }
        std::ranges::sort(contents.files);
        std::ranges::sort(contents.unusable);
        std::ranges::sort(contents.passed_over);
    }

    FolderContents contents;

private:
    void enter(const std::string& prefix) {
        const fs::path folder = full_path(root_ / prefix);
        depend_on(folder);
        std::error_code error;
        // A second name for a group is fine: with no folder in it, it cannot lead in a circle.
        const bool is_new = entered_.insert(fs::canonical(folder, error)).second;
        const fs::directory_iterator entries(folder, error);
        if (error || (!is_new && std::ranges::any_of(list_folder(folder), is_folder)))
            return contents.unusable.push_back(folder);
        for (const fs::directory_entry& entry : entries) add(prefix, entry);
        if (contents.files.size() + entered_.size() > kMostTestFiles) {
            fail("{}: over {} files; name the folder of the tests with --tests", shown(root_),
                 kMostTestFiles);
        }
    }

    void add(const std::string& prefix, const fs::directory_entry& entry) {
        const std::string name = entry.path().filename();
        if (name == "__MACOSX" || name == ".git" || name.starts_with("._")) return;
        if (name.ends_with(".files")) return;  // what a Kattis test gives to the solution
        std::error_code unfit;
        const bool hidden = name.starts_with('.');
        if (entry.is_directory(unfit)) {
            const bool is_invalid = name.starts_with("invalid_") &&
                                    first_match(name, "^invalid_(input|output|answer)s?$");
            if (hidden || is_invalid || (prefix.empty() && !wanted_(name)) || is_problem(entry)) {
                return contents.passed_over.push_back(entry);
            }
            (entry.is_symlink(unfit) ? links_ : folders_).push_back(prefix + name + '/');
        } else if (hidden) {
            if (looks_like_test(name)) contents.unusable.push_back(entry);
        } else if (entry.is_regular_file(unfit)) {
            if (!is_compiled(entry)) contents.files.push_back(prefix + name);
        } else if (looks_like_test(prefix + name)) {
            contents.files.push_back(prefix + name);  // so that its test fails aloud
        } else if (!prefix.empty() || wanted_(name)) {
            contents.unusable.push_back(entry);
        }
    }

    const fs::path& root_;
    const std::function<bool(const std::string&)>& wanted_;
    Strings folders_{""};
    Strings links_;
    std::set<fs::path> entered_;
};

bool has_extension(const fs::path& path, const Strings& extensions) {
    return has(extensions, lower(path.extension().native()));
}

bool is_archive(const fs::path& path) {
    return has_extension(path, {".zip", ".7z", ".rar", ".tar", ".tgz"}) ||
           path.stem().extension() == ".tar";
}

// A look at the first entries, since the folder may be anything, such as all of ~/Downloads.
bool seems_to_hold_tests(const fs::path& folder) {
    constexpr int kMostLooks = 300;
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied,
                                           error);
    for (int looks = 0; entry != end(entry) && looks < kMostLooks;
         entry.increment(error), ++looks) {
        const fs::path path = entry->path().lexically_relative(folder.parent_path());
        if (looks_like_test(path.native()) && !has_extension(path, {".a", ".out"})) return true;
    }
    return false;
}

void note(TestSet& tests, Message<std::string> message, const Paths& paths) {
    const auto outside_name = std::bind_front(&TestSet::outside_name, &tests);
    if (!paths.empty()) tests.notes.push_back(tr(message, shown_list(map_to(paths, outside_name))));
}

// Returns the archives and the folders that were not entered.
Paths collect(const fs::path& root, const std::function<bool(const std::string&)>& wanted,
              TestSet& tests) {
    const FolderContents contents = Walk(root, wanted).contents;
    const Pairing pairing = pair_tests(contents.files);
    for (const auto& [name, input, answer] : pairing.pairs) {
        tests.cases.push_back({name, root / input, answer.empty() ? "" : root / answer});
    }
    Paths elsewhere = contents.passed_over;
    Paths unpaired;
    for (const std::string& name : pairing.unpaired) {
        const fs::path file = root / name;
        // Among tests, any data file may be one.
        const bool among_tests = may_hold_tests(fs::path(name).begin()->native()) ||
                                 may_hold_tests(root.filename().native());
        const bool is_data = has_extension(file, {"", ".txt", ".dat"}) &&
                             !lower(file.stem().native()).starts_with("readme");
        if (is_archive(file)) elsewhere.push_back(file);
        if (looks_like_test(name) || (among_tests && is_data)) unpaired.push_back(file);
    }
    note(tests, msg("left out, for want of a partner with a name like 1.in or 1.ans: {}"),
         unpaired);
    note(tests, msg("left out, as hidden, unreadable, or a link that is broken or leads back: {}"),
         contents.unusable);
    return elsewhere;
}

void require_tests(const TestSet& tests, const fs::path& place) {
    if (!tests.cases.empty()) return;
    throw NoTests(
        tr("{}: no tests found; save each as a pair like 1.in and 1.ans, or name their folder or "
           "zip with --tests (`judge check --source-only` needs none)\n{}",
           shown(place), join(tests.notes, "\n")));
}

bool enter_all(const std::string& /*folder*/) { return true; }

// The one that is named after the source, else one with a telling name. The only zip will do as
// well, if there are no tests but added ones.
std::optional<fs::path> choose_zip(Paths zips, const TestOwners& owners, const TestSet& tests) {
    const bool takes_any = std::ranges::all_of(tests.cases, &TestCase::is_added);
    std::erase_if(zips, [](const fs::path& path) { return !has_extension(path, {".zip"}); });
    const auto rank = [&](const fs::path& zip) {
        const bool is_own = owners.owner_of(zip.stem()) == TestOwners::Owner::kThisSource;
        return 2 * is_own + may_hold_tests(zip.stem().native());
    };
    const auto best = std::ranges::max_element(zips, {}, rank);
    const bool is_only_choice = takes_any && zips.size() == 1;
    if (zips.empty() || (rank(*best) == 0 && !is_only_choice)) return std::nullopt;
    return *best;
}

// Returns the places that were passed over.
Paths collect_zip(const fs::path& zip, TestSet& tests) {
    tests.unpacked = std::make_shared<ScratchDir>();
    return collect(unpack_zip(zip, tests.unpacked->path()), enter_all, tests);
}

void add_under_free_name(TestCase test, TestSet& tests) {
    while (std::ranges::count(tests.cases, test.name, &TestCase::name)) test.name += '+';
    tests.cases.push_back(std::move(test));
}

// Leaves out those of the zip's tests that are unpacked already.
void add_tests_in_zip(const fs::path& zip, TestSet& tests) {
    TestSet zipped{.origin = zip, .notes = tests.notes};
    note_tests_elsewhere(collect_zip(zip, zipped), zipped);
    if (zipped.cases.empty()) return;
    const auto content_of = [](const TestCase& test) {
        const auto hash = [](const fs::path& file) {
            return is_file(file) ? std::hash<std::string>()(read_file(file, kLargestSize)) : 0;
        };
        return std::pair(hash(test.input), hash(test.answer));
    };
    std::set<std::pair<std::size_t, std::size_t>> unpacked;
    for (const TestCase& test : tests.cases) {
        if (!test.is_informal()) unpacked.insert(content_of(test));
    }
    std::erase_if(zipped.cases, [&](const TestCase& test) {
        return !unpacked.empty() && unpacked.contains(content_of(test));
    });
    if (zipped.cases.empty()) return;
    for (const TestCase& test : tests.cases) add_under_free_name(test, zipped);
    move_to_front(zipped.cases, std::mem_fn(&TestCase::is_sample));
    tests = std::move(zipped);
}

}  // namespace

void note_tests_elsewhere(const Paths& places, TestSet& tests) {
    const Paths holders = filter(places, [&](const fs::path& place) {
        const auto lies_in_place = [&](const fs::path& path) {
            return (path / "").native().starts_with((place / "").native());
        };
        if (lies_in_place(tests.origin) ||
            std::ranges::any_of(tests.cases, lies_in_place, &TestCase::input))
            return false;
        return is_archive(place) || (is_file(place) ? looks_like_test(place.filename().native())
                                                    : seems_to_hold_tests(place));
    });
    note(tests, msg("left out, unless you name it with --tests: {}"), holders);
}

TestSet find_tests_in(const fs::path& folder_or_zip) {
    TestSet tests{full_path(folder_or_zip)};
    const fs::path place = tests.origin;
    if (!is_file(place) && !fs::is_directory(place))
        fail("{}: no such folder or zip file; check the path", shown(place));
    note_tests_elsewhere(
        is_file(place) ? collect_zip(place, tests) : collect(place, enter_all, tests), tests);
    require_tests(tests, place);
    return tests;
}

TestSet find_tests_of_problem(const fs::path& folder) {
    TestSet tests{folder};
    const Paths elsewhere = collect(folder, enter_all, tests);
    const auto zip = choose_zip(elsewhere, TestOwners(folder, {}), tests);
    if (zip && std::ranges::all_of(tests.cases, &TestCase::is_informal))
        add_tests_in_zip(*zip, tests);
    note_tests_elsewhere(elsewhere, tests);
    require_tests(tests, folder);
    return tests;
}

void add_saved_tests(const fs::path& folder, TestSet& tests) {
    for (const std::string_view group : kAddedGroups) {
        if (!is_folder(folder / group)) continue;
        TestSet saved{folder};
        collect(folder / group, enter_all, saved);
        for (TestCase& test : saved.cases) {
            test.name = fs::path(group) / test.name;
            if (std::ranges::count(tests.cases, test.input, &TestCase::input) == 0)
                add_under_free_name(test, tests);
        }
    }
}

TestSet find_tests_beside(const fs::path& source, const Config& config) {
    TestSet tests{source.parent_path()};
    const TestOwners owners(source, config.sources_in(tests.origin));
    const auto is_wanted = [&](const std::string& name) {
        return may_hold_tests(name) || lower(name) == lower(source.stem().native());
    };
    Paths elsewhere = collect(tests.origin, is_wanted, tests);
    // What is named after another source is plainly its own, and hidden folders belong to editors.
    std::erase_if(elsewhere, [&](const fs::path& place) {
        const bool is_beside = place.parent_path() == tests.origin;
        return is_beside && (owners.owner_of(place.stem()) == TestOwners::Owner::kAnother ||
                             (place.filename().native().starts_with('.') &&
                              !may_hold_tests(place.filename().native().substr(1))));
    });

    const std::vector<TestCase> found = std::exchange(tests.cases, {});
    const std::vector<bool> chosen = owners.choose(map_to(found, &TestCase::name));
    Paths others;
    for (std::size_t i = 0; i < found.size(); ++i) {
        chosen[i] ? tests.cases.push_back(found[i]) : others.push_back(found[i].input);
    }
    note(tests, msg("left out, as named after another problem (`--tests .` runs all): {}"), others);
    if (const auto zip = choose_zip(elsewhere, owners, tests)) {
        add_tests_in_zip(*zip, tests);
        std::erase(elsewhere, *zip);
    }
    add_editor_tests(source, tests);
    note_tests_elsewhere(elsewhere, tests);
    require_tests(tests, source);
    return tests;
}

fs::path unpack_zip(const fs::path& zip, const fs::path& folder) {
    run_helper("unzip", {zip, folder});
    Paths entries = list_folder(folder);
    std::erase(entries, folder / "__MACOSX");
    return entries.size() == 1 && fs::is_directory(entries[0]) ? entries[0] : folder;
}

}  // namespace judge::inline problem
