#include "app/gui/widgets/findings_view.h"

#include "app/gui/doctor/doctor_link.h"
#include "app/gui/look/look.h"
#include "core/base/findings.h"
#include "core/validation/checks.h"

#include <algorithm>

namespace tandem {
namespace {

const QList<Status> mostUrgentFirst{Status::Fail, Status::Warn, Status::Skipped, Status::Pass};

} // namespace

FindingRow::FindingRow()
    : m_details(makeLink("details")), m_rerun(makeLink("rerun", tr("Run again"))),
      m_doctor(makeLink("askDoctor", tr("Find the cause"))), m_offer(makeButton("offer")),
      m_evidence(new TextBlock(tr("What Tandem saw"))) {
    // The widest word sets the width, so that the messages line up.
    int badgeWidth = 0;
    for (const Finding &sample :
         {Finding{.status = Status::Fail}, Finding{.status = Status::Warn}, Finding{.status = Status::Skipped},
          Finding{.status = Status::Pass}, Finding::skipped(kinds::checkPending)}) {
        m_badge->setStatus(sample.status, sample.word());
        badgeWidth = std::max(badgeWidth, m_badge->sizeHint().width());
    }
    m_badge->setFixedWidth(badgeWidth);
    m_message->setMinimumHeight(m_badge->sizeHint().height());
    m_details->setCheckable(true);
    connect(m_details, &QPushButton::toggled, this, &FindingRow::showEvidence);
    connect(m_rerun, &QPushButton::clicked, this, [this] { emit rerunAsked(m_finding.check); });
    connect(m_doctor, &QPushButton::clicked, this, [this] { openDoctorFrom(this); });
    connect(m_offer, &QPushButton::clicked, this, [this] { emit offerTaken(m_finding); });

    auto *words = makeColumn(look::tight);
    words->addWidget(m_message);
    words->addWidget(m_fix);
    auto *top = makeRow(look::gap);
    top->addWidget(m_badge, 0, Qt::AlignTop);
    top->addLayout(words, 1);
    top->addWidget(m_details, 0, Qt::AlignTop);
    top->addWidget(m_rerun, 0, Qt::AlignTop);
    top->addWidget(m_doctor, 0, Qt::AlignTop);
    top->addWidget(m_offer, 0, Qt::AlignTop);
    auto *below = makeRow(0);
    below->setContentsMargins(badgeWidth + look::gap, 0, 0, 0);
    below->addWidget(m_evidence);
    auto *column = makeColumn(look::tight, this);
    column->addLayout(top);
    column->addLayout(below);
    showEvidence();
    setRerun(Rerun::NotOffered);
    setOffer({});
}

void FindingRow::setFinding(const Finding &finding) {
    if (finding == m_finding)
        return;
    if (finding.id != m_finding.id || finding.gpu != m_finding.gpu || finding.check != m_finding.check)
        m_details->setChecked(false);
    if (finding.evidence != m_finding.evidence)
        m_evidence->setPlainText(finding.evidence);
    m_finding = finding;
    m_badge->setStatus(finding.status, finding.word());
    const QString title = checkTitle(finding.check);
    //: %1 is the name of a check, and %2 a sentence about it
    m_message->setSentence(title.isEmpty() ? finding.message() : tr("%1: %2").arg(title, finding.message()));
    m_rerun->setAccessibleDescription(title);
    m_fix->setSentence(finding.advice());
    m_fix->setVisible(!finding.advice().isEmpty());
    for (QPushButton *button : {m_details, m_doctor, m_offer})
        button->setAccessibleDescription(finding.message());
    showEvidence();
    offerDoctor();
}

void FindingRow::setOffer(const QString &text) {
    m_offer->setText(text);
    m_offer->setVisible(!text.isEmpty());
}

// Only now is it sure to be in its window.
void FindingRow::showEvent(QShowEvent * /*event*/) {
    offerDoctor();
}

void FindingRow::offerDoctor() {
    m_doctor->setVisible(m_finding.status == Status::Fail && canOpenDoctorFrom(this));
}

void FindingRow::setRerun(Rerun rerun) {
    m_rerun->setVisible(rerun != Rerun::NotOffered && !m_finding.check.isEmpty());
    m_rerun->setEnabled(rerun == Rerun::Offered);
}

void FindingRow::showEvidence() {
    const bool hasEvidence = !m_finding.evidence.isEmpty();
    m_details->setVisible(hasEvidence);
    m_details->setText(m_details->isChecked() ? tr("Hide details") : tr("Details"));
    m_evidence->setVisible(hasEvidence && m_details->isChecked());
}

FindingsView::FindingsView(Border border) : m_column(makeColumn(look::gap - look::tight, this)) {
    if (border == Border::Card) {
        auto *card = new Card;
        m_column->addWidget(card);
        m_column = card->column();
    }
    hide();
}

void FindingsView::setRerun(Rerun rerun) {
    m_rerun = rerun;
    for (const auto &[rule, row] : std::as_const(m_rows))
        row->setRerun(rerun);
}

void FindingsView::setFindings(Findings findings) {
    std::ranges::stable_sort(findings, {},
                             [](const Finding &finding) { return mostUrgentFirst.indexOf(finding.status); });
    while (m_rows.size() < findings.size()) {
        m_rows.emplaceBack(new Rule, new FindingRow);
        m_column->addWidget(m_rows.last().first);
        m_column->addWidget(m_rows.last().second);
        connect(m_rows.last().second, &FindingRow::rerunAsked, this, &FindingsView::rerunAsked);
        connect(m_rows.last().second, &FindingRow::offerTaken, this, &FindingsView::offerTaken);
    }
    for (qsizetype i = 0; i < m_rows.size(); ++i) {
        const auto [rule, row] = m_rows[i];
        if (i < findings.size())
            row->setFinding(findings[i]);
        row->setRerun(m_rerun);
        row->setOffer(m_offers.value(row->finding().id));
        rule->setVisible(i > 0 && i < findings.size());
        row->setVisible(i < findings.size());
    }
    setVisible(!findings.isEmpty());
}

} // namespace tandem
