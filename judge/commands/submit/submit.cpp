#include "commands/submit/submit.h"

#include "commands/remote/site_client.h"
#include "compile/pack.h"

namespace judge::inline commands {
namespace {

const BackEnd& back_end_for(const SubmitForm& form) {
    static const std::map<std::string, const BackEnd*> kByName{{"browser", &kBrowserBackEnd},
                                                               {"command", &kCommandBackEnd},
                                                               {"cph", &kBrowserBackEnd},
                                                               {"hustoj", &kHustojBackEnd},
                                                               {"poj", &kPojBackEnd}};
    return *kByName.at(form.via);
}

// All but the source. Contacts nobody.
SubmitForm fill_in(const Submission& submission, const Config& config) {
    const Problem& problem = submission.problem;
    const Site& site = submission.site();
    if (const Site& host = config.site_at(problem.url);
        host.home != site.home && host.serves(problem.url)) {
        fail(
            "{}: it is set up for {}, but the problem is on {}; to check and send it there, add "
            "--site {}",
            submission.name, site.title, host.title, host.name);
    }
    const auto last_part =
        first_match(problem.url, R"(^https?://[^/]+/([^#]*[/=])?(\w[^/=?&#]*)/?(#.*)?$)");
    const std::string own_name =
        problem.id.empty() ? submission.spec.source.stem().native() : problem.id;
    const std::string& language = submission.spec.language->name;
    SubmitForm form{.site = &site,
                    .problem = problem.title.empty() ? problem.id : problem.title,
                    .problem_id = last_part ? last_part->at(2) : own_name,
                    .problem_url = problem.url,
                    .language = language,
                    .file_name = submission.spec.source.filename(),
                    .via = config.is_passed_on(problem.url) ? "browser" : site.submitting.via};
    if (site.submitting.language_ids.contains(language))
        form.language_id = site.submitting.language_ids.at(language);
    if (form.via == "browser" && !site.serves(problem.url) && !hustoj_query(problem.url).empty())
        form.hint = hustoj_config_for(problem.url);
    back_end_for(form).complete(form);
    return form;
}

// As submitted/1-a-WA.cpp, in the problem's folder if that can be written to.
std::optional<fs::path> keep_copy(const Submission& submission, const SubmitForm& form,
                                  const std::string& verdict, const Prompter& prompter) try {
    const fs::path& source = submission.spec.source;
    const fs::path& home = submission.problem.folder;
    const bool is_usable = !home.empty() && !submission.problem.unpacked && is_writable(home);
    const fs::path folder = (is_usable ? home : source.parent_path()) / "submitted";
    for (std::size_t number = list_folder(folder).size() + 1;; ++number) {
        fs::path file = folder / fmt::format("{}-{}-{}{}", number, source.stem().native(), verdict,
                                             source.extension().native());
        if (create_file(file, form.source)) return file;
    }
} catch (const Error& error) {
    prompter.tell(error.what());  // the verdict matters more
    return std::nullopt;
}

// Unlike after a local failure, there is no input to look at.
std::string next_step_after(Verdict verdict, const Submission& submission) {
    const std::string first_step =
        find_format(submission)
            ? ""
            : tr("describe the input with `{}`", submission.command("format")) + '\n';
    switch (verdict) {
        case Verdict::kWA:
            return first_step +
                   tr("save a simple, slow solution as brute.cpp or brute.py, and run `{}`",
                      submission.command("stress"));
        case Verdict::kPE:
            return tr(
                "look at spaces and empty lines; `{} --checker exact` shows where they differ",
                submission.command("test"));
        case Verdict::kTLE:
            return first_step +
                   tr("`{}` tries the largest inputs, and `{}` shows how the time grows",
                      submission.command("check"), submission.command("compare"));
        case Verdict::kOLE:
            return tr("look for debugging output, and for a loop that misses the end of the input");
        case Verdict::kCE:
            return tr("correct what the compiler names; the site's differs from ours");
        case Verdict::kAC: return "";
        default:
            return first_step +
                   tr("`{}` looks for an input that crashes it or takes too much memory",
                      submission.command("stress"));
    }
}

std::string question_for(const SubmitResult& result) {
    const std::string question = tr("Send it? [y/N] ");
    const bool is_clear =
        !result.preflight || result.preflight->conclusion.outcome == Conclusion::kClear;
    return is_clear ? question : result.preflight->conclusion.text() + ' ' + question;
}

}  // namespace

SubmitResult submit(const fs::path& source, Request request, const SubmitOptions& options,
                    const Context& context, const SubmitListener& listener) {
    request.is_for_submitting = request.will_be_packed = true;
    const Submission submission = submission_for(source, request, context);
    SubmitResult result{fill_in(submission, context.config)};
    const auto give_up = [&](const std::string& why) {
        listener.tell(result.why_not_sent = why);
        return result;
    };
    const std::string text = put_together(submission.spec).text;
    try {
        const CheckResult& preflight =
            result.preflight.emplace(check_source(source, request, context, listener.checking));
        listener.checked(preflight);
        if (preflight.test.has_judge_error()) fail("the checker or the interactor failed");
    } catch (const Error& error) {
        if (!options.force) fail("{}\nTo send it unchecked, add --force.", error.what());
        listener.tell(tr("not checked: {}", error.what()));
    }
    if (!options.force && !result.preflight->conclusion.earns_points())
        return give_up(tr("Not sent. To send it all the same, add --force."));

    const Packed packed = pack_source(submission.spec, request.strip_comments, context.compiler);
    if (put_together(submission.spec).text != text)
        return give_up(tr("Not sent: it was changed while it was being checked. Submit it again."));
    if (packed.standard.language_id) result.form.language_id = packed.standard.language_id;
    if (!packed.standard.name.empty()) result.form.language_name = packed.standard.name;
    result.form.source = packed.text;
    if (packed.compiler_errors && !options.force)
        return give_up(
            tr("Not sent: it does not compile alone.\n{}", trim(*packed.compiler_errors)));
    listener.ready(result.form);
    result.succeeded = options.dry_run;
    if (options.dry_run) return result;
    if (!options.yes &&
        !has(Strings{"y", "yes"}, lower(trim(listener.ask(question_for(result), false))))) {
        return give_up(tr("Not sent. (--yes sends without asking.)"));
    }
    try {
        result.reply = back_end_for(result.form).send(result.form, listener);
    } catch (const NoVerdict&) {
        keep_copy(submission, result.form, "unknown", listener);
        throw;
    }
    const std::optional<Verdict>& verdict = result.reply->kind;
    result.kept =
        keep_copy(submission, result.form, verdict ? to_string(*verdict) : "unknown", listener);
    if (verdict) result.advice = next_step_after(*verdict, submission);
    result.succeeded = !result.reply->is_rejection;
    return result;
}

}  // namespace judge::inline commands
