// What the messages of compilers and runtimes mean, and which calls are suspect. symptoms.toml
// explains each field.
#pragma once

#include <map>

#include "base/text.h"
#include "compile/source/finding.h"

namespace judge::inline compile {

extern const std::string_view kBuiltinSymptoms;

struct Symptom {
    std::string pattern;
    std::string line;
    FindingKind kind = FindingKind::kCompileError;
    std::string cause;
    std::string fix;
    int since = 0;
    std::string function;
    Strings when;
    std::string proof;
    bool is_warning = false;
};

struct Symptoms {
    std::vector<Symptom> reports;
    std::vector<Symptom> exceptions;
    std::vector<Symptom> mistakes;
    std::vector<Symptom> new_forms;
    std::vector<Symptom> calls;
    std::map<std::string, Strings> new_names;
    std::map<std::string, Strings> new_members;
};

const Symptoms& symptoms();

}  // namespace judge::inline compile
