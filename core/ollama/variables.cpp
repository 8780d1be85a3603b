#include "core/ollama/variables.h"

#include "core/host/http.h"

#include <QRegularExpression>
#include <QUrl>
#include <QVersionNumber>

#include <algorithm>
#include <limits>

namespace tandem::ollama {
namespace {

constexpr qint64 gibibyte = qint64{1} << 30;
constexpr int defaultPort = 11434;
QString stripped(const QString &text) {
    static const QRegularExpression quotes(R"(^["']+|["']+$)");
    return text.trimmed().remove(quotes);
}

} // namespace

QString valueOf(const ShellEnvironment &variables, const QString &name) {
    return stripped(variables.value(name));
}

int numberOf(const ShellEnvironment &variables, const QString &name) {
    const qulonglong number = valueOf(variables, name).toULongLong();
    return static_cast<int>(std::min<qulonglong>(number, std::numeric_limits<int>::max()));
}

std::optional<bool> switchOf(const ShellEnvironment &variables, const QString &name) {
    const QString value = valueOf(variables, name);
    if (value.isEmpty())
        return std::nullopt;
    return !QStringList{"0", "f", "F", "false", "False", "FALSE"}.contains(value);
}

std::chrono::seconds loadPatienceOf(const ShellEnvironment &variables) {
    static const QRegularExpression whole(R"(^[-+]?(\d+|((\d+(\.\d*)?|\.\d+)([nuµμm]?s|m|h))+)$)");
    static const QRegularExpression part(R"(([\d.]+)([^\d.]*))");
    static const QMap<QString, double> units{{"ns", 1e-9}, {"us", 1e-6}, {"µs", 1e-6}, {"μs", 1e-6},
                                             {"ms", 1e-3}, {"m", 60},    {"h", 3600}};
    constexpr double byDefault = 300;
    constexpr double longest = 43200;
    const QString value = valueOf(variables, "OLLAMA_LOAD_TIMEOUT");
    double seconds = 0;
    for (const QRegularExpressionMatch &match : part.globalMatch(value))
        seconds += match.captured(1).toDouble() * units.value(match.captured(2), 1);
    // The server passes over what it cannot read, and takes zero or less for no limit.
    if (!value.contains(whole))
        seconds = byDefault;
    else if (seconds <= 0 || value.startsWith(u'-'))
        seconds = longest;
    return std::chrono::seconds(qRound(2 * std::clamp(seconds, 0.5, longest)));
}

bool canChooseGpu(const QString &version) {
    return QVersionNumber::fromString(version) >= QVersionNumber(0, 30);
}

bool convertsModels(const QString &version) {
    return QVersionNumber::fromString(version) >= QVersionNumber(0, 40);
}

int defaultContextFor(qint64 memory) {
    return memory >= 47 * gibibyte ? 262144 : memory >= 23 * gibibyte ? 32768 : 4096;
}

Address Address::parse(const QString &text) {
    QString rest = stripped(text).trimmed();
    Address address{.scheme = "http", .port = defaultPort};
    if (rest == u"ollama.com")
        rest.prepend("https://");
    if (const qsizetype end = rest.indexOf("://"); end >= 0) {
        address.scheme = rest.left(end);
        address.port = address.scheme == u"http" ? 80 : address.scheme == u"https" ? 443 : defaultPort;
        rest = rest.mid(end + 3);
    }
    address.path = rest.section(u'/', 1);
    while (address.path.endsWith(u'/'))
        address.path.chop(1);
    rest = rest.section(u'/', 0, 0);

    static const QRegularExpression withPort(R"(^(\[[^\]]*\]|[^:\[\]]*):([^:]*)$)");
    if (const QRegularExpressionMatch match = withPort.match(rest); match.hasMatch()) {
        bool isNumber = false;
        const int port = match.captured(2).toInt(&isNumber);
        address.port = isNumber && port >= 0 && port <= highestPort ? port : address.port;
        address.host = match.captured(1);
    } else {
        address.host = rest.isEmpty() ? QStringLiteral("127.0.0.1") : rest;
    }
    address.host.remove(u'[').remove(u']');

    static const QRegularExpression anyV6("^0*:[0:]+$");
    const bool isAnyV6 = address.host.contains(anyV6);
    address.bindsEverything = isAnyV6 || address.host.isEmpty() || address.host == u"0.0.0.0";
    if (address.bindsEverything)
        address.host = isAnyV6 ? "::1" : "127.0.0.1";
    return address;
}

bool Address::isLoopback() const {
    return http::isLoopback(QUrl(url()).host());
}

QString Address::url() const {
    const QString tail = path.isEmpty() ? QString() : u'/' + QString::fromLatin1(QUrl::toPercentEncoding(path, "/"));
    return scheme + "://" + (host.contains(u':') ? u'[' + host + u']' : host) + u':' + QString::number(port) + tail;
}

} // namespace tandem::ollama
