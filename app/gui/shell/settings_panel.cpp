#include "app/gui/shell/settings_panel.h"

#include "app/gui/look/look.h"
#include "app/gui/look/theme.h"
#include "app/gui/setup/storage_panel.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/preferences_button.h"
#include "core/base/language.h"

#include <QRadioButton>

namespace tandem {

SettingsPanel::SettingsPanel(MainWindow &window, Frame *frame) : Panel(window.wizard(), frame, {}, {}) {
    QList<std::pair<QString, QString>> spoken;
    for (const Language &language : languages())
        spoken.emplaceBack(language.code, language.name);
    addChoices(tr("Language"), spoken, currentLanguage(),
               [&window](const QString &code) { window.chooseLanguage(code); });
    addChoices(tr("Theme"), PreferencesButton::themes(), look::theme(),
               [&window](const QString &theme) { window.chooseTheme(theme); });
    frame->content()->addWidget(new Label(StoragePanel::tr("Disk space"), Label::Role::Heading));
    frame->content()->addWidget(new Label(StoragePanel::purpose(), Label::Role::Quiet));
    new StoragePanel(wizard(), frame);
    frame->setHeading(tr("Settings"), tr("How Tandem looks, and what it keeps on your disk."));
}

void SettingsPanel::addChoices(const QString &heading, const QList<std::pair<QString, QString>> &choices,
                               const QString &chosen, const std::function<void(const QString &)> &choose) {
    auto *card = new Card;
    auto *row = makeRow(look::margin);
    card->column()->addLayout(row);
    for (const auto &[value, name] : choices) {
        auto *button = new QRadioButton(name);
        button->setObjectName("choose-" + value);
        button->setChecked(value == chosen);
        row->addWidget(button);
        // Queued, because a new language makes this panel anew.
        connect(
            button, &QRadioButton::clicked, this, [choose, picked = value] { choose(picked); }, Qt::QueuedConnection);
    }
    row->addStretch(1);
    frame()->content()->addWidget(new Label(heading, Label::Role::Heading));
    frame()->content()->addWidget(card);
}

} // namespace tandem
