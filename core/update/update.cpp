#include "core/update/update.h"
#include "core/base/contexts.h"
#include "core/launch/findings.h"

#include "core/base/log.h"
#include "core/fetch/fetch.h"
#include "core/fetch/findings.h"
#include "core/gpu/catalogue.h"
#include "core/host/findings.h"
#include "core/python/version.h"
#include "core/setup/features.h"
#include "core/setup/findings.h"
#include "core/setup/install_needs.h"
#include "core/setup/install_release.h"
#include "core/update/findings.h"
#include "core/update/notes.h"

#include <QUrl>
#include <algorithm>

namespace tandem {
namespace {

constexpr qint64 secondsInDay = qint64{24} * 60 * 60;

// A mirror is asked again. A folder may be on a stick that is long gone, and the per-family indexes get nothing new.
QString indexToAsk(const QString &earlier) {
    const Catalogue &table = catalogue();
    if (earlier.isEmpty() || (table.indexes + table.nightlyIndexes).contains(earlier))
        return {};
    const auto isOfFamily = [&](const QString &pattern) { return earlier.startsWith(pattern.section(u'{', 0, 0)); };
    const bool isFrozen = isOfFamily(table.familyIndex) || isOfFamily(table.familyNightlyIndex);
    return isFrozen || QUrl(earlier).isLocalFile() ? QStringLiteral("stable") : earlier;
}

/// The request for the install that an update is.
Result<SetupRequest> installRequestFor(const Host &host, const Machine &machine, SetupRequest request) {
    if (!machine.isWindowsPc)
        return Finding::fail(kinds::needsWindows);
    if (machine.venv.rocmVersion().isEmpty())
        return Finding::fail(kinds::nothingToUpdate, {machine.venv.folder});
    if (const std::optional<Finding> obstacle = arrange(machine, request.settings).obstacle())
        return *obstacle;
    const Result<UpdateNotes> notes = readUpdateNotes(host);
    if (!notes)
        return notes.error();
    if (request.rocmVersion.isEmpty())
        request.rocmVersion = newestRocm;
    if (request.index.isEmpty())
        request.index = indexToAsk(machine.venv.index);
    request.passedOver = notes->failed;
    request.passedOver.removeAll(machine.venv.rocmVersion());
    return request;
}

// Why the newest release is not the one that is offered.
Findings judgeNewer(const Release &release, const QString &best, const Arrangement &arrangement,
                    const SetupRequest &request) {
    for (const QString &version : release.choices) {
        if (!isOlderVersion(best, version) || (isPreRelease(version) && !isPreRelease(best)))
            continue;
        if (request.passedOver.contains(version))
            return {Finding::pass(kinds::updatePassedOver, {version})};
        if (const std::optional<steps::DriverShortfall> shortfall = steps::driverShortfall(version, arrangement))
            return {Finding::warn(kinds::updateNeedsDriver,
                                  {version, shortfall->needed.adrenalin, catalogue().driverLink})};
    }
    return {};
}

UpdateOffer offerOf(const Result<Release> &release, const Machine &machine, const SetupRequest &request) {
    UpdateOffer offer{machine.venv.rocmVersion()};
    const bool isNamed = request.rocmVersion != newestRocm;
    const auto with = [&offer](const Findings &findings) {
        offer.findings = findings;
        return offer;
    };
    if (isNamed && isSameVersion(request.rocmVersion, offer.installed))
        return with({Finding::pass(kinds::upToDateAsked, {offer.installed})});
    if (!release)
        return with({release.error()});
    if (isNamed) {
        offer.release = *release;
        return with({Finding::pass(kinds::updateAvailable, {release->version, offer.installed})});
    }
    const Arrangement arrangement = arrange(machine, request.settings);
    const bool isOffered = isOlderVersion(offer.installed, release->version) &&
                           !request.passedOver.contains(release->version) &&
                           !steps::driverShortfall(release->version, arrangement);
    // The cache cannot know that there is nothing newer.
    if (release->isOffline && !isOffered)
        return with({Finding::fail(kinds::indexUnreachable, {shownUrl(release->index)})});
    const Findings newer = judgeNewer(*release, isOffered ? release->version : offer.installed, arrangement, request);
    if (!isOffered)
        return with(Findings{Finding::pass(kinds::upToDate, {offer.installed})} + newer);
    offer.release = *release;
    return with(Findings{Finding::pass(kinds::updateAvailable, {release->version, offer.installed})} + newer);
}

// The install's own packages, between two runs of the checks.
Proposal planUpdate(const StepReport &install, const SetupRequest &request, const std::shared_ptr<UpdateTrial> &trial) {
    const Machine &machine = install.machine;
    if (!machine.venv.pythonWorks)
        return {.findings = {Finding::fail(kinds::venvNotReady, {machine.venv.folder}, machine.venv.trouble)}};
    if (install.outcome() != Outcome::Done)
        return {.findings = install.findings};
    const steps::PackageChoice choice = steps::choosePackages(machine, *install.arrangement, request);
    return proposalOf(install.findings, {updateStep,
                                         {CheckBeforeUpdate{request.settings, trial}, choice.action,
                                          CheckAfterUpdate{request.settings, install.arrangement->archs(), trial},
                                          KeepPackages{machine.venv.folder}}});
}

} // namespace

UpdateOffer lookForUpdate(const Host &host, const SetupRequest &request, const Task &task) {
    const Result<Machine> machine = survey(host, request.settings, Part::Runtimes, task);
    return machine ? lookForUpdate(host, *machine, request, task) : UpdateOffer{.findings = {machine.error()}};
}

UpdateOffer lookForUpdate(const Host &host, const Machine &machine, const SetupRequest &request, const Task &task) {
    const Result<SetupRequest> asked = installRequestFor(host, machine, request);
    if (!asked)
        return {machine.venv.rocmVersion(), {}, {asked.error()}};
    return offerOf(steps::askForRelease(machine, arrange(machine, request.settings), machine.venv.pythonVersion,
                                        {host, *asked, task}),
                   machine, *asked);
}

void noteOffer(Host &host, const UpdateOffer &offer) {
    if (outcomeOf(offer.findings) != Outcome::Done)
        return;
    const Result<> noted = editUpdateNotes(host, [&offer](UpdateNotes &notes) {
        notes.lastAsked = QDateTime::currentDateTimeUtc();
        notes.offered = offer.release ? offer.release->version : QString();
    });
    if (!noted)
        logLine(noted.error().message());
}

void askOnceADay(Host &host, const Machine &machine, const Settings &settings, const Task &task) {
    const Result<UpdateNotes> notes = readUpdateNotes(host);
    const QDateTime now = QDateTime::currentDateTimeUtc();
    if (!notes || !notes->asksDaily || machine.venv.rocmVersion().isEmpty() ||
        (notes->lastAsked.isValid() && std::abs(notes->lastAsked.secsTo(now)) < secondsInDay))
        return;
    // Noted first, so that an index that does not answer is not asked at every start.
    if (!editUpdateNotes(host, [&now](UpdateNotes &edited) { edited.lastAsked = now; }))
        return;
    const UpdateOffer offer = lookForUpdate(host, machine, {.settings = settings}, task);
    for (const Finding &finding : offer.findings)
        logLine(finding.message());
    noteOffer(host, offer);
}

UpdateReport proposeUpdate(const Host &host, const SetupRequest &request, const Task &task,
                           const std::shared_ptr<UpdateTrial> &trial) {
    UpdateReport report;
    const auto endWith = [&report](const Findings &findings) {
        report.findings = findings;
        return report;
    };
    task.report(StepText::tr("Looking at this PC"));
    Result<Machine> machine =
        survey(host, request.settings, Part::System | Part::Pythons | Part::WorkingVenv | Part::Runtimes, task);
    const Result<SetupRequest> asked = machine ? installRequestFor(host, *machine, request) : machine.error();
    if (!asked)
        return endWith({asked.error()});
    // The lock matters only if there is something to install.
    const bool isLocked = std::exchange(machine->rootLocked, false);
    if (const Result<> surveyed = steps::surveyInstall(*machine, {host, *asked, task}); !surveyed)
        return endWith({surveyed.error()});
    machine->rootLocked = isLocked;
    const StepReport install = planStep(Step::Install, *machine, *asked);
    report.machine = *machine;
    report.arrangement = install.arrangement;

    const InstallFacts &facts = *machine->install;
    const auto failure = std::ranges::find(install.findings, Status::Fail, &Finding::status);
    const Finding stopped =
        facts.indexFailure.value_or(failure == install.findings.end() ? Finding::cancelled() : *failure);
    report.offer = offerOf(facts.release ? Result(*facts.release) : stopped, *machine, *asked);
    if (!report.offer.release)
        return endWith(report.offer.findings);
    static_cast<Proposal &>(report) = planUpdate(install, *asked, trial);
    report.findings = report.offer.findings + report.findings;
    // The offer has said these.
    report.findings.removeIf(
        [&](const Finding &one) { return one.is(kinds::releaseChosen) || one.is(kinds::rocmVersionChangesAsked); });
    // PyTorch follows ROCm in every update, and is set aside with it.
    for (Finding &finding : report.findings)
        finding.status = finding.is(kinds::torchIsReplaced) ? Status::Pass : finding.status;
    return report;
}

Proposer updateProposer(const SetupRequest &request, const std::shared_ptr<UpdateTrial> &trial) {
    return {[request, trial](const Host &host, const Task &task) -> Proposal {
                return proposeUpdate(host, request, task, trial);
            },
            [trial](const Proposal &, const Findings &done, Host &host, const Task &) {
                return concludeUpdate(*trial, host) + done;
            }};
}

} // namespace tandem
