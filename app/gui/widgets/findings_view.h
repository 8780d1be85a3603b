#pragma once

#include "app/gui/widgets/widgets.h"

#include <QMap>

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
    /// The text of a button beside the finding; empty for none.
    void setOffer(const QString &text);

signals:
    void rerunAsked(const QString &check);
    void offerTaken(const Finding &finding);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void showEvidence();
    void offerDoctor();

    Finding m_finding;
    StatusBadge *m_badge = new StatusBadge;
    Label *m_message = new Label;
    Label *m_fix = new Label({}, Label::Role::Quiet);
    QPushButton *m_details;
    QPushButton *m_rerun;
    QPushButton *m_doctor;
    QPushButton *m_offer;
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
    /// Gives the findings to come that have these ids a button with that text.
    void setOffers(const QMap<QString, QString> &offers) { m_offers = offers; }

signals:
    void rerunAsked(const QString &check);
    void offerTaken(const Finding &finding);

private:
    Rerun m_rerun = Rerun::NotOffered;
    QMap<QString, QString> m_offers;
    QVBoxLayout *m_column;
    QList<std::pair<Rule *, FindingRow *>> m_rows;
};

} // namespace tandem
