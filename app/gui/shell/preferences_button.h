#pragma once

#include <QPushButton>

namespace tandem {

/// Names the language in use, in that language, and opens the menu of languages and themes.
class PreferencesButton : public QPushButton {
    Q_OBJECT
public:
    PreferencesButton();
    /// Each as look::setTheme() takes it, with its name.
    [[nodiscard]] static QList<std::pair<QString, QString>> themes();

signals:
    void languageChosen(const QString &code);
    /// Empty follows the system.
    void themeChosen(const QString &theme);

private:
    void openMenu();
};

} // namespace tandem
