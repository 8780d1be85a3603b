#pragma once

#include "core/python/release.h"
#include "core/python/venv.h"

#include <QUrl>

namespace tandem {

/// Runs pip with a venv's Python, for one release. Nothing that it offers changes the venv.
/// After prepare(), its functions may be called from several threads at once.
class Pip {
public:
    Pip(Host &host, const Venv &venv, const Release &release);

    /// For a venv without pip, it puts one in the cache, and runs that.
    Result<> prepare(const Task &task);
    [[nodiscard]] const QString &version() const { return m_version; }
    /// Downloads or builds a wheel of each into the cache, without what they need.
    Result<> fetch(const QStringList &requirements, const Task &task) const;
    /// As fetch(), for the release's `rocm`, which pip cannot build with an embedded Python.
    Result<> buildRocm(const Task &task) const;
    /// By name, the versions that the venv lacks for the release. `built` are further wheels, as native paths. They and
    /// the release's own must be in the cache, and stand in for any of their names that are installed.
    Result<QMap<QString, QString>> resolve(const QStringList &built, const Task &task) const;
    /// Installs exactly these from the cache into a folder of their own. Their launchers name the venv's Python.
    Result<> unpack(const QStringList &requirements, const QString &nativePrefix, const Task &task) const;

private:
    Result<> run(const QString &verb, const QStringList &arguments, const Task &task) const;
    Result<> borrowPip(const Task &task);
    Result<> lendCertificates(const Task &task);
    [[nodiscard]] QStringList fromCache() const;
    [[nodiscard]] QStringList fromSource() const;

    Host &m_host;
    const Venv &m_venv;
    const Release &m_release;
    QString m_cache;
    QUrl m_index;
    QStringList m_start{"-m", "pip"};
    QString m_version;
    QString m_certificates;
};

/// The command by which anyone can install these, ready to paste into PowerShell or Command Prompt.
[[nodiscard]] QString pipLine(const QString &index, const QStringList &requirements);

} // namespace tandem
