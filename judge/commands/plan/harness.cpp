#include "commands/plan/plan.h"

namespace judge::inline commands {

std::optional<Program> build_validator(const Submission& submission, const Compiler& compiler) {
    const Settings& settings = submission.settings;
    if (!settings.validator) return std::nullopt;
    return compiler.build_tool(*settings.validator, tr("validator"), settings.flags);
}

std::optional<OwnGenerator> build_generator(const Submission& submission,
                                            const Compiler& compiler) {
    const Settings& settings = submission.settings;
    if (!settings.generator) return std::nullopt;
    return OwnGenerator{compiler.build_tool(*settings.generator, tr("generator"), settings.flags)};
}

std::optional<Reference> build_reference(const Submission& submission, const Context& context) {
    const Settings& settings = submission.settings;
    if (!settings.reference || settings.interactor || is_own_reference(submission))
        return std::nullopt;
    const Program program =
        context.compiler.build_tool(*settings.reference, tr("reference"), settings.flags);
    return Reference{
        program, context.compiler.build_sanitized({program.source, &context.config.generic_site(),
                                                   program.language, settings.flags})};
}

bool is_own_reference(const Submission& submission) {
    std::error_code missing;
    return submission.settings.reference &&
           fs::equivalent(*submission.settings.reference, submission.spec.source, missing);
}

}  // namespace judge::inline commands
