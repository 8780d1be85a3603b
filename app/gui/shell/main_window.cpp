#include "app/gui/shell/main_window.h"

#include "app/gui/doctor/doctor_link.h"
#include "app/gui/guide/guide_view.h"
#include "app/gui/history/undo_dialogs.h"
#include "app/gui/look/look.h"
#include "app/gui/look/theme.h"
#include "app/gui/ollama/ollama_dialog.h"
#include "app/gui/setup/step_view.h"
#include "app/gui/shell/sidebar.h"
#include "app/gui/widgets/panel.h"
#include "app/gui/widgets/tab_order.h"
#include "core/base/language.h"
#include "core/machine/preferences.h"

#include <QCloseEvent>
#include <QScreen>

#include <algorithm>

namespace tandem {
namespace {

constexpr int mostMillisecondsForPaint = 1000;
constexpr int leastLinesWide = 40;

} // namespace

MainWindow::MainWindow(Host &host, const Start &start)
    : m_wizard(host, start.step.value_or(Step::Preflight)), m_column(makeColumn(0, this)) {
    fill();
    const QSize room = screen()->availableSize() * 0.94;
    resize((QSize(66, 43) * look::unit()).boundedTo(room));
    connect(&m_wizard, &Wizard::changed, this, &MainWindow::closeIfStopped);
    connect(&m_wizard, &Wizard::changed, this, [this] {
        if (!m_wizard.isAtHome())
            closePanel();
    });
    connect(&m_guide, &Guide::changed, this, &MainWindow::showContent);
    begin(start);
}

// They use the wizard to the last, and as children they would outlive it.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QWidget *>(QString(), Qt::FindDirectChildrenOnly));
}

void MainWindow::fill() {
    const bool isSimulated = m_wizard.host().isSimulated();
    setWindowTitle(isSimulated ? tr("Tandem (simulated PC)") : QStringLiteral("Tandem"));
    while (QLayoutItem *item = m_column->itemAt(0))
        delete item->widget();
    if (isSimulated)
        m_column->addWidget(new SimulatedBanner);
    auto *body = new QWidget;
    m_column->addWidget(body, 1);
    m_sidebar = new Sidebar(m_guide);
    m_guideView = new GuideView(m_guide);
    m_view = nullptr;
    auto *row = makeRow(0, body);
    row->addWidget(m_sidebar);
    row->addWidget(m_guideView, 1);
    m_guideView->setMinimumWidth(look::unit() * leastLinesWide);
    showContent();

    connect(m_guideView, &GuideView::recoveryAsked, this,
            [this](const Finding &interruption) { announce({interruption}); });
    connect(m_sidebar, &Sidebar::placeChosen, this, &MainWindow::goToPlace);
    connect(m_sidebar, &Sidebar::rollBackAsked, this, &MainWindow::openRollback);
    // Queued, because the sidebar does not survive it.
    connect(m_sidebar, &Sidebar::languageChosen, this, &MainWindow::chooseLanguage, Qt::QueuedConnection);
}

void MainWindow::showContent() {
    const bool showsGuide = m_guide.isOpen() || !m_hasBegun;
    if (!showsGuide && !m_view) {
        m_view = new StepView(m_wizard);
        m_view->setMinimumWidth(look::unit() * leastLinesWide);
        static_cast<QBoxLayout *>(m_sidebar->parentWidget()->layout())->addWidget(m_view, 1);
        connect(m_view, &StepView::retryAsked, this, &MainWindow::retry);
    }
    Frame *due = m_panel ? m_panel : showsGuide ? static_cast<Frame *>(m_guideView) : m_view;
    const bool isNew = !due->isVisible();
    for (Frame *frame : std::initializer_list<Frame *>{m_guideView, m_view}) {
        if (frame && frame != due)
            frame->hide();
    }
    due->show();
    if (isNew)
        due->scrollArea()->setFocus();
}

void MainWindow::goToPlace(const QString &id) {
    const QList<Place> all = places();
    const Place &place = *std::ranges::find(all, id, &Place::id);
    if (m_wizard.worker().isChanging() || (m_panel && m_panel->objectName() == id))
        return;
    if (!m_wizard.isAtHome()) {
        auto *dialog = new Dialog(m_wizard, this, {}, {});
        dialog->setExtent(54, 38);
        openAround(place.fill(*this, dialog->frame()), dialog);
        return;
    }
    // So that the wizard starts nothing between one place and the next.
    m_wizard.hold();
    closePanel();
    if (place.step) {
        m_wizard.goTo(*place.step);
        m_wizard.release();
        return;
    }
    m_panel = new Frame;
    m_panel->setObjectName(id);
    m_panel->buttons()->addStretch(1);
    static_cast<QBoxLayout *>(m_sidebar->parentWidget()->layout())->addWidget(m_panel, 1);
    connect(place.fill(*this, m_panel), &Panel::left, this, &MainWindow::closePanel);
    m_sidebar->setPanel(id);
    showContent();
}

void MainWindow::closePanel() {
    Frame *panel = std::exchange(m_panel, nullptr);
    if (!panel)
        return;
    // It must start no more work, and may be the sender of the signal that led here.
    for (Panel *filler : panel->findChildren<Panel *>())
        filler->retire();
    if (m_wizard.worker().isBusyFor(panel))
        m_wizard.worker().abandon();
    panel->hide();
    showContent();
    panel->deleteLater();
    m_sidebar->setPanel({});
    m_wizard.release();
}

void MainWindow::chooseLanguage(const QString &code) {
    if (m_wizard.worker().isChanging())
        return;
    editPreferences(m_wizard.host(), [&](Preferences &preferences) { preferences.language = code; });
    useLanguage(code);
    look::applyFont();
    // Work that is under way would report to the pages that are about to go.
    const QString place = m_panel ? m_panel->objectName() : QString();
    m_wizard.hold();
    closePanel();
    m_wizard.worker().abandon();
    fill();
    if (m_guide.isOpen())
        m_guide.reword();
    else
        m_wizard.reword();
    if (!place.isEmpty())
        goToPlace(place);
    m_wizard.release();
    auto *chooser = findChild<QWidget *>("choose-" + code);
    (chooser ? chooser : findChild<QWidget *>(QStringLiteral("preferences")))->setFocus();
}

void MainWindow::chooseTheme(const QString &theme) {
    editPreferences(m_wizard.host(), [&](Preferences &preferences) { preferences.theme = theme; });
    look::setTheme(theme);
}

void MainWindow::begin(const Start &start) {
    // No click may take the place of this job: every step needs the settings.
    setEnabled(false);
    m_wizard.worker().run(
        Worker::Kind::Looking, &m_wizard, tr("Starting…"),
        [this](const Task &) {
            // The checks start programs, which would take the processor from the first picture.
            std::ignore = m_painted.tryAcquire(1, mostMillisecondsForPaint);
            return readStartingPoint(m_wizard.host());
        },
        [this, start](const StartingPoint &stored) {
            setEnabled(true);
            Dialog *dialog = announce(stored.findings);
            if (start.rollBack && dialog)
                connect(dialog, &QDialog::rejected, this, &MainWindow::openRollback);
            else if (start.rollBack)
                openRollback();
            if (!start.step)
                m_wizard.resumeAt(stored.reached);
            m_wizard.hold();
            m_wizard.begin(stored.request, stored.isSetUp && !start.step);
            if (!start.step && !stored.isSetUp && stored.reached == Step::Preflight)
                m_guide.open();
            m_hasBegun = true;
            showContent();
            m_wizard.release();
            if (start.diagnose && dialog)
                connect(dialog, &QDialog::rejected, this, [this] { openDoctorFrom(this); });
            else if (start.diagnose)
                openDoctorFrom(this);
        });
}

Dialog *MainWindow::announce(const Findings &findings) {
    if (findings.isEmpty())
        return nullptr;
    Dialog *dialog = nullptr;
    if (std::ranges::any_of(findings, &RecoveryDialog::isFor)) {
        dialog = new RecoveryDialog(m_wizard, this, findings);
    } else {
        dialog = new Dialog(m_wizard, this, tr("Before you start"), tr("Tandem had trouble reading its own files."));
        auto *view = new FindingsView;
        dialog->frame()->content()->addWidget(view);
        view->setFindings(findings);
        look::setPrimary(dialog->addCloseButton(tr("&Close")));
        dialog->setExtent(44, 22);
    }
    dialog->open();
    return dialog;
}

void MainWindow::openRollback() {
    (new UndoDialog(m_wizard, this, {UndoRequest::Kind::Setup}))->open();
}

void MainWindow::retry() {
    const Findings findings = m_wizard.report(m_wizard.step())->findings;
    const auto interruption = std::ranges::find_if(findings, &RecoveryDialog::isFor);
    if (interruption != findings.end())
        announce({*interruption});
    m_wizard.prepare();
}

void MainWindow::paintEvent(QPaintEvent * /*event*/) {
    if (m_painted.available() == 0)
        m_painted.release();
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocus(*this, next);
}

void MainWindow::closeEvent(QCloseEvent *event) {
    Worker &worker = m_wizard.worker();
    if (!m_wizard.pinDraft().isEmpty() && !m_closing && !worker.isChanging()) {
        event->ignore();
        OllamaDialog::beforeLeaving(m_wizard, this, [this] { close(); });
        return;
    }
    if (worker.isIdle()) {
        worker.shutDown();
        return;
    }
    event->ignore();
    if (m_closing || (m_closeQuestion && m_closeQuestion->isVisible()))
        return;
    // Work that only looks loses nothing by being stopped.
    if (worker.isChanging() && isEnabled())
        askToClose();
    else
        stopAndClose();
}

void MainWindow::askToClose() {
    m_closeQuestion = new Dialog(m_wizard, this, tr("Stop and close Tandem?"), tr("Tandem is still working."));
    m_closeQuestion->frame()->content()->addWidget(
        new Label(tr("It is safe to stop. The next time you open Tandem, you can carry on or undo.")));
    QPushButton *stop = m_closeQuestion->addButton("stopAndClose", tr("&Stop and close"));
    QPushButton *stay = m_closeQuestion->addCloseButton(tr("&Keep working"));
    look::setPrimary(stay);
    connect(stop, &QPushButton::clicked, m_closeQuestion, &QDialog::accept);
    connect(m_closeQuestion, &QDialog::accepted, this, &MainWindow::stopAndClose);
    connect(&m_wizard, &Wizard::changed, m_closeQuestion, [this, question = m_closeQuestion.data()] {
        if (question->isVisible() && !m_wizard.worker().isChanging())
            question->reject();
    });
    m_closeQuestion->setExtent(36, 14);
    m_closeQuestion->open();
    stay->setFocus();
}

void MainWindow::stopAndClose() {
    m_closing = true;
    setEnabled(false);
    m_wizard.worker().shutDown();
    closeIfStopped();
}

void MainWindow::closeIfStopped() {
    if (m_closing && m_wizard.worker().isIdle())
        QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
}

} // namespace tandem
