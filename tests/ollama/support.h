#pragma once

#include "core/ollama/ollama_host.h"
#include "core/ollama/proof.h"
#include "core/ollama/toggle.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

#include <QJsonDocument>
#include <QProcess>

namespace tandem {

inline const QString igpu = QStringLiteral("0000:c5:00.0");
inline const QString dgpu = QStringLiteral("0000:05:00.0");

/// Lays members over the profile's "ollama" field. They are JSON with ' for a quote.
inline void setOllama(const Pc &pc, QByteArray members) {
    QVariantMap field = pc.get("ollama").toObject().toVariantMap();
    const QJsonDocument added = QJsonDocument::fromJson('{' + members.replace('\'', '"') + '}');
    QVERIFY2(added.isObject(), members);
    field.insert(added.object().toVariantMap());
    pc.set("ollama", QJsonObject::fromVariantMap(field));
}

inline OllamaState stateOf(const Pc &pc) {
    return surveyOllama(pc.host(), pc.stored(), {});
}

inline QString modelsOf(const Pc &pc) {
    QStringList names;
    for (const OllamaModel &model : stateOf(pc).models)
        names += model.name;
    return names.join(u' ');
}

/// Previews and agrees, as the dialog does.
inline Findings change(const Pc &pc, const OllamaRequest &request = {}) {
    const Proposer proposer = ollamaProposer({}, request);
    const Proposal proposal = proposer.propose(pc.host(), {});
    return proposal.hasWork() ? apply(proposer, proposal, pc.host(), {}) : proposal.findings;
}

inline StepReport statusOf(const Pc &pc) {
    return prepareStep(Step::Ollama, pc.host(), {}, {});
}

inline OllamaProof proofOf(const Pc &pc) {
    const StepReport report = statusOf(pc);
    return proveOllama(pc.host(), report.machine, report.ollama->chosen, {});
}

/// misbehaving_server.py, on a loopback port of its own.
class MisbehavingServer {
public:
    MisbehavingServer() {
        m_process.start(realHost({})->pythonCandidates().value(0), {sourcePath("tests/ollama/misbehaving_server.py")});
        while (!m_process.canReadLine()) {
            if (!m_process.waitForReadyRead(-1))
                qFatal("Python is needed, to play a server: %s", m_process.readAllStandardError().constData());
        }
        m_port = m_process.readLine().trimmed().toInt();
    }
    ~MisbehavingServer() { stop(); }
    Q_DISABLE_COPY_MOVE(MisbehavingServer)

    [[nodiscard]] int port() const { return m_port; }
    [[nodiscard]] QString address() const { return "http://127.0.0.1:" + QString::number(m_port); }
    void stop() {
        m_process.kill();
        m_process.waitForFinished();
    }

private:
    QProcess m_process;
    int m_port = 0;
};

} // namespace tandem
