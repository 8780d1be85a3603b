#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/base/win_path.h"
#include "core/doctor/findings.h"
#include "core/doctor/state_rules.h"
#include "core/gpu/catalogue.h"
#include "core/gpu/identify.h"
#include "core/python/torch.h"
#include "core/setup/findings.h"
#include "core/setup/steps.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tandem::rules {
namespace {

const QString overrideName = QStringLiteral("HSA_OVERRIDE_GFX_VERSION");

// An override lets a GPU borrow the code of a near relative, such as gfx1032 that of gfx1030.
QString generationOf(const QString &arch) {
    return arch.startsWith("gfx10") ? arch.left(6) : arch.chopped(std::min<qsizetype>(arch.size(), 2));
}

Findings judgeOverride(const Examination &state) {
    const QString value = state.view().variable(overrideName).value_or(QString());
    if (value.isEmpty())
        return {};
    if (state.isWindows())
        return {Finding::warn(kinds::gfxOverrideIgnoredOnWindowsState, {}, state.view().settingOf(overrideName))};
    const QVersionNumber version = QVersionNumber::fromString(value);
    const QString forced =
        QString::asprintf("gfx%d%x%x", version.majorVersion(), version.minorVersion(), version.microVersion());
    QStringList evidence{state.view().settingOf(overrideName)};
    QSet<QString> sorts;
    bool isStranger = false;
    for (const Placement &placement : state.arrangement.placements) {
        const Gpu &gpu = placement.gpu;
        const Stack *stack = stackFor(placement, state.arrangement, state.machine);
        if (stack && stack->deviceFor(gpu) && !state.view().visibilityIn(*stack).shows(gpu))
            continue;
        const QString arch = builtArchOf(gpu);
        // An iGPU is never the twin of a card, even where nothing but the runtime names its architecture.
        sorts += generationOf(arch) + kindId(gpu.kind);
        isStranger |= !arch.isEmpty() && generationOf(arch) != generationOf(forced);
        evidence += gpu.label() + ": " + arch;
    }
    if (sorts.size() > 1)
        return {Finding::fail(kinds::gfxOverrideMixedState, {forced}, evidence.join(u'\n'))};
    return {isStranger ? Finding::fail(kinds::gfxOverrideMixedStateOne, {forced}, evidence.join(u'\n'))
                       : Finding::pass(kinds::gfxOverrideFits, {forced}, evidence.join(u'\n'))};
}

bool hasCodeFor(const QString &arch, const Stack &stack, const Examination &state) {
    const Venv &venv = state.machine.venv;
    if (!venv.rocmVersion().isEmpty())
        return torchBuildOf(venv) == TorchBuild::Rocm ? torchHasKernelsFor(venv, arch) : venv.hasKernelsFor(arch);
    if (state.clues().blas.contains(stack.runtime))
        return state.clues().blas.value(stack.runtime).archs.contains(arch);
    return stack.kind != Stack::Kind::Sdk || catalogue().sdkSupports(stack.version, arch);
}

Findings judgeIgpus(const Examination &state) {
    const QList<Placement> chosen = state.arrangement.chosen();
    const auto card = std::ranges::find(chosen, GpuKind::Discrete, [](const Placement &one) { return one.gpu.kind; });
    const Stack *stack = card == chosen.end() ? nullptr : stackFor(*card, state.arrangement, state.machine);
    const Visibility visibility = stack ? state.view().visibilityIn(*stack) : Visibility();
    if (!stack || !visibility.isKnown || !visibility.shows(card->gpu))
        return {};
    Findings findings;
    for (const Placement &placement : state.arrangement.placements) {
        const Gpu &gpu = placement.gpu;
        if (gpu.kind != GpuKind::Integrated || !visibility.shows(gpu))
            continue;
        // One that the user chose may well come first, and gets its code with the venv.
        const bool lacksCode = !hasCodeFor(gpu.arch, *stack, state);
        if (placement.chosen ? lacksCode && state.machine.venvStack()
                             : lacksCode || visibility.devices.first().is(gpu)) {
            findings += Finding::warn(kinds::igpuPickedState, {gpu.name, card->gpu.name, card->gpu.pci},
                                      gpu.arch + ", HIP device " + QString::number(stack->deviceFor(gpu)->index))
                            .onGpu(gpu.pci);
        }
    }
    return findings;
}

Findings judgeOrder(const Examination &state) {
    QList<std::pair<QString, QStringList>> orders;
    for (const Stack &stack : state.machine.stacks) {
        orders.emplaceBack(stack.runtime, QStringList());
        for (const HipDevice &device : stack.devices)
            orders.last().second += device.pci;
    }
    QMap<int, QString> systems;
    for (const Adapter &adapter : state.machine.devices.adapters) {
        if (adapter.systemIndex >= 0)
            systems.insert(adapter.systemIndex, adapter.pci);
    }
    orders.emplaceBack(state.isWindows() ? "DirectX" : "PCI", systems.values());
    const auto shared = [](QStringList order, const QStringList &other) {
        order.removeIf([&](const QString &pci) { return !other.contains(pci); });
        return order;
    };
    for (const auto &[name, order] : std::as_const(orders)) {
        for (const auto &[otherName, other] : std::as_const(orders)) {
            if (shared(order, other) != shared(other, order))
                return {Finding::warn(kinds::deviceOrderDiffersState, {},
                                      name + ": " + order.join(", ") + u'\n' + otherName + ": " + other.join(", "))};
        }
    }
    return {};
}

Findings judgeRocmFolders(const Examination &state) {
    Findings findings;
    for (const RocmFolder &named : state.clues().rocmFolders) {
        if (named.exists)
            continue;
        const bool isRoot = QStringList{"HIP_PATH", "ROCM_PATH"}.contains(named.variable, Qt::CaseInsensitive);
        const bool isInForce = winpath::same(state.view().variable(named.variable).value_or(QString()), named.folder);
        const QString evidence = state.isWindows() ? scopeId(named.scope) + " variable" : QString();
        findings += Finding::warn(kinds::pathDangling, {named.variable, named.folder}, evidence);
        findings.last().status = isRoot && isInForce ? Status::Fail : Status::Warn;
    }
    for (const QString &name : conflictingVariables(state))
        findings +=
            Finding::fail(kinds::hipPathConflictState, {name, state.clues().hipcc}, state.view().settingOf(name));
    return findings;
}

Findings judgeFolderNames(const Examination &state) {
    Findings findings = steps::judgeFolder(state.request.settings.root);
    for (const char *name : {"USERPROFILE", "TEMP"}) {
        if (const QString folder = state.view().variable(name).value_or(QString()); !isAscii(folder))
            return findings << Finding::warn(kinds::pathNonAsciiState, {folder}, name);
    }
    return findings;
}

Findings judgeDownloadSettings(const Examination &state) {
    static const QRegularExpression linuxOnly(R"(pytorch\.org/whl/(nightly/)?rocm)");
    Findings findings;
    for (const auto &[source, url] : proxiesOf(state)) {
        const QUrl address(url);
        const QString evidence = withoutCredentials(url);
        if (address.scheme().startsWith("socks"))
            findings += Finding::warn(kinds::proxyMisconfiguredStateSocks, {source}, evidence);
        else if (address.scheme() != u"http" || address.host().isEmpty())
            findings += Finding::warn(kinds::proxyMisconfiguredState, {source}, evidence);
    }
    QList<std::pair<QString, QString>> indexes;
    for (const char *name : {"PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL"})
        indexes.emplaceBack(name, state.view().variable(name).value_or(QString()));
    for (const PipSetting &setting : state.clues().pipSettings)
        indexes.emplaceBack(setting.file, setting.value);
    for (const auto &[source, url] : std::as_const(indexes)) {
        if (url.contains(linuxOnly))
            findings += Finding::warn(kinds::wrongPackageIndexState, {source}, withoutCredentials(url));
    }
    return findings;
}

} // namespace

QList<std::pair<QString, QString>> proxiesOf(const Examination &state) {
    QList<std::pair<QString, QString>> proxies;
    const auto add = [&](const QString &source, const QString &value) {
        if (!value.isEmpty())
            proxies.emplaceBack(source, value.contains("://") ? value : "http://" + value);
    };
    for (const char *name : {"HTTPS_PROXY", "ALL_PROXY", "PIP_PROXY"})
        add(name, state.view().variable(name).value_or(QString()));
    for (const PipSetting &setting : state.clues().pipSettings)
        add(setting.file, setting.name == u"proxy" ? setting.value : QString());
    if (proxies.isEmpty())
        add(R"(Internet Settings\ProxyServer)", state.clues().systemProxy);
    return proxies;
}

QString rootOfHipcc(const Examination &state) {
    const Venv &venv = state.machine.venv;
    const QString folder = winpath::parent(state.clues().hipcc);
    if (winpath::same(folder, venv.scripts))
        return venv.sdkRoot;
    return winpath::same(winpath::fileName(folder), "bin") ? winpath::parent(folder) : QString();
}

QStringList conflictingVariables(const Examination &state) {
    const QString root = rootOfHipcc(state);
    const QString around = winpath::parent(winpath::parent(state.clues().hipcc));
    QStringList names;
    for (const RocmFolder &named : state.clues().hipcc.isEmpty() ? QList<RocmFolder>() : state.clues().rocmFolders) {
        const QString name = named.variable.toUpper();
        const bool agrees =
            root.isEmpty() ? winpath::isWithin(named.folder, around) : winpath::same(named.folder, root);
        if ((name == u"HIP_PATH" || name == u"ROCM_PATH") && named.exists && !agrees &&
            winpath::same(state.view().variable(name).value_or(QString()), named.folder) && !names.contains(name))
            names += name;
    }
    return names;
}

Findings environment(const Examination &state, const StepFindings &steps) {
    Findings findings = judgeMasks(state.view(), state.arrangement) + judgeOverride(state) + judgeRocmFolders(state);
    findings += judgeIgpus(state) + judgeOrder(state);
    if (!state.isWindows())
        return findings;
    findings += judgeDownloadSettings(state) + judgeFolderNames(state);
    findings += steps.withIds({kinds::longPathsDisabled.findingId(), kinds::longPathsEnabled.findingId()});
    const int codePage = state.clues().health.codePage;
    if (QList<int>{932, 936, 949, 950}.contains(codePage) && state.view().variable("PYTHONUTF8") != QStringLiteral("1"))
        findings += Finding::warn(kinds::consoleEncodingState, {codePage});
    return findings;
}

} // namespace tandem::rules
