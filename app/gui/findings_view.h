#pragma once

#include "app/gui/widgets.h"

namespace tandem {

/// Whether a finding that answers a check offers to run it again.
enum class Rerun { NotOffered, Busy, Offered };

/// One finding: its status, what it means, what to do, and its evidence one click away.
class FindingRow : public QWidget {
    Q_OBJECT
public:
    FindingRow();
    void setFinding(const Finding &finding);
    [[nodiscard]] const Finding &finding() const { return m_finding; }
    void setRerun(Rerun rerun);

signals:
    void rerunAsked(const QString &check);

private:
    void showEvidence();

    Finding m_finding;
    StatusBadge *m_badge = new StatusBadge;
    Label *m_message = new Label;
    Label *m_fix = new Label({}, Label::Role::Quiet);
    QPushButton *m_details;
    QPushButton *m_rerun;
    TextBlock *m_evidence;
};

/// Findings, with failures first. Rows change in place, so a recheck neither flickers nor closes open evidence.
/// It hides itself while there are none.
class FindingsView : public QWidget {
    Q_OBJECT
public:
    /// A bare list is for use inside another card.
    enum class Border { Card, Bare };
    explicit FindingsView(Border border = Border::Card);
    void setFindings(Findings findings);
    void setRerun(Rerun rerun);

signals:
    void rerunAsked(const QString &check);

private:
    Rerun m_rerun = Rerun::NotOffered;
    QVBoxLayout *m_column;
    QList<std::pair<Rule *, FindingRow *>> m_rows;
};

} // namespace tandem
