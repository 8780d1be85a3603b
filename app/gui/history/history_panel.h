#pragma once

#include "app/gui/widgets/activity_view.h"
#include "app/gui/widgets/findings_view.h"
#include "app/gui/widgets/panel.h"
#include "core/setup/rollback.h"

namespace tandem {

/// Every journal entry, newest first, with a way to undo one or all.
class HistoryPanel : public Panel {
    Q_OBJECT
public:
    HistoryPanel(Wizard &wizard, Frame *frame);

private:
    void load();
    void present(const Result<QList<JournalEntry>> &history);
    [[nodiscard]] Card *makeCard(const JournalEntry &entry);
    void undo(const UndoRequest &request);

    FindingsView *m_fault = new FindingsView;
    QVBoxLayout *m_entries;
    ActivityView *m_activity;
    QPushButton *m_undoAll;
};

} // namespace tandem
