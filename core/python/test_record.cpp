#include "core/python/test_record.h"

#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/win_path.h"
#include "core/python/findings.h"

namespace tandem {
namespace {

QString failureFileOf(const Host &host) {
    return host.dataFolder() + "/rocm-sdk-failure.json";
}

} // namespace

void noteRocmSdkResult(Host &host, const Venv &venv, const Finding &result) {
    const Json note{{"version", 1}, {"venv", venv.folder}, {"rocm", venv.rocmVersion()}, {"evidence", result.evidence}};
    Result<> written;
    if (result.status == Status::Warn || result.status == Status::Fail)
        written = host.writeFile(failureFileOf(host), dumpJson(note, 2), false);
    else if (result.status == Status::Pass && earlierRocmSdkFailure(host, venv))
        written = host.removeFile(failureFileOf(host));
    if (!written)
        logLine(written.error().message());
}

std::optional<Finding> earlierRocmSdkFailure(const Host &host, const Venv &venv) {
    using Noted = std::optional<Finding>;
    const Result<Noted> noted = readJsonFile(failureFileOf(host), [&](const Json &note) -> Result<Noted> {
        const bool applies =
            winpath::same(textOf(note, "venv"), venv.folder) && textOf(note, "rocm") == venv.rocmVersion();
        return applies ? Noted(Finding::warn(kinds::rocmSdkFailedEarlier, {}, textOf(note, "evidence"))) : Noted();
    });
    return noted ? *noted : Noted();
}

} // namespace tandem
