#include "compile/diagnose/diagnostics.h"

namespace judge::inline compile {
namespace {

Symptom read_symptom(Table table) {
    Symptom symptom{table.text("pattern"),  table.text("line"), {},
                    table.text("cause"),    table.text("fix"),  0,
                    table.text("function"), table.list("when"), table.text("variables"),
                    table.text("flag"),     table.text("topic")};
    if (table.has_key("kind")) symptom.kind = kind_named(table.text("kind"));
    table.read("since", symptom.since);
    table.read("warning", symptom.is_warning);
    table.reject_unknown_keys();

    return symptom;
}

Symptoms read_symptoms(Table table) {
    const auto list = [&](const char* key) { return map_to(table.tables(key), read_symptom); };
    Symptoms all{list("reports"),   list("exceptions"), list("mistakes"),
                 list("new_forms"), list("calls"),      list("changes")};
    table.read("new_names", all.new_names);
    table.read("new_members", all.new_members);
    return all;
}

}  // namespace

const Symptoms& symptoms() {
    static const Symptoms all = read_symptoms(Table::builtin(kBuiltinSymptoms));
    return all;
}

}  // namespace judge::inline compile
