#include "core/sandbox/installed_files.h"

#include "core/base/win_path.h"
#include "core/host/native.h"
#include "core/machine/settings.h"
#include "core/python/venv.h"
#include "core/sandbox/details.h"
#include "core/sandbox/sandbox_host.h"

#include <QRegularExpression>
#include <QVersionNumber>

namespace tandem::sandbox {
namespace {

using winpath::join;

const QByteArray placeholder = "This stands for a file on Tandem's pretend PC.\n";

QString venvOf(const Json &profile) {
    return venvFolder(profile.value("settings", Json::object()).value("root", Settings().root));
}

// Relative to the venv. On Linux its name holds Python's version, which is kept.
QString localSitePackages(const QString &recorded) {
    static const QRegularExpression linuxForm(R"(^lib\\python3[\d.]*\\site-packages$)");
    const bool isKept = native::platform().programSuffix.isEmpty() && recorded.contains(linuxForm);
    return isKept ? recorded : native::sitePackages(QStringLiteral(":/no-venv"));
}

void respell(Json &json, const QString &from, const QString &to) {
    if (json.is_string())
        json = json.get<QString>().replace(from, to, Qt::CaseInsensitive);
    else if (json.is_structured())
        std::for_each(json.begin(), json.end(), [&](Json &member) { respell(member, from, to); });
}

// One line, so that a value cannot add a setting of its own.
QByteArray lineOf(const QString &text) {
    return text.simplified().toUtf8() + '\n';
}

QList<PackedFile> rocmFiles(const QString &site, bool isUnpacked, const Binaries &binaries) {
    QList<PackedFile> files;
    for (const PackedFile &file : corePackage(standInReleases(Json::object()).last(), binaries).files) {
        if (!file.path.startsWith("_rocm_sdk_core/"))
            continue;
        files += PackedFile{site + file.path, file.content, file.executable};
        if (isUnpacked)
            files += PackedFile{site + "_rocm_sdk_devel/" + file.path.section(u'/', 1), file.content, file.executable};
    }
    return files;
}

QList<PackedFile> venvFiles(const Json &venv, const QString &folder, const Binaries &binaries) {
    const Platform &platform = native::platform();
    const QString site = join(folder, localSitePackages(textOf(venv, "sitePackages")));
    const auto launcher = [&](const QString &name, const QByteArray &content) {
        return PackedFile{onDrive(join(join(folder, platform.scriptsFolder), name + platform.programSuffix)), content,
                          true};
    };
    const QString lostPython = textOf(venv, "movedFrom");
    const QByteArray script = lostPython.isEmpty() ? placeholder : lineOf("#!\"" + lostPython + u'"');
    const bool isUnpacked = venv.value("unpacked", true);
    QList<PackedFile> files{
        {onDrive(join(folder, "made-without-python")), {}},
        {onDrive(join(folder, "pyvenv.cfg")), venv.value("pythonWorks", true) ? "version = 3.12.0\n" : brokenVenvLine},
        {onDrive(join(site, ".keep")), {}},
        launcher("python", placeholder),
        launcher("pip", script)};
    const Json packages = venv.value("packages", Json::object());
    for (const auto &[name, version] : packages.get_ref<const Json::object_t &>()) {
        const QString stem = QString::fromStdString(name).replace(u'-', u'_') + u'-' + version.get<QString>();
        const bool isDamaged = venv.value("damaged", QStringList()).contains(QString::fromStdString(name));
        files += PackedFile{onDrive(join(site, stem + ".dist-info\\RECORD")), isDamaged ? "lost.dll,,\n" : ""};
    }
    const bool hasRuntime = venv.value("hasRuntime", packages.contains("rocm-sdk-core"));
    if (packages.contains("rocm-sdk-devel") && !(isUnpacked && hasRuntime))
        files += PackedFile{onDrive(join(site, "rocm_sdk_devel\\_devel.tar")), {}};
    if (venv.contains("sdkFailure")) {
        const Json note{{"version", 1},
                        {"venv", folder},
                        {"rocm", textOf(packages, "rocm")},
                        {"evidence", textOf(venv, "sdkFailure")}};
        files += PackedFile{"data/rocm-sdk-failure.json", dumpJson(note, 2)};
    }
    if (const QStringList unfinished = venv.value("unfinished", QStringList()); !unfinished.isEmpty())
        files += PackedFile{onDrive(join(folder, "tandem-installing.txt")), unfinished.join(u'\n').toUtf8()};
    if (packages.contains("rocm") && isUnpacked)
        files += launcher("rocm-sdk", script);
    if (hasRuntime)
        files += rocmFiles(onDrive(site) + u'/', isUnpacked, binaries);
    return files;
}

QList<PackedFile> runtimeFiles(const PretendRuntime &runtime, const Binaries &binaries) {
    QList<PackedFile> files{{onDrive(runtime.path), binaries.runtime}};
    if (!runtime.compiler.isEmpty())
        files += PackedFile{onDrive(runtime.compiler), binaries.runtime};
    if (QVersionNumber::fromString(runtime.version).isNull())
        return files;
    const QString bin = files.first().path.section(u'/', 0, -2) + u'/';
    for (const PackedFile &file : hipFiles(binaries, bin, runtime.version)) {
        if (!file.path.endsWith(".dll"))
            files += file;
    }
    return files << PackedFile{bin + "clang" + native::platform().programSuffix, binaries.tool, true};
}

PackedFile pipFile(const Json &file) {
    const QString path = file.at("path").get<QString>();
    if (winpath::fileName(path) != u"pip.ini")
        throw std::invalid_argument("a file of pip's settings is called pip.ini, unlike " + path.toStdString());
    QByteArray content = "[global]\n";
    for (const char *name : {"proxy", "index-url", "extra-index-url"}) {
        if (file.contains(name))
            content += lineOf(QString(name) + " = " + textOf(file, name));
    }
    return {onDrive(path), content};
}

} // namespace

QString onDrive(const QString &path) {
    const QString full = path.startsWith(u'/') ? "C:" + path : path;
    if (!winpath::hasDrive(full))
        throw std::invalid_argument("a program's path starts with a drive, unlike " + path.toStdString());
    return "drive_" + full.left(1).toLower() + u'/' + winpath::clean(full).mid(3).replace(u'\\', u'/');
}

Json withLocalVenv(Json profile) {
    const QString recorded = textOf(profile.value("venv", Json::object()), "sitePackages");
    const QString local = localSitePackages(recorded);
    if (recorded.isEmpty() || recorded == local)
        return profile;
    const QString folder = venvOf(profile);
    respell(profile, join(folder, recorded), join(folder, local));
    for (const char *scripts : {"Scripts", "bin"})
        respell(profile, join(folder, scripts), join(folder, native::platform().scriptsFolder));
    profile["venv"]["sitePackages"] = local;
    return profile;
}

QList<PackedFile> installedFiles(const Json &profile, const Binaries &binaries) {
    QList<PackedFile> files;
    for (const Json &library : profile.value("libraries", Json::array_t())) {
        const QString path = textOf(library, "path");
        const bool isHips =
            winpath::fileName(path).startsWith("amdhip64") || winpath::fileName(path).startsWith("hiprtc");
        files += PackedFile{onDrive(path), isHips ? binaries.runtime : placeholder};
    }
    for (const QString &folder : profile.value("folders", QStringList()))
        files += PackedFile{onDrive(folder) + "/.keep", {}};
    for (const Json &file : profile.value("pipFiles", Json::array_t()))
        files += pipFile(file);
    if (profile.contains("venv"))
        files += venvFiles(profile.at("venv"), venvOf(profile), binaries);
    for (const PretendRuntime &runtime : parseDetails(profile).runtimes)
        files += runtimeFiles(runtime, binaries);
    if (profile.contains("settings")) {
        Json settings{{"version", 1}, {"root", Settings().root}};
        settings.update(profile.at("settings"));
        settings.erase("helperFolder");
        files += PackedFile{"data/settings.json", dumpJson(settings, 2)};
    }
    return files;
}

QList<PackedFile> withOneSpelling(QList<PackedFile> files) {
    QHash<QString, QString> spellings;
    for (PackedFile &file : files) {
        QString path;
        for (const QString &name : file.path.split(u'/', Qt::SkipEmptyParts)) {
            path += path.isEmpty() ? name : u'/' + name;
            QString &first = spellings[winpath::key(path)];
            if (first.isEmpty())
                first = path;
            path = first;
        }
        file.path = path;
    }
    return files;
}

} // namespace tandem::sandbox
