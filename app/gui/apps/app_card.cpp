#include "app/gui/apps/app_card.h"

#include "app/gui/look/look.h"
#include "core/apps/findings.h"
#include "core/apps/judge.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QProcess>
#include <QRadioButton>

#include <algorithm>

namespace tandem {
namespace {

// As QProcess::splitCommand() reads it.
QString typedForm(QStringList words) {
    for (QString &word : words) {
        word.replace(u'"', R"(""")");
        if (word.contains(u' '))
            word = u'"' + word + u'"';
    }
    return words.join(u' ');
}

} // namespace

AppCard::AppCard(const App &app, const Machine &machine) : m_app(app), m_judged(apps::judgeApp(app, machine)) {
    setObjectName(app.id);
    auto *path = new Label({}, Label::Role::Quiet);
    path->setSentence(app.path);
    auto *heading = makeColumn(0);
    heading->addWidget(new Label(app.name, Label::Role::Heading));
    heading->addWidget(path);
    column()->addLayout(heading);
    column()->addWidget(m_findings);
    m_findings->setFindings(m_judged);
    if (app.isGone)
        column()->addLayout(makeRareButtons());
    if (!app.hasPython())
        return;
    column()->addWidget(new Rule);
    addGpus(machine);
    addOptions();
    addButtons();
    m_firstPci = choice().gpu;
    refresh();
}

void AppCard::addGpus(const Machine &machine) {
    const Gpu *pinned = m_app.pin ? apps::pinnedGpu(*m_app.pin, machine.gpus) : nullptr;
    m_pinnedPci = pinned ? pinned->pci : QString();
    auto *choices = makeColumn(look::tight);
    for (const Gpu &gpu : machine.gpus) {
        auto *button = new QRadioButton(gpu.title().replace(u'&', "&&"));
        button->setObjectName("gpu-" + gpu.pci);
        // While the pinned one is unplugged, no other stands in for it.
        button->setChecked(&gpu == (m_app.pin ? pinned : apps::strongestGpu(machine.gpus)));
        connect(button, &QRadioButton::toggled, this, &AppCard::refresh);
        choices->addWidget(button);
        m_gpus.emplaceBack(button, gpu);
    }
    auto *name = new Label(tr("Run it on"), Label::Role::Strong);
    name->setWordWrap(false);
    auto *row = makeRow(look::margin);
    row->addWidget(name, 0, Qt::AlignTop);
    row->addLayout(choices, 1);
    column()->addLayout(row);
}

void AppCard::addOptions() {
    m_options = new QWidget;
    auto *options = makeColumn(look::tight, m_options);
    const auto addTick = [&](const char *id, const QString &text, bool isTicked) {
        auto *tick = new QCheckBox(text);
        tick->setObjectName(id);
        tick->setChecked(isTicked);
        connect(tick, &QCheckBox::toggled, this, &AppCard::refresh);
        options->addWidget(tick);
        return tick;
    };
    const AppPin pin = m_app.pin.value_or(AppPin());
    const bool hasTriton = m_app.python.packages.contains("triton-windows");
    m_onDesktop = addTick("onDesktop", tr("Put a shortcut on the desktop too"), pin.shortcuts.size() > 1);
    m_triton = addTick("withTriton", tr("With Triton, which some add-ons need"), hasTriton);
    m_triton->setEnabled(!hasTriton && !m_app.usesZluda);
    m_arguments = new QLineEdit(typedForm(pin.arguments));
    m_arguments->setObjectName(QStringLiteral("arguments"));
    m_arguments->setAccessibleName(tr("Your own arguments"));
    m_arguments->setEnabled(!m_app.hasLauncher);
    connect(m_arguments, &QLineEdit::textChanged, this, &AppCard::refresh);
    auto *name = new Label(m_arguments->accessibleName());
    name->setWordWrap(false);
    auto *row = makeRow(look::gap);
    row->addWidget(name);
    row->addWidget(m_arguments, 1);
    options->addLayout(row);

    options->addLayout(makeRareButtons());
    column()->addWidget(m_options);
    m_options->hide();
}

QLayout *AppCard::makeRareButtons() {
    auto *rare = makeRow(look::gap);
    const auto addRare = [&](bool applies, const char *id, const QString &text, void (AppCard::*signal)()) {
        if (!applies)
            return;
        QPushButton *button = makeButton(id, text);
        connect(button, &QPushButton::clicked, this, signal);
        rare->addWidget(button);
    };
    addRare(m_app.hasPython() && !m_app.usesZluda, "repairApp", tr("Repair…"), &AppCard::repairAsked);
    addRare(m_app.hasPython() && m_app.pin && !m_app.pin->remedies.isEmpty(), "removeRemedies",
            tr("Remove the remedies…"), &AppCard::unremedyAsked);
    addRare(m_app.pin.has_value(), "unpinApp", tr("Remove the shortcuts…"), &AppCard::unpinAsked);
    addRare(m_app.isAdded, "forgetApp", tr("Take off the list"), &AppCard::forgetAsked);
    rare->addStretch(1);
    return rare;
}

void AppCard::addButtons() {
    QPushButton *more = makeLink("appOptions", tr("Options"));
    more->setCheckable(true);
    QPushButton *check = makeButton("checkApp", tr("Check"));
    QPushButton *cure = makeButton("cureApp", tr("Find a cure…"));
    m_start = makeButton("startApp", tr("Start"));
    m_ready = makeButton("readyApp");
    auto *row = makeRow(look::gap);
    row->addWidget(more);
    row->addStretch(1);
    for (QPushButton *button : {check, cure, m_start, m_ready}) {
        button->setAccessibleDescription(m_app.name);
        row->addWidget(button);
    }
    column()->addLayout(row);
    cure->setVisible(apps::canBeChecked(m_app) && m_app.torchBuild == TorchBuild::Rocm);
    look::setPrimary(m_ready);
    look::setPrimary(m_start);
    connect(more, &QPushButton::toggled, m_options, &QWidget::setVisible);
    connect(check, &QPushButton::clicked, this, &AppCard::checkAsked);
    connect(cure, &QPushButton::clicked, this, &AppCard::cureAsked);
    connect(m_start, &QPushButton::clicked, this, &AppCard::startAsked);
    connect(m_ready, &QPushButton::clicked, this, &AppCard::readyingAsked);
}

apps::PinRequest AppCard::choice() const {
    const auto chosen = std::ranges::find_if(m_gpus, [](const auto &one) { return one.first->isChecked(); });
    return {m_app.path, chosen == m_gpus.end() ? QString() : chosen->second.pci, m_onDesktop->isChecked(),
            QProcess::splitCommand(m_arguments->text())};
}

bool AppCard::wantsTriton() const {
    return m_triton->isChecked();
}

void AppCard::setProof(const std::optional<Finding> &proof) {
    if (std::exchange(m_proof, proof) == proof)
        return;
    m_results.removeIf([](const Finding &finding) { return finding.is(kinds::appStarted); });
    refresh();
}

void AppCard::setResults(const Findings &results) {
    m_results = results;
    refresh();
}

// Start is offered only for what is on show, so that no choice is dropped in silence.
void AppCard::refresh() {
    Findings findings = m_judged;
    findings.removeIf([this](const Finding &said) { return std::ranges::count(m_results, said.id, &Finding::id) > 0; });
    m_findings->setFindings((m_proof ? Findings{*m_proof} : Findings()) + findings + m_results);
    if (!m_ready)
        return;
    const apps::PinRequest chosen = choice();
    const auto gpu = std::ranges::find(m_gpus, chosen.gpu, [](const auto &one) { return one.second.pci; });
    const bool hasGpu = gpu != m_gpus.end();
    const bool repairs =
        hasGpu && (apps::needsRepairFor(m_app, gpu->second) || (m_triton->isEnabled() && wantsTriton()));
    const bool isAsPinned = m_app.pin && hasGpu && chosen.gpu == m_pinnedPci && m_app.missingShortcuts.isEmpty() &&
                            chosen.arguments == m_app.pin->arguments &&
                            chosen.onDesktop == (m_app.pin->shortcuts.size() > 1);
    m_ready->setText(repairs ? tr("Repair it for this GPU…") : tr("Use this GPU…"));
    m_ready->setEnabled(hasGpu);
    m_ready->setVisible(repairs || !isAsPinned);
    m_start->setVisible(!repairs && isAsPinned);
    m_start->setEnabled(!m_proof);
}

} // namespace tandem
