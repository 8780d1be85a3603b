#include "tests/gui/driver.h"

#include "app/gui/dialog.h"
#include "app/gui/gpu_card.h"
#include "app/gui/sidebar.h"

#include <QDir>
#include <QScrollBar>
#include <QTest>

namespace tandem {
namespace {

/// What is left of a 1366 by 768 screen beside the taskbar and the title bar.
constexpr QSize windowSize(1060, 688);

/// Text blocks learn their height from their width, which takes the layouts a few rounds.
void letLayoutsSettle() {
    for (int round = 0; round < 8; ++round)
        QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace

QString shownText(const QWidget *widget) {
    QStringList parts;
    for (const QWidget *child : shown<QWidget>(widget)) {
        for (const char *property : {"text", "plainText"})
            parts << child->property(property).toString();
    }
    parts.removeAll(QString());
    return parts.join(u'\n').remove(QChar(0x200B));
}

void screenshot(QWidget *window, const QString &name) {
    const QString folder = qEnvironmentVariable("TANDEM_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    letLayoutsSettle();
    QVERIFY(QDir().mkpath(folder));
    QVERIFY(window->grab().save(folder + u'/' + name + ".png"));
    const Frame *frame = window->findChild<Frame *>({}, Qt::FindDirectChildrenOnly);
    if (frame && frame->scrollArea()->verticalScrollBar()->isVisible())
        QVERIFY(frame->scrollArea()->widget()->grab().save(folder + u'/' + name + "-whole.png"));
}

Driver::Driver(const Pc &pc, const Start &start) : m_window(pc.host(), start) {
    m_window.resize(windowSize);
    m_window.show();
    QVERIFY(settle());
}

QWidget *Driver::top() {
    const QList<Dialog *> dialogs = shown<Dialog>(&m_window);
    return dialogs.isEmpty() ? static_cast<QWidget *>(&m_window) : dialogs.last();
}

QAbstractButton *Driver::button(const QString &id) {
    return shown<QAbstractButton>(top(), id).value(0);
}

bool Driver::canPress(const QString &id) {
    return button(id) && button(id)->isEnabled();
}

bool Driver::click(QAbstractButton *target) {
    if (!target || !target->isEnabled())
        return false;
    // A tick or a radio button may be wider than the part of it that takes clicks.
    QTest::mouseClick(target, Qt::LeftButton, {}, QPoint(8, target->height() / 2));
    return true;
}

bool Driver::settle() {
    const bool settled = eventually([this] { return !m_window.wizard().worker().isBusy(); });
    letLayoutsSettle();
    return settled;
}

StepState Driver::state(Step step) {
    return m_window.findChild<StepButton *>(stepId(step))->state();
}

QStringList Driver::findings(Status status) {
    QStringList ids;
    for (const FindingRow *row : shown<FindingRow>(top())) {
        if (row->finding().status == status)
            ids << row->finding().id;
    }
    return ids;
}

QList<Status> Driver::verdicts() {
    QList<Status> statuses;
    for (const GpuCard *card : shown<GpuCard>(&m_window))
        statuses << card->status();
    return statuses;
}

void Driver::inspect(const QString &name) {
    letLayoutsSettle();
    QWidget *window = top();
    screenshot(window, name);
    QCOMPARE(shown<SimulatedBanner>(window).size(), 1);
    QVERIFY2(!shown<QScrollArea>(window).first()->horizontalScrollBar()->isVisible(), qPrintable(name));
    for (const QLabel *label : shown<QLabel>(window))
        QCOMPARE(label->textFormat(), Qt::PlainText);
    for (const QWidget *control : shown<QWidget>(window)) {
        const auto *asButton = qobject_cast<const QAbstractButton *>(control);
        if ((control->focusPolicy() & Qt::TabFocus) != 0 && !control->focusProxy())
            QVERIFY2(!control->accessibleName().isEmpty() || (asButton && !asButton->text().isEmpty()),
                     control->metaObject()->className());
    }
}

} // namespace tandem
