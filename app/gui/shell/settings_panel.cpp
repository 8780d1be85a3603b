#include "app/gui/shell/settings_panel.h"

#include "app/gui/look/look.h"
#include "app/gui/look/theme.h"
#include "app/gui/setup/install_page.h"
#include "app/gui/setup/storage_panel.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/update/updates_panel.h"
#include "core/base/language.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace tandem {

SettingsPanel::SettingsPanel(MainWindow &window, Frame *frame) : Panel(window.wizard(), frame, {}, {}) {
    auto *card = new Card;
    card->column()->addLayout(m_grid);
    m_grid->setHorizontalSpacing(look::margin);
    m_grid->setVerticalSpacing(look::gap + look::tight);
    m_grid->setColumnStretch(1, 1);
    frame->content()->addWidget(card);
    QList<std::pair<QString, QString>> spoken;
    for (const Language &language : languages())
        spoken.emplaceBack(language.code, language.name);
    addChoices(tr("Language"), spoken, currentLanguage(), [this, &window](const QString &code) {
        // A dialog would stay in the old language.
        if (this->frame()->window() != &window)
            emit left();
        window.chooseLanguage(code);
    });
    addChoices(tr("Theme"), {{{}, tr("As in Windows")}, {"light", tr("Light")}, {"dark", tr("Dark")}}, look::theme(),
               [&window](const QString &theme) { window.chooseTheme(theme); });

    QPushButton *updates = makeButton("updates", tr("U&pdates…"));
    QHBoxLayout *row = addRow(tr("Updates"));
    row->addWidget(new Label(tr("Look for a newer ROCm, or go back to the earlier one."), Label::Role::Quiet), 1);
    row->addWidget(updates);
    connect(updates, &QPushButton::clicked, this,
            [this] { openPanelDialog<UpdatesPanel>(wizard(), this->frame()->window()); });

    FolderRow *folder = InstallPage::makeFolderRow(wizard());
    folder->setFolder(wizard().settings().root);
    frame->content()->addWidget(folder);
    connect(folder, &FolderRow::chosen, this, [this, folder](const QString &chosen) {
        folder->setFolder(chosen);
        wizard().chooseRoot(chosen);
    });

    frame->content()->addWidget(new Label(StoragePanel::tr("Disk space"), Label::Role::Heading));
    frame->content()->addWidget(new Label(StoragePanel::purpose(), Label::Role::Quiet));
    connect(new StoragePanel(wizard(), frame), &Panel::left, this, &Panel::left);
    frame->setHeading(tr("Settings"), tr("How Tandem looks, and what it keeps on your disk."));
}

QHBoxLayout *SettingsPanel::addRow(const QString &name) {
    auto *label = new Label(name, Label::Role::Strong);
    label->setWordWrap(false);
    auto *row = makeRow(look::margin);
    const int place = m_grid->count() / 2;
    m_grid->addWidget(label, place, 0);
    m_grid->addLayout(row, place, 1);
    return row;
}

void SettingsPanel::addChoices(const QString &heading, const QList<std::pair<QString, QString>> &choices,
                               const QString &chosen, const std::function<void(const QString &)> &choose) {
    QHBoxLayout *row = addRow(heading);
    auto *group = new QButtonGroup(this);
    for (const auto &[value, name] : choices) {
        auto *button = new QRadioButton(name);
        button->setObjectName("choose-" + value);
        group->addButton(button);
        button->setChecked(value == chosen);
        row->addWidget(button);
        // Queued, because a new language makes this panel anew.
        connect(
            button, &QRadioButton::clicked, this, [choose, picked = value] { choose(picked); }, Qt::QueuedConnection);
    }
    row->addStretch(1);
}

} // namespace tandem
