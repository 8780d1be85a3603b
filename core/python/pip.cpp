#include "core/python/pip.h"
#include "core/python/tools.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/fetch/archive.h"
#include "core/fetch/cache.h"
#include "core/fetch/fetch.h"
#include "core/fetch/findings.h"
#include "core/host/files.h"
#include "core/host/http.h"
#include "core/host/native.h"
#include "core/logs/explain.h"
#include "core/logs/findings.h"
#include "core/python/findings.h"
#include "core/python/project_page.h"
#include "core/python/python.h"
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
    const Result<Explanation> explained = explain({"pip", plain.evidence.toUtf8()});
    for (const Finding &cause : explained ? explained->findings : Findings()) {
        if (cause.status == Status::Fail && ofThisPc.contains(cause.id))
            return cause;
    }
    return plain;
}

} // namespace

Pip::Pip(Host &host, const Venv &venv, const Release &release)
    : m_host(host), m_venv(venv), m_release(release), m_cache(cacheFolderOf(host, release.index)),
      m_index(host.nativeUrl(release.index)) {}

Result<> Pip::prepare(const Task &task) {
    m_version = m_venv.packages.value("pip");
    Result<> done = m_version.isEmpty() ? borrowPip(task) : Result<>();
    if (done && isOlderVersion(m_version, "22.2"))
        return Finding::fail(kinds::pipTooOld, {m_venv.folder, m_version, m_venv.program("python")});
    return done && !m_index.isLocalFile() && !m_release.isOffline ? lendCertificates(task) : done;
}

Result<> Pip::borrowPip(const Task &task) {
    const Result<QString> wheel = findPipWheel(m_host, m_venv, m_release, task);
    if (!wheel)
        return wheel.error();
    const QString folder = cacheFolder(m_host) + "/pip";
    m_version = QFileInfo(*wheel).fileName().section(u'-', 1, 1);
    m_start = QStringList{folder + "/pip/__pip-runner__.py"};
    // From the cache, it can be installed as any other wheel is.
    const Result<QByteArray> bytes = readFile(*wheel);
    Result<> done =
        bytes ? m_host.writeFile(m_cache + u'/' + QFileInfo(*wheel).fileName(), *bytes, false) : bytes.error();
    done = done ? removeTree(folder, task) : done;
    done = done ? unpackArchive(*wheel, folder, task) : done;
    // Its first run compiles it, which those that follow side by side would each do.
    if (done)
        std::ignore = m_host.run(
            venvCommand(m_host, m_venv, "python", isolated(m_start + QStringList{"install", "--help"})), task.silent());
    return done;
}

// Before 24.2, pip trusts only a list of its own, which lacks the certificate of a company's proxy or mirror.
Result<> Pip::lendCertificates(const Task &task) {
    if (!isOlderVersion(m_version, "24.2") || m_host.childEnvironment().contains("PIP_CERT"))
        return {};
    const QString file = m_cache + "/roots.pem";
    if (Result<> written = m_host.writeFile(file, {}, false); !written)
        return written;
    const Command command =
        venvCommand(m_host, m_venv, "python", isolated({"-c", *readTextFile(":/python/export_roots.py"), file}));
    if (m_host.run(command, task.silent()).succeeded() && QFileInfo(file).size() > 0)
        m_certificates = file;
    return {};
}

Result<> Pip::run(const QString &verb, const QStringList &arguments, const Task &task) const {
    const QStringList always{verb, "--no-input", "--disable-pip-version-check", "--progress-bar", "off"};
    // -I drops the variable that makes pip's output prompt, so -u says it again.
    Command command = venvCommand(m_host, m_venv, "python", isolated(QStringList{"-u"} + m_start + always + arguments));
    // A pip.ini could send the packages elsewhere, and one in Windows' code page stops a pip that is in UTF-8 mode.
    // pip reads none when it is given the null device, as Python spells that.
    command.variables.emplaceBack("PIP_CONFIG_FILE", native::platform().programSuffix.isEmpty() ? "/dev/null" : "nul");
    // pip reads no PAC file, and would send loopback to a proxy.
    if (const QString proxy = m_host.proxyFor(m_index.toString()); !proxy.isEmpty())
        command.variables += {{"http_proxy", proxy}, {"https_proxy", proxy}};
    else if (http::isLoopback(m_index.host()))
        command.variables.emplaceBack("no_proxy", m_index.host());
    if (!m_certificates.isEmpty())
        command.variables.emplaceBack("PIP_CERT", m_certificates);
    const ProcessResult result = runAloud(m_host, command, task);
    return result.succeeded() ? Result<>() : causeOf(result);
}

QStringList Pip::fromCache() const {
    return {"--no-index", "--find-links", fileUrl(m_cache)};
}

QStringList Pip::fromSource() const {
    return m_release.isOffline ? fromCache() : sourceOptions(m_index);
}

Result<> Pip::fetch(const QStringList &requirements, const Task &task) const {
    return run("wheel", QStringList{"--wheel-dir", m_cache, "--no-deps"} + fromSource() + requirements, task);
}

Result<> Pip::buildRocm(const Task &task) const {
    const Result<QString> source =
        m_venv.isEmbedded && !m_release.isOffline ? unpackRocmSource(m_host, m_release, task) : QString();
    if (!source || source->isEmpty())
        return source ? fetch({"rocm==" + m_release.version}, task) : source.error();
    const QString tools = *source + "-tools";
    const Result<QString> project = readTextFile(*source + "/pyproject.toml");
    if (!project || project->contains("setuptools")) {
        const QStringList options{"--target", tools, "--no-deps", "--only-binary", ":all:", "setuptools>=70.2"};
        if (Result<> fetched = run("install", fromSource() + options, task); !fetched)
            return fetched;
    }
    const QStringList script{"-B", "-c", *readTextFile(":/python/build_wheel.py"), *source, m_cache, tools};
    const ProcessResult result = m_host.run(venvCommand(m_host, m_venv, "python", isolated(script)), task);
    return result.succeeded() ? Result<>() : causeOf(result);
}

Result<QMap<QString, QString>> Pip::resolve(const QStringList &built, const Task &task) const {
    // A constraint says where a package is, without asking for it. pip takes none for a package with extras.
    QStringList files = built;
    QString constraints;
    for (const Wheel &wheel : m_release.wheels) {
        const QString file = m_cache + u'/' + wheel.file.name;
        if (m_release.requirements.filter(wheel.package + u'[').isEmpty())
            constraints += wheel.package + " @ " + fileUrl(file) + u'\n';
        else
            files += file;
    }
    const QString constraintsFile = m_cache + "/constraints.txt";
    const QString report = m_cache + "/trial.json";
    Result<> tried = m_host.writeFile(constraintsFile, constraints.toUtf8(), false);
    const QStringList options{"--dry-run", "--report", report, "--constraint", constraintsFile};
    tried = tried ? run("install", options + fromSource() + files + m_release.requirements, task) : tried;
    if (!tried)
        return tried.error();
    return readJsonFile(report, [](const Json &trial) -> Result<QMap<QString, QString>> {
        QMap<QString, QString> lacking;
        for (const Json &package : trial.at("install"))
            lacking.insert(normalisedName(textOf(package.at("metadata"), "name")),
                           textOf(package.at("metadata"), "version"));
        return lacking;
    });
}

Result<> Pip::unpack(const QStringList &requirements, const QString &nativePrefix, const Task &task) const {
    // Without --ignore-installed, pip would uninstall the venv's own copy.
    const QStringList options{"--prefix", QDir::toNativeSeparators(nativePrefix), "--ignore-installed", "--no-deps",
                              "--no-warn-script-location"};
    return run("install", options + fromCache() + requirements, task);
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
