#pragma once

#include "core/host/findings.h"
#include "core/sandbox/sandbox_host.h"
#include "core/sandbox/stand_in_packages.h"
#include "tests/support/folders.h"

#include <QDir>
#include <cstdlib>

namespace tandem {

inline constexpr int killedStatus = 77;

enum class Fault {
    None,
    KillBefore,
    KillAfter,
    Fail,
    FailButLand, ///< As when the data is written and the flush fails.
    FailFromThenOn,
    Tear, ///< Part of a journal record lands, and nothing after it.
};

/// Counts every write, the elevated process's too, and spoils one.
class FaultyHost : public sandbox::SandboxHost {
public:
    FaultyHost(const QString &folder, Fault fault, int at = -1, int tornSize = 0)
        : SandboxHost(folder, binFolder()), m_fault(fault), m_at(at), m_tornSize(tornSize) {}

    /// For each write so far, the size of its journal record, or zero.
    QList<qsizetype> writes;
    QStringList targets; ///< For each, its variable or the name of its file.

    Result<> writeVariable(Scope scope, const QString &name, const MaybeValue &value) override {
        return spoil(name, [&] { return SandboxHost::writeVariable(scope, name, value); });
    }
    Result<> writeFile(const QString &path, const QByteArray &content, bool executable) override {
        return spoil(path, [&] { return SandboxHost::writeFile(path, content, executable); });
    }
    Result<> removeFile(const QString &path) override {
        return spoil(path, [&] { return SandboxHost::removeFile(path); });
    }
    Result<> movePath(const QString &from, const QString &to) override {
        return spoil(to, [&] { return SandboxHost::movePath(from, to); });
    }
    Result<> writeShortcut(const QString &path, const Shortcut &shortcut) override {
        return spoil(path, [&] { return SandboxHost::writeShortcut(path, shortcut); });
    }
    Result<> setFolderSecurity(const QString &path, const QString &sddl) override {
        return spoil(path, [&] { return SandboxHost::setFolderSecurity(path, sddl); });
    }
    Result<> appendFile(const QString &path, qint64 offset, const QByteArray &content) override {
        const bool tears = m_fault == Fault::Tear && writes.size() == m_at;
        return spoil(
            path, [&] { return SandboxHost::appendFile(path, offset, tears ? content.left(m_tornSize) : content); },
            content.size());
    }
    /// Tandem's own Python is played too, since a real pip would take seconds in each run.
    ProcessResult run(const Command &command, const Task &task) const override {
        return QFileInfo(command.program).dir().exists(sandbox::standInPythonMark) ? runWithoutPython(command, task)
                                                                                   : SandboxHost::run(command, task);
    }

private:
    Result<> spoil(const QString &target, const std::function<Result<>()> &write, qsizetype recordSize = 0) {
        const qsizetype number = writes.size();
        writes += recordSize;
        targets += QFileInfo(target).fileName();
        const bool lasts = m_fault == Fault::FailFromThenOn || m_fault == Fault::Tear;
        if (m_fault == Fault::None || number < m_at || (number > m_at && !lasts))
            return write();
        if (number == m_at && (m_fault == Fault::KillAfter || m_fault == Fault::FailButLand || m_fault == Fault::Tear))
            std::ignore = write();
        if (m_fault == Fault::KillBefore || m_fault == Fault::KillAfter)
            std::_Exit(killedStatus);
        return Finding::fail(kinds::writeFailed, {QStringLiteral("it"), QStringLiteral("the test says so")});
    }

    Fault m_fault;
    int m_at;
    int m_tornSize;
};

} // namespace tandem
