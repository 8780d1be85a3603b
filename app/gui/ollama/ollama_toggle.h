#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/widgets.h"

class QCheckBox;

namespace tandem {

/// Whether the Ollama toggle is on, and the button that changes it. The Ollama page and the dashboard each have one.
class OllamaToggle : public Card {
    Q_OBJECT
public:
    explicit OllamaToggle(Wizard &wizard);

private:
    void refresh();

    Wizard &m_wizard;
    Label *m_meaning = new Label({}, Label::Role::Quiet);
    QPushButton *m_page;
    QCheckBox *m_switch;
};

} // namespace tandem
