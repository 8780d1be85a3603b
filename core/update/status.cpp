#include "core/update/status.h"

#include "core/update/findings.h"

#include <QLocale>

namespace tandem {

Findings StoredStatus::news() const {
    const QString installed = machine.venv.rocmVersion();
    Findings findings;
    if (const QString offer = notes.offerOver(installed); !offer.isEmpty())
        findings += Finding::pass(kinds::updateAvailable, {offer, installed});
    return findings + judgeDriverChange(runs);
}

Findings StoredStatus::judgeLastRun() const {
    if (runs.isEmpty())
        return {Finding::skipped(kinds::noRunStored)};
    const CheckRun &last = runs.last();
    const QString time = QLocale().toString(last.time.toLocalTime(), QLocale::ShortFormat);
    Findings findings{last.passed ? Finding::pass(kinds::lastRunPassed, {time})
                                  : Finding::warn(kinds::lastRunFailed, {time})};
    if (last.rocm != machine.venv.rocmVersion() || last.torch != machine.venv.packages.value("torch"))
        findings += Finding::warn(kinds::packagesUntested);
    for (const Gpu &gpu : machine.gpus) {
        const GpuResult *tested = last.resultOf(gpu.identity());
        if (tested && !gpu.driverVersion.isEmpty() && tested->driver != gpu.driverVersion)
            findings += Finding::warn(kinds::driverUntested, {gpu.name, gpu.driverVersion}).onGpu(gpu.pci);
    }
    return findings;
}

StoredStatus storedStatusOf(const Host &host, const Machine &machine) {
    StoredStatus status{.machine = machine, .earlier = earlierVersionOf(host, machine.venv)};
    const auto take = [&status](const auto &read, auto &member) {
        if (read) {
            member = *read;
        } else {
            status.unreadable += read.error();
            status.unreadable.last().status = Status::Warn;
        }
    };
    take(readRuns(host), status.runs);
    take(readUpdateNotes(host), status.notes);
    return status;
}

Result<StoredStatus> readStatus(const Host &host, const Settings &settings, const Task &task) {
    const Result<Machine> machine = survey(host, settings, Part::Adapters, task);
    return machine ? Result(storedStatusOf(host, *machine)) : machine.error();
}

} // namespace tandem
