#include "core/setup/prerequisite.h"
#include "core/python/winget.h"

namespace tandem {

QString prerequisiteFor(const Finding &finding) {
    static const QMap<QString, QString> names{{"vc-runtime-missing", "vc-runtime"},
                                              {"msvc-missing", "build-tools"},
                                              {"windows-sdk-missing", "build-tools"},
                                              {"ollama-not-installed", "ollama"}};
    return names.value(finding.id);
}

Proposal proposePrerequisite(const Host &host, const QString &name) {
    if (!host.isWindowsPc())
        return {.findings = {Finding::fail("needs-windows")}};
    Proposal proposal = propose("get", {InstallProgram{name}});
    // Ollama installs for one user.
    proposal.preview.needsAdministrator = name != u"ollama";
    return proposal;
}

} // namespace tandem
