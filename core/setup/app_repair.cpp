#include "core/setup/app_repair.h"

#include "core/apps/find.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"
#include "core/base/win_path.h"
#include "core/setup/step.h"

namespace tandem {

Result<SetupRequest> repairRequestFor(const App &app, SetupRequest request, bool replacesZluda) {
    if (!app.hasPython())
        return apps::refusalWithoutPython(app);
    if (app.usesZluda && !replacesZluda)
        return Finding::fail(kinds::appZludaKept, {app.name});
    // Tandem's own venv needs its compiler unpacked, however it is named.
    request.into = winpath::same(app.python.folder, venvFolder(request.settings.root)) ? QString() : app.python.folder;
    request.torch = true;
    return request;
}

Proposer readyingProposer(const SetupRequest &request, const apps::PinRequest &pin) {
    return {[request, pin](const Host &host, const Task &task) -> Proposal {
        const Result<Machine> machine = apps::surveyApps(host, request.settings, task);
        const Result<App> app = machine ? apps::appNamed(host, *machine->apps, pin.app) : machine.error();
        if (!app)
            return {.findings = {app.error()}};
        Proposal pinning = apps::proposePin(*machine, request.settings, *app, pin);
        const Gpu *gpu = gpuAt(machine->gpus, pin.gpu);
        const bool lacksTriton = request.triton && !app->usesZluda && !app->python.packages.contains("triton-windows");
        // An app that Tandem cannot start is worth its repair all the same.
        const bool isOnlyRepaired = pinning.findings.value(0).id == kinds::appCannotStart.findingId();
        if ((pinning.outcome() != Outcome::Done && !isOnlyRepaired) || !gpu ||
            (!apps::needsRepairFor(*app, *gpu) && !lacksTriton))
            return pinning;
        Result<SetupRequest> repair = repairRequestFor(*app, request);
        if (!repair)
            return {.findings = {repair.error()}};
        repair->settings.tick(*gpu, true);
        Proposal installing = stepProposer(Step::Install, *repair).propose(host, task);
        if (installing.outcome() != Outcome::Done)
            return installing;
        if (isOnlyRepaired)
            pinning.findings.first().status = Status::Warn;
        else
            pinning.findings.removeFirst(); // It is about the PyTorch that is going.
        pinning.findings.removeIf([](const Finding &finding) { return finding.is(kinds::appPinned); });
        installing.append(pinning);
        return installing;
    }};
}

} // namespace tandem
