#include "app/gui/shell/preferences_button.h"

#include "app/gui/look/look.h"
#include "app/gui/look/style.h"
#include "core/base/language.h"

#include <QActionGroup>
#include <QMenu>

namespace tandem {
namespace {

QAction *addChoice(QMenu *menu, QActionGroup *group, const QString &id, const QString &text, bool isChosen) {
    QAction *action = menu->addAction(text);
    action->setObjectName(id);
    action->setCheckable(true);
    action->setChecked(isChosen);
    return group->addAction(action);
}

} // namespace

PreferencesButton::PreferencesButton() {
    setObjectName(QStringLiteral("preferences"));
    setText(languages()[languageCodes().indexOf(currentLanguage())].name);
    setAccessibleName(tr("Language"));
    setToolTip(accessibleName());
    setProperty(look::globeProperty, true);
    setAutoDefault(true);
    look::setLink(this);
    connect(this, &QPushButton::clicked, this, &PreferencesButton::openMenu);
}

void PreferencesButton::openMenu() {
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(accessibleName());
    auto *spoken = new QActionGroup(menu);
    for (const Language &language : languages()) {
        connect(addChoice(menu, spoken, language.code, language.name, language.code == currentLanguage()),
                &QAction::triggered, this, [this, code = language.code] { emit languageChosen(code); });
    }
    menu->popup(mapToGlobal(QPoint(0, -menu->sizeHint().height())));
    menu->setActiveAction(spoken->checkedAction());
}

} // namespace tandem
