#pragma once

#include "app/gui/widgets/panel.h"

namespace tandem {

class MainWindow;

/// The language, the theme, the install folder, updates, and the disk space.
class SettingsPanel : public Panel {
    Q_OBJECT
public:
    SettingsPanel(MainWindow &window, Frame *frame);

private:
    /// A row of the first card, after its name.
    QHBoxLayout *addRow(const QString &name);
    /// Each choice is a value and its name.
    void addChoices(const QString &heading, const QList<std::pair<QString, QString>> &choices, const QString &chosen,
                    const std::function<void(const QString &)> &choose);

    QGridLayout *m_grid = new QGridLayout;
};

} // namespace tandem
