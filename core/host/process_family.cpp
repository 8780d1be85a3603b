#include "core/host/process_family.h"

#include "core/base/log.h"
#include "core/base/win_path.h"

#include <QDeadlineTimer>
#include <QThread>

#include <algorithm>

namespace tandem {
namespace {

using native::ProcessId;

constexpr std::chrono::seconds timeToEnd{10};
constexpr unsigned long endPollMilliseconds = 50;

} // namespace

QList<ProcessId> withDescendants(QList<ProcessId> family, const QString &folder) {
    const QList<native::RunningProcess> all = native::listProcesses();
    for (qsizetype i = 0; i < family.size(); ++i) {
        const ProcessId parent = family[i];
        if (!native::isAlive(parent))
            continue;
        for (const native::RunningProcess &one : all) {
            if (one.parent == parent.id && one.process.started >= parent.started && !family.contains(one.process) &&
                (folder.isEmpty() || winpath::isWithin(one.program, folder)))
                family += one.process;
        }
    }
    return family;
}

bool waitForEnd(const QList<ProcessId> &processes, std::chrono::milliseconds limit) {
    const QDeadlineTimer deadline(limit);
    while (std::ranges::any_of(processes, &native::isAlive)) {
        if (deadline.hasExpired())
            return false;
        QThread::msleep(endPollMilliseconds);
    }
    return true;
}

bool endAll(const QList<ProcessId> &processes) {
    for (const ProcessId &process : processes) {
        if (native::isAlive(process))
            logLine("End process " + QString::number(process.id));
        native::endProcess(process);
    }
    return waitForEnd(processes, timeToEnd);
}

} // namespace tandem
