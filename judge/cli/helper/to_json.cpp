#include <libxml/parser.h>
#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>

#include "cli/helper/jobs.h"

namespace judge::inline cli {
namespace {

using Json = nlohmann::json;

constexpr int kDeepest = 32;

Json from_yaml(const YAML::Node& node, int depth) {
    if (depth > kDeepest) throw YAML::Exception(node.Mark(), tr("nested too deeply"));
    Json json = node.IsScalar() ? Json(node.Scalar()) : Json();
    for (const auto& entry : node) {
        if (node.IsMap()) json[entry.first.Scalar()] = from_yaml(entry.second, depth + 1);
        if (node.IsSequence()) json.push_back(from_yaml(entry, depth + 1));
    }
    return json;
}

Json from_xml(const xmlNode* element) {
    const auto chars = [](const xmlChar* text) {
        return std::string(text ? reinterpret_cast<const char*>(text) : "");
    };
    Json json = Json::object();
    for (const xmlAttr* attribute = element->properties; attribute; attribute = attribute->next)
        json[chars(attribute->name)] =
            Json::array({attribute->children ? chars(attribute->children->content) : ""});
    std::string text;
    for (const xmlNode* child = element->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE) json[chars(child->name)].push_back(from_xml(child));
        if (child->type == XML_TEXT_NODE) text += chars(child->content);
    }
    return json.empty() ? Json(text) : json;
}

Json from_file(const fs::path& file) {
    const std::string text = read_text(file);
    if (file.extension() != ".xml") {
        try {
            return from_yaml(YAML::Load(text), 0);
        } catch (const YAML::Exception& error) {
            fail("{}:{}: {}; correct it", shown(file), error.mark.line + 1, error.msg);
        }
    }
    const std::unique_ptr<xmlDoc, void (*)(xmlDoc*)> document(
        xmlReadMemory(
            text.data(), static_cast<int>(text.size()), nullptr, "UTF-8",
            XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_IGNORE_ENC),
        xmlFreeDoc);
    if (document) return from_xml(xmlDocGetRootElement(document.get()));
    const xmlError* error = xmlGetLastError();
    fail("{}:{}: {}; correct it", shown(file), error ? error->line : 1,
         error ? trim(error->message) : "XML");
}

}  // namespace

std::string manifests_as_json(const Strings& files) {
    return Json(map_to(files, from_file)).dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace judge::inline cli
