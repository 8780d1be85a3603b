#include "core/host/sandbox/stand_in_packages.h"

#include "core/base/text.h"
#include "core/gpu/catalogue.h"
#include "core/host/native.h"

#include <QCryptographicHash>

#include <mutex>

namespace tandem::sandbox {
namespace {

constexpr qint64 largestBinary = qint64{256} * 1024 * 1024;

QByteArray pythonSource(const QString &name) {
    return *readFile(":/sandbox/python/" + name);
}

// Numbers as AMD's release has them.
QString standInVersionOf(const QString &name) {
    if (name == u"triton-windows")
        return QStringLiteral("3.8.0.post1");
    if (!name.contains("torch"))
        return standInRocmVersion;
    return (name.contains("vision")  ? "0.29.0a0"
            : name.contains("audio") ? "2.11.0.3"
                                     : "2.14.0") +
           ("+rocm" + standInRocmVersion);
}

QString stemOf(const QString &name) {
    return QString(name).replace(u'-', u'_') + u'-' + standInVersionOf(name);
}

QString requirementOn(const QString &name, const QString &extra = {}) {
    const QString line = "Requires-Dist: " + name + "==" + standInVersionOf(name);
    return extra.isEmpty() ? line + u'\n'
                           : "Provides-Extra: " + extra + u'\n' + line + "; extra == \"" + extra + "\"\n";
}

QString wheelTag() {
    return "py3-none-" + native::platform().wheelTag;
}

Package package(const QString &name, QList<PackedFile> files, const QString &requirements = {},
                const QStringList &launchers = {}) {
    const QString info = stemOf(name) + ".dist-info/";
    const QString metadata = "Metadata-Version: 2.1\nName: " + name + "\nVersion: " + standInVersionOf(name) +
                             "\nSummary: A stand-in from Tandem's sandbox. It is not AMD's package.\n" + requirements;
    const QString tag = name == u"rocm" ? "py3-none-any" : wheelTag();
    files += PackedFile{info + "METADATA", metadata.toUtf8()};
    files += PackedFile{info + "WHEEL",
                        "Wheel-Version: 1.0\nGenerator: tandem\nRoot-Is-Purelib: true\nTag: " + tag.toUtf8() + '\n'};
    if (!launchers.isEmpty())
        files += PackedFile{info + "entry_points.txt", "[console_scripts]\n" + launchers.join(u'\n').toUtf8() + '\n'};
    QByteArray record;
    for (const PackedFile &file : std::as_const(files))
        record += file.path.toUtf8() + ",,\n";
    files += PackedFile{info + "RECORD", record + info.toUtf8() + "RECORD,,\n"};
    return {name, files};
}

Package metaPackage() {
    QStringList extras{"libraries", "devel"};
    for (const QString &arch : standInArchs())
        extras += "device-" + arch;
    QString requirements = requirementOn("rocm-sdk-core");
    for (const QString &extra : std::as_const(extras))
        requirements += requirementOn("rocm-sdk-" + extra, extra);
    return package("rocm",
                   {{"rocm_sdk/__init__.py", {}},
                    {"rocm_sdk/__main__.py", pythonSource("rocm_sdk_main.py")},
                    {"rocm_sdk/pretend_pc.py", pythonSource("pretend_pc.py")}},
                   requirements, {"rocm-sdk = rocm_sdk.__main__:main"});
}

Package corePackage(const Binaries &binaries) {
    const QString root = QStringLiteral("_rocm_sdk_core/");
    QList<PackedFile> files = hipFiles(binaries, root + "bin/", "7.16.0");
    files += PackedFile{root + "__init__.py", {}};
    files += PackedFile{root + "share/therock/dist_info.json",
                        R"({"dist_amdgpu_targets": ")" + standInArchs().join(u';').toUtf8() + "\"}\n"};
    for (const char *name : {"clang", "amdclang++"})
        files += PackedFile{root + "lib/llvm/bin/" + name + native::platform().programSuffix, binaries.tool, true};
    QStringList launchers{"hipInfo", "hipconfig", "hipcc", "amdclang++"};
    for (QString &launcher : launchers)
        launcher += " = rocm_sdk.__main__:launch";
    return package("rocm-sdk-core", files, {}, launchers);
}

QList<Package> torchStandIns() {
    QList<Package> packages;
    QString ofTorch = requirementOn("rocm[libraries]");
    QString ofVision = requirementOn("torch");
    for (const QString &arch : standInArchs()) {
        const QString extra = "device-" + arch;
        ofTorch += requirementOn("amd-torch-" + extra, extra);
        ofVision += requirementOn("amd-torchvision-" + extra, extra);
        packages += package("amd-torch-" + extra, {{"torch/.kpack/torch_" + arch + ".kpack", {}}},
                            requirementOn("rocm-sdk-" + extra));
        packages += package("amd-torchvision-" + extra, {{"torchvision/.kpack/torchvision_" + arch + ".kpack", {}}});
    }
    return packages << package("torch",
                               {{"torch/__init__.py", pythonSource("torch_main.py")},
                                {"torch/pretend_pc.py", pythonSource("pretend_pc.py")}},
                               ofTorch)
                    << package("torchvision", {{"torchvision/__init__.py", {}}}, ofVision)
                    << package("torchaudio", {{"torchaudio/__init__.py", {}}}, requirementOn("torch"))
                    << package("triton-windows", {{"triton/__init__.py", {}}});
}

QByteArray sdistOf(const Package &meta) {
    const QString root = stemOf(meta.name) + u'/';
    QList<PackedFile> files{
        {root + "pyproject.toml", "[build-system]\nrequires = []\nbuild-backend = 'backend'\nbackend-path = ['.']\n"},
        {root + "backend.py", pythonSource("backend.py")},
        {root + "pretend_pc.py", pythonSource("pretend_pc.py")}};
    for (const PackedFile &file : meta.files)
        files += PackedFile{root + "wheel/" + file.path, file.content};
    return gzipOf(tarOf(files));
}

QList<PackedFile> packIndex(const Binaries &binaries) {
    const QList<PackedFile> python{
        {"python/python" + native::platform().programSuffix, "Only Tandem's sandbox can run this.\n", true},
        {"python/" + standInPythonMark, {}}};
    QList<PackedFile> files{{standInPythonArchive, gzipOf(tarOf(python))}};
    for (const Package &offered : standInPackages(binaries)) {
        const bool isSdist = offered.name == u"rocm";
        const QString fileName = stemOf(offered.name) + (isSdist ? ".tar.gz" : u'-' + wheelTag() + ".whl");
        const QByteArray archive = isSdist ? sdistOf(offered) : zipOf(offered.files);
        const QString page =
            QStringLiteral("<!DOCTYPE html>\n<html><body><a href=\"../%1#sha256=%2\">%1</a></body></html>\n")
                .arg(fileName.toUtf8().toPercentEncoding(),
                     QCryptographicHash::hash(archive, QCryptographicHash::Sha256).toHex());
        files += PackedFile{fileName, archive};
        files += PackedFile{offered.name + "/index.html", page.toUtf8()};
    }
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

QStringList standInArchs() {
    QStringList archs;
    for (const Catalogue::Model &model : catalogue().models) {
        if (model.family != u"none" && !archs.contains(model.arch))
            archs += model.arch;
    }
    archs.sort();
    return archs;
}

QList<Package> standInPackages(const Binaries &binaries) {
    const QByteArray develArchive = tarOf({{"_rocm_sdk_devel/__init__.py", {}}});
    QList<Package> packages{
        metaPackage(), corePackage(binaries), package("rocm-sdk-libraries", {{"_rocm_sdk_libraries/__init__.py", {}}}),
        package("rocm-sdk-devel", {{"rocm_sdk_devel/__init__.py", {}}, {"rocm_sdk_devel/_devel.tar", develArchive}})};
    for (const QString &arch : standInArchs())
        packages += package("rocm-sdk-device-" + arch, {{"_rocm_sdk_libraries/stand-in-" + arch + ".kpack", {}}});
    return packages + torchStandIns();
}

QList<PackedFile> standInIndex(const Binaries &binaries) {
    // Packing is a third of the work of making a sandbox, and gives the same for each.
    static std::mutex mutex;
    static Binaries packedFrom;
    static QStringList packedFor;
    static QList<PackedFile> index;
    const QStringList archs = standInArchs();
    const std::lock_guard lock(mutex);
    if (index.isEmpty() || binaries != packedFrom || archs != packedFor) {
        index = packIndex(binaries);
        packedFrom = binaries;
        packedFor = archs;
    }
    return index;
}

} // namespace tandem::sandbox
