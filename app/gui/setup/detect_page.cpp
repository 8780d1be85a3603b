#include "app/gui/setup/detect_page.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/dialog.h"
#include "app/gui/widgets/gpu_heading.h"
#include "app/gui/widgets/paste_box.h"
#include "core/base/text.h"
#include "core/gpu/findings.h"
#include "core/gpu/listing/listing.h"

#include <QCheckBox>
#include <QRadioButton>
#include <QStyle>

namespace tandem {

GpuChoice::GpuChoice(Wizard &wizard) : m_tick(new QCheckBox) {
    m_tick->setObjectName(QStringLiteral("tick"));
    m_tick->setFont(look::strongFont());
    m_facts->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    auto *row = makeRow(look::gap);
    row->addWidget(m_tick);
    row->addWidget(m_facts, 1);
    column()->addLayout(row);
    column()->addWidget(m_verdict);
    connect(m_tick, &QCheckBox::clicked, this, [this, &wizard](bool chosen) {
        wizard.rearrange([&](SetupRequest &request) { request.settings.tick(m_gpu, chosen); });
    });
}

void GpuChoice::setPlacement(const Placement &placement) {
    m_gpu = placement.gpu;
    const QString name = fontMetrics().elidedText(m_gpu.name, Qt::ElideRight, fontMetrics().height() * 24);
    m_tick->setText(QString(name).replace(u'&', QStringLiteral("&&")));
    m_tick->setAccessibleName(tr("Set up %1").arg(m_gpu.title()));
    m_tick->setChecked(placement.chosen);
    m_tick->setEnabled(placement.tickable);
    m_facts->setSentence(gpuFacts(m_gpu));
    m_verdict->setFinding(placement.verdict);
}

DetectPage::DetectPage(Wizard &wizard)
    : StepPage(wizard), m_gpuColumn(makeColumn(look::gap)), m_prerequisites(new PrerequisiteBar(wizard)) {
    QPushButton *useReal = makeLink("useRealDetection", tr("Detect this PC’s GPUs instead"));
    auto *notice = makeRow(look::gap);
    notice->addWidget(new StatusIcon(Status::Warn));
    notice->addWidget(new Label(tr("Tandem is going by the text that you pasted.")), 1);
    notice->addWidget(useReal);
    m_pastedNotice->setTint(Status::Warn);
    m_pastedNotice->column()->addLayout(notice);

    m_split = addLayoutChoice(
        Layout::Split,
        tr("The GPU in the processor uses the ROCm that Tandem installs, and the graphics card uses AMD’s HIP SDK."));
    m_layouts->column()->addWidget(new Rule);
    m_unified = addLayoutChoice(Layout::Unified, tr("Every ticked GPU uses the ROCm that Tandem installs."));

    QPushButton *again = makeLink("detectAgain", tr("Detect a&gain"));
    QPushButton *paste = makeLink("paste", tr("&Paste a list of GPUs…"));
    auto *links = makeRow(look::gap);
    links->addWidget(again);
    links->addWidget(paste);
    links->addStretch(1);

    auto *column = makeColumn(look::gap, this);
    column->addWidget(m_pastedNotice);
    column->addLayout(m_gpuColumn);
    column->addWidget(m_problems);
    column->addLayout(links);
    column->addWidget(m_advanced);
    m_advanced->column()->addWidget(m_layouts);
    m_advanced->column()->addWidget(m_prerequisites);
    m_advanced->column()->addWidget(m_notes);

    const auto detect = [&wizard] { wizard.choose([](SetupRequest &request) { request.listing.reset(); }); };
    connect(again, &QPushButton::clicked, this, detect);
    connect(useReal, &QPushButton::clicked, this, detect);
    connect(paste, &QPushButton::clicked, this, &DetectPage::askForListing);
}

DetectPage::LayoutChoice DetectPage::addLayoutChoice(Layout layout, const QString &meaning) {
    const LayoutChoice choice{new QRadioButton, new Label({}, Label::Role::Quiet)};
    choice.button->setObjectName(layoutId(layout));
    choice.button->setFont(look::strongFont());
    choice.button->setAccessibleDescription(meaning);
    const int indent = style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) +
                       style()->pixelMetric(QStyle::PM_RadioButtonLabelSpacing);
    auto *words = makeColumn(look::tight / 2);
    words->setContentsMargins(indent, 0, 0, 0);
    words->addWidget(new Label(meaning));
    words->addWidget(choice.reason);
    auto *column = makeColumn(look::tight / 2);
    column->addWidget(choice.button);
    column->addLayout(words);
    m_layouts->column()->addLayout(column);
    connect(choice.button, &QRadioButton::clicked, this, [this, layout] {
        wizard().rearrange([layout](SetupRequest &request) { request.settings.layout = layout; });
    });
    return choice;
}

StepPage::Wording DetectPage::wording() const {
    return {tr("Tick the GPUs that Tandem should set up."), tr("The ticked GPUs can be set up.")};
}

void DetectPage::present(const StepReport *report) {
    setEnabled(!wizard().worker().isChanging());
    m_pastedNotice->setVisible(wizard().request().listing.has_value());
    // A survey that was cut short may have missed a GPU.
    const bool isWhole = report && report->arrangement && report->outcome() != Outcome::Cancelled;
    const Arrangement *arrangement = isWhole ? &*report->arrangement : nullptr;
    presentGpus(arrangement ? arrangement->placements : QList<Placement>());
    m_layouts->setVisible(arrangement && !arrangement->placements.isEmpty());

    Findings others = report ? report->findings : Findings();
    if (arrangement) {
        presentLayouts(*arrangement);
        // These are shown beside the choices that they are about.
        others.removeAll(arrangement->recommendation);
        for (const Placement &placement : arrangement->placements)
            others.removeAll(placement.verdict);
    }
    m_prerequisites->setFindings(arrangement && arrangement->splitBlocked ? Findings{*arrangement->splitBlocked}
                                                                          : Findings());
    Findings problems;
    Findings notes;
    for (const Finding &finding : std::as_const(others))
        (finding.status == Status::Pass ? notes : problems) << finding;
    // The layout is then what has to change.
    if (arrangement && arrangement->splitBlocked && arrangement->layout == Layout::Split)
        m_advanced->open();
    m_problems->setFindings(problems);
    m_notes->setFindings(notes);
}

void DetectPage::presentGpus(const QList<Placement> &placements) {
    while (m_gpus.size() < placements.size()) {
        m_gpus << new GpuChoice(wizard());
        m_gpuColumn->addWidget(m_gpus.last());
    }
    for (qsizetype i = 0; i < m_gpus.size(); ++i) {
        if (i < placements.size())
            m_gpus[i]->setPlacement(placements[i]);
        m_gpus[i]->setVisible(i < placements.size());
    }
}

void DetectPage::presentLayouts(const Arrangement &arrangement) {
    const bool recommendsSplit = arrangement.recommended == Layout::Split;
    m_split.button->setText(recommendsSplit && !arrangement.splitBlocked ? tr("&Split layout (recommended)")
                                                                         : tr("&Split layout"));
    m_unified.button->setText(recommendsSplit ? tr("&Unified layout") : tr("&Unified layout (recommended)"));
    m_split.button->setEnabled(!arrangement.splitBlocked);
    (arrangement.layout == Layout::Split ? m_split : m_unified).button->setChecked(true);

    const QString why = arrangement.recommendation.message();
    const QString blocked = arrangement.splitBlocked ? arrangement.splitBlocked->message() : QString();
    m_split.reason->setSentence(recommendsSplit && blocked.isEmpty() ? why : blocked);
    m_unified.reason->setSentence(recommendsSplit ? QString() : why);
    for (Label *reason : {m_split.reason, m_unified.reason})
        reason->setVisible(!reason->text().isEmpty());
}

void DetectPage::askForListing() {
    auto *dialog = new Dialog(wizard(), window(), tr("Paste a list of GPUs"),
                              tr("If Tandem misses a GPU, paste all that hipInfo, rocminfo, clinfo, amd-smi or "
                                 "vulkaninfo prints, or the start of a log of llama.cpp or Ollama."));
    auto *edit = new PasteBox(tr("The text that lists the GPUs"));
    edit->setPlainText(wizard().request().listing.value_or(QString()));
    dialog->frame()->addFilling(edit);
    dialog->addCloseButton(tr("Cancel"));
    QPushButton *use = dialog->addButton("useText", tr("&Use this text"));
    look::setPrimary(use);

    const auto enableUse = [edit, use] {
        use->setEnabled(!edit->document()->isEmpty() && edit->document()->characterCount() <= maxTextBytes);
    };
    enableUse();
    connect(edit, &QPlainTextEdit::textChanged, use, enableUse);
    connect(use, &QPushButton::clicked, this, [this, dialog, edit] {
        wizard().choose([edit](SetupRequest &request) { request.listing = edit->toPlainText(); });
        dialog->accept();
    });

    // Of a file or a very long paste, the box gets only the lines about GPUs.
    auto *problem = new FindingsView;
    dialog->frame()->footer()->addWidget(problem);
    auto *reader = new Worker;
    reader->setParent(dialog);
    const auto sift = [=](const std::function<TextSource()> &source) {
        reader->run(
            Worker::Kind::Looking, edit, {}, [source](const Task &task) { return readListing(source(), task); },
            [=](const Result<QString> &lines) {
                const Finding failure = lines ? Finding::fail(kinds::listingNotRecognised) : lines.error();
                problem->setFindings(lines && !lines->isEmpty() ? Findings() : Findings{failure});
                if (lines && !lines->isEmpty())
                    edit->setPlainText(*lines);
            });
    };
    connect(edit, &PasteBox::fileGiven, dialog,
            [sift](const QString &file) { sift([file] { return TextSource{file}; }); });
    connect(edit, &PasteBox::largeTextGiven, dialog, [sift](const QString &text) {
        sift([name = tr("The pasted text"), text] { return TextSource{name, text.toUtf8()}; });
    });
    dialog->setExtent(44, 31);
    dialog->open();
    edit->setFocus();
}

} // namespace tandem
