#include "core/setup/prerequisite.h"
#include "core/host/findings.h"
#include "core/ollama/findings.h"
#include "core/python/winget.h"
#include "core/setup/findings.h"

namespace tandem {

QString prerequisiteFor(const Finding &finding) {
    static const QMap<QString, QString> names{{kinds::vcRuntimeMissing.findingId(), "vc-runtime"},
                                              {kinds::msvcMissing.findingId(), "build-tools"},
                                              {kinds::windowsSdkMissing.findingId(), "build-tools"},
                                              {kinds::ollamaNotInstalled.findingId(), "ollama"}};
    return names.value(finding.id);
}

Proposal proposePrerequisite(const Host &host, const QString &name) {
    if (!host.isWindowsPc())
        return {.findings = {Finding::fail(kinds::needsWindows)}};
    Proposal proposal = propose("get", {InstallProgram{name}});
    // Ollama installs for one user.
    proposal.preview.needsAdministrator = name != u"ollama";
    return proposal;
}

} // namespace tandem
