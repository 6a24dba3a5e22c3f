#include <libxml/HTMLparser.h>

#include "base/pattern.h"
#include "cli/helper/jobs.h"

namespace judge::inline cli {
namespace {

// What goes before and after an element's text, by its name or its class.
const std::map<std::string, std::pair<const char*, const char*>> kMarks = {
    {"p", {"\n\n", "\n\n"}},
    {"div", {"", "\n"}},
    {"br", {"\n", ""}},
    {"pre", {"\n```\n", "\n```\n"}},
    {"li", {"\n- ", "\n"}},
    {"tr", {"\n|", "\n"}},
    {"td", {"", "|"}},
    {"th", {"", "|"}},
    {"sup", {"^{", "}"}},
    {"sub", {"_{", "}"}},
    {"var", {"$", "$"}},
    {"math", {"$", "$"}},
    {"code", {"`", "`"}},
    {"tt", {"`", "`"}},
    {"tex-font-style-tt", {"`", "`"}},
    {"h1", {"\n\n", "\n"}},
    {"h2", {"\n\n", "\n"}},
    {"h3", {"\n\n", "\n"}},
    {"h4", {"\n\n", "\n"}},
    {"section-title", {"\n\n", "\n"}}};

std::string text_from(const xmlChar* text) {
    return text ? reinterpret_cast<const char*>(text) : "";
}

std::string attribute(const xmlNode* node, std::string_view name) {
    for (const xmlAttr* each = node->properties; each; each = each->next) {
        if (text_from(each->name) == name && each->children)
            return text_from(each->children->content);
    }
    return "";
}

// Controls, Japanese beside the English, and the drawn copies of a formula whose source is there.
bool is_left_out(const xmlNode* node) {
    static const Regex kNames(R"(^(?:head|style|script|nav|button|select|mjx-math|annotation)$)");
    static const Regex kClasses(
        R"(\b(?:lang-ja|katex-html|MathJax(?:_\w+)?$|btn-copy|input-output-copier))");
    const std::string name = text_from(node->name);
    return kNames.find(name) ||
           (name != "mjx-container" && kClasses.find(attribute(node, "class")));
}

std::string markdown_of(const xmlNode* node, bool is_preformatted) {
    static const Regex kSpaces(R"(\s+)");
    if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE) {
        const std::string text = text_from(node->content);
        return is_preformatted ? text : join(kSpaces.split(text), " ");
    }
    if (node->type != XML_ELEMENT_NODE) return "";
    std::string name = text_from(node->name);
    if (attribute(node, "type").starts_with("math/tex")) name = "math";
    if (name != "math" && is_left_out(node)) return "";
    if (kMarks.contains(attribute(node, "class"))) name = attribute(node, "class");
    Strings parts;
    for (const xmlNode* child = node->children; child; child = child->next)
        parts.push_back(markdown_of(child, is_preformatted || name == "pre"));
    if ((name == "msup" || name == "msub") && parts.size() == 2)
        return parts[0] + (name == "msup" ? "^{" : "_{") + parts[1] + '}';
    std::string text = join(parts, "");
    const bool is_marked_already =
        (name == "var" && contains(text, "$")) || (name == "code" && is_preformatted);
    if (!kMarks.contains(name) || is_marked_already) return text;
    return kMarks.at(name).first + std::string(trim(text)) + kMarks.at(name).second;
}

}  // namespace

std::string page_as_markdown(const fs::path& file) {
    // Old pages leave the < of "a < b" bare, and libxml2 would swallow what follows it.
    const std::string page = join(Regex("<(?![A-Za-z/!?])").split(read_text(file)), "&lt;");
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        htmlReadMemory(page.data(), static_cast<int>(page.size()), nullptr, "UTF-8",
                       HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                           HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    const xmlNode* root = document ? xmlDocGetRootElement(document.get()) : nullptr;
    return root ? markdown_of(root, false) : "";
}

}  // namespace judge::inline cli
