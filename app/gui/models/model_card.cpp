#include "app/gui/models/model_card.h"

#include "app/gui/look/look.h"
#include "app/gui/models/speed_chart.h"
#include "app/gui/widgets/table_view.h"

#include <QClipboard>
#include <QGuiApplication>

namespace tandem {

ModelCard::ModelCard(const models::Model &model, const Machine &machine, const std::optional<models::Tuning> &tuning,
                     bool isServed) {
    setObjectName(model.id);
    auto *name = new Label({}, Label::Role::Heading);
    name->setSentence(model.name);
    auto *heading = makeColumn(0);
    heading->addWidget(name);
    const QString source = models::sourceTitle(model.source);
    //: %1 says where a model is from, and %2 is a size
    heading->addWidget(
        new Label(model.trouble ? source : tr("%1. It needs about %2.").arg(source, formatBytes(model.need())),
                  Label::Role::Quiet));
    column()->addLayout(heading);
    auto *fits = makeColumn(look::tight);
    for (const models::Fit &fit : model.trouble ? QList<models::Fit>() : fitsOf(model, machine.gpus)) {
        auto *row = makeRow(look::gap);
        row->addWidget(new StatusIcon(fit.fits ? Status::Pass : Status::Skipped));
        row->addWidget(new Label(sentenceOf(fit)), 1);
        fits->addLayout(row);
    }
    column()->addLayout(fits);
    if (tuning)
        column()->addWidget(new Rule);
    auto *findings = new FindingsView(FindingsView::Border::Bare);
    column()->addWidget(findings);
    findings->setFindings(model.trouble ? Findings{*model.trouble} : tuning ? tuning->findings() : Findings());

    auto *buttons = makeRow(look::gap);
    if (tuning)
        addTuning(*tuning, machine.isSimulated, buttons);
    buttons->addStretch(1);
    const auto add = [&](bool applies, const char *id, const QString &text, void (ModelCard::*signal)(), bool leadsOn) {
        if (!applies)
            return;
        QPushButton *button = makeButton(id, text);
        button->setAccessibleDescription(model.name);
        look::setPrimary(button, leadsOn);
        connect(button, &QPushButton::clicked, this, signal);
        buttons->addWidget(button);
    };
    add(model.source == u"downloaded" || model.source == u"added", "removeModel", tr("Remove…"),
        &ModelCard::removeAsked, false);
    add(!model.trouble, "tuneModel", tuning ? tr("Tune again") : tr("Find the fastest way"), &ModelCard::tuneAsked,
        !tuning);
    add(tuning && !isServed, "serveModel", tr("Serve…"), &ModelCard::serveAsked, true);
    column()->addLayout(buttons);
}

void ModelCard::addTuning(const models::Tuning &tuning, bool isSimulated, QHBoxLayout *buttons) {
    column()->addWidget(new SpeedChart(tuning, isSimulated));
    auto *details = new QWidget;
    auto *parts = makeColumn(look::gap, details);
    parts->addWidget(new TableView(tableOf(tuning, isSimulated)));
    parts->addWidget(new TextBlock(tr("Its command line, for PowerShell"), tuning.commandLine()));
    column()->addWidget(details);
    details->hide();
    QPushButton *more = makeLink("allRuns", tr("All runs"));
    more->setCheckable(true);
    connect(more, &QPushButton::toggled, details, &QWidget::setVisible);
    QPushButton *copy = makeLink("copyCommand", tr("Copy its command line"));
    connect(copy, &QPushButton::clicked, this,
            [line = tuning.commandLine()] { QGuiApplication::clipboard()->setText(line); });
    buttons->addWidget(more);
    buttons->addWidget(copy);
}

} // namespace tandem
