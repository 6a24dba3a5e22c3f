#include "commands/remote/http.h"

#include <libxml/HTMLparser.h>
#include <libxml/xpath.h>

#include "base/pattern.h"

namespace judge::inline commands {
namespace {

const char* chars(const xmlChar* text) { return text ? reinterpret_cast<const char*>(text) : ""; }

void add_text(const xmlNode* node, std::string& text) {
    if (node->type == XML_TEXT_NODE || node->type == XML_CDATA_SECTION_NODE)
        text += chars(node->content);
    if (node->type == XML_ELEMENT_NODE && std::string_view(chars(node->name)) == "br") text += '\n';
    for (const xmlNode* child = node->children; child; child = child->next) add_text(child, text);
}

}  // namespace

Html::Html(std::string_view bytes) {
    // Old pages leave the < of "a < b" bare, and libxml2 would swallow what follows it.
    const std::string page = replace_matches(decode_text(bytes), "<(?![A-Za-z/!?])", "&lt;");
    const int options = HTML_PARSE_RECOVER | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                        HTML_PARSE_NONET | HTML_PARSE_IGNORE_ENC;
    document_.reset(
        htmlReadMemory(page.data(), static_cast<int>(page.size()), nullptr, "UTF-8", options),
        xmlFreeDoc);
}

Strings Html::all(const std::string& xpath) const {
    if (!document_) return {};
    const std::unique_ptr<xmlXPathContext, void (*)(xmlXPathContext*)> context(
        xmlXPathNewContext(static_cast<xmlDoc*>(document_.get())), xmlXPathFreeContext);
    const std::unique_ptr<xmlXPathObject, void (*)(xmlXPathObject*)> result(
        xmlXPathEval(reinterpret_cast<const xmlChar*>(xpath.c_str()), context.get()),
        xmlXPathFreeObject);
    Strings texts;
    for (int i = 0; result && result->nodesetval && i < result->nodesetval->nodeNr; ++i) {
        add_text(result->nodesetval->nodeTab[i], texts.emplace_back());
    }
    return texts;
}

std::string Html::first(const std::string& xpath) const {
    const Strings texts = all(xpath);
    return texts.empty() ? "" : std::string(trim(texts[0]));
}

}  // namespace judge::inline commands
