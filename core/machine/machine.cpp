#include "core/machine/machine.h"

#include "core/base/parallel.h"
#include "core/base/win_path.h"
#include "core/gpu/identify.h"
#include "core/gpu/listing/listing.h"
#include "core/gpu/probe_client.h"
#include "core/machine/settings.h"
#include "core/machine/stacks.h"
#include "core/plan/journal.h"
#include "core/plan/writes.h"
#include "core/python/test_record.h"
#include "core/python/venv_repair.h"

#include <QFile>

namespace tandem {
namespace {

QList<Python> pythonsToAsk(const Host &host, const Settings &settings, const QString &named) {
    QList<Python> pythons;
    QStringList paths = named.isEmpty() ? host.pythonCandidates() : QStringList{named};
    if (const QString own = privatePythonProgram(settings.root); named.isEmpty() && QFile::exists(host.nativePath(own)))
        paths.prepend(own);
    for (const QString &path : std::as_const(paths)) {
        if (std::ranges::none_of(pythons, [&](const Python &other) { return winpath::same(other.path, path); }))
            pythons += Python{.path = path};
    }
    return pythons;
}

void noteChangesInForce(Machine &machine, const Host &host, const QString &root) {
    const Result<Journal> journal = Journal::open(host);
    for (const JournalEntry &entry : journal ? journal->entries() : QList<JournalEntry>()) {
        for (const Change &change : entry.state == JournalEntry::State::Undone ? QList<Change>() : entry.changes) {
            if (const auto *lock = std::get_if<FolderLock>(&change); lock && winpath::same(lock->path, root))
                machine.rootLocked = !host.isOpenToUsers(root);
            machine.isRewired |= entry.step == u"rewire" && std::holds_alternative<VariableChange>(change);
        }
    }
}

// The numbers are those of the runtime that lists the most. A GPU that it lacks takes one that is left.
void numberGpus(Machine &machine) {
    const Stack *stack = widestStack(machine, machine.gpus, false);
    for (Gpu &gpu : machine.gpus) {
        const HipDevice *device = stack ? stack->deviceFor(gpu) : nullptr;
        gpu.number = device ? device->mask() : -1;
        gpu.hasTwin = std::ranges::count(machine.gpus, gpu.name, &Gpu::name) > 1;
    }
    if (!machine.parts.testFlag(Part::Runtimes))
        return;
    int next = 0;
    for (Gpu &gpu : machine.gpus) {
        for (; gpu.number < 0; ++next)
            gpu.number = std::ranges::count(machine.gpus, next, &Gpu::number) == 0 ? next : -1;
    }
}

} // namespace

const Stack *Machine::venvStack() const {
    return !stacks.isEmpty() && stacks.first().kind == Stack::Kind::Venv ? &stacks.first() : nullptr;
}

QList<const Stack *> Machine::sdks() const {
    QList<const Stack *> found;
    for (const Stack &stack : stacks) {
        if (stack.kind == Stack::Kind::Sdk)
            found += &stack;
    }
    return found;
}

Result<Machine> survey(const Host &host, const Settings &settings, Parts parts, const Task &task,
                       const SurveyOptions &options) {
    const Result<StoredEnvironment> environment = host.readEnvironment();
    if (!environment)
        return environment.error();
    Machine machine{.parts = parts,
                    .isSimulated = host.isSimulated(),
                    .isWindowsPc = host.isWindowsPc(),
                    .isFromListing = options.listing.has_value(),
                    .cliCommand = host.cliCommand(),
                    .environment = *environment,
                    .venv = readVenv(host, venvFolder(settings.root))};
    noteChangesInForce(machine, host, settings.root);
    machine.stacks = findStacks(host, machine.environment, machine.venv);

    // Each job writes a member, or an element, of its own.
    QList<std::function<void()>> jobs;
    if (parts.testFlag(Part::System)) {
        jobs += [&] { machine.system = host.system(task); };
        jobs += [&] { machine.caveats = host.caveats(); };
        jobs += [&] { machine.freeBytes = host.freeBytes(settings.root); };
    }
    if (parts.testFlag(Part::Pythons)) {
        for (Python &python : machine.pythons.emplace(pythonsToAsk(host, settings, options.python)))
            jobs += [&host, &task, &python] { python = askPython(host, python.path, task); };
    }
    if (parts.testFlag(Part::WorkingVenv))
        jobs += [&] { machine.venv = surveyVenv(host, venvFolder(settings.root), task); };
    QStringList damaged;
    if (parts.testFlag(Part::Damage))
        jobs += [&, venv = machine.venv] { damaged = damagedPackages(host, venv, venv.pythonVersion); };
    if (parts.testFlag(Part::Adapters) && !options.listing)
        jobs += [&] { machine.devices = host.devices(); };
    if (parts.testFlag(Part::Runtimes) && !options.listing) {
        for (Stack &stack : machine.stacks)
            jobs += [&host, &task, &stack] { listDevices(host, stack, task); };
    }
    if (const Result<> ran = runTogether(jobs); !ran)
        return ran.error();
    machine.venv.damaged = damaged;
    machine.earlierSdkFailure = earlierRocmSdkFailure(host, machine.venv);
    jobs.clear();
    for (Stack &stack : machine.stacks) {
        if (!stack.devices.isEmpty() && host.isWindowsPc())
            jobs += [&, one = &stack] { findMasks(host, *one, machine.devices.adapters, task); };
    }
    if (const Result<> ran = runTogether(jobs); !ran)
        return ran.error();
    if (task.isCancelled())
        return Finding::cancelled();

    const Result<QList<Gpu>> gpus =
        options.listing ? parseListing(*options.listing) : joinGpus(machine.devices.adapters, machine.stacks);
    if (!gpus)
        return gpus.error();
    machine.gpus = *gpus;
    numberGpus(machine);
    return machine;
}

Result<QMap<QString, QByteArray>> surveyFiles(const Host &host, const QStringList &paths) {
    QMap<QString, QByteArray> files;
    for (const QString &path : paths) {
        const Result<std::optional<QByteArray>> content = contentOf(host, path);
        if (!content)
            return content.error();
        if (*content)
            files.insert(path, **content);
    }
    return files;
}

const Stack *widestStack(const Machine &machine, const QList<Gpu> &gpus, bool needsCompiler) {
    const Stack *widest = nullptr;
    qsizetype most = 0;
    for (const Stack &stack : machine.stacks) {
        const qsizetype seen = std::ranges::count_if(gpus, [&](const Gpu &gpu) { return stack.deviceFor(gpu); });
        if (seen > most && (!needsCompiler || !stack.compiler.isEmpty())) {
            widest = &stack;
            most = seen;
        }
    }
    return widest;
}

} // namespace tandem
