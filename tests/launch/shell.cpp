#include "tests/launch/shell.h"
#include "tests/support/folders.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>

#include <filesystem>

namespace tandem::test {
namespace {

QByteArray readFile(const QString &path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList readRecord(const QString &path) {
    const QByteArray bytes = readFile(path);
    constexpr bool wide = sizeof(std::filesystem::path::value_type) == 2;
    const QString text = wide ? QString::fromUtf16(reinterpret_cast<const char16_t *>(bytes.data()), bytes.size() / 2)
                              : QString::fromUtf8(bytes.data(), bytes.size());
    return text.split(QChar(), Qt::SkipEmptyParts);
}

Moment readMoment(const QString &record) {
    QStringList words = readRecord(record + ".env");
    if (words.isEmpty())
        return {};
    Moment moment{.status = words.takeFirst().toInt(), .state = readFile(record + ".state")};
    for (const QString &word : words)
        moment.environment.insert(word.section('=', 0, 0).toUpper(), word.section('=', 1));
    return moment;
}

} // namespace

void writeFile(const QString &path, const QByteArray &content) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
}

Shell::Shell(QString mode, const QString &name) : m_mode(std::move(mode)), m_folder(m_root.filePath(name)) {
    const QString standIn = testBinFolder() + "/script_stand_in" TANDEM_PROGRAM_SUFFIX;
    const QString program = m_folder + '/' + QFileInfo(standIn).fileName();
    if (!QDir().mkpath(m_folder) || !QDir().mkpath(m_root.filePath("temp")) || !QFile::copy(standIn, program))
        qFatal("Cannot fill %s", qPrintable(m_folder));

    const QString stack = QDir::toNativeSeparators(m_folder + "/stack/");
    activation = {.locateCommand = {QDir::toNativeSeparators(program), "--sandbox", stack, "locate", "--gpu"},
                  .variables = {{"HIP_PATH", stack}, {"ROCM_PATH", stack}, {"LLVM_PATH", std::nullopt}},
                  .pathFront = {stack + "bin", stack + "lib"}};
    environment = {{"PATH", R"(C:\first;C:\second)"},
                   {"HIP_PATH", R"(C:\venv\core)"},
                   {"LLVM_PATH", R"(C:\venv\llvm)"},
                   {"CANARY", "expanded"},
                   {"TEMP", QDir::toNativeSeparators(m_root.filePath("temp"))},
                   {"RECORDS", QDir::toNativeSeparators(m_root.path())},
                   {"STAND_IN", QDir::toNativeSeparators(standIn)},
                   {"SystemRoot", qEnvironmentVariable("SystemRoot", "none")},
                   {"HOME", m_root.path()},
                   {"LANG", "C.UTF-8"},
                   {"POWERSHELL_TELEMETRY_OPTOUT", "1"},
                   {"POWERSHELL_UPDATECHECK", "Off"}};
}

QString Shell::activate(const QString &gpu) const {
    return dialect::call(m_mode, "activate-dgpu", gpu);
}

QString Shell::deactivate() const {
    return dialect::call(m_mode, "deactivate-dgpu");
}

Transcript Shell::run(const QStringList &commands) const {
    for (const Script &script : activationScripts(activation))
        writeFile(m_folder + '/' + script.fileName, script.content);

    // The first look can itself change a shell, by loading a module for instance.
    QStringList lines{dialect::observe("0"), dialect::observe("0")};
    for (qsizetype index = 0; index < commands.size(); ++index)
        lines << commands[index] << dialect::observe(QString::number(index + 1));
    const QStringList command = dialect::launch(m_mode, m_root.path(), lines);
    if (command.isEmpty())
        qFatal("The shell is missing. TANDEM_PWSH must name pwsh, or ComSpec cmd.");

    QProcessEnvironment variables;
    for (const auto &[name, value] : environment.asKeyValueRange())
        variables.insert(name, value);
    QProcess process;
    process.setProcessEnvironment(variables);
    process.setWorkingDirectory(m_folder);
    process.start(command.first(), command.mid(1));
    process.closeWriteChannel();
    if (!process.waitForFinished(120'000))
        qFatal("The shell did not finish: %s", qPrintable(process.errorString()));

    Transcript transcript{
        .output = QString::fromUtf8(process.readAllStandardOutput()).remove('\r').split('\n', Qt::SkipEmptyParts),
        .errors = QString::fromUtf8(process.readAllStandardError())};
    for (qsizetype index = 0; index <= commands.size(); ++index) {
        transcript.moments << readMoment(m_root.filePath(QString::number(index)));
        if (transcript.moments.last().environment.isEmpty() || transcript.moments.last().state.isEmpty())
            qFatal("The shell stopped in command %d: %s", int(index), qPrintable(transcript.errors));
    }
    return transcript;
}

QStringList Shell::locateArguments() const {
    return readRecord(m_folder + "/arguments");
}

QStringList Shell::litter() const {
    QStringList found;
    QDirIterator entries(m_root.path(), {"canary*", "tandem-*"}, QDir::AllEntries, QDirIterator::Subdirectories);
    while (entries.hasNext())
        found << entries.next();
    return found;
}

} // namespace tandem::test
