#pragma once

#include "core/base/json.h"
#include "core/machine/settings.h"
#include "core/plan/proposal.h"

/// Reproduces an app's failure, and searches for its cure by experiment. docs/reference/cures.md gives the method.
namespace tandem {

struct AppExamination {
    struct Run {
        QStringList remedies;
        bool passed = false;
        bool confirms = false;
    };

    Findings findings;
    QString app; ///< Its id. Empty if the examination did not begin.
    QString folder;
    QString python;
    QString gpu; ///< The PCI address of the GPU that its shortcut would use.
    QString operation;
    QString library;
    QStringList kept; ///< The remedies that its shortcut has already.
    QStringList cure;
    QList<Run> runs;
};

[[nodiscard]] Json toJson(const AppExamination &examination);

/// It blocks for minutes, and changes nothing. `typed` is as appNamed() takes it. `gpu` is as findGpu() takes it, and
/// examines the app as a shortcut for that GPU would start it; empty examines it as it starts today.
[[nodiscard]] AppExamination examineApp(const Host &host, const Settings &settings, const QString &typed,
                                        const QString &gpu, const Task &task);

/// Examines the app into `examination`, unless that has a cure already, and proposes to keep the cure in its shortcut.
[[nodiscard]] Proposer cureProposer(const Settings &settings, const QString &typed, const QString &gpu,
                                    const std::shared_ptr<AppExamination> &examination);

} // namespace tandem
