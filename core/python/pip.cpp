#include "core/python/pip.h"

#include "core/base/contexts.h"
#include "core/base/json.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/fetch/archive.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/fetch/fetch.h"
#include "core/fetch/findings.h"
#include "core/host/files.h"
#include "core/host/http.h"
#include "core/host/native.h"
#include "core/logs/explain.h"
#include "core/logs/findings.h"
#include "core/python/findings.h"
#include "core/python/project_page.h"
#include "core/python/venv_repair.h"
#include "core/python/version.h"

#include <QDir>

namespace tandem {
namespace {

bool isFolderOfWheels(const QUrl &index) {
    return index.isLocalFile() && !isIndexFolder(index.toLocalFile());
}

QStringList sourceOptions(const QUrl &index) {
    const QString url = index.toString(QUrl::FullyEncoded);
    if (isFolderOfWheels(index))
        return {"--no-index", "--find-links", url};
    // pip passes over a plain HTTP index in silence, unless it is told that the user means it.
    if (index.scheme() == u"http" && !http::isLoopback(index.host()))
        return {"--index-url", url, "--trusted-host", index.host()};
    return {"--index-url", url};
}

// pip's own words say more than that it failed, where they prove a cause.
Finding causeOf(const ProcessResult &result) {
    static const QStringList ofThisPc{kinds::diskFull.findingId(), kinds::downloadHashMismatch.findingId(),
                                      kinds::longPathsDisabledLog.findingId(), kinds::proxyMisconfigured.findingId(),
                                      kinds::tlsVerificationFailed.findingId()};
    Finding plain = failure(result, kinds::pipFailed);
    const Result<Findings> causes = explain({"pip", plain.evidence.toUtf8()});
    for (const Finding &cause : causes ? *causes : Findings()) {
        if (cause.status == Status::Fail && ofThisPc.contains(cause.id))
            return cause;
    }
    return plain;
}

class Install {
public:
    Install(const InstallRocm &action, Host &host, const Task &task)
        : m_action(action), m_release(action.release), m_host(host), m_task(task),
          m_before(readVenv(host, action.venv)), m_cache(cacheFolderOf(host, m_release.index)),
          m_index(host.nativeUrl(m_release.index)) {
        m_before.damaged = action.damaged;
    }

    Findings run() {
        const QString pipVersion = m_before.packages.value("pip");
        if (needsTrial() && !pipVersion.isEmpty() && isOlderVersion(pipVersion, "22.2"))
            return {Finding::fail(kinds::pipTooOld, {m_action.venv, pipVersion, m_before.program("python")})};
        QList<RemoteFile> files;
        for (const Wheel &wheel : m_release.wheels)
            files += wheel.file;
        Result<> done;
        Result<> hasPip;
        const Result<> ran =
            runTogether({[&] { done = download(m_host, files, m_cache, m_task); }, [&] { hasPip = ensurePip(); }});
        done = ran ? done : ran;
        done = done ? hasPip : done;
        done = done ? checkRoom() : done;
        done = done && !m_index.isLocalFile() && !m_release.isOffline ? lendCertificates() : done;
        // What a pip that was cut off left is of no use, and would mislead the next one.
        done = done && !m_before.unfinished.isEmpty() ? forgetBrokenPackages(m_host, m_before, m_cache, m_task) : done;
        done = done ? fillCache() : done;
        done = done ? markIndex(m_host, m_before, m_release.index) : done;
        done = done ? markUnfinished(m_host, m_before, m_release.requirements) : done;
        if (!done)
            return {done.error()};

        done = install();
        if (!done && isUntouched() && markIndex(m_host, m_before, m_before.index) &&
            markUnfinished(m_host, m_before, {}))
            return {done.error()};
        if (!done)
            return {done.error(), Finding::warn(kinds::installUnfinished, {m_action.venv, m_release.version})};
        done = markUnfinished(m_host, m_before, {});
        done = done ? checkInstalled() : done;
        return done ? Findings() : Findings{done.error()};
    }

private:
    // -I would drop the variables that make pip's output prompt and UTF-8, so the options say it again.
    Result<> python(const QStringList &arguments) const {
        Command command =
            venvCommand(m_host, m_before, "python", QStringList{"-I", "-X", "utf8", "-u", "-m"} + arguments);
        // A pip.ini could send the packages elsewhere, and one in Windows' code page stops a pip that is in UTF-8 mode.
        // pip reads none when it is given the null device, as Python spells that.
        command.variables.emplaceBack("PIP_CONFIG_FILE",
                                      native::platform().programSuffix.isEmpty() ? "/dev/null" : "nul");
        // pip reads no PAC file, and would send loopback to a proxy.
        if (const QString proxy = m_host.proxyFor(m_index.toString()); !proxy.isEmpty())
            command.variables += {{"http_proxy", proxy}, {"https_proxy", proxy}};
        else if (http::isLoopback(m_index.host()))
            command.variables.emplaceBack("no_proxy", m_index.host());
        if (!m_certificates.isEmpty())
            command.variables.emplaceBack("PIP_CERT", m_certificates);
        Task task = m_task;
        task.onLine = [this](const QString &line) {
            m_task.print(line);
            if (line.startsWith("Installing collected packages"))
                m_task.report(InstallerText::tr("Unpacking the packages; this can take several minutes"));
        };
        const ProcessResult result = runAloud(m_host, command, task);
        return result.succeeded() ? Result<>() : causeOf(result);
    }

    Result<> pip(const QString &verb, const QStringList &arguments) const {
        return python(QStringList{"pip", verb, "--no-input", "--disable-pip-version-check", "--progress-bar", "off"} +
                      arguments);
    }

    // Tandem makes venvs without it, as uv does, so that these seconds pass while the download runs.
    Result<> ensurePip() const {
        if (m_before.packages.contains("pip"))
            return {};
        Command command =
            venvCommand(m_host, m_before, "python", {"-I", "-m", "ensurepip", "--upgrade", "--default-pip"});
        // It runs pip in a child, to which it passes -I and no other option.
        command.printsUtf8 = false;
        const ProcessResult result = m_host.run(command, m_task.silent());
        return result.succeeded() ? Result<>() : failure(result, kinds::venvNotCreated, {m_action.venv});
    }

    // Before 24.2, pip trusts only a list of its own, which lacks the certificate of a company's proxy or mirror.
    Result<> lendCertificates() {
        if (!isOlderVersion(readVenv(m_host, m_action.venv).packages.value("pip"), "24.2") ||
            m_host.childEnvironment().contains("PIP_CERT"))
            return {};
        const QString file = m_cache + "/roots.pem";
        if (Result<> written = m_host.writeFile(file, {}, false); !written)
            return written;
        const Command command = venvCommand(
            m_host, m_before, "python", {"-I", "-X", "utf8", "-c", *readTextFile(":/python/export_roots.py"), file});
        if (m_host.run(command, m_task.silent()).succeeded() && QFileInfo(file).size() > 0)
            m_certificates = file;
        return {};
    }

    Result<> checkRoom() const {
        qint64 needed = 0;
        for (const Wheel &wheel : m_release.wheels) {
            if (m_before.packages.value(wheel.package) != wheel.version)
                needed += installedBytesOf(m_cache + u'/' + wheel.file.name);
        }
        const qint64 lacking = needed - m_host.freeBytes(m_action.venv).value_or(needed);
        return lacking > 0 ? Finding::fail(kinds::diskFull, {m_action.venv.left(2), Bytes{lacking}}) : Result<>();
    }

    // A folder may well lack small packages that the venv has.
    [[nodiscard]] bool needsTrial() const {
        return !m_action.isComplete || m_release.isOffline || isFolderOfWheels(m_index);
    }

    // pip fetches the small packages and builds `rocm`, all into the cache, without touching the venv.
    Result<> fillCache() const {
        m_task.report(InstallerText::tr("Fetching the small packages"));
        if (needsTrial())
            return fetchWhatIsLacking();
        // This spares pip from hashing the wheels again. It cannot take such a line for a package with extras, but
        // finds those in the folder.
        QString pins;
        for (const Wheel &wheel : m_release.wheels) {
            if (!m_release.requirements.join(u' ').contains(wheel.package + u'['))
                pins += wheel.package + " @ " + fileUrl(m_cache + u'/' + wheel.file.name) + u'\n';
        }
        const QString constraints = m_cache + "/constraints.txt";
        if (Result<> written = m_host.writeFile(constraints, pins.toUtf8(), false); !written)
            return written;
        return pip("wheel", QStringList{"--wheel-dir", m_cache, "--constraint", constraints} + sourceOptions(m_index) +
                                m_release.requirements);
    }

    [[nodiscard]] QStringList fromCache() const { return {"--no-index", "--find-links", fileUrl(m_cache)}; }

    Result<> fetchAlone(const QStringList &requirements) const {
        const QStringList source = m_release.isOffline ? fromCache() : sourceOptions(m_index);
        return pip("wheel", QStringList{"--wheel-dir", m_cache, "--no-deps"} + source + requirements);
    }

    // Only a trial install counts what the venv has. Named as files, the new wheels stand in it for any of their
    // version that are installed.
    Result<> fetchWhatIsLacking() const {
        const bool keepsRocm =
            m_before.rocmVersion() == m_release.version && !m_before.needsMending() && m_action.obsolete.isEmpty();
        if (Result<> built = keepsRocm ? Result<>() : fetchAlone({"rocm==" + m_release.version}); !built)
            return built;
        QStringList files =
            keepsRocm ? QStringList() : QDir(m_cache).entryList({"rocm-" + m_release.version + "-*.whl"}).mid(0, 1);
        for (const Wheel &wheel : m_release.wheels)
            files += wheel.file.name;
        for (QString &file : files)
            file = m_cache + u'/' + file;
        const QString report = m_cache + "/trial.json";
        const QStringList source = m_release.isOffline ? fromCache() : sourceOptions(m_index);
        if (Result<> tried =
                pip("install", QStringList{"--dry-run", "--report", report} + source + files + m_release.requirements);
            !tried)
            return tried;
        const Result<QStringList> lacking = readJsonFile(report, [&files](const Json &trial) -> Result<QStringList> {
            QStringList requirements;
            for (const Json &package : trial.at("install")) {
                const QString name = QUrl(textOf(package.at("download_info"), "url")).fileName();
                if (files.filter(u'/' + name).isEmpty())
                    requirements +=
                        textOf(package.at("metadata"), "name") + "==" + textOf(package.at("metadata"), "version");
            }
            return requirements;
        });
        if (!lacking)
            return lacking.error();
        return lacking->isEmpty() || m_release.isOffline ? Result<>() : fetchAlone(*lacking);
    }

    // All that it needs is in the cache or the venv by now.
    Result<> install() const {
        m_task.report(InstallerText::tr("Installing ROCm %1").arg(m_release.version));
        Result<> done = m_before.needsMending() ? forgetBrokenPackages(m_host, m_before, m_cache, m_task) : Result<>();
        if (done && !m_action.obsolete.isEmpty())
            done = python(QStringList{"pip", "uninstall", "--yes"} + m_action.obsolete);
        return done ? pip("install", fromCache() + m_release.requirements) : done;
    }

    [[nodiscard]] bool isUntouched() const {
        return m_before.unfinished.isEmpty() && readVenv(m_host, m_action.venv).packages == m_before.packages &&
               brokenPackages(m_host, m_before, m_cache).isEmpty();
    }

    // pip only warns about an extra that does not exist, and still reports success.
    Result<> checkInstalled() const {
        const Venv after = readVenv(m_host, m_action.venv);
        QStringList missing;
        for (const Wheel &wheel : m_release.wheels + QList<Wheel>{{"rocm", m_release.version}}) {
            if (!wheel.isGuess && after.packages.value(wheel.package) != wheel.version)
                missing += wheel.package;
        }
        return missing.isEmpty() ? Result<>() : Finding::fail(kinds::packagesMissing, {missing.join(", ")});
    }

    const InstallRocm &m_action;
    const Release &m_release;
    Host &m_host;
    const Task &m_task;
    Venv m_before;
    QString m_cache;
    QUrl m_index;
    QString m_certificates;
};

} // namespace

OperationRecord describe(const InstallRocm &action) {
    const char *const sentence = action.release.isOffline ? QT_TRANSLATE_NOOP("Plan", "Install %1 from the cache of %2")
                                                          : QT_TRANSLATE_NOOP("Plan", "Install %1 from %2");
    return {"install-packages",
            {"Plan", sentence, {action.release.requirements.join(", "), shownUrl(action.release.index)}},
            Undo::Impossible};
}

Findings perform(const InstallRocm &action, Host &host, const Task &task) {
    return Install(action, host, task).run();
}

QString pipLine(const QString &index, const QStringList &requirements) {
    // Quotes keep "&" and "," from the shell. An encoded URL holds no quote, and with these encoded, nothing expands.
    QStringList words = sourceOptions(QUrl(shownUrl(QUrl(index).toEncoded(QUrl::RemoveUserInfo)))) + requirements;
    for (QString &word : words) {
        if (!word.startsWith("--"))
            word = u'"' + word.replace(u'$', "%24") + u'"';
    }
    return "python -m pip install " + words.join(u' ');
}

} // namespace tandem
