#include "tests/gui/driver.h"

#include "app/gui/dashboard/gpu_card.h"
#include "app/gui/look/theme.h"
#include "app/gui/shell/sidebar.h"
#include "app/gui/widgets/dialog.h"
#include "core/base/language.h"
#include "tests/gui/audit.h"

#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QScrollBar>
#include <QTest>

namespace tandem {
namespace {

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
    return parts.join(u'\n').remove(QChar(0x200B)).remove(QChar(0x2060));
}

void screenshot(QWidget *window, const QString &name) {
    const QString folder = qEnvironmentVariable("TANDEM_SCREENSHOTS");
    if (folder.isEmpty())
        return;
    const QString chosen = look::theme();
    for (const QString theme : {"light", "dark"}) {
        look::setTheme(theme);
        letLayoutsSettle();
        const QDir own(folder + u'/' + currentLanguage() + u'-' + theme);
        QVERIFY(own.mkpath(".") && window->grab().save(own.filePath(name + ".png")));
        const Frame *frame = shown<Frame>(window).value(0);
        const QScrollArea *area = frame ? frame->scrollArea() : nullptr;
        if (area && area->verticalScrollBar()->isVisible())
            QVERIFY(area->widget()->grab().save(own.filePath(name + "-whole.png")));
    }
    look::setTheme(chosen);
}

Driver::Driver(const Pc &pc, const Start &start, Opening opening) : m_window(pc.host(), start) {
    m_window.resize(laptopWindow);
    m_window.show();
    if (opening != Opening::AtOnce)
        QVERIFY(settle());
    if (opening == Opening::AtWelcome)
        QVERIFY(eventually([this] { return m_window.guide().gpus().has_value(); }) && settle());
    if (opening == Opening::Settled && m_window.guide().isOpen()) {
        m_window.guide().goStepByStep();
        QVERIFY(settle());
    }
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

bool Driver::unfold() {
    const QList<QPushButton *> links = shown<QPushButton>(top(), "moreDetails") + shown<QPushButton>(top(), "advanced");
    for (QPushButton *link : links)
        link->setChecked(true);
    letLayoutsSettle();
    return !links.isEmpty();
}

bool Driver::choose(const QString &id) {
    QMenu *menu = click(button("preferences")) ? shown<QMenu>(&m_window).value(0) : nullptr;
    QAction *action = menu ? menu->findChild<QAction *>(id) : nullptr;
    if (!action)
        return false;
    menu->setActiveAction(action);
    QTest::keyClick(menu, Qt::Key_Return);
    letLayoutsSettle();
    return settle();
}

bool Driver::saveAs(const QString &file) {
    QDialog *chooser = shown<QFileDialog>(top()).value(0);
    if (!chooser)
        return false;
    chooser->findChild<QWidget *>("fileNameEdit")->setProperty("text", file);
    chooser->accept();
    return settle();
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
    for (const QString &fault : faultsOf(*window))
        QTest::qFail(qPrintable(name + ": " + fault), __FILE__, __LINE__);
}

} // namespace tandem
