#include "app/gui/ollama/ollama_toggle.h"

#include "app/gui/look/look.h"
#include "app/gui/ollama/ollama_dialog.h"

namespace tandem {

OllamaToggle::OllamaToggle(Wizard &wizard)
    : m_wizard(wizard), m_page(makeLink("ollamaPage", tr("Models and proof"))), m_switch(makeButton("ollamaToggle")) {
    auto *row = makeRow(look::gap);
    row->addWidget(m_badge, 1);
    row->addWidget(m_page);
    row->addWidget(m_switch);
    column()->addLayout(row);
    column()->addWidget(m_meaning);
    connect(m_page, &QPushButton::clicked, this, [this] { m_wizard.goTo(Step::Ollama); });
    connect(m_switch, &QPushButton::clicked, this,
            [this] { (new OllamaDialog(m_wizard, window(), {.on = !m_wizard.isOllamaOn()}))->open(); });
    connect(&wizard, &Wizard::changed, this, &OllamaToggle::refresh);
    refresh();
}

void OllamaToggle::refresh() {
    const bool isOn = m_wizard.isOllamaOn();
    const bool isOwnPage = m_wizard.step() == Step::Ollama;
    m_badge->setStatus(isOn ? Status::Pass : Status::Skipped,
                       isOn ? tr("The Ollama toggle is on") : tr("The Ollama toggle is off"));
    m_meaning->setText(isOn ? tr("Turning it off restores your earlier settings, and removes the pins.")
                            : tr("Turning it on lets Ollama use every chosen GPU and keep two models loaded."));
    m_meaning->setVisible(isOwnPage);
    m_page->setVisible(!isOwnPage);
    m_switch->setText(isOn ? tr("Turn off…") : tr("Turn on…"));
    m_switch->setAccessibleName(isOn ? tr("Turn the Ollama toggle off") : tr("Turn the Ollama toggle on"));
    m_switch->setEnabled(!m_wizard.worker().isChanging());
}

} // namespace tandem
