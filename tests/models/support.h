#pragma once

#include "core/host/processes.h"
#include "core/sandbox/pretend_models.h"
#include "tests/support/cli.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace tandem {

inline constexpr qint64 gigabyte = 1'000'000'000;

/// Gives back `path`, which is one of drive C.
inline QString writeHollowModel(const Pc &pc, const QString &path, qint64 bytes = 2 * gigabyte) {
    pc.write("drive_c" + path.mid(2).replace(u'\\', u'/'), sandbox::hollowModel(bytes, 24, 0));
    return path;
}

/// Tests run side by side, so none serves on the usual port.
inline QString freePort() {
    int port = QRandomGenerator::global()->bounded(12000, 19000);
    while (!native::isPortFree(port))
        ++port;
    return QString::number(port);
}

inline native::ProcessId modelServerOf(const Pc &pc) {
    const QJsonObject record = QJsonDocument::fromJson(pc.read("data/model-server.json")).object();
    return {record["process"].toInteger(), record["started"].toInteger()};
}

} // namespace tandem
