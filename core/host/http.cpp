#include "core/host/http.h"

#include "core/base/secrets.h"
#include "core/host/tls.h"

#include <QRegularExpression>
#include <QUrl>

#include <curl/curl.h>

#include <algorithm>
#include <map>
#include <optional>

namespace tandem::http {
namespace {

using End = Response::End;

constexpr int pollMilliseconds = 100;
constexpr long bufferBytes = 256L * 1024;
constexpr long proxyWantsPassword = 407;

} // namespace

struct Transfer {
    Request request;
    std::function<void(const Response &)> onEnd;
    Response response;
    std::optional<End> ownEnd;
    char error[CURL_ERROR_SIZE] = {};
    std::unique_ptr<curl_slist, decltype(&curl_slist_free_all)> headers{nullptr, curl_slist_free_all};
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle{curl_easy_init(), curl_easy_cleanup};
};

namespace {

size_t takeHeader(char *data, size_t, size_t size, void *target) {
    Response &response = static_cast<Transfer *>(target)->response;
    const QByteArray line(data, static_cast<qsizetype>(size));
    // Each redirect starts over.
    if (line.startsWith("HTTP/")) {
        response.headers.clear();
        response.status = line.simplified().split(' ').value(1).toInt();
    } else if (const qsizetype colon = line.indexOf(':'); colon > 0) {
        response.headers.insert(line.left(colon).toLower(), line.mid(colon + 1).trimmed());
    }
    return size;
}

size_t takeData(char *data, size_t, size_t size, void *target) {
    Transfer &transfer = *static_cast<Transfer *>(target);
    const QByteArrayView piece(data, static_cast<qsizetype>(size));
    if (transfer.request.onData) {
        if (!transfer.request.onData(transfer.response, piece))
            transfer.ownEnd = End::Stopped;
    } else if (transfer.response.body.append(piece).size() > transfer.request.limit) {
        transfer.ownEnd = End::TooLarge;
    }
    return transfer.ownEnd ? 0 : size;
}

// It runs before anything is sent, after each redirect too.
int checkPeer(void *target, char *, char *, int, int) {
    Transfer &transfer = *static_cast<Transfer *>(target);
    const char *url = nullptr;
    const curl_tlssessioninfo *session = nullptr;
    curl_easy_getinfo(transfer.handle.get(), CURLINFO_EFFECTIVE_URL, &url);
    curl_easy_getinfo(transfer.handle.get(), CURLINFO_TLS_SSL_PTR, &session);
    const QUrl address(QString::fromUtf8(url));
    if (address.scheme() == u"https" && session)
        transfer.response.reason = native::certificateError(session->internals, address.host());
    if (transfer.response.reason.isEmpty())
        return CURL_PREREQFUNC_OK;
    transfer.ownEnd = End::BadCertificate;
    return CURL_PREREQFUNC_ABORT;
}

QString proxyVariableFor(const QString &scheme) {
    const QByteArray own = scheme.toLatin1() + "_proxy";
    for (const QByteArray &name : QByteArrayList{own, own.toUpper(), "all_proxy", "ALL_PROXY"}) {
        if (!qEnvironmentVariableIsEmpty(name.constData()))
            return qEnvironmentVariable(name.constData());
    }
    return {};
}

void chooseRoute(CURL *handle, const QUrl &address, const QString &proxy) {
    const QString route = proxy.isEmpty() ? proxyVariableFor(address.scheme()) : proxy;
    if (isLoopback(address.host())) {
        curl_easy_setopt(handle, CURLOPT_PROXY, "");
    } else if (!route.isEmpty() && !isSoundAddress(route.contains("://") ? route : "http://" + route)) {
        // curl would take a part of the password for the proxy's name. This one it refuses, unless no_proxy applies.
        curl_easy_setopt(handle, CURLOPT_PROXY, "(an address that cannot be read)");
    } else if (!proxy.isEmpty()) {
        curl_easy_setopt(handle, CURLOPT_PROXY, proxy.toUtf8().constData());
        // An empty name lets Windows sign in to a company's proxy as the user, as it does for a browser.
        curl_easy_setopt(handle, CURLOPT_PROXYAUTH, CURLAUTH_NEGOTIATE | CURLAUTH_NTLM);
        curl_easy_setopt(handle, CURLOPT_PROXYUSERPWD, ":");
    }
}

void configure(Transfer &transfer) {
    const Request &request = transfer.request;
    const QUrl address(request.url);
    const auto patience = static_cast<long>(request.patience.count());
    CURL *handle = transfer.handle.get();
    curl_easy_setopt(handle, CURLOPT_URL, address.toEncoded().constData());
    curl_easy_setopt(handle, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(handle, CURLOPT_REDIR_PROTOCOLS_STR, address.scheme() == u"https" ? "https" : "http,https");
    curl_easy_setopt(handle, CURLOPT_FOLLOWLOCATION, 1L);
    curl_easy_setopt(handle, CURLOPT_MAXREDIRS, 10L);
    // HTTP/2 would put every range on one connection.
    curl_easy_setopt(handle, CURLOPT_HTTP_VERSION, static_cast<long>(CURL_HTTP_VERSION_1_1));
    curl_easy_setopt(handle, CURLOPT_USERAGENT, "Tandem/" TANDEM_VERSION);
    curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(handle, CURLOPT_BUFFERSIZE, bufferBytes);
    curl_easy_setopt(handle, CURLOPT_CONNECTTIMEOUT, patience);
    curl_easy_setopt(handle, CURLOPT_SSL_OPTIONS, static_cast<long>(CURLSSLOPT_REVOKE_BEST_EFFORT));
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L);
    curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, patience);
    curl_easy_setopt(handle, CURLOPT_ERRORBUFFER, transfer.error);
    curl_easy_setopt(handle, CURLOPT_HEADERFUNCTION, takeHeader);
    curl_easy_setopt(handle, CURLOPT_HEADERDATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_WRITEFUNCTION, takeData);
    curl_easy_setopt(handle, CURLOPT_WRITEDATA, &transfer);
    curl_easy_setopt(handle, CURLOPT_PREREQFUNCTION, checkPeer);
    curl_easy_setopt(handle, CURLOPT_PREREQDATA, &transfer);
    chooseRoute(handle, address, request.proxy);

    if (request.method == "HEAD") {
        curl_easy_setopt(handle, CURLOPT_NOBODY, 1L);
    } else if (request.method != "GET") {
        curl_easy_setopt(handle, CURLOPT_CUSTOMREQUEST, request.method.constData());
        curl_easy_setopt(handle, CURLOPT_POSTFIELDSIZE_LARGE, static_cast<curl_off_t>(request.body.size()));
        curl_easy_setopt(handle, CURLOPT_POSTFIELDS, request.body.constData());
    }
    for (const QByteArray &header : request.headers)
        transfer.headers.reset(curl_slist_append(transfer.headers.release(), header.constData()));
    curl_easy_setopt(handle, CURLOPT_HTTPHEADER, transfer.headers.get());
}

bool goesThroughProxy(const Request &request) {
    const QUrl address(request.url);
    return !isLoopback(address.host()) && (!request.proxy.isEmpty() || hasProxyVariable(address.scheme()));
}

End endOf(const Transfer &transfer, CURLcode code) {
    long tunnel = 0;
    curl_easy_getinfo(transfer.handle.get(), CURLINFO_HTTP_CONNECTCODE, &tunnel);
    // So a proxy answers when the line behind it drops.
    if (code != CURLE_OK && (tunnel >= 500 || tunnel == 408 || tunnel == 429))
        return End::Broken;
    if ((code != CURLE_OK && tunnel >= 300) || transfer.response.status == proxyWantsPassword)
        return End::BadProxy;
    switch (code) {
    case CURLE_OK:
        return End::Answered;
    case CURLE_PEER_FAILED_VERIFICATION:
        return End::BadCertificate;
    case CURLE_SSL_CONNECT_ERROR:
        // Schannel reports some bad certificates as a failed handshake.
        return QByteArray(transfer.error).toLower().contains("cert") ? End::BadCertificate : End::Broken;
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_PROXY:
        return End::BadProxy;
    case CURLE_COULDNT_CONNECT:
        return goesThroughProxy(transfer.request) ? End::BadProxy : End::NotConnected;
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_URL_MALFORMAT:
    case CURLE_UNSUPPORTED_PROTOCOL:
        return End::NotConnected;
    case CURLE_OPERATION_TIMEDOUT:
        return End::Stalled;
    default:
        return End::Broken;
    }
}

void conclude(Transfer &transfer, CURLcode code) {
    Response &response = transfer.response;
    const char *url = nullptr;
    curl_easy_getinfo(transfer.handle.get(), CURLINFO_EFFECTIVE_URL, &url);
    response.url = QString::fromUtf8(url);
    response.end = transfer.ownEnd.value_or(endOf(transfer, code));
    if (response.end == End::TooLarge) {
        response.reason = QStringLiteral("the answer is longer than %1 bytes").arg(transfer.request.limit);
    } else if (code != CURLE_OK && !transfer.ownEnd) {
        response.reason = withoutCredentials(
            QString::fromLocal8Bit(transfer.error[0] != '\0' ? transfer.error : curl_easy_strerror(code)));
    }
    transfer.onEnd(response);
}

} // namespace

QString Response::evidence() const {
    return reason.isEmpty() ? "HTTP " + QString::number(status) : reason;
}

struct Transfers::State {
    std::unique_ptr<CURLM, decltype(&curl_multi_cleanup)> multi{curl_multi_init(), curl_multi_cleanup};
    std::map<CURL *, std::unique_ptr<Transfer>> running;
};

Transfers::Transfers() {
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
    m_state = std::make_unique<State>();
}

Transfers::~Transfers() {
    for (const auto &[handle, transfer] : m_state->running)
        curl_multi_remove_handle(m_state->multi.get(), handle);
}

void Transfers::start(Request request, std::function<void(const Response &)> onEnd) {
    auto transfer = std::make_unique<Transfer>();
    transfer->request = std::move(request);
    transfer->onEnd = std::move(onEnd);
    configure(*transfer);
    CURL *handle = transfer->handle.get();
    curl_multi_add_handle(m_state->multi.get(), handle);
    m_state->running.emplace(handle, std::move(transfer));
}

void Transfers::advance() {
    CURLM *multi = m_state->multi.get();
    int left = 0;
    curl_multi_poll(multi, nullptr, 0, pollMilliseconds, nullptr);
    curl_multi_perform(multi, &left);
    while (const CURLMsg *message = curl_multi_info_read(multi, &left)) {
        const CURLcode code = message->data.result;
        const auto ended = m_state->running.extract(message->easy_handle);
        curl_multi_remove_handle(multi, ended.key());
        conclude(*ended.mapped(), code);
    }
}

qsizetype Transfers::count() const {
    return std::ssize(m_state->running);
}

Response send(Request request, const Task &task) {
    Response answer;
    Transfers transfers;
    transfers.start(std::move(request), [&answer](const Response &response) { answer = response; });
    while (transfers.count() > 0 && !task.isCancelled())
        transfers.advance();
    return answer;
}

bool isLoopback(const QString &host) {
    static const QRegularExpression own(R"(^(localhost|127(\.\d+){3}|::1)$)",
                                        QRegularExpression::CaseInsensitiveOption);
    return host.contains(own);
}

bool hasProxyVariable(const QString &scheme) {
    return !proxyVariableFor(scheme).isEmpty();
}

} // namespace tandem::http
