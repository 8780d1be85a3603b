#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/widgets.h"

namespace tandem {

/// A button for each program of others that some findings miss. It hides itself while there is none.
class PrerequisiteBar : public QWidget {
    Q_OBJECT
public:
    explicit PrerequisiteBar(Wizard &wizard);
    void setFindings(const Findings &findings);

private:
    void offer(const QString &name, const QString &title);

    Wizard &m_wizard;
    QMap<QString, QPushButton *> m_buttons;
};

} // namespace tandem
