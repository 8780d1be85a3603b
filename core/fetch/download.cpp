#include "core/fetch/download.h"

#include "core/base/contexts.h"
#include "core/base/findings.h"
#include "core/base/log.h"
#include "core/fetch/download_meter.h"
#include "core/fetch/fetch.h"
#include "core/fetch/file_check.h"
#include "core/fetch/file_transfer.h"
#include "core/fetch/findings.h"
#include "core/gpu/catalogue.h"
#include "core/host/files.h"
#include "core/host/findings.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QThreadPool>
#include <QUrl>
#include <QtConcurrentRun>

#include <list>

namespace tandem {
namespace {

// Pieces go in order and are not large, because NTFS fills the whole gap before a write with zeros.
constexpr qint64 smallestPiece = qint64{1} << 20;
constexpr qint64 largestPiece = qint64{32} << 20;
constexpr int piecesBeforeWidening = 8;

struct Job {
    enum class Stage { CheckingCached, Coming, Checking, Done };

    Job(const RemoteFile &file, const QString &folder) : path(folder + u'/' + file.name), transfer(file, path) {}

    QString path;
    FileTransfer transfer;
    QString proxy;
    Stage stage = Stage::Coming;
    QFuture<Result<>> check;
    bool hasFailedCheck = false;
    qint64 size = 0;
};

Result<> copyLocalFile(const QString &source, PartialFile &part, const Task &task) {
    QFile file(source);
    if (!file.open(QIODevice::ReadOnly))
        return Finding::fail(kinds::fileUnreadable, {source, file.errorString()});
    part.startOver();
    for (QByteArray block; !(block = file.read(smallestPiece)).isEmpty();) {
        if (task.isCancelled())
            return Finding::cancelled();
        if (Result<> written = part.write(file.pos() - block.size(), block); !written)
            return written;
    }
    part.close();
    return {};
}

Finding failureOf(const RemoteFile &file, const http::Response &response) {
    if (const std::optional<Finding> failure = accessFailure(file.url, response))
        return *failure;
    const QString evidence = shownUrl(file.url) + u'\n' + response.evidence();
    if (response.status >= 400 && isPassingTrouble(response))
        return Finding::fail(kinds::downloadServerBusy, {file.name, response.status}, evidence);
    if (response.status >= 300)
        return Finding::fail(kinds::downloadRefused, {file.name, response.status}, evidence);
    return response.end == http::Response::End::Stalled ? Finding::fail(kinds::downloadStalled, {file.name}, evidence)
                                                        : Finding::fail(kinds::downloadBroken, {file.name}, evidence);
}

class Downloader {
public:
    Downloader(const Task &task, const DownloadOptions &options) : m_task(task), m_options(options) {}
    ~Downloader() {
        m_stopChecks.request_stop();
        m_checkers.waitForDone();
    }
    Q_DISABLE_COPY_MOVE(Downloader)

    void add(const RemoteFile &file, const QString &folder, const QString &proxy) {
        Job &job = m_jobs.emplace_back(file, folder);
        job.proxy = proxy;
        job.size = file.size;
        if (!QFile::exists(job.path)) {
            begin(job);
            return;
        }
        job.stage = Job::Stage::CheckingCached;
        startCheck(job, [this, &job](const Task &task) {
            return checkFile(job.path, job.transfer.file(), task, m_options.check);
        });
    }

    Result<> run() {
        while (!m_failure && !m_task.isCancelled()) {
            for (Job &job : m_jobs)
                tend(job);
            if (m_failure || std::ranges::count(m_jobs, Job::Stage::Done, &Job::stage) == std::ssize(m_jobs))
                return m_failure ? *m_failure : Result<>();
            if (std::ranges::count(m_jobs, Job::Stage::Coming, &Job::stage) == 0) {
                if (!std::exchange(m_saidChecking, true))
                    m_task.report(InstallerText::tr("Checking the downloaded files"));
                m_checkers.waitForDone(50);
                continue;
            }
            const auto [done, total] = tally();
            m_meter.update(done, total, m_task);
            startPieces(total - done);
            m_transfers.advance();
        }
        return m_failure.value_or(Finding::cancelled());
    }

private:
    void say(const QString &line) const {
        logLine(line);
        m_task.print(line);
    }

    void startCheck(Job &job, const std::function<Result<>(const Task &)> &work) {
        job.check = QtConcurrent::run(&m_checkers, work, Task{.stop = m_stopChecks.get_token()});
    }

    void begin(Job &job) {
        const QUrl address(job.transfer.file().url);
        job.stage = address.isLocalFile() ? Job::Stage::Checking : Job::Stage::Coming;
        m_saidChecking = false;
        say(InstallerText::tr("Downloading %1").arg(shownUrl(job.transfer.file().url)));
        if (!address.isLocalFile())
            return;
        startCheck(job, [this, &job, source = address.toLocalFile()](const Task &task) {
            PartialFile &part = job.transfer.part();
            const Result<> copied = copyLocalFile(source, part, task);
            return copied ? checkFile(part.path(), job.transfer.file(), task, m_options.check) : copied;
        });
    }

    void tend(Job &job) {
        if (job.stage == Job::Stage::Coming) {
            PartialFile &part = job.transfer.part();
            job.size = part.size() > 0 ? part.size() : job.size;
            if (job.transfer.failure()) {
                m_failure = job.transfer.failure();
            } else if (part.isComplete()) {
                part.close();
                RemoteFile file = job.transfer.file();
                file.size = part.size();
                job.stage = Job::Stage::Checking;
                startCheck(job, [this, file, path = part.path()](const Task &task) {
                    return checkFile(path, file, task, m_options.check);
                });
            }
        } else if (job.stage != Job::Stage::Done && job.check.isFinished()) {
            takeCheck(job, job.check.result());
        }
    }

    // A file that is wrong once was most likely spoilt on the way, or changed while it came.
    void takeCheck(Job &job, Result<> checked) {
        const bool wasCached = job.stage == Job::Stage::CheckingCached;
        if (checked && !wasCached)
            checked = moveInto(job.transfer.part().path(), job.path);
        const bool isWrong = !checked && checked.error().id.startsWith("download-");
        if (checked || isWrong)
            job.transfer.startOver();
        job.stage = Job::Stage::Done;
        if (checked && m_options.onArrival)
            m_options.onArrival(job.transfer.file().name);
        if (checked)
            return;
        if (!isWrong || (!wasCached && std::exchange(job.hasFailedCheck, true))) {
            m_failure = checked.error();
            return;
        }
        say(InstallerText::tr("%1 is damaged, and is fetched again.").arg(job.transfer.file().name));
        QFile::remove(job.path);
        begin(job);
    }

    std::pair<qint64, qint64> tally() {
        qint64 done = 0;
        qint64 total = 0;
        for (Job &job : m_jobs) {
            const qint64 there = job.stage == Job::Stage::Coming ? job.transfer.part().bytesThere() : job.size;
            done += there;
            total += job.size > 0 ? job.size : there;
        }
        return {done, total};
    }

    // Pieces shrink towards the end, so that all connections finish together.
    void startPieces(qint64 bytesLeft) {
        const qint64 limit = std::clamp(bytesLeft / (qint64{2} * m_connections), smallestPiece, largestPiece);
        for (Job &job : m_jobs) {
            while (job.stage == Job::Stage::Coming && m_pause.hasExpired() && m_transfers.count() < m_connections) {
                const std::optional<FileTransfer::Piece> piece = job.transfer.claim(limit);
                if (!piece)
                    break;
                startPiece(job, std::make_shared<FileTransfer::Piece>(*piece));
            }
        }
    }

    void startPiece(Job &job, const std::shared_ptr<FileTransfer::Piece> &piece) {
        http::Request request = requestFor(job.transfer.file().url, job.proxy);
        request.headers = job.transfer.headersFor(*piece) + m_options.headers;
        request.onData = [this, &job, piece](const http::Response &response, QByteArrayView data) {
            const bool goesOn = job.stage == Job::Stage::Coming && job.transfer.receive(*piece, response, data);
            if (goesOn && job.transfer.keepsProgress())
                m_failures = 0;
            return goesOn;
        };
        m_transfers.start(std::move(request), [this, &job, piece](const http::Response &response) {
            if (job.stage == Job::Stage::Coming && !job.transfer.finish(*piece, response))
                takeTrouble(job.transfer.file(), response);
            else if (++m_goodPieces % piecesBeforeWidening == 0)
                m_connections = std::min(m_connections + 1, catalogue().download.connections);
        });
    }

    void takeTrouble(const RemoteFile &file, const http::Response &response) {
        const bool isEmptyAnswer = response.status / 100 == 2;
        const bool isLostProxy = response.end == http::Response::End::BadProxy && m_goodPieces > 0;
        if (!isLostProxy && (accessFailure(file.url, response) || (!isPassingTrouble(response) && !isEmptyAnswer))) {
            m_failure = failureOf(file, response);
            return;
        }
        if (response.status == 429 || response.status == 503)
            m_connections = std::max(m_connections - 1, 1);
        // Connections that fail together count as one failure.
        if (!m_pause.hasExpired())
            return;
        if (++m_failures >= catalogue().download.attempts) {
            m_failure = failureOf(file, response);
            return;
        }
        m_pause.setRemainingTime(pauseAfter(m_failures, response));
        say(InstallerText::tr("Trying again in a moment: %1").arg(response.evidence()));
    }

    const Task &m_task;
    const DownloadOptions &m_options;
    std::list<Job> m_jobs;
    http::Transfers m_transfers;
    QThreadPool m_checkers;
    std::stop_source m_stopChecks;
    DownloadMeter m_meter;
    QDeadlineTimer m_pause;
    int m_connections = catalogue().download.connections;
    int m_failures = 0;
    int m_goodPieces = 0;
    bool m_saidChecking = false;
    std::optional<Finding> m_failure;
};

} // namespace

Result<> download(const Host &host, const QList<RemoteFile> &files, const QString &nativeFolder, const Task &task,
                  const DownloadOptions &options) {
    for (const RemoteFile &file : files) {
        if (!isPlainFileName(file.name))
            return Finding::fail(kinds::fileNameUnsafe, {shownUrl(file.url)}, file.name);
    }
    // Once, here: threads that make the same folders at the same moment can fail each other.
    if (!QDir().mkpath(nativeFolder))
        return Finding::fail(kinds::writeFailed, {QDir::toNativeSeparators(nativeFolder), qt_error_string()});
    // The smallest first: unpacking starts soonest, and PyTorch's modules are compiled while the large wheels come.
    QList<RemoteFile> ordered = files;
    std::ranges::sort(ordered, {}, &RemoteFile::size);
    Downloader downloader(task, options);
    for (const RemoteFile &file : std::as_const(ordered))
        downloader.add(file, nativeFolder, host.proxyFor(file.url));
    return downloader.run();
}

qint64 bytesToDownload(const QList<RemoteFile> &files, const QString &nativeFolder) {
    qint64 bytes = 0;
    for (const RemoteFile &file : files) {
        if (const QString path = nativeFolder + u'/' + file.name; !QFile::exists(path))
            bytes += std::max<qint64>(file.size - PartialFile(path, file.sha256).bytesThere(), 0);
    }
    return bytes;
}

} // namespace tandem
