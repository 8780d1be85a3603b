#include "core/goals/occupants.h"

#include "core/apps/find.h"
#include "core/apps/proof.h"
#include "core/models/serving.h"
#include "core/ollama/ollama_host.h"
#include "core/ollama/survey.h"

#include <algorithm>

namespace tandem {
namespace {

// A runner touches every GPU that it can see.
constexpr qint64 leastBytesOfModel = qint64{512} << 20;

} // namespace

OccupantFinder::OccupantFinder(const Host &host, Machine machine, const Task &task)
    : m_host(host), m_machine(std::move(machine)),
      m_ollama(ollama::surveyServer(host, m_machine.environment, task).program) {
    m_machine.apps = apps::findApps(host, task);
}

QMap<QString, QStringList> OccupantFinder::find(const Task &task) const {
    const QMap<QString, apps::AppProof> proofs = apps::proveApps(m_host, m_machine, task);
    const QList<ProcessMemory> runners =
        m_ollama.isEmpty() ? QList<ProcessMemory>() : ollamaOf(m_host)->runnerMemory(m_ollama);
    const Result<models::ServerState> server = models::readServerState(m_host);
    QMap<QString, QStringList> names;
    for (const Gpu &gpu : m_machine.gpus) {
        QStringList &own = names[gpu.pci];
        for (const App &app : m_machine.apps->apps) {
            if (proofs.value(app.id).gpu == gpu.pci)
                own += app.name;
        }
        if (std::ranges::any_of(runners, [&gpu](const ProcessMemory &held) {
                return held.luid.compare(gpu.luid, Qt::CaseInsensitive) == 0 && held.bytes >= leastBytesOfModel;
            }))
            own += QStringLiteral("Ollama");
        // llama.cpp has only names for GPUs, so of twins it is known only that a model lies on them all.
        const auto holds = [&gpu](const models::Landing &part) { return part.device.startsWith(gpu.name); };
        if (server &&
            std::ranges::count_if(server->landed, holds) >= std::ranges::count(m_machine.gpus, gpu.name, &Gpu::name))
            own += server->name;
    }
    return names;
}

} // namespace tandem
