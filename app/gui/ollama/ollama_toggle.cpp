#include "app/gui/ollama/ollama_toggle.h"

#include "app/gui/look/look.h"
#include "app/gui/look/style.h"
#include "app/gui/ollama/ollama_dialog.h"

#include <QCheckBox>

namespace tandem {

OllamaToggle::OllamaToggle(Wizard &wizard)
    : m_wizard(wizard), m_page(makeLink("ollamaPage", tr("Open the Ollama page"))), m_switch(new QCheckBox) {
    m_switch->setObjectName(QStringLiteral("ollamaToggle"));
    m_switch->setProperty(look::switchProperty, true);
    m_switch->setFont(look::strongFont());
    auto *row = makeRow(look::gap);
    row->addWidget(m_switch);
    row->addStretch(1);
    row->addWidget(m_page);
    column()->addLayout(row);
    column()->addWidget(m_meaning);
    connect(m_page, &QPushButton::clicked, this, [this] { m_wizard.goTo(Step::Ollama); });
    // It shows what is stored, and so moves only once the user has agreed to the plan.
    connect(m_switch, &QCheckBox::clicked, this, [this](bool isWanted) {
        m_switch->setChecked(!isWanted);
        (new OllamaDialog(m_wizard, window(), {.on = isWanted}))->open();
    });
    connect(&wizard, &Wizard::changed, this, &OllamaToggle::refresh);
    refresh();
}

void OllamaToggle::refresh() {
    const bool isOn = m_wizard.isOllamaOn();
    const bool isOwnPage = m_wizard.step() == Step::Ollama;
    m_meaning->setText(isOn ? tr("Turning it off restores your earlier settings, and removes the pins.")
                            : tr("Turning it on lets Ollama use every chosen GPU and keep two models loaded."));
    m_page->setVisible(!isOwnPage);
    m_switch->setChecked(isOn);
    m_switch->setText(isOn ? tr("The Ollama toggle is on") : tr("The Ollama toggle is off"));
    m_switch->setEnabled(!m_wizard.worker().isChanging());
}

} // namespace tandem
