#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/widgets.h"

namespace tandem {

/// Shows one of the settings' folders, and asks for another in a dialog. A folder that is half typed, or that core
/// refuses, thus never stands beside a plan that was made for another.
class FolderRow : public Card {
    Q_OBJECT
public:
    FolderRow(Wizard &wizard, const QString &name, const QString &purpose);
    void setFolder(const QString &folder);
    /// Has the present step prepared anew for each folder that is chosen.
    FolderRow *choosing(QString Settings::*setting);

signals:
    void chosen(const QString &folder);

private:
    void ask();

    Wizard &m_wizard;
    QString m_purpose;
    QString m_folder;
    Label *m_name;
    Label *m_path = new Label;
};

} // namespace tandem
