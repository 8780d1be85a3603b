#include "core/doctor/examination.h"

#include "core/base/parallel.h"
#include "core/base/secrets.h"
#include "core/doctor/findings.h"
#include "core/fetch/findings.h"
#include "core/python/index.h"
#include "core/python/installer.h"
#include "core/python/torch.h"
#include "core/setup/install_source.h"
#include "core/validation/gpu_checks.h"
#include "core/validation/torch_check.h"

#include <QCoreApplication>

#include <algorithm>

namespace tandem {
namespace {

void askUsage(const Host &host, Examination &state, const Task &task) {
    const QList<Adapter> &adapters = state.machine.devices.adapters;
    const QList<GpuUsage> usage = host.usage(adapters, task);
    for (qsizetype i = 0; i < usage.size(); ++i) {
        if (usage[i].dedicatedBytes)
            state.clues().usedBytes.insert(adapters[i].pci, *usage[i].dedicatedBytes);
    }
}

void askExchange(const Host &host, Examination &state, const Task &task) {
    QList<Gpu> gpus = state.arrangement.chosenGpus();
    const Stack *stack = widestStack(state.machine, gpus, false);
    gpus.removeIf([stack](const Gpu &gpu) { return !stack || !stack->deviceFor(gpu); });
    if (gpus.size() < 2)
        return;
    const ProbeRun run = runProbe(host, *stack, gpus, {"exchange"}, task);
    state.clues().exchange = Exchange{stack->runtime, run.pairs, run.failure};
}

void askTorch(const Host &host, Examination &state, const Task &task) {
    const Venv &venv = state.machine.venv;
    if (torchBuildOf(venv) != TorchBuild::Rocm || !venv.pythonWorks)
        return;
    const TorchImport loaded = importTorch(host, venv, task);
    state.clues().torchError = loaded.evidence;
    state.clues().torchDistributed = loaded.hasDistributed;
}

void askIndex(const Host &host, Examination &state, const Task &task) {
    const QString &index = state.request.index;
    if (!state.isWindows() || state.arrangement.chosen().isEmpty() || (index.isEmpty() && !state.needsPackages()))
        return;
    state.clues().indexAnswer = state.clues().health.indexAnswer;
    if (state.clues().indexAnswer)
        return;
    const QStringList archs = state.arrangement.archs();
    const Result<QStringList> indexes = indexesFor(index, archs, state.machine.venv.index);
    const Result<Release> release =
        indexes ? findRelease(host, *indexes, archs, {}, task.silent(), {.needsSizes = false}) : indexes.error();
    if (!release)
        state.clues().indexAnswer = release.error();
    else if (release->isOffline)
        state.clues().indexAnswer = Finding::fail(kinds::indexUnreachable, {withoutCredentials(release->index)});
    else
        state.clues().indexAnswer = Finding::pass(kinds::indexAnswers, {release->version});
}

} // namespace

bool Examination::needsPackages() const {
    return !missingPackages(machine.venv, arrangement.archs()).isEmpty();
}

Result<Examination> examine(const Host &host, const SetupRequest &request, const Task &task) {
    task.report(QCoreApplication::translate("Step", "Looking at this PC"));
    const Parts parts = host.isWindowsPc()
                            ? Part::System | Part::Pythons | Part::WorkingVenv | Part::Runtimes | Part::Damage
                            : Parts(Part::Runtimes);
    Result<Machine> machine;
    Clues clues;
    if (const Result<> ran =
            runTogether({[&] { machine = survey(host, request.settings, parts, task, {request.python}); },
                         [&] { clues.health = host.health(); }});
        !ran)
        return ran.error();
    if (!machine)
        return machine.error();
    machine->clues = clues;
    Examination state(*machine, request);

    // Each job writes members of its own. The memory in use is read before the exchange takes some.
    task.report(QCoreApplication::translate("Step", "Looking for known causes"));
    const Result<> asked = runTogether(
        {[&] {
             askUsage(host, state, task);
             askExchange(host, state, task);
         },
         [&] { askTorch(host, state, task); }, [&] { askIndex(host, state, task); }, [&] { examineFiles(host, state); },
         [&] { state.machine.ollama = surveyOllamaFacts(host, *machine, task.silent()); }});
    if (!asked)
        return asked.error();
    if (task.isCancelled())
        return Finding::cancelled();
    return state;
}

} // namespace tandem
