#include "app/gui/shell/log_dialog.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/save_dialog.h"
#include "core/base/log_search.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>

namespace tandem {
namespace {

constexpr qsizetype mostLogShown = 2000;

} // namespace

LogDialog::LogDialog(Wizard &wizard, QWidget *parent)
    : Dialog(
          wizard, parent, tr("Log"),
          tr("All that Tandem and its programs said. Folders in it may show your name; the doctor’s report does not.")),
      m_words(new QLineEdit), m_view(new QPlainTextEdit), m_copy(addButton("copyLog", tr("Cop&y"))),
      m_save(addButton("saveLog", tr("&Save…"))) {
    m_words->setObjectName(QStringLiteral("logSearch"));
    m_words->setAccessibleName(tr("Search the log"));
    m_words->setPlaceholderText(tr("Search the log"));
    m_words->setTextMargins(look::tight, look::tight, look::tight, look::tight);
    m_view->setObjectName(QStringLiteral("logLines"));
    m_view->setAccessibleName(tr("Log"));
    m_view->setReadOnly(true);
    m_view->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_view->setTabChangesFocus(true);
    m_view->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_view->setFont(look::fixedFont());
    QPushButton *again = makeButton("readLog", tr("&Read again"));
    auto *row = makeRow(look::gap);
    row->addWidget(m_words, 1);
    row->addWidget(again);
    frame()->content()->addLayout(row);
    frame()->addFilling(m_view);
    frame()->footer()->addWidget(m_standing);
    look::setPrimary(addCloseButton(tr("&Close")));
    // Enter in the search box searches again, and does not close the dialog.
    again->setDefault(true);
    resize(parent->size());

    connect(m_words, &QLineEdit::textChanged, this, &LogDialog::search);
    connect(again, &QPushButton::clicked, this, [this] {
        m_log.clear();
        search();
    });
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_lines.join(u'\n'));
        m_standing->setSentence(tr("Copied %Ln line(s).", nullptr, static_cast<int>(m_lines.size())));
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        connect(openSaveDialog(this, tr("Save the log"), "tandem-log", {tr("Text (*.txt)")}),
                &QFileDialog::fileSelected, this, &LogDialog::saveTo);
    });
    m_words->setFocus();
    search();
}

void LogDialog::search() {
    m_worker.run(
        Worker::Kind::Looking, this, {},
        [folder = wizard().host().dataFolder(), read = m_log, words = m_words->text()](const Task &) {
            const QStringList log = read.isEmpty() ? searchLog(folder, {}) : read;
            return std::pair{log, linesWith(log, words)};
        },
        [this](const std::pair<QStringList, QStringList> &found) {
            m_log = found.first;
            present(found.second);
        });
}

void LogDialog::present(const QStringList &lines) {
    m_lines = lines;
    m_view->setPlainText(lines.last(std::min(lines.size(), mostLogShown)).join(u'\n'));
    m_view->verticalScrollBar()->setValue(m_view->verticalScrollBar()->maximum());
    m_copy->setEnabled(!lines.isEmpty());
    m_save->setEnabled(!lines.isEmpty());
    if (lines.size() > mostLogShown)
        m_standing->setSentence(tr("The last %L1 of %L2 lines are shown. Copying and saving take them all.")
                                    .arg(mostLogShown)
                                    .arg(lines.size()));
    else if (!lines.isEmpty())
        m_standing->setSentence(tr("%Ln line(s)", nullptr, static_cast<int>(lines.size())));
    else
        m_standing->setSentence(m_words->text().isEmpty() ? tr("The log is empty.") : tr("No line holds these words."));
}

void LogDialog::saveTo(const QString &file) {
    const QString path = QDir::toNativeSeparators(file);
    m_worker.run(
        Worker::Kind::Changing, this, {},
        [&host = wizard().host(), lines = m_lines, path](const Task &) {
            return host.writeFile(path, lines.join(u'\n').toUtf8() + '\n', false);
        },
        [this, path](const Result<> &written) {
            m_standing->setSentence(sentencesOf(findingOfSaving(written, path)));
        });
}

} // namespace tandem
