#include "core/python/transaction.h"

#include "core/base/log.h"
#include "core/base/win_path.h"
#include "core/host/files.h"
#include "core/plan/findings.h"
#include "core/plan/journal.h"
#include "core/python/findings.h"
#include "core/python/records.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <algorithm>
#include <ranges>

namespace tandem {
namespace {

constexpr int useChecks = 4;
constexpr unsigned long useCheckPauseMilliseconds = 250;

// A program of Tandem's own checks may still be on its way out.
Result<> awaitUnused(const Host &host, const QString &venv) {
    for (int attempt = 1;; ++attempt) {
        if (Result<> unused = checkUnused(host, venv); unused || attempt == useChecks)
            return unused;
        QThread::msleep(useCheckPauseMilliseconds);
    }
}

// What cannot be deleted now harms nothing, and the next change tries again.
void tidyAside(const Host &host, const QString &venv) {
    if (const Result<> swept = sweepAside(host, venv); !swept)
        logLine(swept.error().message());
}

// The disk counts too, since what is left over there may not have let itself be deleted.
QString unusedName(const Host &host, const QString &venv, const AsideState &state) {
    for (int number = 10;; ++number) {
        if (QString name = QString::number(number, 36);
            !state.folders().contains(name) && !isOnDisk(asidePath(host, venv, name)))
            return name;
    }
}

Result<> makeMoves(Host &host, const QString &venv, const Swap &swap) {
    const QDir live(host.nativePath(venv));
    const QDir from(asidePath(host, venv, swap.from));
    const QDir to(asidePath(host, venv, swap.to));
    Result<> moved;
    for (const QString &path : swap.plan.out)
        moved = moved ? host.movePath(live.filePath(path), to.filePath(path)) : moved;
    for (const QString &path : swap.plan.in)
        moved = moved ? host.movePath(from.filePath(path), live.filePath(path)) : moved;
    return moved;
}

// The disk tells which moves were made: `from` lacks what came in, and `to` has what went out. So this can itself be
// cut off, and be run again.
Result<> reverseMoves(Host &host, const QString &venv, const Swap &swap) {
    const QDir live(host.nativePath(venv));
    const QDir from(asidePath(host, venv, swap.from));
    const QDir to(asidePath(host, venv, swap.to));
    Result<> moved;
    for (const QString &path : swap.plan.in | std::views::reverse) {
        if (moved && !isOnDisk(from.filePath(path)) && isOnDisk(live.filePath(path)))
            moved = host.movePath(live.filePath(path), from.filePath(path));
    }
    for (const QString &path : swap.plan.out | std::views::reverse) {
        if (!moved || !isOnDisk(to.filePath(path)))
            continue;
        // An app that found its package gone may have installed one meanwhile.
        moved = removeTree(live.filePath(path), {});
        moved = moved ? host.movePath(to.filePath(path), live.filePath(path)) : moved;
    }
    return moved;
}

Result<AsideState> endSwap(Host &host, const QString &venv) {
    Result<AsideState> state = readAside(host, venv);
    if (!state || !state->swap)
        return state;
    releaseRoom(host, venv);
    Result<> done = reverseMoves(host, venv, *state->swap);
    state->swap.reset();
    done = done ? writeAside(host, venv, *state) : done;
    return done ? state : done.error();
}

/// From `state` to `next`, or else back to `state`.
Result<> carryOut(Host &host, const QString &venv, AsideState state, const Swap &swap, const AsideState &next) {
    state.swap = swap;
    Result<> done = writeAside(host, venv, state);
    done = done ? makeMoves(host, venv, swap) : done;
    done = done ? writeAside(host, venv, next) : done;
    if (done)
        return done;
    if (const Result<AsideState> ended = endSwap(host, venv); !ended)
        return Finding::fail(kinds::runInterrupted, {}, done.error().message() + u'\n' + ended.error().message());
    return done;
}

/// `which` is the member of the state that is to be put back.
Result<> putBack(Host &host, const QString &folder, const AsideState &state,
                 std::optional<EarlierVersion> AsideState::*which) {
    const Venv venv = readVenv(host, folder);
    AsideState next = state;
    const std::optional<EarlierVersion> earlier = std::exchange(next.*which, std::nullopt);
    if (!earlier || !canRestore(host, venv, *earlier))
        return Finding::fail(kinds::noEarlierVersion, {folder});
    Result<> done = awaitUnused(host, folder);
    if (!done)
        return done;
    tidyAside(host, folder);
    SwapRequest request{
        .leaving = packagesToRestore(host, venv, *earlier), .sparesOthers = true, .lateFolders = earlier->lateFolders};
    for (const QString &name : earlier->replaced) {
        if (!request.leaving.contains(name))
            request.withheld += name;
    }
    const Swap swap{earlier->folder, unusedName(host, folder, state),
                    planSwap(treeOf(host, venv), treeOf(host, venv, earlier->folder), request)};
    releaseRoom(host, folder);
    done = carryOut(host, folder, state, swap, next);
    if (done && which == &AsideState::kept)
        discardLater(host, folder, swap.to);
    tidyAside(host, folder);
    // For the version that is still kept.
    if (done && next.kept)
        std::ignore = reserveRoom(host, folder, swap);
    return done;
}

Versions versionsAfter(const Venv &venv, const PackageTree &staged, const QStringList &replaced) {
    Versions versions = venv.packages;
    versions.removeIf([&](const auto &one) { return replaced.contains(one.key()); });
    versions.insert(packagesIn(staged.root + u'/' + staged.site));
    return versions;
}

} // namespace

Result<> checkUnused(const Host &host, const QString &venv) {
    QStringList names;
    QStringList evidence;
    for (const native::RunningProcess &user : host.programsUsing({venv}).value(0)) {
        names += QStringLiteral("%1 (%2)").arg(winpath::fileName(host.windowsPath(user.program)),
                                               QString::number(user.process.id));
        evidence += QString::number(user.process.id) + u' ' + host.windowsPath(user.program);
    }
    return names.isEmpty() ? Result<>()
                           : Finding::fail(kinds::pythonInUse, {venv, names.join(", ")}, evidence.join(u'\n'));
}

Result<> swapIn(Host &host, const QString &folder, const QStringList &obsolete) {
    const Result<AsideState> state = readAside(host, folder);
    const Result<Journal> journal = state ? Journal::open(host) : state.error();
    if (!journal)
        return journal.error();
    if (Result<> unused = awaitUnused(host, folder); !unused)
        return unused;
    const Venv venv = readVenv(host, folder);
    const PackageTree staged = treeOf(host, venv, stagedName);
    QStringList replaced = staged.packages() + obsolete;
    replaced.removeDuplicates();
    const Swap swap{stagedName, unusedName(host, folder, *state), planSwap(treeOf(host, venv), staged, {replaced})};
    // The executor has just written it down.
    const JournalEntry entry = journal->entries().value(journal->entries().size() - 1);
    AsideState next = *state;
    next.onTrial = EarlierVersion{.folder = swap.to,
                                  .entry = entry.id,
                                  .time = entry.time.toString(Qt::ISODate),
                                  .python = venv.pythonVersion,
                                  .replaced = replaced,
                                  .before = venv.packages,
                                  .after = versionsAfter(venv, staged, replaced),
                                  .paths = swap.plan.out,
                                  .lateFolders = swap.plan.in.filter(QRegularExpression("^[^/]+$"))};
    const Result<> reserved = reserveRoom(host, folder, swap);
    return reserved ? carryOut(host, folder, *state, swap, next) : reserved;
}

Result<> keepPackages(Host &host, const QString &venv, bool isForGood) {
    Result<AsideState> state = readAside(host, venv);
    if (!state || !state->onTrial)
        return state ? Result<>() : state.error();
    const EarlierVersion displaced = *std::exchange(state->onTrial, std::nullopt);
    const bool changesVersions = std::ranges::any_of(displaced.before.keys(), [&](const QString &name) {
        return displaced.after.value(name) != displaced.before.value(name);
    });
    if (changesVersions || (!state->kept && !isForGood)) {
        state->kept = displaced;
    } else if (state->kept) {
        state->kept->lateFolders += displaced.lateFolders;
        // What was added is made for the present version, and leaves with it.
        for (const QString &name : displaced.replaced) {
            if (!displaced.before.contains(name) && !state->kept->replaced.contains(name)) {
                state->kept->replaced += name;
                state->kept->after.insert(name, displaced.after.value(name));
            }
        }
    }
    Result<> written = writeAside(host, venv, *state);
    tidyAside(host, venv);
    return written;
}

Result<> settlePackages(Host &host, const QString &venv, bool finishes) {
    const Result<AsideState> found = readAside(host, venv);
    if (!found)
        return found.error();
    const bool wasGoingBack = found->swap && found->kept && found->swap->from == found->kept->folder;
    const Result<> unused = found->swap ? awaitUnused(host, venv) : Result<>();
    Result<AsideState> state = unused ? endSwap(host, venv) : unused.error();
    if (!state)
        return state.error();
    // With the earlier files deleted, the new version is the only whole one.
    if (state->onTrial && !canRestore(host, readVenv(host, venv), *state->onTrial)) {
        state->onTrial.reset();
        const Result<> forgotten = writeAside(host, venv, *state);
        return forgotten ? Finding::fail(kinds::noEarlierVersion, {venv}) : forgotten;
    }
    if (state->onTrial)
        return putBack(host, venv, *state, &AsideState::onTrial);
    if (wasGoingBack && finishes)
        return putBack(host, venv, *state, &AsideState::kept);
    tidyAside(host, venv);
    return {};
}

Result<> restoreEarlier(Host &host, const QString &venv) {
    const Result<AsideState> state = readAside(host, venv);
    if (!state || state->isUnsettled())
        return state ? Finding::fail(kinds::runInterrupted) : state.error();
    return putBack(host, venv, *state, &AsideState::kept);
}

Result<> discardEarlier(Host &host, const QString &venv) {
    const Result<AsideState> state = readAside(host, venv);
    if (state && state->isUnsettled())
        return Finding::fail(kinds::runInterrupted);
    // A state that cannot be read goes too: it is what the user asked to be rid of.
    const Result<> forgotten = writeAside(host, venv, {});
    return forgotten ? sweepAside(host, venv) : forgotten;
}

QStringList packagesToRestore(const Host &host, const Venv &venv, const EarlierVersion &earlier) {
    QStringList names = earlier.replaced;
    QStringList usersOwn;
    for (const auto &[name, version] : venv.packages.asKeyValueRange()) {
        if (!isAmdPackage(name) && earlier.after.value(name) != version)
            usersOwn += name;
    }
    const QDir site(host.nativePath(venv.sitePackages));
    const QStringList records = site.entryList({"*.dist-info"}, QDir::Dirs);
    for (qsizetype i = 0; i < usersOwn.size(); ++i) {
        const QString own = usersOwn[i];
        names.removeAll(own);
        for (const QString &info : records) {
            for (const QString &needed :
                 packageOfRecord(info) == own ? requirementsOf(site, info).keys() : QStringList()) {
                if (names.contains(needed) && !isAmdPackage(needed) && !earlier.before.contains(needed) &&
                    !usersOwn.contains(needed))
                    usersOwn += needed;
            }
        }
    }
    return names;
}

} // namespace tandem
