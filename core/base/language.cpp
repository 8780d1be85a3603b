#include "core/base/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

#include <memory>
#include <vector>

namespace tandem {
namespace {

struct InUse {
    QString code = QStringLiteral("en");
    QList<QLocale> locales; ///< All so far, since a worker may be taking the default just as it is replaced.
    std::vector<std::unique_ptr<QTranslator>> translators; ///< Each takes itself out of use when it is destroyed.
};

InUse &inUse() {
    static InUse state;
    return state;
}

} // namespace

const QList<Language> &languages() {
    static const QList<Language> all{
        {"en", "English"}, {"zh-CN", "简体中文"}, {"ja-JP", "日本語"}, {"ko-KR", "한국어"}};
    return all;
}

QStringList languageCodes() {
    QStringList codes;
    for (const Language &language : languages())
        codes << language.code;
    return codes;
}

std::optional<QString> languageCode(const QString &typed) {
    for (const Language &language : languages()) {
        if ((language.code + u'-').startsWith(QString(typed).replace(u'_', u'-') + u'-', Qt::CaseInsensitive))
            return language.code;
    }
    return std::nullopt;
}

QString closestLanguage(const QStringList &wanted) {
    for (const QString &name : wanted) {
        const QLocale reader(name);
        for (const Language &language : languages()) {
            const QLocale spoken(language.code);
            if (reader.language() == spoken.language() && reader.script() == spoken.script())
                return language.code;
        }
    }
    return languages().first().code;
}

QString systemLanguage() {
    return closestLanguage(QLocale::system().uiLanguages());
}

void useLanguage(const QString &code) {
    const QLocale locale(code);
    // Whoever reads their system's own language keeps the way that their region writes numbers and dates.
    InUse &state = inUse();
    state.locales << (QLocale::system().language() == locale.language() ? QLocale::system() : locale);
    QLocale::setDefault(state.locales.last());
    state.code = code;
    state.translators.clear();
    const std::pair<QString, QString> catalogues[] = {
        {"qtbase_", QCoreApplication::applicationDirPath() + "/translations"}, {"tandem_", ":/translations"}};
    for (const auto &[name, folder] : catalogues) {
        auto translator = std::make_unique<QTranslator>();
        // A name that is not there is tried again without its last part: qtbase_ja_JP, then qtbase_ja.
        if (translator->load(name + locale.name(), folder)) {
            QCoreApplication::installTranslator(translator.get());
            state.translators.push_back(std::move(translator));
        }
    }
}

QString currentLanguage() {
    return inUse().code;
}

} // namespace tandem
