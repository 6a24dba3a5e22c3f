#include "base/unicode.h"
#include "inputs/description.h"
#include "statement/draft/draft.h"
#include "statement/pasted/statement.h"
#include "testing/fuzz.h"

// From a page to its samples, their draft, and inputs that must fit it. pages/ has the seeds.
void judge::fuzz(std::string_view input) {
    const Statement statement = read_pasted_statement(decode_text(input));
    const auto draft = draft_format(statement.samples, statement.text);
    if (!draft) return;
    const auto format = std::make_shared<const Format>(parse_format(*draft, "fuzz"));
    const Description description = describe_format(format, "fuzz", {}, 4);
    for (const Sample& sample : statement.samples)
        require(trim(sample.input).empty() || description.fits(sample.input));
    require(description.fits(description.generator.small(input.size()).text));
}
