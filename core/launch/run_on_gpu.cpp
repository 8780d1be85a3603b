#include "core/launch/run_on_gpu.h"

#include "core/base/win_path.h"
#include "core/gpu/probe_client.h"
#include "core/host/findings.h"
#include "core/host/native.h"
#include "core/launch/findings.h"
#include "core/launch/stack_environment.h"
#include "core/machine/machine.h"
#include "core/machine/programs.h"

#include <QDir>
#include <QRegularExpression>

namespace tandem {
namespace {

QString labelOf(const KnownGpu &known) {
    return Gpu{.name = known.name, .pci = known.gpu.pci}.label();
}

// A card that was set up and is unplugged still counts, so that a word cannot slide over to the one that is left.
Result<Placement> onlyOne(const QString &word, const std::function<bool(const Gpu &)> &fits, const Finding &none,
                          const Arrangement &arrangement, const QList<KnownGpu> &absent) {
    QList<Placement> present;
    QStringList labels;
    for (const Placement &placement : arrangement.placements) {
        if (fits(placement.gpu)) {
            present += placement;
            labels += placement.gpu.label();
        }
    }
    for (const KnownGpu &known : absent) {
        if (fits({.name = known.name, .kind = known.kind}))
            labels += labelOf(known);
    }
    if (labels.size() > 1)
        return Finding::fail(kinds::gpuAmbiguous, {word, labels.join(", ")});
    if (present.isEmpty())
        return labels.isEmpty() ? none : Finding::fail(kinds::gpuUnplugged, {labels.first()});
    return present.first();
}

QString lettersOf(QString name) {
    static const QRegularExpression others(R"(\((TM|R)\)|[\s_-])");
    return name.remove(others).toLower();
}

Result<Placement> byAddress(const QString &pci, const Arrangement &arrangement, const Settings &settings,
                            const QList<Gpu> &gpus) {
    const qsizetype there = placeOf(gpus, pci);
    const bool isTaken = there >= 0;
    const auto known = std::ranges::find(settings.knownGpus, pci, [](const KnownGpu &one) { return one.gpu.pci; });
    if (known == settings.knownGpus.end())
        return isTaken ? Result(arrangement.placements[there]) : Finding::fail(kinds::gpuNotFound, {pci});
    // The address may date from before a dock renumbered the buses.
    const qsizetype place = placesOfKnownGpus(settings, gpus)[known - settings.knownGpus.begin()];
    if (isTaken && place != there)
        return Finding::fail(kinds::gpuAddressReused, {pci, known->name, gpus[there].name});
    return place < 0 ? Finding::fail(kinds::gpuUnplugged, {labelOf(*known)}) : Result(arrangement.placements[place]);
}

// Windows would search Tandem's own PATH, not the one that the program gets.
QString findProgram(const Host &host, const QString &name, const QString &path) {
    // From a sandbox, a real program can be run too.
    const bool isMapped =
        winpath::hasDrive(name) && QFileInfo(host.nativePath(name)).dir().exists() && !QFileInfo(name).isFile();
    const QString typed = isMapped ? host.nativePath(name) : name;
    const QFileInfo file(typed);
    const bool isBare = file.fileName() == typed;
    const QStringList folders = isBare ? path.split(QDir::listSeparator(), Qt::SkipEmptyParts) << QDir::currentPath()
                                       : QStringList{file.path()};
    for (QString folder : folders) {
        const QDir place(folder.remove(u'"'));
        const QFileInfo exact(place, file.fileName());
        const bool needsSuffix = !native::platform().programSuffix.isEmpty() && exact.suffix().isEmpty();
        const QString found = exact.isFile() && !needsSuffix
                                  ? file.fileName()
                                  : programsIn(place.path()).value(file.fileName().toLower());
        if (!found.isEmpty())
            return QDir::toNativeSeparators(place.absoluteFilePath(found));
    }
    return {};
}

} // namespace

Command commandOnGpu(const Host &host, const GpuTarget &target) {
    const Activation activation = activationOf(target.stack, target.venv);
    Command command;
    for (const auto &[name, path] : activation.variables)
        command.variables.emplaceBack(name, path ? std::optional(host.nativePath(*path)) : std::nullopt);
    QStringList masks{QString::number(target.mask)};
    for (const auto &[gpu, mask] : target.more)
        masks += QString::number(mask);
    command.variables.emplaceBack("HIP_VISIBLE_DEVICES", masks.join(u','));
    // HIP would ignore it now, but PyTorch reads it too.
    command.variables.emplaceBack("CUDA_VISIBLE_DEVICES", std::nullopt);
    for (const QString &folder : activation.pathFront)
        command.pathFront += host.nativePath(folder);
    return command;
}

Result<Placement> findGpu(const QString &name, const Arrangement &arrangement, const Settings &settings,
                          const QList<Gpu> &gpus) {
    const QString word = name.toLower();
    if (const QString pci = parsePciAddress(name); !pci.isEmpty())
        return byAddress(pci, arrangement, settings, gpus);
    const QList<KnownGpu> absent = absentGpus(settings, gpus);
    const Finding none = Finding::fail(kinds::gpuNotFound, {word});
    if (word == u"igpu" || word == u"dgpu") {
        const GpuKind kind = word == u"igpu" ? GpuKind::Integrated : GpuKind::Discrete;
        return onlyOne(word, [kind](const Gpu &gpu) { return gpu.kind == kind; }, none, arrangement, absent);
    }
    const QString part = lettersOf(name);
    if (part.size() == 1 && part.front().isDigit())
        return onlyOne(word, [&part](const Gpu &gpu) { return gpu.number == part.toInt(); }, none, arrangement, absent);
    const auto hasPart = [&part](const Gpu &gpu) { return part.size() > 1 && lettersOf(gpu.name).contains(part); };
    return onlyOne(name, hasPart, Finding::fail(kinds::gpuNameInvalid, {name}), arrangement, absent);
}

Result<GpuTarget> locateGpu(const Host &host, const Settings &settings, const QString &name, const Task &task,
                            bool mayUseDriver) {
    if (!host.isWindowsPc())
        return Finding::fail(kinds::needsWindows);
    const Result<Machine> machine = survey(host, settings, Part::Runtimes, task);
    if (!machine)
        return machine.error();

    Arrangement arrangement = arrange(*machine, settings);
    const Result<Placement> placement = findGpu(name, arrangement, settings, machine->gpus);
    if (!placement)
        return placement.error();
    const Gpu &gpu = placement->gpu;
    if (gpu.problemCode != 0) {
        Finding problem = placement->verdict;
        problem.status = Status::Fail;
        return problem;
    }
    const Stack *stack = arrangement.stackOf(*placement, *machine);
    const auto driver = std::ranges::find(machine->stacks, Stack::Kind::Driver, &Stack::kind);
    if (!stack && mayUseDriver && !machine->venv.exists && settings.knownGpus.isEmpty() &&
        driver != machine->stacks.end())
        stack = &*driver;
    if (!stack && placement->stack == Stack::Kind::Sdk)
        return *arrangement.splitBlocked;
    if (!stack)
        return Finding::fail(kinds::venvNotReady, {machine->venv.folder});
    if (stack->failure)
        return *stack->failure;
    const Result<int> mask = confirmMask(host, *stack, gpu, task);
    if (!mask)
        return mask.error();
    const Stack *own = machine->venvStack();
    return GpuTarget{gpu,
                     *stack,
                     machine->venv,
                     *mask,
                     own ? std::optional(*own) : std::nullopt,
                     driver == machine->stacks.end() ? std::nullopt : driver->failure};
}

Result<GpuTarget> locateGpus(const Host &host, const Settings &settings, const QString &names, const Task &task) {
    const Result<Machine> machine =
        host.isWindowsPc() ? survey(host, settings, Part::Runtimes, task) : Finding::fail(kinds::needsWindows);
    if (!machine)
        return machine.error();
    const Arrangement arrangement = arrange(*machine, settings);
    const bool wantsAll = names.compare(u"all", Qt::CaseInsensitive) == 0;
    QList<Gpu> gpus = wantsAll ? arrangement.chosenGpus() : QList<Gpu>();
    for (const QString &name : wantsAll ? QStringList() : names.split(u',')) {
        const Result<Placement> placement = findGpu(name, arrangement, settings, machine->gpus);
        if (!placement)
            return placement.error();
        if (!gpuAt(gpus, placement->gpu.pci))
            gpus += placement->gpu;
    }
    if (gpus.size() < 2)
        return gpus.isEmpty() ? Result<GpuTarget>(*arrangement.obstacle())
                              : locateGpu(host, settings, gpus.first().pci, task, true);
    // The venv's Python loads the venv's runtime, so where there is one, it must serve.
    const Stack *stack = machine->venvStack() ? machine->venvStack() : widestStack(*machine, gpus, false);
    if (!stack || stack->failure)
        return stack ? *stack->failure : Finding::fail(kinds::venvNotReady, {machine->venv.folder});
    QList<std::pair<Gpu, int>> numbered;
    for (const Gpu &gpu : std::as_const(gpus)) {
        const Result<int> mask = confirmMask(host, *stack, gpu, task);
        if (!mask)
            return mask.error();
        numbered.emplaceBack(gpu, *mask);
    }
    // On Windows a mask never reorders.
    std::ranges::sort(numbered, {}, &std::pair<Gpu, int>::second);
    return GpuTarget{.gpu = numbered.first().first,
                     .stack = *stack,
                     .venv = machine->venv,
                     .mask = numbered.first().second,
                     .more = numbered.mid(1)};
}

Result<ProcessResult> runOnGpu(const Host &host, const GpuTarget &target, const QStringList &commandLine,
                               bool interactive, const Task &task) {
    Command command = commandOnGpu(host, target);
    const QString program =
        findProgram(host, commandLine.first(), command.environmentOver(host.childEnvironment()).value("PATH"));
    // PyTorch loads the venv's runtime whatever the GPU's stack is, and that one may count the GPUs otherwise.
    if (target.stack.kind == Stack::Kind::Sdk && target.venvStack &&
        winpath::isWithin(host.windowsPath(program), target.venv.folder)) {
        const Result<int> mask = confirmMask(host, *target.venvStack, target.gpu, task);
        if (!mask)
            return mask.error();
        command = commandOnGpu(host, {target.gpu, *target.venvStack, target.venv, *mask});
    }
    command.program = program;
    command.arguments = commandLine.mid(1);
    command.interactive = interactive;
    if (command.program.isEmpty())
        return Finding::fail(kinds::programNotFound, {commandLine.first()});
    // Windows hands a batch file's command line to cmd, and no quoting makes every character safe there.
    static const QRegularExpression batchFile(R"(\.(bat|cmd)[. ]*$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression special(R"(["%!^&|<>\r\n])");
    const QStringList unsafe = (QStringList{command.program} + command.arguments).filter(special);
    if (command.program.contains(batchFile) && !unsafe.isEmpty())
        return Finding::fail(kinds::batchArgumentUnsafe, {unsafe.first()});
    const ProcessResult result = host.run(command, task);
    if (result.end == ProcessResult::End::NotStarted)
        return failure(result, kinds::programNotStarted, {command.program});
    return result.end == ProcessResult::End::Cancelled ? Finding::cancelled() : Result(result);
}

Result<> openTerminalOnGpu(const Host &host, const GpuTarget &target) {
    return native::openTerminal(commandOnGpu(host, target).environmentOver(host.childEnvironment()));
}

} // namespace tandem
