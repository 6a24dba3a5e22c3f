#include "problem/config/table.h"

#include <toml++/toml.h>

#include <cmath>
#include <sstream>

namespace judge::inline problem {
namespace {

// toml++ bounds the nesting of values but not of dotted keys, and recurses over both.
void refuse_deep_keys(std::string_view text, const fs::path& file) {
    constexpr int kMostDots = 15;
    int dots = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (c == '=' || c == ',' || c == '\n') dots = 0;
        if (c == '#') i = std::min(text.find('\n', i), text.size()) - 1;
        if (c == '.' && ++dots > kMostDots) {
            fail("{}:{}: a key has over {} parts; is this the right file?", shown(file),
                 std::ranges::count(text.substr(0, i), '\n') + 1, kMostDots + 1);
        }
        if (c != '"' && c != '\'') continue;
        const std::string quote(text.substr(i).starts_with(std::string(3, c)) ? 3 : 1, c);
        for (i += quote.size(); i < text.size() && !text.substr(i).starts_with(quote); ++i) {
            i += c == '"' && text[i] == '\\';
        }
        while (quote.size() > 1 && i + 1 < text.size() && text[i + 1] == c) ++i;
    }
}

}  // namespace

struct Table::Node {
    std::shared_ptr<const toml::table> table;
};

Table::Table(std::shared_ptr<const Node> node, fs::path file)
    : node_(std::move(node)), file_(std::move(file)) {}

Table Table::parse(std::string_view text, const fs::path& file) {
    refuse_deep_keys(text, file);
    try {
        return {std::make_shared<Node>(Node{std::make_shared<toml::table>(toml::parse(text))}),
                file};
    } catch (const toml::parse_error& error) {
        fail("{}:{}:{}: {}; write each line as key = \"value\", in straight quotes", shown(file),
             error.source().begin.line, error.source().begin.column, error.description());
    }
}

Table Table::load(const fs::path& file) {
    return parse(decode_text(read_file(file, mib(1))), full_path(file));
}

bool Table::has_key(const std::string& key) {
    known_keys_.insert(key);
    return node_->table->contains(key);
}

template <typename T>
void Table::read_exact(const std::string& key, T& value, Message<std::string> complaint) {
    if (!has_key(key)) return;
    const std::optional<T> found = node_->table->get(key)->value_exact<T>();
    if (!found) reject(key, tr(complaint, key));
    value = *found;
}

template <typename T>
void Table::read_quantity(const std::string& key, T& value, T (*parser)(std::string_view)) {
    if (!has_key(key)) return;
    std::string text;
    read_exact(key, text, msg(R"({} must be in quotes and have a unit, like "2s" or "64M")"));
    blame(key, [&] { value = parser(text); });
}

void Table::read(const std::string& key, std::string& value) {
    read_exact(key, value, msg("{} must be text in quotes"));
}

void Table::read(const std::string& key, bool& value) {
    read_exact(key, value, msg("{} must be true or false"));
}

void Table::read(const std::string& key, int& value) {
    std::int64_t wide = value;
    read_exact(key, wide, msg("{} must be a whole number"));
    value = static_cast<int>(wide);
    if (value != wide) reject(key, tr("{} is too large", key));
}

void Table::read(const std::string& key, Strings& value) {
    if (!has_key(key)) return;
    const toml::array* list = node_->table->get(key)->as_array();
    if (!list && node_->table->get(key)->is_string())
        return read_quantity(key, value, split_command);
    if (!list || !(list->empty() || list->is_homogeneous<std::string>())) {
        reject(key, tr(R"({} must be a list of texts, like ["a", "b"])", key));
    }
    value.clear();
    for (const toml::node& item : *list) value.push_back(item.as_string()->get());
}

void Table::read(const std::string& key, Duration& value) {
    read_quantity(key, value, parse_duration);
}

void Table::read(const std::string& key, Bytes& value) { read_quantity(key, value, parse_size); }

void Table::read(const std::string& key, fs::path& value) {
    if (!has_key(key)) return;
    value = full_path(folder() / replace_all(text(key), "\\", "/"));
    if (!is_present(value)) {
        reject(key, tr("there is no {}; paths start from this file's folder", shown(value)));
    }
}

void Table::read_one_of(const std::string& key, std::string& value, const Strings& choices) {
    read(key, value);
    if (has_key(key) && !has(choices, value)) {
        reject(key, tr("unknown {} \"{}\"; {}", key, value, suggest(value, choices)));
    }
}

void Table::read(const std::string& key, double& value) {
    if (!has_key(key)) return;
    value = node_->table->get(key)->value<double>().value_or(-1);
    if (!std::isfinite(value) || value < 0)
        reject(key, tr("{} must be a number, and not negative", key));
}

std::string Table::text(const std::string& key) {
    std::string text;
    read(key, text);
    return text;
}

Strings Table::list(const std::string& key) {
    Strings list;
    read(key, list);
    return list;
}

std::vector<Table> Table::tables(const std::string& key) {
    const toml::array* list = has_key(key) ? node_->table->get(key)->as_array() : nullptr;
    if (!list || !list->is_array_of_tables()) return {};
    return map_to(*list, [&](const toml::node& item) {
        return Table(std::make_shared<Node>(Node{{node_->table, item.as_table()}}), file_);
    });
}

Table Table::table(const std::string& key) {
    if (!has_key(key)) return parse("", file_);
    const toml::table* child = node_->table->get(key)->as_table();
    if (!child) reject(key, tr(R"({} must be a table, like {{ key = "value" }})", key));
    return {std::make_shared<Node>(Node{{node_->table, child}}), file_};
}

Strings Table::keys() const {
    Strings keys;
    for (const auto& entry : *node_->table) keys.emplace_back(entry.first.str());
    return keys;
}

std::string Table::place_of(const std::string& key) const {
    const toml::node* node = node_->table->get(key);
    return fmt::format("{}:{}", shown(file_),
                       (node ? node : node_->table.get())->source().begin.line);
}

void Table::reject(const std::string& key, std::string_view why) const {
    fail("{}: {}", place_of(key), why);
}

void Table::blame(const std::string& key, const std::function<void()>& action) const try {
    action();
} catch (const Error& error) {
    reject(key, error.what());
}

void Table::reject_unknown_keys() const {
    for (const std::string& key : keys()) {
        if (known_keys_.contains(key)) continue;
        const Strings known(known_keys_.begin(), known_keys_.end());
        reject(key, tr("unknown key \"{}\"; {}", key, suggest(key, known)));
    }
}

std::string toml_string(const std::string& text) {
    std::ostringstream quoted;
    quoted << toml::toml_formatter(toml::value<std::string>(text),
                                   toml::format_flags::allow_unicode_strings);
    return quoted.str();
}

}  // namespace judge::inline problem
