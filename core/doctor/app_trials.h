#pragma once

#include "core/apps/remedies.h"
#include "core/machine/machine.h"

#include <QDeadlineTimer>

namespace tandem {

/// One run of an app's checks, as far as its first failure.
struct AppTrial {
    enum class End { Passed, Failed, Hung, Reset, OutOfTime, NotRun };

    End end = End::NotRun;
    int operationsPassed = 0;
    const Gpu *gpu = nullptr; ///< One of the Machine's; null for the processor.
    QString operation;        ///< The id of the one that failed, or "start".
    QString library;
    Finding finding; ///< Why it did not pass.
    Findings causes; ///< Those that its output proves.
};

/// Runs an app's checks as the user starts the app today, and with remedies. It changes nothing, and its functions
/// block. It must not outlive what it is given.
class AppTrials {
public:
    /// `wanted` is the GPU that the app is left with when the others are hidden; null runs it on the processor.
    AppTrials(const Host &host, const Machine &machine, const App &app, const Gpu *wanted, const Task &task);

    /// Those that would change something.
    [[nodiscard]] const apps::Remedies &remedies() const { return m_remedies; }
    [[nodiscard]] AppTrial run(const apps::Remedies &remedies, QDeadlineTimer deadline) const;

private:
    [[nodiscard]] Result<Command> todaysCommand() const;
    [[nodiscard]] const Gpu *gpuExpectedWith(const apps::Remedies &remedies) const;
    [[nodiscard]] Command commandWith(const apps::Remedies &remedies) const;
    void chooseRemedies();
    [[nodiscard]] bool wasReset(const AppTrial &trial) const;

    const Host &m_host;
    const Machine &m_machine;
    const App &m_app;
    const Gpu *m_wanted;
    const Task &m_task;
    Result<Command> m_today;
    std::optional<int> m_mask; ///< The one that shows only the wanted GPU.
    std::optional<QStringList> m_resets;
    apps::Remedies m_remedies;
};

} // namespace tandem
