#include "app/gui/widgets/dialog.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/tab_order.h"

#include <QScreen>

#include <utility>

namespace tandem {

Dialog::Dialog(Wizard &wizard, QWidget *parent, const QString &title, const QString &purpose)
    : QDialog(parent), m_wizard(wizard) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_frame->setHeading(title, purpose);
    m_frame->buttons()->addStretch(1);
    auto *column = makeColumn(0, this);
    if (wizard.host().isSimulated())
        column->addWidget(new SimulatedBanner);
    column->addWidget(m_frame, 1);
    setExtent(48, 36);
    m_wizard.hold();
}

void Dialog::done(int result) {
    Worker &worker = m_wizard.worker();
    if (worker.isBusyFor(this) || worker.isBusyFor(m_frame)) {
        if (worker.isChanging())
            return;
        worker.abandon();
    }
    QDialog::done(result);
    if (std::exchange(m_holding, false))
        m_wizard.release();
}

bool Dialog::focusNextPrevChild(bool next) {
    return moveFocus(*this, next);
}

QPushButton *Dialog::addButton(const char *id, const QString &text) {
    QPushButton *button = makeButton(id, text);
    m_frame->buttons()->addWidget(button);
    return button;
}

QPushButton *Dialog::addCloseButton(const QString &text) {
    QPushButton *button = addButton("close", text);
    button->setDefault(true);
    connect(button, &QPushButton::clicked, this, &QDialog::reject);
    return button;
}

void Dialog::setExtent(int widthInLines, int heightInLines) {
    const QSize wanted = QSize(widthInLines, heightInLines) * look::unit();
    resize(wanted.boundedTo(screen()->availableSize() * 0.9));
}

} // namespace tandem
