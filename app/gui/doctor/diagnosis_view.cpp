#include "app/gui/doctor/diagnosis_view.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/disclosure.h"
#include "app/gui/widgets/table_view.h"
#include "core/doctor/fixes.h"

namespace tandem {
namespace {

QWidget *makeVersions(const QList<PartVersion> &versions) {
    const Table table = tableOf(versions);
    auto *view = new TableView(table);
    for (int row = 0; row < view->rowCount(); ++row) {
        if (!versions[row].mismatch.isEmpty())
            view->item(row, view->columnCount() - 1)->setFont(look::strongFont());
    }
    view->fitContents();
    auto *card = new Card;
    card->column()->addWidget(new Label(table.title, Label::Role::Heading));
    card->column()->addWidget(view);
    auto *details = new Disclosure;
    details->column()->addWidget(card);
    return details;
}

} // namespace

DiagnosisView::DiagnosisView() : m_column(makeColumn(look::gap, this)) {}

void DiagnosisView::present(const Diagnosis &diagnosis) {
    m_offers.clear();
    for (const Finding &finding : diagnosis.findings()) {
        if (finding.status != Status::Pass && proposeFix(diagnosis, finding.id).hasWork())
            m_offers.insert(finding.id, tr("Fix…"));
        else if (const std::optional<Step> step = stepThatMends(finding))
            m_offers.insert(finding.id, tr("Go to %1").arg(stepTitle(*step)));
    }
    clearLayout(m_column);
    m_column->addWidget(makeVerdict(diagnosis.verdict));
    for (const Layer &layer : diagnosis.layers) {
        if (!layer.findings.isEmpty())
            m_column->addWidget(makeLayer(layer));
    }
    if (!diagnosis.versions.isEmpty())
        m_column->addWidget(makeVersions(diagnosis.versions));
}

QWidget *DiagnosisView::makeVerdict(const Verdict &verdict) {
    auto *card = new Card;
    card->setObjectName(QStringLiteral("verdict"));
    card->setTint(verdict.status);
    auto *words = makeColumn(look::tight);
    words->addWidget(new Label(verdict.headline, Label::Role::Heading));
    for (const QString &sentence : {verdict.cause.message(), tr("Next step: %1").arg(verdict.cause.advice())}) {
        auto *label = new Label;
        label->setSentence(sentence);
        words->addWidget(label);
    }
    auto *row = makeRow(look::gap);
    row->addWidget(new StatusIcon(verdict.status), 0, Qt::AlignTop);
    row->addLayout(words, 1);
    if (m_offers.contains(verdict.cause.id)) {
        QPushButton *button = makeButton("mendCause", m_offers.value(verdict.cause.id));
        button->setAccessibleDescription(verdict.cause.message());
        look::setPrimary(button);
        connect(button, &QPushButton::clicked, this, [this, cause = verdict.cause] { emit mendAsked(cause); });
        row->addWidget(button, 0, Qt::AlignVCenter);
    }
    card->column()->addLayout(row);
    return card;
}

QWidget *DiagnosisView::makeLayer(const Layer &layer) {
    auto *badge = new StatusBadge;
    badge->setStatus(layer.status(), statusWord(layer.status()));
    QPushButton *showAll = makeLink("showChecks");
    showAll->setCheckable(true);
    showAll->setAccessibleDescription(layer.title);
    auto *top = makeRow(look::gap);
    top->addWidget(new Label(layer.title, Label::Role::Strong), 1);
    top->addWidget(showAll);
    top->addWidget(badge);
    auto *findings = new FindingsView(FindingsView::Border::Bare);
    auto *card = new Card;
    card->setObjectName(layer.id);
    card->column()->addLayout(top);
    card->column()->addWidget(findings);
    findings->setOffers(m_offers);

    Findings troubles = layer.findings;
    troubles.removeIf([](const Finding &one) { return one.status == Status::Pass || one.status == Status::Skipped; });
    if (troubles.size() == layer.findings.size())
        showAll->hide();
    const auto fill = [findings, showAll, troubles, all = layer.findings](bool isWhole) {
        findings->setFindings(isWhole ? all : troubles);
        showAll->setText(isWhole ? tr("Show fewer") : tr("Show all checks"));
    };
    fill(false);
    connect(showAll, &QPushButton::toggled, card, fill);
    connect(findings, &FindingsView::offerTaken, this, &DiagnosisView::mendAsked);
    return card;
}

} // namespace tandem
