#include "tests/support/checks.h"

#include <QFile>

namespace tandem {

bool eventually(const std::function<bool()> &condition) {
    constexpr int limitInMilliseconds = 90'000;
    return QTest::qWaitFor(condition, limitInMilliseconds);
}

QString idsOf(const Findings &findings, Status status) {
    QStringList ids;
    for (const Finding &finding : findings) {
        if (finding.status == status)
            ids += finding.id;
    }
    return ids.join(u' ');
}

QString spelled(const MaybeValue &value) {
    static const QStringList types{"REG_SZ ", "REG_EXPAND_SZ ", "other "};
    return value ? types[static_cast<int>(value->type)] + value->text : QStringLiteral("absent");
}

QString spelled(const StoredEnvironment &environment) {
    QStringList lines;
    for (const Scope scope : {Scope::User, Scope::Machine}) {
        for (const auto &[name, value] : environment.in(scope).entries())
            lines += scopeId(scope) + u' ' + name + u' ' + spelled(value);
    }
    lines.sort();
    return lines.join(u'\n');
}

QByteArray bytesOf(const QString &nativePath) {
    QFile file(nativePath);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(nativePath));
    return file.readAll();
}

QString casesFolder() {
    return qEnvironmentVariable("TANDEM_CASES");
}

QStringList casesFolders() {
    return casesFolder().isEmpty() ? QStringList() : QStringList{casesFolder(), casesFolder() + "/../cases-2"};
}

} // namespace tandem
