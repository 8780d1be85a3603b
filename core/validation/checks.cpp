#include "core/validation/checks.h"

#include "core/validation/findings.h"

#include <QCoreApplication>

#include <algorithm>

namespace tandem {

const QList<Check> &allChecks() {
    using Group = Check::Group;
    static const QList<Check> checks{{"runtime", QT_TRANSLATE_NOOP("Check", "Runtime"), Group::Listing},
                                     {"architecture", QT_TRANSLATE_NOOP("Check", "Architecture"), Group::Listing},
                                     {"copy", QT_TRANSLATE_NOOP("Check", "Copies"), Group::Probe},
                                     {"kernel", QT_TRANSLATE_NOOP("Check", "Kernel"), Group::Probe},
                                     {"memory", QT_TRANSLATE_NOOP("Check", "Memory"), Group::Probe},
                                     {"triad", QT_TRANSLATE_NOOP("Check", "Memory speed"), Group::Probe},
                                     {"fp32", QT_TRANSLATE_NOOP("Check", "FP32 speed"), Group::Probe},
                                     {"together", QT_TRANSLATE_NOOP("Check", "All at once"), Group::Across},
                                     {"exchange", QT_TRANSLATE_NOOP("Check", "Between GPUs"), Group::Across},
                                     {"rocm-version", QT_TRANSLATE_NOOP("Check", "ROCm’s version"), Group::Venv},
                                     {"rocm-targets", QT_TRANSLATE_NOOP("Check", "ROCm’s targets"), Group::Venv},
                                     {"rocm-test", QT_TRANSLATE_NOOP("Check", "ROCm’s own tests"), Group::Venv},
                                     {"sdk-version", QT_TRANSLATE_NOOP("Check", "SDK’s version"), Group::Sdk},
                                     {"sdk-path", QT_TRANSLATE_NOOP("Check", "SDK’s folder"), Group::Sdk},
                                     {"build", QT_TRANSLATE_NOOP("Check", "HIP program"), Group::Sdk},
                                     {"torch", QT_TRANSLATE_NOOP("Check", "PyTorch"), Group::Torch}};
    return checks;
}

QStringList checkIds() {
    QStringList ids;
    for (const Check &check : allChecks())
        ids += check.id;
    return ids;
}

QString checkTitle(const QString &id) {
    const qsizetype place = checkIds().indexOf(id);
    return place < 0 ? QString() : QCoreApplication::translate("Check", allChecks()[place].title);
}

QStringList wantedIn(const CheckSelection &selection, Check::Group group) {
    QStringList ids;
    for (const Check &check : allChecks()) {
        if (check.group == group && selection.wants(check.id))
            ids += check.id;
    }
    return ids;
}

QStringList pendingChecks(const Findings &findings) {
    QStringList ids;
    for (const Finding &finding : findings) {
        if (finding.isPending() && !ids.contains(finding.check))
            ids += finding.check;
    }
    return ids;
}

bool owesNoCheck(const Findings &findings) {
    return std::ranges::none_of(
        findings, [](const Finding &finding) { return finding.isPending() || finding.is(kinds::checkNotRun); });
}

Findings withRerun(Findings earlier, const Findings &fresh) {
    earlier.removeIf([&](const Finding &old) {
        const auto replaces = [&](const Finding &next) {
            return next.check == old.check && (next.gpu == old.gpu || old.gpu.isEmpty());
        };
        // What belongs to no check is judged anew on every run.
        return old.check.isEmpty() || std::ranges::any_of(fresh, replaces);
    });
    return earlier + fresh;
}

void sortByCheck(Findings &findings, const QList<Gpu> &gpus) {
    QStringList addresses;
    for (const Gpu &gpu : gpus)
        addresses += gpu.pci;
    const QStringList ids = checkIds();
    std::ranges::stable_sort(findings, {}, [&](const Finding &finding) {
        return std::pair(addresses.indexOf(finding.gpu), ids.indexOf(finding.check));
    });
}

} // namespace tandem
