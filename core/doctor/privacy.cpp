#include "core/doctor/privacy.h"

#include "core/base/secrets.h"
#include "core/base/text.h"
#include "core/host/http.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tandem {
namespace {

using Match = QRegularExpressionMatch;

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption;
constexpr qsizetype shortestWord = 3;
constexpr qsizetype shortestTellingName = 6;
constexpr qsizetype shortestSecret = 6;
const QString hidden = QStringLiteral("****");
const QString someHost = QStringLiteral("host.invalid");

// As a name these say nothing of anybody, and taking them out would spoil ROCm's own paths.
bool isCommonWord(const QString &name) {
    static const QStringList words =
        QStringLiteral("admin administrator amd appdata bin core default dev files hip home lib linux local localhost "
                       "ollama opt packages program public python radeon rocm root scripts sdk site system temp tmp "
                       "torch ubuntu user users usr venv windows")
            .split(u' ');
    static const QRegularExpression standIn(R"(^[u\x{fc}]ser( name)?\d*$)");
    return name.isEmpty() || name.contains(standIn) || words.contains(name, Qt::CaseInsensitive);
}

// A company's other hosts, such as those of its own network, are private.
bool isPublicSite(const QString &host) {
    static const QRegularExpression site(
        R"(^((www\.|download\.|docs\.)?((amd|microsoft|ollama)\.com|(python|pytorch|pypi)\.org)|repo\.radeon\.com|)"
        R"(((stable\.|nightly\.)?repo|rocm\.(nightlies|docs))\.amd\.com|(visualstudio|learn)\.microsoft\.com)$)",
        anyCase);
    return host.contains(site);
}

bool isAnyPc(const QString &host) {
    return host.isEmpty() || host == u"0.0.0.0" || http::isLoopback(host);
}

template <typename Replace>
QString replaced(const QString &text, const QRegularExpression &pattern, Replace replace) {
    QString result;
    qsizetype done = 0;
    for (const Match &match : pattern.globalMatch(text)) {
        result += text.mid(done, match.capturedStart() - done) + replace(match);
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

// A very short name is taken out only where it is a whole folder's, and a short one only where it is a whole word.
QString patternOf(QStringList names) {
    std::ranges::sort(names, std::greater(), &QString::size);
    for (QString &name : names) {
        const QString plain = QRegularExpression::escape(name);
        if (name.size() >= shortestTellingName || (name.size() > 1 && !isAscii(name)))
            name = plain;
        else if (name.size() >= shortestWord)
            name = "(?<![A-Za-z])" + plain + "(?![A-Za-z])";
        else
            name = R"((?<=[\\/]))" + plain + R"((?=[\\/;]|$))";
    }
    return names.isEmpty() ? QStringLiteral("(?!)") : names.join(u'|');
}

QRegularExpression namesPattern(const QStringList &userNames, const QStringList &hostNames) {
    const QString users = patternOf(userNames);
    return QRegularExpression(R"re(([\\/](?:Users|home)[\\/]+)((?:)re" + users +
                                  R"re()(?=[\\/;:"'\n]|$)|[^\\/:*"<>|;\n]+)|()re" + patternOf(hostNames) + ")|" + users,
                              anyCase);
}

// Of a private address only the scheme and the port are kept. What is joined to an address goes with it.
QString withoutPrivateUrls(const QString &text) {
    static const QRegularExpression url(
        R"re((?<!file)(://)([^\s]*@)?(\[[^\]\s]*\]|[^\s/:?#'"]*)(:\d+)?((?:[\w./+*-]|%2B)*)[^\s'"]*)re", anyCase);
    return replaced(text, url, [](const Match &match) -> QString {
        const QString host = match.captured(3);
        const bool isKept = isPublicSite(host) || isAnyPc(host);
        return match.captured(1) + (match.capturedLength(2) > 0 ? hidden + u'@' : QString()) +
               (isKept ? host : someHost) + match.captured(4) + (isPublicSite(host) ? match.captured(5) : QString());
    });
}

QString withoutTokens(QString text) {
    static const QRegularExpression email(R"([\w.+-]+@[\w-]+(\.[\w-]+)+)");
    static const QRegularExpression server(
        R"((\\UNC\\+|(?<=file:)//|(?<![\w:\\./])(?:\\\\+|//(?=[\w.-]+/)))(?![?.]\\)[^\\/\s?]+)");
    static const QRegularExpression company(R"((OneDrive - )[^\\/;\n]+)", anyCase);
    text = withoutCredentials(text).replace(email, hidden).replace(server, "\\1" + someHost);
    // A letter outside ASCII is itself a cause, so the stand-in keeps one.
    return replaced(text, company, [](const Match &match) -> QString {
        return match.captured(1) +
               (isAscii(match.captured()) ? QStringLiteral("company") : QStringLiteral("c\u00f6mpany"));
    });
}

} // namespace

Scrubber::Scrubber(const Examination &state) {
    static const QRegularExpression secretName("TOKEN|SECRET|PASSW|CREDENTIAL|KEYS?(_|$)|AUTH(_|$)", anyCase);
    static const QRegularExpression addressName("_PROXY$|INDEX_URL$|^OLLAMA_HOST$", anyCase);
    static const QRegularExpression wordBreak(R"([\s._-]+)");
    const StoredEnvironment &environment = state.machine.environment;
    QStringList users = state.clues().health.userNames;
    for (const char *home : {"USERPROFILE", "HOME"})
        users.prepend(state.view().variable(home).value_or(QString()).replace(u'\\', u'/').section(u'/', -1));
    for (const QString &user : std::as_const(users)) {
        if (isCommonWord(user))
            continue;
        // It is also written as one word, and cut to the start of an 8.3 name.
        const QString joined = user.split(wordBreak).join(QString());
        m_users += QStringList{user, joined} + user.split(wordBreak);
        for (const char *number : {"~1", "~2", "~3", "~4"})
            m_users += joined.left(6) + number;
    }
    for (const QString &host : state.clues().health.hostNames + QStringList{environment.builtIn.value("COMPUTERNAME")})
        m_hosts += QStringList{host, host.section(u'.', 0, 0)};

    for (const auto &[name, value] : environment.machine.entries() + environment.user.entries()) {
        if (name.contains(addressName) && name.compare(u"NO_PROXY", Qt::CaseInsensitive) != 0)
            learnUrl(value.text);
        else if (name.contains(secretName) && value.text.size() >= shortestSecret)
            m_secrets += value.text;
    }
    for (const PipSetting &setting : state.clues().pipSettings)
        learnUrl(setting.value);
    learnUrl(state.clues().systemProxy);
    learnUrl(state.request.index);
    m_users.removeIf(isCommonWord);
    m_hosts.removeIf(isCommonWord);
    m_names = namesPattern(m_users, m_hosts);
    for (const Gpu &gpu : state.machine.gpus)
        m_gpuNames += QStringList{gpu.name, gpu.label(), gpu.arch, gpu.pci};
}

// Programs repeat the parts of an address in their errors, without the rest of it.
void Scrubber::learnUrl(const QString &url) {
    const QString rest = url.section("://", -1).trimmed();
    const QString account = rest.section(u'@', 0, -2);
    for (const QString &secret : {account, account.section(u':', 0, 0), account.section(u':', 1)}) {
        if (rest.contains(u'@') && secret.size() >= shortestSecret)
            m_secrets += secret;
    }
    const QString host = QUrl("//" + rest.section(u'@', -1)).host();
    if (!isPublicSite(host) && !isAnyPc(host))
        m_hosts += host;
}

QString Scrubber::aliasOf(const QString &name) {
    if (!m_aliased.contains(name.toLower()))
        m_aliased += name.toLower();
    const qsizetype number = m_aliased.indexOf(name.toLower()) + 1;
    return (isAscii(name) ? QStringLiteral("user") : QChar(0xfc) + QStringLiteral("ser")) +
           (name.contains(u' ') ? " name" : "") + (number > 1 ? QString::number(number) : QString());
}

// One pass, so that a stand-in is never taken for a name.
QString Scrubber::withoutNames(const QString &text) {
    return replaced(text, m_names, [this](const Match &match) -> QString {
        if (match.capturedLength(1) > 0)
            return isCommonWord(match.captured(2)) ? match.captured() : match.captured(1) + aliasOf(match.captured(2));
        return match.capturedLength(3) > 0 ? someHost : aliasOf(match.captured());
    });
}

QString Scrubber::text(QString text) {
    if (m_gpuNames.contains(text))
        return text;
    text = withoutPrivateUrls(withoutCredentials(text));
    for (const QString &secret : std::as_const(m_secrets))
        text.replace(secret, hidden);
    return withoutNames(withoutTokens(text));
}

void Scrubber::json(Json &value, const QStringList &kept) {
    if (value.is_string())
        value = text(value.get<QString>());
    for (auto member = value.begin(); value.is_structured() && member != value.end(); ++member) {
        if (value.is_array() || !kept.contains(QString::fromStdString(member.key())))
            json(*member, kept);
    }
}

Finding Scrubber::finding(Finding finding) {
    for (Argument &argument : finding.arguments) {
        if (auto *words = std::get_if<QString>(&argument))
            *words = text(*words);
        else if (auto *phrase = std::get_if<Phrase>(&argument))
            std::ranges::transform(phrase->arguments, phrase->arguments.begin(),
                                   [this](const QString &one) { return text(one); });
    }
    finding.evidence = text(finding.evidence);
    return finding;
}

} // namespace tandem
