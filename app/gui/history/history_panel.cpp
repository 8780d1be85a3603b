#include "app/gui/history/history_panel.h"
#include "app/gui/update/update_dialogs.h"

#include "app/gui/history/undo_dialogs.h"
#include "app/gui/look/look.h"
#include "core/setup/features.h"

#include <QLocale>

#include <algorithm>
#include <ranges>

namespace tandem {
HistoryPanel::HistoryPanel(Wizard &wizard, Frame *frame)
    : Panel(wizard, frame, tr("History"), tr("Every change that Tandem has made to this PC, newest first.")),
      m_entries(makeColumn(look::gap)), m_activity(new ActivityView(wizard.worker(), frame)),
      m_undoAll(addButton("undoAll", tr("Undo &everything…"))) {
    frame->content()->addWidget(m_fault);
    frame->content()->addLayout(m_entries);
    frame->footer()->addWidget(m_activity);
    renewAfterUndo([this] { load(); });
    connect(m_undoAll, &QPushButton::clicked, this, [this] { undo({UndoRequest::Kind::Everything}); });
    load();
}

void HistoryPanel::load() {
    m_undoAll->setEnabled(false);
    clearLayout(m_entries);
    fillBy(
        tr("Reading the history…"), [&host = wizard().host()](const Task &) { return readHistory(host); },
        [this](const Result<QList<JournalEntry>> &history) { present(history); });
}

void HistoryPanel::present(const Result<QList<JournalEntry>> &history) {
    m_fault->setFindings(history ? Findings() : Findings{history.error()});
    if (!history) {
        m_activity->setStanding(Status::Fail, tr("The history could not be read."));
        return;
    }
    for (const JournalEntry &entry : *history | std::views::reverse)
        m_entries->addWidget(makeCard(entry));
    if (history->isEmpty())
        m_entries->addWidget(new Label(tr("Tandem has changed nothing on this PC.")));
    const bool anyInEffect = std::ranges::any_of(*history, &JournalEntry::canBeUndone);
    m_undoAll->setEnabled(anyInEffect);
    const bool anyRestorable = std::ranges::any_of(*history, &JournalEntry::isRestorable);
    m_activity->setStanding({}, anyInEffect || anyRestorable
                                    ? tr("You will see what an undo changes before it happens.")
                                    : tr("There is nothing to undo."));
}

Card *HistoryPanel::makeCard(const JournalEntry &entry) {
    auto *state = new StatusBadge;
    if (entry.isInterrupted())
        state->setStatus(Status::Warn, tr("Interrupted"));
    else if (entry.canBeUndone())
        state->setStatus(Status::Pass, tr("In effect"));
    else if (entry.isRestorable)
        state->setStatus(Status::Pass, tr("Done; you can go back"));
    else if (entry.state == JournalEntry::State::Applied && !entry.setAsideIn().isEmpty())
        state->setStatus(Status::Pass, tr("Done; the earlier version can no longer be restored"));
    else if (entry.state == JournalEntry::State::Undone)
        state->setStatus(Status::Skipped, tr("Undone"));
    else if (entry.state == JournalEntry::State::Applied)
        state->setStatus(Status::Pass, tr("Done; cannot be undone"));
    else
        state->setStatus(Status::Warn, tr("Stopped before the end"));

    const QString time = QLocale().toString(entry.time.toLocalTime(), QLocale::ShortFormat);
    auto *title = new Label(titleOf(entry), Label::Role::Heading);
    title->setWordWrap(false);
    auto *when = new Label(time, Label::Role::Quiet);
    when->setWordWrap(false);
    auto *words = makeColumn(0);
    words->addWidget(title);
    words->addWidget(when);
    auto *details = new Disclosure;
    QHBoxLayout *top = details->row();
    top->insertLayout(0, words, 100);
    top->insertWidget(1, state);
    top->setSpacing(look::gap + look::tight);
    if (entry.canBeUndone()) {
        QPushButton *button = makeButton("undoEntry", tr("Undo…"));
        //: %1 is a step's name, %2 a date and time
        button->setAccessibleName(tr("Undo %1 of %2").arg(titleOf(entry), time));
        connect(button, &QPushButton::clicked, this, [this, id = entry.id] { undo({UndoRequest::Kind::Entry, id}); });
        top->insertWidget(2, button);
    }
    if (entry.isRestorable) {
        QPushButton *button = makeButton("goBack", tr("Go back…"));
        button->setAccessibleName(tr("Undo %1 of %2").arg(titleOf(entry), time));
        connect(button, &QPushButton::clicked, this,
                [this, venv = entry.setAsideIn()] { openGoBackDialog(wizard(), frame()->window(), venv); });
        top->insertWidget(2, button);
    }

    auto *card = new Card;
    card->setObjectName(entry.step);
    card->column()->addWidget(details);
    for (const Change &change : entry.changes) {
        if (const auto *variable = std::get_if<VariableChange>(&change))
            details->column()->addWidget(new VariableView(*variable));
        else if (!std::holds_alternative<NewFolder>(change))
            details->column()->addWidget(new Label(describe(change)));
    }
    return card;
}

void HistoryPanel::undo(const UndoRequest &request) {
    (new UndoDialog(wizard(), frame()->window(), request))->open();
}

} // namespace tandem
