#include "tests/support/index_server.h"

#include "core/host/host.h"
#include "core/host/http.h"
#include "tests/support/checks.h"
#include "tests/support/folders.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace tandem {

IndexServer::IndexServer(const QString &nativeFolder, const QStringList &certificateAndKey) {
    m_process.setProgram(realHost({})->pythonCandidates().value(0));
    m_process.setArguments(QStringList{"-I", sourcePath("tests/support/index_server.py"), nativeFolder} +
                           certificateAndKey);
    m_tree = native::startProcessTree(m_process);
    if (!eventually([this] { return m_process.canReadLine() || m_process.state() == QProcess::NotRunning; }) ||
        !m_process.canReadLine())
        qFatal("Python is needed, to serve an index. %s", m_process.readAllStandardError().constData());
    m_address = "127.0.0.1:" + m_process.readLine().trimmed();
}

qint64 IndexServer::count(const QString &label, const char *what) const {
    const http::Response response = http::send({.url = url("count") + label}, {});
    if (response.status != 200)
        qFatal("The index server does not answer: %s", qPrintable(response.evidence()));
    return QJsonDocument::fromJson(response.body).object().value(what).toInteger();
}

void IndexServer::stop() {
    m_tree.reset();
    m_process.waitForFinished(-1);
}

} // namespace tandem
