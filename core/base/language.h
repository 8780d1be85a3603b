#pragma once

#include <QList>
#include <QString>

#include <optional>

namespace tandem {

struct Language {
    QString code; ///< As --lang spells it, such as "zh-CN".
    QString name; ///< What the language calls itself.
};

/// English first.
[[nodiscard]] const QList<Language> &languages();
[[nodiscard]] QStringList languageCodes();
/// The code that `typed` stands for, whatever its case: "ja_jp" gives "ja-JP".
[[nodiscard]] std::optional<QString> languageCode(const QString &typed);
/// The first of the reader's languages, such as "zh-Hans-SG", that Tandem speaks; or else English.
[[nodiscard]] QString closestLanguage(const QStringList &wanted);
[[nodiscard]] QString systemLanguage();

/// Makes all later sentences and numbers follow this language, Qt's own too. Call it on the main thread.
void useLanguage(const QString &code);
[[nodiscard]] QString currentLanguage();

} // namespace tandem
