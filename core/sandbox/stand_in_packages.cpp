#include "core/sandbox/stand_in_packages.h"

#include "core/base/text.h"
#include "core/host/native.h"

#include <QCryptographicHash>
#include <QMap>
#include <QVersionNumber>

#include <mutex>

namespace tandem::sandbox {
namespace {

constexpr qint64 largestBinary = qint64{256} * 1024 * 1024;

const QByteArray standInKernels = "This stands for a GPU's kernels.\n";

QByteArray pythonSource(const QString &name) {
    return *readFile(":/sandbox/python/" + name);
}

QString stemOf(const Package &package) {
    return QString(package.name).replace(u'-', u'_') + u'-' + package.version;
}

// No version takes any.
QString requirementOn(const QString &name, const QString &version, const QString &extra = {}) {
    const QString line = "Requires-Dist: " + name + (version.isEmpty() ? QString() : "==" + version);
    return extra.isEmpty() ? line + u'\n'
                           : "Provides-Extra: " + extra + u'\n' + line + "; extra == \"" + extra + "\"\n";
}

QString wheelTag() {
    return "py3-none-" + native::platform().wheelTag;
}

Package package(const QString &name, const QString &version, QList<PackedFile> files, const QString &requirements = {},
                const QStringList &launchers = {}) {
    const QString info = stemOf({name, version}) + ".dist-info/";
    const QString metadata = "Metadata-Version: 2.1\nName: " + name + "\nVersion: " + version +
                             "\nSummary: A stand-in from Tandem's sandbox. It is not AMD's package.\n" + requirements;
    const QString tag = name == u"rocm" ? "py3-none-any" : wheelTag();
    files += PackedFile{info + "METADATA", metadata.toUtf8()};
    files += PackedFile{info + "WHEEL",
                        "Wheel-Version: 1.0\nGenerator: tandem\nRoot-Is-Purelib: true\nTag: " + tag.toUtf8() + '\n'};
    if (!launchers.isEmpty())
        files += PackedFile{info + "entry_points.txt", "[console_scripts]\n" + launchers.join(u'\n').toUtf8() + '\n'};
    QByteArray record;
    for (const PackedFile &file : std::as_const(files))
        record += file.path.toUtf8() + ",," + QByteArray::number(file.content.size()) + '\n';
    files += PackedFile{info + "RECORD", record + info.toUtf8() + "RECORD,,\n"};
    return {name, version, files};
}

Package metaPackage(const StandInRelease &release) {
    QStringList extras{"libraries", "devel"};
    for (const QString &arch : release.targets)
        extras += "device-" + arch;
    QString requirements = requirementOn("rocm-sdk-core", release.rocm);
    for (const QString &extra : std::as_const(extras))
        requirements += requirementOn("rocm-sdk-" + extra, release.rocm, extra);
    return package("rocm", release.rocm,
                   {{"rocm_sdk/__init__.py", {}},
                    {"rocm_sdk/__main__.py", pythonSource("rocm_sdk_main.py")},
                    {"rocm_sdk/pretend_pc.py", pythonSource("pretend_pc.py")}},
                   requirements, {"rocm-sdk = rocm_sdk.__main__:main"});
}

QList<Package> torchStandIns(const TorchSet &set, const StandInRelease &release) {
    const QString label = "+rocm" + release.rocm;
    const QString torch = set.torch + label;
    const QString vision = set.vision + label;
    const QString onTorch = requirementOn("torch", set.isTied ? set.torch : QString());
    const auto companionFiles = [&](const QString &name) {
        return QList<PackedFile>{{name + "/__init__.py", pythonSource("companion_main.py")},
                                 {name + "/built-for.txt", set.isTied ? set.torch.toUtf8() : QByteArray()}};
    };
    QList<Package> packages;
    QString ofTorch = requirementOn("rocm[libraries]", release.rocm);
    QString ofVision = onTorch;
    for (const QString &arch : release.targets) {
        const QString extra = "device-" + arch;
        ofTorch += requirementOn("amd-torch-" + extra, torch, extra);
        ofVision += requirementOn("amd-torchvision-" + extra, vision, extra);
        packages += package("amd-torch-" + extra, torch, {{"torch/.kpack/torch_" + arch + ".kpack", standInKernels}},
                            requirementOn("rocm-sdk-" + extra, release.rocm));
        packages += package("amd-torchvision-" + extra, vision,
                            {{"torchvision/.kpack/torchvision_" + arch + ".kpack", standInKernels}});
    }
    return packages << package("torch", torch,
                               {{"torch/__init__.py", pythonSource("torch_main.py")},
                                {"torch/pretend_pc.py", pythonSource("pretend_pc.py")}},
                               ofTorch)
                    << package("torchvision", vision, companionFiles("torchvision"), ofVision)
                    << package("torchaudio", set.audio + label, companionFiles("torchaudio"), onTorch);
}

QByteArray sdistOf(const Package &meta) {
    const QString root = stemOf(meta) + u'/';
    QList<PackedFile> files{
        {root + "pyproject.toml", "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n"},
        {root + "backend.py", pythonSource("backend.py")},
        {root + "pretend_pc.py", pythonSource("pretend_pc.py")}};
    for (const PackedFile &file : meta.files)
        files += PackedFile{root + "wheel/" + file.path, file.content};
    return tarGzOf(files);
}

QList<PackedFile> packIndex(const QList<StandInRelease> &releases, const Binaries &binaries) {
    const QList<PackedFile> python{
        {"python/python" + native::platform().programSuffix, "Only Tandem's sandbox can run this.\n", true},
        {"python/include/Python.h", {}},
        {"python/libs/python312.lib", {}},
        {"python/" + standInPythonMark, {}}};
    QList<PackedFile> files{{standInPythonArchive, tarGzOf(python)}};
    QMap<QString, QString> links;
    for (const StandInRelease &release : releases) {
        for (const Package &offered : standInPackages(release, binaries)) {
            const bool isSdist = offered.name == u"rocm";
            const QString fileName = stemOf(offered) + (isSdist ? ".tar.gz" : u'-' + wheelTag() + ".whl");
            const QByteArray archive = isSdist ? sdistOf(offered) : zipOf(offered.files);
            links[offered.name] += QStringLiteral("<a href=\"../%1#sha256=%2\">%1</a>\n")
                                       .arg(fileName.toUtf8().toPercentEncoding(),
                                            QCryptographicHash::hash(archive, QCryptographicHash::Sha256).toHex());
            files += PackedFile{fileName, archive};
        }
    }
    for (const auto &[name, lines] : links.asKeyValueRange())
        files +=
            PackedFile{name + "/index.html", "<!DOCTYPE html>\n<html><body>\n" + lines.toUtf8() + "</body></html>\n"};
    return files;
}

} // namespace

Result<Binaries> readBinaries(const QString &programFolder) {
    const QString suffix = native::platform().programSuffix;
    const Result<QByteArray> runtime =
        readFile(programFolder + (suffix.isEmpty() ? "/tandem-hipsim.so" : "/tandem-hipsim.dll"), largestBinary);
    const Result<QByteArray> tool = readFile(programFolder + "/tandem-standin" + suffix, largestBinary);
    if (!runtime || !tool)
        return runtime ? tool.error() : runtime.error();
    return Binaries{*runtime, *tool};
}

QList<PackedFile> hipFiles(const Binaries &binaries, const QString &bin, const QString &hipVersion) {
    const QVersionNumber version = QVersionNumber::fromString(hipVersion);
    const int major = version.majorVersion();
    const int minor = version.minorVersion();
    QList<PackedFile> files{
        {bin + QString::asprintf("amdhip64_%d.dll", major), binaries.runtime},
        {bin + QString::asprintf("hiprtc%02d%02d.dll", major, minor), binaries.runtime},
        {bin + ".hipVersion", QString::asprintf("HIP_VERSION_MAJOR=%d\nHIP_VERSION_MINOR=%d\nHIP_VERSION_PATCH=%d\n"
                                                "HIP_VERSION_GITHASH=simulated\n",
                                                major, minor, version.microVersion())
                                  .toUtf8()}};
    for (const char *name : {"hipInfo", "hipconfig", "hipcc"})
        files += PackedFile{bin + name + native::platform().programSuffix, binaries.tool, true};
    return files;
}

Package corePackage(const StandInRelease &release, const Binaries &binaries) {
    const QString root = QStringLiteral("_rocm_sdk_core/");
    QList<PackedFile> files = hipFiles(binaries, root + "bin/", release.hip);
    files += PackedFile{root + "__init__.py", {}};
    files += PackedFile{root + "share/therock/dist_info.json",
                        R"({"dist_amdgpu_targets": ")" + release.targets.join(u';').toUtf8() + "\"}\n"};
    for (const char *name : {"clang", "amdclang++"})
        files += PackedFile{root + "lib/llvm/bin/" + name + native::platform().programSuffix, binaries.tool, true};
    QStringList launchers{"hipInfo", "hipconfig", "hipcc", "amdclang++"};
    for (QString &launcher : launchers)
        launcher += " = rocm_sdk.__main__:launch";
    return package("rocm-sdk-core", release.rocm, files, {}, launchers);
}

QList<Package> standInPackages(const StandInRelease &release, const Binaries &binaries) {
    const QString &version = release.rocm;
    const QByteArray develArchive = tarOf({{"_rocm_sdk_devel/__init__.py", {}}});
    QList<Package> packages{metaPackage(release), corePackage(release, binaries),
                            package("rocm-sdk-libraries", version, {{"_rocm_sdk_libraries/__init__.py", {}}}),
                            package("rocm-sdk-devel", version,
                                    {{"rocm_sdk_devel/__init__.py", {}}, {"rocm_sdk_devel/_devel.tar", develArchive}})};
    for (const QString &arch : release.targets)
        packages += package("rocm-sdk-device-" + arch, version,
                            {{"_rocm_sdk_libraries/stand-in-" + arch + ".kpack", standInKernels}});
    for (const TorchSet &set : release.torchSets)
        packages += torchStandIns(set, release);
    if (!release.triton.isEmpty())
        packages += package("triton-windows", release.triton,
                            {{"triton/__init__.py", pythonSource("triton_main.py")},
                             {"triton/language.py", "from . import constexpr\n"}});
    return packages;
}

QList<PackedFile> standInIndex(const Json &profile, const Binaries &binaries) {
    if (profile.contains("moreReleases"))
        return packIndex(standInReleases(profile), binaries);
    // Packing is most of the work of making a sandbox, and gives the same for each.
    static std::mutex mutex;
    static Binaries packedFrom;
    static QList<PackedFile> index;
    const std::lock_guard lock(mutex);
    if (index.isEmpty() || binaries != packedFrom) {
        index = packIndex(standInReleases(profile), binaries);
        packedFrom = binaries;
    }
    return index;
}

} // namespace tandem::sandbox
