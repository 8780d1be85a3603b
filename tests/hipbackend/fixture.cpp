#include "tests/hipbackend/fixture.h"
#include "tests/support/folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace tandem::hip::test {
namespace {

QJsonObject changed(QJsonObject gpu, const QJsonObject &changes) {
    for (const QString &key : changes.keys())
        gpu[key] = changes[key];
    return gpu;
}

void copy(const QString &source, const QString &target) {
    QFile::remove(target);
    if (!QFile::copy(source, target))
        qFatal("Cannot copy %s to %s", qPrintable(source), qPrintable(target));
}

QList<QJsonObject> parseLines(const QByteArray &output) {
    QList<QJsonObject> objects;
    for (const QByteArray &line : output.trimmed().split('\n'))
        objects.append(parseObject(line));
    return objects;
}

Run finish(QProcess &process) {
    process.waitForFinished(-1);
    return {.exitCode = process.exitCode(),
            .crashed = process.exitStatus() == QProcess::CrashExit,
            .output = process.readAllStandardOutput().replace("\r\n", "\n"),
            .errors = process.readAllStandardError().replace("\r\n", "\n")};
}

} // namespace

QJsonObject igpu(const QJsonObject &changes) {
    return changed({{"name", "AMD Radeon(TM) 8060S Graphics"},
                    {"arch", "gfx1151"},
                    {"kind", "integrated"},
                    {"pci", igpuPci},
                    {"luid", "000000070001A2B3"},
                    {"memoryMiB", 65536},
                    {"computeUnits", 40}},
                   changes);
}

QJsonObject dgpu(const QJsonObject &changes) {
    return changed({{"name", "AMD Radeon RX 7900 XTX"},
                    {"arch", "gfx1100"},
                    {"kind", "discrete"},
                    {"pci", dgpuPci},
                    {"memoryMiB", 24560},
                    {"computeUnits", 96}},
                   changes);
}

QJsonObject parseObject(const QByteArray &json) {
    return QJsonDocument::fromJson(json).object();
}

QList<QJsonObject> Run::events(const QString &kind) const {
    QList<QJsonObject> found = parseLines(output);
    found.removeIf([&](const QJsonObject &line) { return line["event"] != kind; });
    return found;
}

QJsonObject Run::event(const QString &kind) const {
    const QList<QJsonObject> found = events(kind);
    return found.size() == 1 ? found.first() : QJsonObject();
}

QString Run::outline() const {
    QStringList words;
    for (const QJsonObject &line : parseLines(output))
        words.append(line[line["event"] == "stage" ? "stage" : "event"].toString("?"));
    return words.join(' ');
}

Stack::Stack() : environment(QProcessEnvironment::systemEnvironment()) {
    if (!m_folder.isValid() || !QDir().mkpath(root() + "/bin"))
        qFatal("Cannot make a temporary folder");
    copy(binFolder() + "/tandem-hipsim" TANDEM_LIBRARY_SUFFIX, runtime());
    copy(binFolder() + "/tandem-hipsim" TANDEM_LIBRARY_SUFFIX, compiler());
    copy(binFolder() + "/tandem-probe" TANDEM_PROGRAM_SUFFIX, file("tandem-probe" TANDEM_PROGRAM_SUFFIX));
    setPc({igpu(), dgpu()});

    for (const char *name : {"HIP_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "HIP_PATH", "ROCM_PATH", "WINEPATH"})
        environment.remove(name);
    environment.insert("PATH", file(""));
    environment.insert("TANDEM_SIM_PC", file("pc.json"));
}

QString Stack::root() const {
    return QDir::toNativeSeparators(QDir(m_folder.path()).canonicalPath() + "/显卡 テスト 설정");
}

QString Stack::file(const QString &name) const {
    return QDir::toNativeSeparators(root() + "/bin/" + name);
}

void Stack::write(const QString &name, const QByteArray &content) const {
    QFile target(file(name));
    if (!target.open(QIODevice::WriteOnly) || target.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(target.fileName()));
}

void Stack::setPc(const QList<QJsonObject> &gpus, const QStringList &faults) const {
    QJsonArray array;
    for (const QJsonObject &gpu : gpus)
        array.append(gpu);
    const QJsonObject pc{{"gpus", array}, {"faults", QJsonArray::fromStringList(faults)}};
    write("pc.json", QJsonDocument(pc).toJson());
}

void Stack::setVersion(int major, int minor, int patch) const {
    write(".hipVersion", QString::asprintf("# Generated\r\nHIP_VERSION_MAJOR=%d\r\nHIP_VERSION_MINOR=%d\r\n"
                                           "HIP_VERSION_PATCH=%d\r\nHIP_VERSION_GITHASH=abc123\r\n",
                                           major, minor, patch)
                             .toUtf8());
}

void Stack::useHip5Runtime() const {
    copy(testBinFolder() + "/tandem-hipsim-hip5" TANDEM_LIBRARY_SUFFIX, runtime());
    setVersion(5, 7, 31921);
}

Run Stack::probe(const QStringList &arguments) const {
    QProcess process;
    startProbe(process, arguments);
    return finish(process);
}

QStringList Stack::checkArguments(const QString &pci) const {
    return {"--runtime", runtime(), "--check", "kernel", "--device", pci};
}

Run Stack::standIn(const QString &name, const QStringList &arguments) const {
    copy(binFolder() + "/tandem-standin" TANDEM_PROGRAM_SUFFIX, file(name + TANDEM_PROGRAM_SUFFIX));
    QProcess process;
    start(process, name, arguments);
    return finish(process);
}

void Stack::startProbe(QProcess &process, const QStringList &arguments) const {
    start(process, "tandem-probe", arguments);
}

void Stack::start(QProcess &process, const QString &name, const QStringList &arguments) const {
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(root());
    process.start(file(name + TANDEM_PROGRAM_SUFFIX), arguments);
    if (!process.waitForStarted(-1))
        qFatal("Cannot start %s: %s", qPrintable(name), qPrintable(process.errorString()));
}

} // namespace tandem::hip::test
