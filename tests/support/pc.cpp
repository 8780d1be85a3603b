#include "tests/support/pc.h"

#include "core/env/environment_json.h"
#include "core/sandbox/python_stand_in.h"
#include "core/sandbox/sandbox_host.h"
#include "tests/support/folders.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace tandem {
namespace {

class HostWithoutPython : public sandbox::SandboxHost {
public:
    using SandboxHost::SandboxHost;

    Findings caveats() const override { return {}; }
    ProcessResult run(const Command &command, const Task &task) const override {
        return command.program.startsWith(nativePath(sandbox::pythonFolder)) ? runWithoutPython(command, task)
                                                                             : SandboxHost::run(command, task);
    }
};

} // namespace

StepReport runStep(Step step, Host &host, SetupRequest request) {
    const StepReport prepared = prepareStep(step, host, request, {});
    return completeStep(prepared, host, request, {});
}

Findings rollBack(Host &host, const UndoRequest &request) {
    return applyUnasked(rollbackProposer(request), host, {});
}

Pc::Pc(const QString &profile) {
    if (const Result<> created = createSandbox(folder(), profile, binFolder()); !created)
        qFatal("%s", qPrintable(created.error().message()));
    m_host = std::move(*openSandbox(folder(), binFolder()));
    m_firstPc = read("pc.json");
    m_firstEnvironment = environment();
}

bool Pc::has(const QString &file) const {
    return QFileInfo::exists(m_folder.filePath(file));
}

QByteArray Pc::read(const QString &file) const {
    return bytesOf(m_folder.filePath(file));
}

void Pc::write(const QString &file, const QByteArray &content) const {
    // On Windows, replacing a file fails while a recheck is reading it.
    const auto attempt = [&] { return static_cast<bool>(m_host->writeFile(m_folder.filePath(file), content, false)); };
    QVERIFY(attempt() || eventually(attempt));
}

void Pc::store(Scope scope, const QString &name, const MaybeValue &value) const {
    Json json = Json::parse(environment().toStdString());
    Json &variables = json[scopeId(scope).toStdString()];
    if (value)
        variables[name.toStdString()] = toJson(value);
    else
        variables.erase(name.toStdString());
    write("environment.json", dumpJson(json, 2));
}

QJsonValue Pc::get(const QString &key) const {
    return QJsonDocument::fromJson(read("pc.json")).object().value(key);
}

void Pc::set(const QString &key, const QJsonValue &value) const {
    QJsonObject pc = QJsonDocument::fromJson(read("pc.json")).object();
    pc[key] = value;
    write("pc.json", QJsonDocument(pc).toJson());
}

void Pc::setOnGpu(int gpu, const QString &key, const QJsonValue &value) const {
    QJsonArray gpus = get("gpus").toArray();
    QJsonObject changed = gpus.at(gpu).toObject();
    changed[key] = value;
    gpus[gpu] = changed;
    set("gpus", gpus);
}

bool Pc::complete(const QList<Step> &steps) const {
    return std::ranges::all_of(
        steps, [&](Step step) { return runStep(step, *m_host, {*loadSettings(*m_host)}).outcome() == Outcome::Done; });
}

void Pc::installQuickly(const SetupRequest &request) const {
    HostWithoutPython quick(folder(), binFolder());
    if (const QString failures = idsOf(runStep(Step::Install, quick, request).findings); !failures.isEmpty())
        qFatal("The sandbox could not be set up: %s", qPrintable(failures));
}

void Pc::usePretendPython() const {
    set("pythons", QJsonArray{QJsonObject{{"path", R"(C:\Python312\python.exe)"}, {"version", "3.12.10"}}});
}

void Pc::cutLastJournalLine() const {
    const QByteArray journal = read("data/journal.jsonl");
    write("data/journal.jsonl", journal.left(journal.lastIndexOf('\n', journal.size() - 2) + 1));
}

void Pc::reset() const {
    write("pc.json", m_firstPc);
    for (const char *file : {"data/journal.jsonl", "data/catalogue.json", "data/preferences.json", "data/runs.json",
                             "data/updates.json", "locked.txt"})
        QFile::remove(m_folder.filePath(file));
    for (const QFileInfo &mark : QDir(folder()).entryInfoList({"unplugged-*"}))
        QFile::remove(mark.filePath());
    QDir(m_folder.filePath("drive_c/rocm-sdk/.venv/commands")).removeRecursively();
    for (const QFileInfo &file : QDir(m_folder.filePath("drive_c/rocm-sdk")).entryInfoList(QDir::Files))
        QFile::remove(file.filePath());
    write("environment.json", m_firstEnvironment);
}

} // namespace tandem
