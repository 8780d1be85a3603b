#include "core/validation/torch_operations.h"
#include "core/python/torch.h"

#include "core/gpu/catalogue.h"
#include "core/validation/findings.h"

#include <QRegularExpression>
#include <algorithm>

namespace tandem {
namespace {

const QString operationMark = QStringLiteral("tandem: ");

// The first is the one that nothing works without.
const QList<std::pair<QString, const char *>> operationNames{
    {"matmul-fp32", QT_TRANSLATE_NOOP("Operation", "matrix products in fp32")},
    {"matmul-fp16", QT_TRANSLATE_NOOP("Operation", "matrix products in fp16")},
    {"matmul-bf16", QT_TRANSLATE_NOOP("Operation", "matrix products in bf16")},
    {"linear", QT_TRANSLATE_NOOP("Operation", "a linear layer")},
    {"convolution", QT_TRANSLATE_NOOP("Operation", "a convolution")},
    {"normalisation", QT_TRANSLATE_NOOP("Operation", "a normalisation")},
    {"attention", QT_TRANSLATE_NOOP("Operation", "attention")},
    {"triton", QT_TRANSLATE_NOOP("Operation", "a Triton kernel")}};

QStringList operationIds() {
    QStringList ids;
    for (const auto &[id, name] : operationNames)
        ids += id;
    return ids;
}

ProcessResult runCheckScript(const Host &host, Command python, const QStringList &words, const Task &task) {
    python.arguments += QStringList{"-c", *readTextFile(":/python/check_torch.py")} + words;
    python.timeout = catalogue().torchTimeout;
    python.progressMark = operationMark;
    return host.run(python, task);
}

// Libraries print warnings of their own, also as the process ends.
QString surveyLineOf(const ProcessResult &result) {
    const auto line = std::ranges::find_if(result.output, [](const QString &text) {
        const Json json = text.startsWith(u'{') ? Json::parse(text.toStdString(), nullptr, false) : Json();
        return json.is_object() && (json.contains("torch") || json.contains("skipped") || json.contains("distributed"));
    });
    return line == result.output.end() ? QString() : *line;
}

/// Takes what ended in this run off `left`. False if none was even begun.
bool takeResults(const ProcessResult &run, QStringList &left, QList<OperationResult> &results) {
    const qsizetype before = left.size();
    bool isBegun = false;
    for (const QString &line : run.output) {
        const QStringList words = line.startsWith(operationMark) ? line.split(u' ').mid(1) : QStringList();
        if (left.isEmpty() || words.value(0) != left.first())
            continue;
        isBegun = words.size() == 1;
        if (words.size() == 3)
            results += OperationResult{left.takeFirst(), words[1].toInt(), words[2].toInt()};
    }
    if (isBegun)
        results += OperationResult{.id = left.takeFirst(), .trouble = run};
    return left.size() < before;
}

std::optional<Finding> judgeSurvey(const TorchOperations &run, const Gpu *gpu, const QString &device) {
    if (run.seen.isEmpty() || run.first.end == ProcessResult::End::Cancelled)
        return failure(run.first, kinds::torchImportFailsApp);
    const Json seen = parseJson(run.seen);
    if (seen.contains("skipped"))
        return Finding::skipped(kinds::torchNotRun, {}, textOf(seen, "skipped"));
    if (!gpu)
        return std::nullopt;
    if (!seen.value("hip", Json()).is_string())
        return Finding::fail(kinds::torchNotRocm, {textOf(seen, "torch")}, run.seen);
    const Json bus = seen.value("bus", Json());
    const bool isOther =
        bus.is_number() && !gpu->pci.isEmpty() && bus != gpu->pci.section(u':', 1, 1).toInt(nullptr, 16);
    return !seen.contains("arch") || isOther ? std::optional(Finding::fail(kinds::torchSeesNoGpu, {device}, run.seen))
                                             : std::nullopt;
}

Finding judgeResult(const OperationResult &result, const Phrase &device) {
    const Phrase operation = operationPhrase(result.id);
    if (result.trouble) {
        using End = ProcessResult::End;
        const End end = result.trouble->end;
        Finding finding = failure(*result.trouble,
                                  end == End::Hung      ? kinds::torchOperationHung
                                  : end == End::Crashed ? kinds::torchOperationCrashed
                                                        : kinds::torchOperationFailed,
                                  {device, operation});
        finding.evidence.prepend(result.id + u'\n');
        return finding;
    }
    if (result.wrong > 0)
        return Finding::fail(kinds::torchWrong, {device, operation, result.wrong, result.compared}, result.id);
    return Finding::pass(kinds::torchOperationCorrect, {device, operation, result.compared}, result.id);
}

} // namespace

Phrase operationPhrase(const QString &id) {
    const auto named = std::ranges::find(operationNames, id, [](const auto &one) { return one.first; });
    return {"Operation",
            named == operationNames.end() ? QT_TRANSLATE_NOOP("Operation", "the start of PyTorch") : named->second};
}

Phrase devicePhrase(const Gpu *gpu) {
    return gpu ? Phrase{"Operation", "%1", {gpu->name}}
               : Phrase{"Operation", QT_TRANSLATE_NOOP("Operation", "the processor")};
}

TorchOperations runTorchImports(const Host &host, const Command &python, const Task &task) {
    const ProcessResult result = runCheckScript(host, python, {"--imports-only"}, task.silent());
    return {result, result.succeeded() ? surveyLineOf(result) : QString()};
}

TorchOperations runTorchOperations(const Host &host, const Command &python, bool onProcessor, const Task &task) {
    QStringList left = operationIds();
    const auto runRest = [&] {
        return runCheckScript(host, python, onProcessor ? left + QStringList{"--cpu"} : left, task.silent());
    };
    TorchOperations all{runRest()};
    all.seen = surveyLineOf(all.first);
    ProcessResult run = all.first;
    while (takeResults(run, left, all.results) && !left.isEmpty())
        run = runRest();
    // After a fault, the GPU may be gone for good.
    for (const QString &id : all.results.isEmpty() ? QStringList() : left)
        all.results += OperationResult{.id = id, .trouble = run};
    return all;
}

TorchOperations tryTorchOperations(const Host &host, const Command &python, bool onProcessor, const Task &task) {
    QStringList left = operationIds();
    TorchOperations all{runCheckScript(host, python, onProcessor ? left + QStringList{"--cpu"} : left, task)};
    all.seen = surveyLineOf(all.first);
    if (takeResults(all.first, left, all.results) && !left.isEmpty() && !all.results.last().trouble)
        all.results += OperationResult{.id = left.first(), .trouble = all.first};
    return all;
}

QStringList brokenCompanionsIn(const TorchOperations &run) {
    const Json errors =
        run.seen.isEmpty() ? Json::object() : parseJson(run.seen).value("companionErrors", Json::object());
    const QStringList steps = run.first.output.filter(QRegularExpression("^import(ing |ed$)"));
    const bool hasDied = run.first.end == ProcessResult::End::Crashed || run.first.end == ProcessResult::End::Exited;
    QStringList names = torchCompanions();
    names.removeIf([&](const QString &name) {
        return !errors.contains(name.toStdString()) && !(hasDied && steps.endsWith("importing " + name));
    });
    return names;
}

Findings judgeOperations(const TorchOperations &run, const Gpu *gpu, Strictness strictness) {
    const Phrase device = devicePhrase(gpu);
    if (const std::optional<Finding> stopped = judgeSurvey(run, gpu, device.text()))
        return {*stopped};
    if (run.results.isEmpty())
        return {
            failure(run.first, kinds::torchOperationFailed, {device, operationPhrase(operationNames.first().first)})};
    Findings findings;
    QStringList passed;
    for (const OperationResult &result : run.results) {
        Finding finding = judgeResult(result, device);
        if (finding.status == Status::Pass && result.compared > 0)
            passed += result.id;
        if (finding.status == Status::Fail && result.trouble && strictness == Strictness::Essentials &&
            result.id != operationNames.first().first)
            finding.status = Status::Warn;
        if (finding.status != Status::Pass || (strictness == Strictness::EveryOperation && result.compared > 0))
            findings += finding;
    }
    if (outcomeOf(findings) == Outcome::Cancelled)
        return {Finding::cancelled()};
    if (outcomeOf(findings) == Outcome::Done && strictness == Strictness::Essentials)
        findings.prepend(Finding::pass(passed.contains("triton") ? kinds::torchCorrectWithTriton : kinds::torchCorrect,
                                       {textOf(parseJson(run.seen), "torch"), device, static_cast<int>(passed.size())},
                                       passed.join(", ") + u'\n' + run.seen));
    return findings;
}

} // namespace tandem
