// A TOML table, read key by key. Each error names the file and the line. After the last read, call
// reject_unknown_keys(): whatever nobody asked for is a misspelling.
#pragma once

#include <memory>
#include <set>

#include "system/file.h"

namespace judge::inline problem {

class Table {
public:
    static Table parse(std::string_view text, const fs::path& file);
    static Table load(const fs::path& file);
    static Table builtin(std::string_view text) { return parse(text, "(built in)"); }

    // Each leaves `value` as it is if the key is absent.
    void read(const std::string& key, std::string& value);
    void read(const std::string& key, bool& value);
    void read(const std::string& key, int& value);
    void read(const std::string& key, double& value);   // not negative
    void read(const std::string& key, Strings& value);  // a list, or words in one string
    void read(const std::string& key, Duration& value);
    void read(const std::string& key, Bytes& value);
    void read(const std::string& key, fs::path& value);  // beside the file, and must exist

    template <typename Value>
    void read(const std::string& key, std::optional<Value>& value) {
        if (has_key(key)) read(key, value.emplace());
    }
    // Adds to what the map has.
    template <typename Value>
    void read(const std::string& key, std::map<std::string, Value>& map) {
        if (!has_key(key)) return;
        Table entries = table(key);
        for (const std::string& name : entries.keys()) entries.read(name, map[name]);
    }

    void read_one_of(const std::string& key, std::string& value, const Strings& choices);

    // These are empty if the key is absent.
    std::string text(const std::string& key);
    Strings list(const std::string& key);
    Table table(const std::string& key);

    std::vector<Table> tables(const std::string& key);  // as [[key]] gives them
    bool has_key(const std::string& key);
    Strings keys() const;
    fs::path folder() const { return file_.parent_path(); }
    std::string place_of(const std::string& key) const;

    [[noreturn]] void reject(const std::string& key, std::string_view why) const;
    void reject_unknown_keys() const;

    // An Error from the action gets the place of the key.
    void blame(const std::string& key, const std::function<void()>& action) const;

private:
    struct Node;  // keeps toml++, which is slow to compile, out of this header

    Table(std::shared_ptr<const Node> node, fs::path file);

    template <typename T>
    void read_exact(const std::string& key, T& value, Message<std::string> complaint);
    template <typename T>
    void read_quantity(const std::string& key, T& value, T (*parser)(std::string_view));

    std::shared_ptr<const Node> node_;
    fs::path file_;
    std::set<std::string> known_keys_;
};

// The text as a TOML string, quotes included.
std::string toml_string(const std::string& text);

}  // namespace judge::inline problem
