#include "app/gui/widgets/panel.h"

namespace tandem {

Panel::Panel(Wizard &wizard, Frame *frame, const QString &title, const QString &purpose)
    : QObject(frame), m_wizard(wizard), m_frame(frame) {
    frame->setHeading(title, purpose);
    connect(&wizard.worker(), &Worker::stateChanged, this, [this] {
        if (m_unfinished && !m_isRetired && m_frame->isVisible() && m_wizard.worker().isIdle())
            m_unfinished();
    });
}

QPushButton *Panel::addButton(const char *id, const QString &text) {
    QPushButton *button = makeButton(id, text);
    m_frame->buttons()->addWidget(button);
    return button;
}

void Panel::renewAfterUndo(const std::function<void()> &renew) {
    // Queued, because the undo may also lead away from the panel.
    connect(
        &m_wizard, &Wizard::undone, this,
        [this, renew] {
            if (!m_isRetired)
                renew();
        },
        Qt::QueuedConnection);
}

void openAround(Panel *panel, Dialog *dialog) {
    dialog->setWindowTitle(dialog->frame()->title());
    dialog->addCloseButton(Panel::tr("&Close"))->setFocus();
    QObject::connect(panel, &Panel::left, dialog, &QDialog::accept);
    dialog->open();
}

} // namespace tandem
