#include "core/packages/fetch.h"

#include "core/base/text.h"

#include <QUrl>

#include <curl/curl.h>

#include <memory>

namespace tandem {
namespace {

constexpr long patienceSeconds = 30;
constexpr int pollMilliseconds = 100;

size_t collect(char *data, size_t, size_t size, void *target) {
    auto &body = *static_cast<QByteArray *>(target);
    body.append(data, static_cast<qsizetype>(size));
    return body.size() > maxTextBytes ? 0 : size;
}

// The multi interface, because it comes back often enough to notice a cancel.
CURLcode perform(CURL *transfer, const Task &task) {
    const std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi(curl_multi_init(), curl_multi_cleanup);
    curl_multi_add_handle(multi.get(), transfer);
    int running = 1;
    while (!task.isCancelled() && curl_multi_perform(multi.get(), &running) == CURLM_OK && running > 0)
        curl_multi_poll(multi.get(), nullptr, 0, pollMilliseconds, nullptr);
    int left = 0;
    const CURLMsg *message = curl_multi_info_read(multi.get(), &left);
    const CURLcode code = message ? message->data.result : CURLE_ABORTED_BY_CALLBACK;
    curl_multi_remove_handle(multi.get(), transfer);
    return code;
}

} // namespace

Result<std::optional<QByteArray>> fetchPage(const QString &url, const Task &task) {
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    const QUrl address(url);
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle(curl_easy_init(), curl_easy_cleanup);
    CURL *transfer = handle.get();
    QByteArray body;
    char error[CURL_ERROR_SIZE] = {};
    curl_easy_setopt(transfer, CURLOPT_URL, address.toEncoded().constData());
    curl_easy_setopt(transfer, CURLOPT_PROTOCOLS_STR, "http,https,file");
    curl_easy_setopt(transfer, CURLOPT_REDIR_PROTOCOLS_STR, address.scheme() == u"https" ? "https" : "http,https");
    curl_easy_setopt(transfer, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(transfer, CURLOPT_MAXREDIRS, 10L);
    curl_easy_setopt(transfer, CURLOPT_USERAGENT, "Tandem/" TANDEM_VERSION);
    curl_easy_setopt(transfer, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(transfer, CURLOPT_CONNECTTIMEOUT, patienceSeconds);
    curl_easy_setopt(transfer, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(transfer, CURLOPT_LOW_SPEED_TIME, patienceSeconds);
    curl_easy_setopt(transfer, CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
    curl_easy_setopt(transfer, CURLOPT_ERRORBUFFER, error);
    curl_easy_setopt(transfer, CURLOPT_WRITEFUNCTION, collect);
    curl_easy_setopt(transfer, CURLOPT_WRITEDATA, &body);
    if (address.host() == u"localhost" || address.host().startsWith("127.") || address.host() == u"::1")
        curl_easy_setopt(transfer, CURLOPT_PROXY, "");

    const CURLcode code = perform(transfer, task);
    long status = 0;
    curl_easy_getinfo(transfer, CURLINFO_RESPONSE_CODE, &status);
    const QString shown = withoutCredentials(url);
    const QString reason = QString::fromLocal8Bit(error[0] != '\0' ? error : curl_easy_strerror(code));
    if (task.isCancelled())
        return Finding::cancelled();
    if (code == CURLE_FILE_COULDNT_READ_FILE)
        return std::optional<QByteArray>();
    if (code == CURLE_PEER_FAILED_VERIFICATION)
        return Finding::fail("tls-verification-failed", {shown}, reason);
    if (code == CURLE_COULDNT_RESOLVE_PROXY || code == CURLE_PROXY)
        return Finding::fail("proxy-misconfigured", {shown}, withoutCredentials(reason));
    if (code != CURLE_OK)
        return Finding::fail("index-unreachable", {shown}, withoutCredentials(reason));
    // Indexes that are kept in a storage bucket answer 403 for what they lack.
    if (status == 404 || status == 403)
        return std::optional<QByteArray>();
    if (status != 200 && !address.isLocalFile())
        return Finding::fail("index-unreachable", {shown}, "HTTP " + QString::number(status));
    return std::optional(body);
}

} // namespace tandem
