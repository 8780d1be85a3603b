#include "core/doctor/diagnosis.h"

#include "core/base/contexts.h"
#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/setup/steps.h"

#include <algorithm>

namespace tandem {
namespace {

QString failureHeadline(const QString &layer) {
    const QMap<QString, QString> headlines{
        {"transport", DoctorText::tr("The trouble is in a GPU's connection.")},
        {"driver", DoctorText::tr("The trouble is in the driver.")},
        {"runtime", DoctorText::tr("The trouble is in ROCm or PyTorch.")},
        {"environment", DoctorText::tr("The trouble is in the environment variables.")},
        {"ollama", DoctorText::tr("The trouble is in Ollama.")}};
    return headlines.value(layer);
}

Verdict verdictOf(const QList<Layer> &layers) {
    for (const Status status : {Status::Fail, Status::Warn}) {
        for (const Layer &layer : layers) {
            const auto cause = std::ranges::find(layer.findings, status, &Finding::status);
            if (cause == layer.findings.end())
                continue;
            return {status, layer.id,
                    status == Status::Fail ? failureHeadline(layer.id)
                                           : DoctorText::tr("Nothing is broken, but something needs your attention."),
                    *cause};
        }
    }
    for (const Layer &layer : layers) {
        for (const Finding &finding : layer.findings) {
            if (finding.is(kinds::rocmNotInstalled))
                return {Status::Pass, {}, DoctorText::tr("This PC is ready for ROCm."), finding};
        }
    }
    return {Status::Pass, {}, DoctorText::tr("This PC is healthy."), Finding::pass(kinds::noCauseFound)};
}

} // namespace

rules::StepFindings::StepFindings(const Examination &state) {
    const StepReport detected = planStep(Step::Detect, state.machine, state.request);
    if (state.isWindows())
        m_findings = steps::judgePrerequisites(state.machine, state.request,
                                               state.request.settings.needsRocm() ? Goal::Develop
                                                                                  : state.request.settings.goals);
    m_findings += detected.findings + steps::judgeSetUp(detected, state.request.settings);
}

Findings rules::StepFindings::withIds(const QStringList &ids) const {
    Findings taken = m_findings;
    taken.removeIf([&](const Finding &finding) { return !ids.contains(finding.id); });
    return taken;
}

Status Layer::status() const {
    for (const Status status : {Status::Fail, Status::Warn, Status::Pass}) {
        if (std::ranges::count(findings, status, &Finding::status) > 0)
            return status;
    }
    return Status::Skipped;
}

Findings Diagnosis::findings() const {
    Findings all;
    for (const Layer &layer : layers)
        all += layer.findings;
    return all;
}

Diagnosis diagnose(const Examination &state) {
    const rules::StepFindings steps(state);
    Diagnosis diagnosis{
        .state = state,
        .layers = {{"transport", DoctorText::tr("Connection"), rules::transport(state, steps)},
                   {"driver", DoctorText::tr("Driver"), rules::driver(state, steps)},
                   {"runtime", DoctorText::tr("ROCm and PyTorch"), rules::runtime(state, steps)},
                   {"environment", DoctorText::tr("Environment"), rules::environment(state, steps)},
                   {"ollama", QStringLiteral("Ollama"),
                    judgeOllama(state.machine.ollama->state, state.arrangement.chosenGpus(), state.machine.environment,
                                widestStack(state.machine, state.machine.gpus, false))}}};
    diagnosis.verdict = verdictOf(diagnosis.layers);
    diagnosis.versions = versionsOf(state, diagnosis.findings());
    return diagnosis;
}

Result<Diagnosis> diagnose(const Host &host, const SetupRequest &request, const Task &task) {
    const Result<Examination> state = examine(host, request, task);
    return state ? Result(diagnose(*state)) : state.error();
}

} // namespace tandem
