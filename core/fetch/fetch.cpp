#include "core/fetch/fetch.h"

#include "core/base/secrets.h"
#include "core/fetch/findings.h"
#include "core/gpu/catalogue.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QFileInfo>
#include <QThread>
#include <QUrl>

namespace tandem {
namespace {

using namespace std::chrono_literals;
using End = http::Response::End;

constexpr int pageAttempts = 4;

std::chrono::milliseconds askedPause(const http::Response &response) {
    const QByteArray asked = response.headers.value("retry-after");
    const QDateTime until = QDateTime::fromString(QString(asked).replace("GMT", "+0000"), Qt::RFC2822Date);
    return until.isValid() ? std::chrono::milliseconds(QDateTime::currentDateTimeUtc().msecsTo(until))
                           : std::chrono::seconds(asked.toInt());
}

} // namespace

http::Response sendPatiently(const http::Request &request, const Task &task) {
    for (int attempt = 1;; ++attempt) {
        http::Response response = http::send(request, task);
        const bool hasLine = response.end != End::NotConnected && (response.end != End::Stalled || attempt == 1);
        if (!isPassingTrouble(response) || !hasLine || attempt >= std::min(pageAttempts, catalogue().download.attempts))
            return response;
        for (const QDeadlineTimer pause(pauseAfter(attempt, response)); !pause.hasExpired() && !task.isCancelled();)
            QThread::msleep(20);
    }
}

http::Request requestFor(const QString &url, const QString &proxy) {
    return {.url = url, .proxy = proxy, .patience = catalogue().download.patience};
}

bool isPassingTrouble(const http::Response &response) {
    if (response.status >= 400)
        return response.status == 408 || response.status == 429 || response.status >= 500;
    return response.end == End::NotConnected || response.end == End::Stalled || response.end == End::Broken;
}

std::chrono::milliseconds pauseAfter(int failures, const http::Response &response) {
    const std::chrono::milliseconds doubled = catalogue().download.firstPause * (1 << std::clamp(failures - 1, 0, 4));
    return std::max(doubled, std::min<std::chrono::milliseconds>(askedPause(response), 2min));
}

std::optional<Finding> accessFailure(const QString &url, const http::Response &response) {
    if (response.end == End::BadCertificate)
        return Finding::fail(kinds::tlsVerificationFailed, {shownUrl(url)}, response.evidence());
    if (response.end == End::BadProxy)
        return Finding::fail(kinds::proxyMisconfigured, {shownUrl(url)}, response.evidence());
    if (response.status == 401)
        return Finding::fail(kinds::indexNeedsPassword, {shownUrl(url)}, response.evidence());
    if (response.status == 511)
        return Finding::fail(kinds::loginPage, {shownUrl(url)}, response.evidence());
    return std::nullopt;
}

QString shownUrl(const QString &url) {
    return withoutCredentials(url).section(u'?', 0, 0);
}

Result<std::optional<http::Response>> fetchPage(const QString &url, const Task &task, const QString &proxy) {
    http::Request request = requestFor(url, proxy);
    request.headers += "Accept: application/vnd.pypi.simple.v1+json, application/vnd.pypi.simple.v1+html;q=0.2, "
                       "text/html;q=0.1";
    const http::Response response = sendPatiently(request, task);
    if (task.isCancelled())
        return Finding::cancelled();
    if (const std::optional<Finding> failure = accessFailure(url, response))
        return *failure;
    // Indexes that are kept in a storage bucket answer 403 for what they lack.
    if (response.status == 404 || response.status == 403)
        return std::optional<http::Response>();
    if (response.end != End::Answered || response.status != 200)
        return Finding::fail(kinds::indexUnreachable, {shownUrl(url)}, response.evidence());
    return std::optional(response);
}

qint64 fetchSize(const QString &url, const Task &task, const QString &proxy) {
    if (const QUrl address(url); address.isLocalFile())
        return QFileInfo(address.toLocalFile()).size();
    http::Request request = requestFor(url, proxy);
    request.method = "HEAD";
    const http::Response response = http::send(request, task);
    const bool isFile = response.status == 200 && !response.headers.value("content-type").startsWith("text/html");
    return isFile ? std::max<qint64>(response.headers.value("content-length").toLongLong(), 0) : 0;
}

} // namespace tandem
