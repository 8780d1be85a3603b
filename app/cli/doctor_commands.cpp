#include "app/cli/doctor_commands.h"
#include "app/cli/commands.h"
#include "core/doctor/app_examination.h"
#include "core/doctor/findings.h"
#include "core/host/console.h"

#include "app/cli/cli_text.h"
#include "app/cli/out_file.h"
#include "app/cli/text_table.h"
#include "core/base/advice.h"
#include "core/base/findings.h"
#include "core/doctor/bug_report.h"
#include "core/doctor/fixes.h"
#include "core/doctor/hardware_report.h"

namespace tandem::cli {
namespace {

void setMembers(Output &output, const Json &members) {
    for (const auto &member : members.items())
        output.set(member.key().c_str(), member.value());
}

Finding unknownFinding(const QString &typed) {
    QStringList ids;
    for (const Sentences &row : allSentences())
        ids += row.findingId();
    return usageError(Text::tr("There is no finding \"%1\".").arg(typed), typed, ids);
}

void showVerdict(Output &output, const Diagnosis &diagnosis) {
    const Verdict &verdict = diagnosis.verdict;
    setMembers(output, summaryOf(verdict, diagnosis.layers, diagnosis.versions));
    //: Two whole sentences: the doctor's verdict, and its cause
    output.say(Text::tr("%1 %2").arg(verdict.headline, verdict.cause.message()));
    output.say(Text::tr("Next step: %1").arg(verdict.cause.advice()));
    if (proposeFix(diagnosis, verdict.cause.id).hasWork())
        output.say(
            withSandboxOption(Text::tr("Tandem can do that: tandem-cli diagnose --fix %1").arg(verdict.cause.id)));
}

void showLayers(Output &output, const Diagnosis &diagnosis) {
    output.gpus({.machine = diagnosis.state.machine, .arrangement = diagnosis.state.arrangement}, false);
    for (const Layer &layer : diagnosis.layers) {
        if (!layer.findings.isEmpty() && !output.isQuiet())
            output.heading(layer.title);
        for (const Finding &finding : layer.findings) {
            output.findings({finding});
            if (finding.status != Status::Pass && proposeFix(diagnosis, finding.id).hasWork())
                output.advise(withSandboxOption(
                    Text::tr("To have Tandem mend it: tandem-cli diagnose --fix %1").arg(finding.id)));
        }
    }
    if (!output.isQuiet())
        output.line(u'\n' + tableText(tableOf(diagnosis.versions), output.columns()).trimmed() + u'\n');
}

int mend(const Context &context, const Diagnosis &diagnosis) {
    const QString id = context.arguments.value("fix");
    context.output.gpus({.machine = diagnosis.state.machine, .arrangement = diagnosis.state.arrangement}, false);
    const auto after = std::make_shared<std::optional<Diagnosis>>();
    const int status = context.offer(fixProposer(context.request, id, after), proposeFix(diagnosis, id));
    if (*after) {
        context.output.line({});
        showVerdict(context.output, **after);
    }
    return status;
}

int searchForCure(const Context &context) {
    const Arguments &arguments = context.arguments;
    const bool mayKeep = !arguments.has("dry-run") && (arguments.has("yes") || console::isInteractive());
    if (const int status = context.handleInterruptedRun(mayKeep); status != Done)
        return status;
    const auto examination = std::make_shared<AppExamination>();
    const Proposer proposer =
        cureProposer(context.request.settings, arguments.value("app"), arguments.value("gpu"), examination);
    Proposal proposal = proposer.propose(context.host, context.task);
    context.output.set("examination", toJson(*examination));
    if (!proposal.hasWork() || mayKeep)
        return context.offer(proposer, proposal);
    if (arguments.has("dry-run"))
        context.output.preview(proposal.preview);
    const QString remedies = (examination->kept + examination->cure).join(u',');
    return context.show(proposal.findings << Finding::fail(
                            kinds::cureNotKept, {console::typedWord(examination->folder), examination->gpu, remedies}));
}

int showDiagnosis(const Context &context) {
    const Arguments &arguments = context.arguments;
    if (arguments.has("app"))
        return searchForCure(context);
    const bool fixes = arguments.has("fix");
    if (fixes && !isFindingId(arguments.value("fix")))
        return refuse(context.output, unknownFinding(arguments.value("fix")));
    if (const int status = context.handleInterruptedRun(fixes && !arguments.has("dry-run")); status != Done)
        return status;
    const Result<Diagnosis> diagnosis = diagnose(context.host, context.request, context.task);
    if (!diagnosis)
        return context.show({diagnosis.error()});
    if (fixes)
        return mend(context, *diagnosis);
    showLayers(context.output, *diagnosis);
    showVerdict(context.output, *diagnosis);
    return diagnosis->verdict.status == Status::Fail ? Failed : Done;
}

Result<> checkDiagnoseArguments(const Arguments &arguments) {
    if (!arguments.operands.isEmpty())
        return usageError(Text::tr("%1 does not take \"%2\".").arg(arguments.command, arguments.operands.first()));
    if (arguments.has("gpu") && !arguments.has("app"))
        return usageError(
            Text::tr("%1 must be followed by: %2").arg("diagnose --gpu " + arguments.value("gpu"), "--app APP"));
    for (const char *other : {"fix", "index", "python"}) {
        if (arguments.has("app") && arguments.has(other))
            return usageError(Text::tr("--%1 and --%2 cannot be used together.").arg("app", other));
    }
    return {};
}

} // namespace

Verb diagnoseVerb() {
    return {.name = "diagnose",
            .run = withChoices(showDiagnosis),
            .options = "app gpu fix yes dry-run index python",
            .purpose = Text::tr("Name the cause of a trouble, and the next step"),
            .examples = {{"diagnose", Text::tr("Look for a cause, and change nothing")},
                         {"diagnose --fix gpu-hidden-by-env", Text::tr("Mend a trouble that was found")},
                         {"diagnose --app comfyui", Text::tr("Find out by experiment what cures an app")}},
            .guesses = "doctor fix repair",
            .newOptions = {{"app", "APP", Text::tr("Run this app's checks, and search for a cure if one fails")}},
            .check = checkDiagnoseArguments};
}

int makeReport(const Context &context) {
    Output &output = context.output;
    const QString file = context.arguments.value("out");
    if (const Result<> fit = file.isEmpty() ? Result<>() : checkReportName(file); !fit)
        return refuse(output, fit.error());
    if (const int status = confirmReplacing(context, file, OutKind::Report); status != Done)
        return status;
    if (context.arguments.has("hardware")) {
        const Result<Json> whole = hardwareReportOf(context.host, context.request, context.task);
        if (const Result<> saved = whole ? context.host.writeFile(file, dumpJson(*whole, 2), false) : whole.error();
            !saved)
            return context.show({saved.error()});
        setMembers(output, *whole);
        output.remark(Finding::pass(kinds::exported, {file}).message());
        return Done;
    }
    const Result<Diagnosis> diagnosis = diagnose(context.host, context.request, context.task);
    if (!diagnosis)
        return context.show({diagnosis.error()});
    const BugReport report = bugReportOf(*diagnosis);
    if (const Result<> saved = file.isEmpty() ? Result<>() : saveReport(context.host, report, file); !saved)
        return context.show({saved.error()});
    // The object is the report itself, so the name of the file stays out of it.
    setMembers(output, toJson(report));
    if (!file.isEmpty())
        output.remark(Finding::pass(kinds::exported, {file}).message());
    else if (!output.isJson())
        output.line(markdownOf(report).trimmed());
    return Done;
}

} // namespace tandem::cli
