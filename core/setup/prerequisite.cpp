#include "core/setup/prerequisite.h"

#include "core/host/findings.h"
#include "core/ollama/findings.h"
#include "core/python/winget.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"

namespace tandem {

QString prerequisiteFor(const Finding &finding) {
    static const QMap<QString, QString> names{{kinds::vcRuntimeMissing.findingId(), "vc-runtime"},
                                              {kinds::msvcMissing.findingId(), "build-tools"},
                                              {kinds::windowsSdkMissing.findingId(), "build-tools"},
                                              {kinds::ollamaNotInstalled.findingId(), "ollama"}};
    return names.value(finding.id);
}

// winget alone knows whether a program is there, so its answer is the check.
Proposer prerequisiteProposer(const QString &name) {
    return {[name](const Host &host, const Task &) {
                Proposal proposal =
                    proposalOf(host.isWindowsPc() ? Findings() : Findings{Finding::fail(kinds::needsWindows)},
                               {programStep, {InstallProgram{name}}});
                // Ollama installs for one user.
                proposal.preview.needsAdministrator = proposal.hasWork() && name != u"ollama";
                return proposal;
            },
            asItsActionsSay};
}

} // namespace tandem
