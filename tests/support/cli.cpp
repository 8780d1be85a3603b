#include "tests/support/cli.h"

#include "core/host/native.h"
#include "tests/support/folders.h"

#include <QJsonDocument>
#include <QProcess>

namespace tandem {

QJsonObject Ran::json() const {
    const QJsonDocument document = QJsonDocument::fromJson(output);
    if (!document.isObject())
        qFatal("Not one JSON object (exit status %d):\n%s\n%s", status, output.constData(), errors.constData());
    return document.object();
}

QString Ran::ids(Status wanted) const {
    QStringList found;
    for (const QJsonValue finding : json().value("findings").toArray()) {
        if (finding["status"] == statusId(wanted))
            found += finding["id"].toString();
    }
    return found.join(u' ');
}

QJsonObject Ran::finding(const QString &id) const {
    for (const QJsonValue one : json().value("findings").toArray()) {
        if (one["id"] == id)
            return one.toObject();
    }
    return {};
}

QString Ran::ofGpus(const QString &key) const {
    QStringList values;
    for (const QJsonValue gpu : json().value("gpus").toArray())
        values += gpu[key].toString("-");
    return values.join(u' ');
}

QString builtProgram(const QString &name) {
    return binFolder() + u'/' + name + native::platform().programSuffix;
}

Ran runProgram(const QString &program, const QStringList &arguments, const QByteArray &input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Ran cli(const QStringList &arguments, const QByteArray &input) {
    return runProgram(builtProgram("tandem-cli"), QStringList{"--json", "--verbose"} + arguments, input);
}

Ran cli(const Pc &pc, const QStringList &arguments, const QByteArray &input) {
    return cli(QStringList{"--sandbox", pc.folder()} + arguments, input);
}

} // namespace tandem
