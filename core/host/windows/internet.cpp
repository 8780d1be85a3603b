#include "core/host/windows/internet.h"

#include "core/host/windows/win32.h"

#include <QDeadlineTimer>
#include <QMap>
#include <QUrl>

#include <winhttp.h>

#include <mutex>

namespace tandem::win32 {
namespace {

constexpr int patienceMilliseconds = 5000;

QString taken(wchar_t *text) {
    QString copy = text ? QString::fromWCharArray(text) : QString();
    GlobalFree(text);
    return copy;
}

ProxySettings runScript(const ProxySettings &settings, const QString &url) {
    const std::unique_ptr<void, decltype(&WinHttpCloseHandle)> session(
        WinHttpOpen(L"Tandem", WINHTTP_ACCESS_TYPE_NO_PROXY, WINHTTP_NO_PROXY_NAME, WINHTTP_NO_PROXY_BYPASS, 0),
        WinHttpCloseHandle);
    WinHttpSetTimeouts(session.get(), patienceMilliseconds, patienceMilliseconds, patienceMilliseconds,
                       patienceMilliseconds);
    WINHTTP_AUTOPROXY_OPTIONS options{};
    if (settings.script.isEmpty()) {
        options.dwFlags = WINHTTP_AUTOPROXY_AUTO_DETECT;
        options.dwAutoDetectFlags = WINHTTP_AUTO_DETECT_TYPE_DHCP | WINHTTP_AUTO_DETECT_TYPE_DNS_A;
    } else {
        options.dwFlags = WINHTTP_AUTOPROXY_CONFIG_URL;
        options.lpszAutoConfigUrl = wide(settings.script);
    }
    WINHTTP_PROXY_INFO answer{};
    const auto ask = [&](BOOL signsIn) {
        options.fAutoLogonIfChallenged = signsIn;
        return WinHttpGetProxyForUrl(session.get(), wide(url), &options, &answer) != FALSE;
    };
    // Windows keeps the script, and where it found it, only for a request that does not offer to sign in.
    const bool isAnswered = session && (ask(FALSE) || (GetLastError() == ERROR_WINHTTP_LOGIN_FAILURE && ask(TRUE)));
    if (!isAnswered)
        return settings;
    return {.servers = taken(answer.lpszProxy), .bypass = taken(answer.lpszProxyBypass)};
}

} // namespace

ProxySettings readProxySettings() {
    WINHTTP_CURRENT_USER_IE_PROXY_CONFIG config{};
    if (!WinHttpGetIEProxyConfigForCurrentUser(&config))
        return {};
    return {taken(config.lpszProxy), taken(config.lpszProxyBypass), taken(config.lpszAutoConfigUrl),
            config.fAutoDetect != FALSE};
}

ProxySettings resolveProxyScript(const ProxySettings &settings, const QString &url) {
    if (settings.script.isEmpty() && !settings.detects)
        return settings;
    // The script is somebody else's code, so it sees neither a password nor a path.
    const QString site = QUrl(url).toString(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery) + u'/';
    static std::mutex mutex;
    static QMap<QStringList, std::pair<ProxySettings, QDeadlineTimer>> answers;
    const std::lock_guard lock(mutex);
    auto &[answer, expiry] = answers[{site, settings.script, settings.servers, settings.bypass}];
    if (expiry.hasExpired()) {
        answer = runScript(settings, site);
        expiry.setRemainingTime(std::chrono::minutes(1));
    }
    return answer;
}

} // namespace tandem::win32
