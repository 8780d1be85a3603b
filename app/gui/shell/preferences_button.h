#pragma once

#include <QPushButton>

namespace tandem {

/// Names the language in use, in that language, and opens the menu of languages.
class PreferencesButton : public QPushButton {
    Q_OBJECT
public:
    PreferencesButton();

signals:
    void languageChosen(const QString &code);

private:
    void openMenu();
};

} // namespace tandem
