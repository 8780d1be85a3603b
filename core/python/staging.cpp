#include "core/python/staging.h"
#include "core/python/records.h"
#include "core/python/tools.h"

#include "core/base/contexts.h"
#include "core/base/parallel.h"
#include "core/fetch/archive.h"
#include "core/fetch/cache.h"
#include "core/fetch/download.h"
#include "core/fetch/file_check.h"
#include "core/fetch/findings.h"
#include "core/host/files.h"
#include "core/python/findings.h"
#include "core/python/pip.h"
#include "core/python/transaction.h"

#include <QDir>
#include <QScopeGuard>
#include <QThread>
#include <atomic>

#include <algorithm>
#include <condition_variable>

namespace tandem {
namespace {

// Starting pip takes longer than unpacking a smaller wheel, so those go together at the end.
constexpr qint64 smallestUnpackedAlone = qint64{8} << 20;
// One more than there are cores keeps them busy to the end. Beyond this many, the disk is the limit.
constexpr int mostUnpackers = 4;

QString pinOf(const QString &package, const QString &version) {
    return package + "==" + version;
}

// Of two wheels that hold one file, the later wins, as with pip.
Result<> mergeInto(const QString &from, const QString &to) {
    if (!QFileInfo(from).isDir() || !QFileInfo(to).isDir())
        return moveInto(from, to);
    for (const QFileInfo &entry : entriesOf(from)) {
        if (Result<> merged = mergeInto(entry.filePath(), to + u'/' + entry.fileName()); !merged)
            return merged;
    }
    return {};
}

/// One try at it. Its jobs run side by side, and the first failure stops them all.
class Staging {
public:
    Staging(const InstallRocm &action, Host &host, const Task &task, ArchiveCheck check)
        : m_action(action), m_release(action.release), m_host(host), m_venv(readVenv(host, action.venv)),
          m_pip(host, m_venv, m_release), m_cache(cacheFolderOf(host, m_release.index)), m_check(check),
          m_task{m_stop.get_token(), task.onLine, task.onProgress},
          m_onCancel(task.stop, [this] { m_stop.request_stop(); }), m_room(host.freeBytes(action.venv)) {}

    Result<> run() {
        // Threads that make the same folders at the same moment can fail each other.
        QDir().mkpath(m_cache);
        QList<std::function<void()>> jobs{jobOf(&Staging::fetchWheels), jobOf(&Staging::fetchTheRest)};
        for (int i = 0; i < std::min(QThread::idealThreadCount() + 1, mostUnpackers); ++i)
            jobs += jobOf(&Staging::unpackArrivals);
        if (Result<> ran = runTogether(jobs); !ran)
            return ran;
        if (m_failure || m_task.isCancelled())
            return m_failure.value_or(Finding::cancelled());
        return gather();
    }

private:
    std::function<void()> jobOf(Result<> (Staging::*work)()) {
        return [this, work] {
            // The others would wait for ever on one that has thrown.
            auto onThrow = qScopeGuard([this] { m_stop.request_stop(); });
            note((this->*work)());
            onThrow.dismiss();
        };
    }

    void note(const Result<> &done) {
        if (done)
            return;
        change([&] { m_failure = m_failure.value_or(done.error()); });
        m_stop.request_stop();
    }

    void change(const std::function<void()> &edit) {
        const std::lock_guard lock(m_mutex);
        edit();
        m_changed.notify_all();
    }

    /// False if the work has stopped.
    bool await(const bool &flag) {
        std::unique_lock lock(m_mutex);
        return m_changed.wait(lock, m_task.stop, [&flag] { return flag; });
    }

    [[nodiscard]] QString fileOf(const Wheel &wheel) const { return m_cache + u'/' + wheel.file.name; }
    [[nodiscard]] bool goesAlone(const Wheel &wheel) const {
        return QFileInfo(fileOf(wheel)).size() >= smallestUnpackedAlone;
    }
    [[nodiscard]] QString prefixOf(qsizetype number) const {
        return asidePath(m_host, m_venv.folder, QString::number(number));
    }
    [[nodiscard]] QString siteOf(qsizetype number) const {
        return prefixOf(number) + u'/' + treeOf(m_host, m_venv).site;
    }
    // A guess that pip has no use for is left out, unless the venv has it already.
    [[nodiscard]] bool isWanted(const Wheel &wheel) const {
        return !wheel.isGuess || m_lacking.contains(wheel.package) ||
               m_venv.packages.value(wheel.package) == wheel.version;
    }

    Result<> fetchWheels() {
        QList<RemoteFile> files;
        for (const Wheel &wheel : m_release.wheels)
            files += wheel.file;
        const auto arrived = [this](const QString &name) {
            const auto wheel =
                std::ranges::find(m_release.wheels, name, [](const Wheel &one) { return one.file.name; });
            if (goesAlone(*wheel))
                change([&] { m_arrivals += wheel - m_release.wheels.begin(); });
        };
        if (Result<> fetched = download(m_host, files, m_cache, m_task, {m_check, arrived}); !fetched)
            return fetched;
        m_task.report(InstallerText::tr("Unpacking the packages; this can take several minutes"));
        change([this] { m_haveAllCome = true; });
        return {};
    }

    Result<> unpackArrivals() {
        while (await(m_isPipReady)) {
            std::unique_lock lock(m_mutex);
            m_changed.wait(lock, m_task.stop, [this] { return m_haveAllCome || !m_arrivals.isEmpty(); });
            if (m_task.isCancelled() || m_arrivals.isEmpty())
                break;
            const qsizetype number = m_arrivals.takeFirst();
            lock.unlock();
            const Wheel &wheel = m_release.wheels[number];
            Result<> done = claimRoom(installedBytesOf(fileOf(wheel)));
            done = done ? unpack({pinOf(wheel.package, wheel.version)}, number) : done;
            if (!done)
                return done;
        }
        return {};
    }

    // A variable such as PIP_DRY_RUN has pip report success, and do nothing.
    Result<> unpack(const QStringList &pins, qsizetype number) const {
        if (Result<> unpacked = m_pip.unpack(pins, prefixOf(number), m_task); !unpacked)
            return unpacked;
        const Versions there = packagesIn(siteOf(number));
        QStringList missing = pins;
        missing.removeIf([&](const QString &pin) { return there.contains(pin.section("==", 0, 0)); });
        return missing.isEmpty() ? Result<>() : Finding::fail(kinds::packagesMissingUnpacked, {missing.join(", ")});
    }

    Result<> claimRoom(qint64 bytes) {
        const qint64 claimed = m_claimed += bytes;
        const qint64 lacking = claimed - m_room.value_or(claimed);
        return lacking > 0 ? Finding::fail(kinds::diskFull, {m_venv.folder.left(2), Bytes{lacking}}) : Result<>();
    }

    // `rocm`, the small wheels, and whatever else pip finds that they need.
    Result<> fetchTheRest() {
        if (Result<> prepared = m_pip.prepare(m_task); !prepared)
            return prepared;
        change([this] { m_isPipReady = true; });
        const QString rocm = pinOf("rocm", m_release.version);
        const bool keepsRocm = m_venv.rocmVersion() == m_release.version && !m_action.damaged.contains("rocm") &&
                               m_venv.unfinished.isEmpty() && m_action.obsolete.isEmpty();
        if (Result<> built = keepsRocm ? Result<>() : m_pip.buildRocm(m_task); !built)
            return built;
        if (!await(m_haveAllCome))
            return Finding::cancelled();
        const QFileInfo built = QDir(m_cache).entryInfoList({"rocm-" + m_release.version + "-*.whl"}).value(0);
        const Result<QMap<QString, QString>> lacking =
            m_pip.resolve(keepsRocm || !built.exists() ? QStringList() : QStringList{built.filePath()}, m_task);
        if (!lacking)
            return lacking.error();
        m_lacking = *lacking;
        if (Result<> whole = checkWanted(); !whole)
            return whole;

        QStringList small = keepsRocm ? QStringList() : QStringList{rocm};
        // Tandem makes its venv without pip, as uv does, so that this is not waited for.
        if (m_action.isOwn && !m_venv.packages.contains("pip"))
            small += pinOf("pip", m_pip.version());
        QMap<QString, QString> others = m_lacking;
        others.remove("rocm");
        qint64 bytes = 0;
        for (const Wheel &wheel : m_release.wheels) {
            others.remove(wheel.package);
            if (isWanted(wheel) && !goesAlone(wheel)) {
                small += pinOf(wheel.package, wheel.version);
                bytes += installedBytesOf(fileOf(wheel));
            }
        }
        QStringList needed;
        for (const auto &[package, version] : others.asKeyValueRange())
            needed += pinOf(package, version);
        Result<> done = needed.isEmpty() || m_release.isOffline ? Result<>() : m_pip.fetch(needed, m_task);
        done = done ? claimRoom(bytes) : done;
        if (!done || (small + needed).isEmpty())
            return done;
        done = unpack(small + needed, m_release.wheels.size());
        return done ? unmarkRequested(others.keys()) : done;
    }

    // pip only warns about an extra that does not exist, and still reports success.
    Result<> checkWanted() const {
        QStringList missing;
        for (const Wheel &wheel : m_release.wheels) {
            if (!wheel.isGuess &&
                m_lacking.value(wheel.package, m_venv.packages.value(wheel.package)) != wheel.version &&
                !m_action.damaged.contains(wheel.package))
                missing += wheel.package;
        }
        return missing.isEmpty() ? Result<>() : Finding::fail(kinds::packagesMissing, {missing.join(", ")});
    }

    // pip marks all that it is given by name as the user's own choice, which these are not.
    Result<> unmarkRequested(const QStringList &packages) const {
        const QDir site(siteOf(m_release.wheels.size()));
        for (const QString &info : site.entryList({"*.dist-info"}, QDir::Dirs)) {
            const QString mark = info + "/REQUESTED";
            if (!packages.contains(packageOfRecord(info)) || !QFile::remove(site.filePath(mark)))
                continue;
            const QString path = site.filePath(info + "/RECORD");
            const Result<QByteArray> record = readFile(path, largestRecord);
            QByteArrayList lines = record ? record->split('\n') : QByteArrayList();
            lines.removeIf([&](const QByteArray &line) { return line.startsWith(mark.toUtf8() + ','); });
            if (Result<> written = record ? m_host.writeFile(path, lines.join('\n'), false) : record.error(); !written)
                return written;
        }
        return {};
    }

    Result<> gather() const {
        const PackageTree staged = treeOf(m_host, m_venv, stagedName);
        Result<> done;
        for (qsizetype number = 0; done && number <= m_release.wheels.size(); ++number) {
            if (QFileInfo::exists(prefixOf(number)) &&
                (number == m_release.wheels.size() || isWanted(m_release.wheels[number])))
                done = mergeInto(prefixOf(number), staged.root);
        }
        done = done && m_action.addsPythonHeaders ? stagePythonHeaders(m_host, staged.root, staged.site, m_task) : done;
        return done ? markIndex(m_host, staged.root, m_release.index) : done;
    }

    const InstallRocm &m_action;
    const Release &m_release;
    Host &m_host;
    const Venv m_venv;
    Pip m_pip;
    QString m_cache;
    ArchiveCheck m_check;
    std::stop_source m_stop;
    Task m_task;
    std::stop_callback<std::function<void()>> m_onCancel;
    std::optional<qint64> m_room;
    std::atomic<qint64> m_claimed = 0;
    QMap<QString, QString> m_lacking; ///< Only fetchTheRest() touches it while the jobs run.

    std::mutex m_mutex; ///< Guards the members below.
    std::condition_variable_any m_changed;
    QList<qsizetype> m_arrivals; ///< Places in the release's wheels.
    bool m_isPipReady = false;
    bool m_haveAllCome = false;
    std::optional<Finding> m_failure;
};

/// Whether any was damaged.
bool removeDamagedWheels(const Release &release, const Host &host, const Task &task) {
    bool found = false;
    for (const QFileInfo &file : QDir(cacheFolderOf(host, release.index)).entryInfoList({"*.whl"}, QDir::Files)) {
        const auto wheel =
            std::ranges::find(release.wheels, file.fileName(), [](const Wheel &one) { return one.file.name; });
        // The others are pip's, which it may have been ended while it copied. That shows at the archive's end.
        const bool isDamaged = wheel == release.wheels.end()
                                   ? metadataOf(file.filePath()).isEmpty()
                                   : wheel->file.sha256.isEmpty() && !checkFile(file.filePath(), wheel->file, task);
        if (isDamaged && !task.isCancelled() && QFile::remove(file.filePath())) {
            task.print(InstallerText::tr("%1 is damaged, and is fetched again.").arg(file.fileName()));
            found = true;
        }
    }
    return found;
}

} // namespace

// pip checks each member of a wheel against the archive's checksums as it unpacks it. So Tandem spends the time on that
// itself only when pip has failed, to learn whether a wheel was the cause.
Result<> stagePackages(const InstallRocm &action, Host &host, const Task &task) {
    deleteDiscarded(host, task);
    Result<> staged = sweepAside(host, action.venv);
    staged = staged ? Staging(action, host, task, ArchiveCheck::Later).run() : staged;
    if (task.isCancelled())
        return Finding::cancelled();
    const bool isPips =
        !staged && (staged.error().is(kinds::pipFailed) || staged.error().is(kinds::downloadHashMismatch));
    if (!isPips || !removeDamagedWheels(action.release, host, task))
        return staged;
    staged = sweepAside(host, action.venv);
    return staged ? Staging(action, host, task, ArchiveCheck::Now).run() : staged;
}

} // namespace tandem
