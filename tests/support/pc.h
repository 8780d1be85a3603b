#pragma once

#include "core/sandbox/sandbox.h"
#include "core/setup/rollback.h"
#include "core/setup/step.h"
#include "tests/support/checks.h"

#include <QJsonObject>
#include <QTemporaryDir>

namespace tandem {

/// Prepares a step and carries it out, as the wizard does.
StepReport runStep(Step step, Host &host, SetupRequest request = {});
/// Undoes, with no question.
Findings rollBack(Host &host, const UndoRequest &request = {});

/// A sandbox in a temporary folder. A `file` is relative to that folder.
class Pc {
public:
    explicit Pc(const QString &profile = defaultProfile);

    [[nodiscard]] Host &host() const { return *m_host; }
    [[nodiscard]] QString folder() const { return m_folder.path(); }
    [[nodiscard]] bool has(const QString &file) const;
    [[nodiscard]] QByteArray read(const QString &file) const;
    void write(const QString &file, const QByteArray &content) const;

    [[nodiscard]] QByteArray environment() const { return read("environment.json"); }
    [[nodiscard]] StoredEnvironment stored() const { return *m_host->readEnvironment(); }
    /// Sets a variable as another program would.
    void store(Scope scope, const QString &name, const MaybeValue &value) const;

    /// A value in pc.json.
    [[nodiscard]] QJsonValue get(const QString &key) const;
    void set(const QString &key, const QJsonValue &value) const;
    void setOnGpu(int gpu, const QString &key, const QJsonValue &value) const;

    /// Carries out steps through core alone.
    [[nodiscard]] bool complete(const QList<Step> &steps) const;
    /// Installs as the sandbox does on a PC without Python, which takes a moment instead of seconds.
    void installQuickly(const SetupRequest &request = {}) const;
    /// From now on, every install on it is that quick, for the tests in which pip is not the subject.
    void usePretendPython() const;
    /// Makes the last run look as if it had been cut off.
    void cutLastJournalLine() const;
    /// Makes it as it was at first, but for what was installed.
    void reset() const;

private:
    QTemporaryDir m_folder;
    std::unique_ptr<Host> m_host;
    QByteArray m_firstPc;
    QByteArray m_firstEnvironment;
};

} // namespace tandem
