#include "app/gui/widgets/activity_view.h"

#include "app/gui/look/look.h"

#include <QPlainTextEdit>
#include <QProgressBar>

namespace tandem {
namespace {

/// Laying out more at a time would hold the window up. The earlier ones are in the log.
constexpr int keptLines = 200;

} // namespace

ActivityView::ActivityView(Worker &worker, const QObject *owner)
    : m_worker(worker), m_owner(owner), m_bar(new QProgressBar), m_cancel(makeLink("cancel", tr("Cancel"))),
      m_toggle(makeLink("toggleOutput")), m_output(new QPlainTextEdit) {
    constexpr int visibleLines = 5;
    m_words->setObjectName(QStringLiteral("standing"));
    m_words->setMinimumHeight(m_cancel->sizeHint().height());
    m_bar->setAccessibleName(tr("Progress"));
    m_bar->setTextVisible(false);
    m_bar->setFixedSize(look::unit() * 11, look::tight * 2);
    m_toggle->setCheckable(true);
    m_output->setObjectName(QStringLiteral("output"));
    m_output->setAccessibleName(tr("Output"));
    m_output->setReadOnly(true);
    m_output->setUndoRedoEnabled(false);
    m_output->setTabChangesFocus(true);
    m_output->setFont(look::fixedFont());
    m_output->setMaximumBlockCount(keptLines);
    m_output->setFixedHeight(m_output->fontMetrics().lineSpacing() * visibleLines + look::gap + look::tight);

    auto *row = makeRow(look::gap);
    row->addWidget(m_icon);
    row->addWidget(m_words, 1);
    row->addWidget(m_bar);
    row->addWidget(m_cancel);
    row->addWidget(m_toggle);
    auto *column = makeColumn(look::gap - look::tight, this);
    column->addLayout(row);
    column->addWidget(m_output);

    connect(&m_barTimer, &QTimer::timeout, m_bar, qOverload<>(&QWidget::update));
    connect(m_cancel, &QPushButton::clicked, &worker, &Worker::cancel);
    connect(m_toggle, &QPushButton::clicked, this, [this] {
        m_opensWhileBusy = false;
        refresh();
    });
    connect(&worker, &Worker::stateChanged, this, &ActivityView::refresh);
    connect(&worker, &Worker::progressed, this, &ActivityView::refresh);
    connect(&worker, &Worker::printed, this, [this](const QObject *from, const QStringList &lines) {
        if (from == m_owner)
            append(lines);
    });
    refresh();
}

void ActivityView::setStanding(std::optional<Status> status, const QString &sentence) {
    m_status = status;
    m_sentence = sentence;
    refresh();
}

void ActivityView::resetOutput(bool open) {
    m_output->clear();
    m_opensWhileBusy = open;
    m_toggle->setChecked(false);
    refresh();
}

void ActivityView::append(const QStringList &lines) {
    if (lines.size() >= keptLines)
        m_output->clear();
    m_output->appendPlainText(lines.last(std::min<qsizetype>(lines.size(), keptLines)).join(u'\n'));
    refresh();
}

void ActivityView::refresh() {
    const bool busy = m_worker.isBusyFor(m_owner);
    const Progress progress = m_worker.progress();
    if (busy) {
        m_words->setSentence(m_worker.isStopping() ? tr("Stopping…") : progress.phase);
        m_bar->setRange(0, progress.thousandths < 0 ? 0 : 1000);
        m_bar->setValue(progress.thousandths);
    } else {
        m_words->setSentence(m_sentence);
    }
    m_icon->setStatus(m_status.value_or(Status::Skipped));
    m_icon->setVisible(!busy && m_status);
    m_bar->setVisible(busy);
    if (!busy || progress.thousandths >= 0)
        m_barTimer.stop();
    else if (!m_barTimer.isActive())
        m_barTimer.start(std::chrono::milliseconds(40));
    m_cancel->setVisible(busy);
    m_cancel->setEnabled(!m_worker.isStopping());

    const bool hasOutput = !m_output->document()->isEmpty();
    if (m_opensWhileBusy)
        m_toggle->setChecked(busy);
    m_toggle->setVisible(hasOutput);
    m_toggle->setText(m_toggle->isChecked() ? tr("Hide output") : tr("Show output"));
    m_output->setVisible(hasOutput && m_toggle->isChecked());
}

} // namespace tandem
