#pragma once

#include "app/gui/widgets/panel.h"

namespace tandem {

class MainWindow;

/// The language, the theme, and the disk space.
class SettingsPanel : public Panel {
    Q_OBJECT
public:
    SettingsPanel(MainWindow &window, Frame *frame);

private:
    /// Each choice is a value and its name.
    void addChoices(const QString &heading, const QList<std::pair<QString, QString>> &choices, const QString &chosen,
                    const std::function<void(const QString &)> &choose);
};

} // namespace tandem
