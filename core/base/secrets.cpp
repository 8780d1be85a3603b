#include "core/base/secrets.h"

#include <QRegularExpression>
#include <QUrl>

namespace tandem {
namespace {

// A password may hold any sign, so it is taken to reach to the last "@".
QString withoutAccounts(QString text) {
    static const QRegularExpression withSpaces(R"((?<!file)://[^\s/:@\[]+:(?!\d+(?:[/\s]|$))[^\n]{0,256}@)");
    static const QRegularExpression inUrl(R"((?<!file)://(?:\S*@|\S*(*SKIP)(*FAIL)))");
    static const QRegularExpression bare(R"((?<![\w.%-])[\w.%-]{2,}+:(?!//|\\)\S{1,256}@)");
    // After "token=", the "@" may be a part of the secret, which then goes on behind it.
    static const QRegularExpression afterLabel(R"((?<!file)://(?:[^\s=]*[?&,;][\w-]+=[^\s@]*@\S*|\S*(*SKIP)(*FAIL)))");
    return text.replace(afterLabel, "://****")
        .replace(withSpaces, "://****@")
        .replace(inUrl, "://****@")
        .replace(bare, "****@");
}

// Private indexes put a token between two slashes. Names of packages and folders have no such run of mixed signs.
bool looksLikeToken(const QString &name) {
    static const QRegularExpression file(R"(\.(whl|gz|zip|7z|exe|html?|md)\b)");
    static const QRegularExpression random(
        R"([0-9a-f]{8}(-[0-9a-f]{4}){3}-|(?<![A-Za-z\d])(?=[A-Za-z\d]{12})(?=[A-Za-z]*\d)\d*[A-Za-z]|)"
        R"(([a-z][A-Z].*){3}|^(?=.{16})(?=.*[a-z])(?=(.*[A-Z]){3})(?=.*\d))");
    return name.size() >= 12 && !name.contains(file) && name.left(256).contains(random);
}

QString withoutUrlTokens(const QString &text) {
    static const QRegularExpression url(R"((?<!file)(://[^\s/?]*)((?:(?!://)[^\s?])*)(\?\S+)?)");
    QString result;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : url.globalMatch(text)) {
        QStringList names = match.captured(2).split(u'/');
        for (QString &name : names) {
            // The next address may follow without a space.
            const qsizetype comma = name.indexOf(u',');
            name = looksLikeToken(name.left(comma)) ? "****" + (comma < 0 ? QString() : name.mid(comma)) : name;
        }
        result += text.mid(done, match.capturedEnd(1) - done) + names.join(u'/') +
                  (match.capturedLength(3) > 0 ? "?****" : "");
        done = match.capturedEnd();
    }
    return result + text.mid(done);
}

} // namespace

QString withoutCredentials(QString text) {
    static const QRegularExpression shaped(
        R"((?<![A-Za-z\d])(hf_(?=[A-Za-z\d]{12})|gh[pousr]_|github_pat_|glpat-|pypi-Ag|sk-|xox[a-z]-|AKIA|eyJ)[\w.-]{12,})");
    // A model's tokens have numbers.
    static const QRegularExpression labelled(
        R"(((?:(?<!per )token(?! *= \d{1,6}\b)|pass(?:word|wd|phrase)|[_;]pwd|_pass|secret|credentials?|)"
        R"((?:api|access|secret|private)[-_]?key)\\?["']?\s*[=:]\s*|--(?:[a-z]+-)*(?:token|password|secret|key)(?:["'],)?\s+|)"
        R"(Bearer\s+|Authorization["']?:\s*["']?(?:Basic|Token)\s+)(?:"[^"\n]*"|'[^'\n]*'|\S+))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression escaped(R"((%3A%2F%2F|:\\/\\/)\S{1,512}(@|%40))",
                                            QRegularExpression::CaseInsensitiveOption);
    text.replace(escaped, "\\1****\\2");
    if (text.contains(u'@'))
        text = withoutAccounts(text);
    return withoutUrlTokens(text).replace(shaped, "****").replace(labelled, "\\1****");
}

bool isSoundAddress(const QString &url) {
    const QUrl address(url);
    // Azure's feeds have an "@" in their path. In "name:12/34@host" it is what ends a password.
    const bool mayHaveAtInPath = address.userInfo().isEmpty() && address.host().contains(u'.') && !address.hasQuery() &&
                                 !address.hasFragment() && !url.contains(address.host() + u':', Qt::CaseInsensitive);
    const bool hasLateAt = url.section("://", 1).section(QRegularExpression("[/?#]"), 1).contains(u'@');
    return address.isValid() && !address.host().isEmpty() && (!hasLateAt || mayHaveAtInPath);
}

} // namespace tandem
