#include "app/gui/doctor/explain_view.h"
#include "app/gui/doctor/cure_dialog.h"

#include "app/gui/look/look.h"
#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/paste_box.h"
#include "core/doctor/findings.h"

#include <QFileDialog>
#include <QFormLayout>

namespace tandem {
namespace {

constexpr std::chrono::milliseconds pauseInTyping(250);

} // namespace

ExplainView::ExplainView(Wizard &wizard, QWidget *parent)
    : QWidget(parent), m_wizard(wizard), m_box(new PasteBox(tr("The log or error to explain"))) {
    m_box->setPlaceholderText(
        tr("Paste a log or an error from pip, PyTorch, clang, llama.cpp or Ollama, or drop a file here."));
    m_box->setFixedHeight(fontMetrics().height() * 10);
    QPushButton *open = makeButton("openLog", tr("&Open a log…"));
    QPushButton *clearAll = makeLink("clearLog", tr("Clear"));
    auto *row = makeRow(look::gap);
    row->addWidget(open);
    row->addWidget(clearAll);
    row->addWidget(m_state, 1);
    auto *column = makeColumn(look::gap, this);
    column->addWidget(m_box);
    column->addLayout(row);
    column->addWidget(m_findings);
    column->addWidget(m_failure);
    column->addStretch(1);
    m_failure->hide();
    m_findings->setOffers({{kinds::logIsFromApp.findingId(), tr("Find a cure…")}});
    connect(m_findings, &FindingsView::offerTaken, this, [this] {
        if (m_app && !m_wizard.worker().isChanging())
            (new CureDialog(m_wizard, window(), *m_app))->open();
    });

    m_typingTimer.setSingleShot(true);
    m_typingTimer.setInterval(pauseInTyping);
    connect(m_box, &PasteBox::textChanged, &m_typingTimer, qOverload<>(&QTimer::start));
    connect(&m_typingTimer, &QTimer::timeout, this, [this] {
        if (!m_box->document()->isEmpty()) {
            m_subject.clear();
            explainText(m_box->toPlainText());
        } else if (m_subject.isEmpty()) { // Dropping a file empties the box too.
            clear();
        }
    });
    connect(m_box, &PasteBox::fileGiven, this, &ExplainView::explainFile);
    connect(m_box, &PasteBox::largeTextGiven, this, [this](const QString &text) {
        showInstead(tr("The pasted text is too long to show here. All of it was read."));
        explainText(text);
    });
    connect(open, &QPushButton::clicked, this, &ExplainView::chooseFile);
    connect(clearAll, &QPushButton::clicked, this, &ExplainView::clear);
}

void ExplainView::explainFile(const QString &nativePath) {
    showInstead(tr("File: %1").arg(nativePath));
    start([nativePath] { return TextSource{nativePath}; });
}

void ExplainView::explainText(const QString &text) {
    start([name = tr("The pasted text"), text] { return TextSource{name, text.toUtf8()}; });
}

void ExplainView::start(const std::function<TextSource()> &source) {
    present({});
    m_state->setSentence(tr("Reading…"));
    m_worker.run(
        Worker::Kind::Looking, this, {},
        [&host = m_wizard.host(), source](const Task &task) {
            const Result<LogExamination> examined = examineLog(host, source(), task);
            return examined ? *examined : LogExamination{{{examined.error()}}};
        },
        [this](const LogExamination &examined) { present(examined); });
}

void ExplainView::showInstead(const QString &subject) {
    m_box->clear();
    m_typingTimer.stop();
    m_subject = subject;
}

void ExplainView::showFailure(const Table &table) {
    clearLayout(m_failure->column());
    m_failure->setVisible(!table.rows.isEmpty());
    auto *rows = new QWidget;
    auto *form = new QFormLayout(rows);
    form->setContentsMargins({});
    form->setHorizontalSpacing(look::margin);
    form->setVerticalSpacing(look::gap - look::tight);
    for (const QStringList &row : table.rows) {
        auto *name = new Label(row.first(), Label::Role::Quiet);
        name->setWordWrap(false);
        auto *value = new Label;
        value->setObjectName(QStringLiteral("quoted"));
        value->setSentence(row.last());
        for (Label *label : {name, value})
            label->setAlignment(Qt::AlignTop);
        form->addRow(name, value);
    }
    m_failure->column()->addWidget(new Label(table.title, Label::Role::Heading));
    m_failure->column()->addWidget(rows);
}

void ExplainView::present(const LogExamination &examined) {
    m_app = examined.app;
    m_state->setSentence(m_subject);
    m_findings->setFindings(examined.explanation.findings);
    showFailure(tableOf(examined.explanation.failure));
    // The proving lines are the point here, so they start open.
    for (QPushButton *details : m_findings->findChildren<QPushButton *>(QStringLiteral("details")))
        details->setChecked(true);
}

void ExplainView::chooseFile() {
    auto *chooser = new QFileDialog(this, tr("Open a log"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this,
            [this](const QString &file) { explainFile(QDir::toNativeSeparators(file)); });
    chooser->open();
}

void ExplainView::clear() {
    m_worker.abandon();
    showInstead({});
    present({});
}

} // namespace tandem
