#include "app/gui/setup/install_page.h"
#include "core/apps/find.h"

#include "app/gui/look/look.h"
#include "app/gui/setup/storage_panel.h"
#include "app/gui/widgets/line_dialog.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "core/setup/install.h"
#include "core/setup/install_source.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>

namespace tandem {
namespace {

QComboBox *addChooser(QHBoxLayout *row, const char *id, const QString &name) {
    auto *chooser = new QComboBox;
    chooser->setObjectName(id);
    chooser->setAccessibleName(name);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setMinimumContentsLength(12);
    auto *label = new Label(name, Label::Role::Strong);
    label->setWordWrap(false);
    row->addWidget(label);
    row->addWidget(chooser, 1);
    return chooser;
}

} // namespace

InstallPage::InstallPage(Wizard &wizard)
    : PlanPage(wizard), m_folder(makeFolderRow(wizard)), m_torch(new QCheckBox(tr("Install &PyTorch too"))),
      m_triton(new QCheckBox(tr("With Triton, for torch.&compile"))), m_pipLine(new TextBlock(tr("The pip command"))) {
    addAbove(m_folder);
    addChoices();
    addOtherApps();
}

FolderRow *InstallPage::makeFolderRow(Wizard &wizard) {
    return new FolderRow(wizard, &Settings::root, tr("Install folder"),
                         tr("Where ROCm goes. A short path on a drive with plenty of room is best."));
}

void InstallPage::addChoices() {
    m_torch->setObjectName(QStringLiteral("torch"));
    m_triton->setObjectName(QStringLiteral("triton"));
    auto *ticks = makeRow(look::margin);
    ticks->addWidget(m_torch);
    ticks->addWidget(m_triton);
    ticks->addStretch(1);
    auto *choosers = makeRow(look::gap);
    m_source = addChooser(choosers, "source", tr("From"));
    m_version = addChooser(choosers, "version", tr("ROCm version"));
    // In the order of indexNames().
    m_source->addItems({tr("AMD’s releases"), tr("AMD’s nightly builds"), tr("AMD’s older, per-family releases"),
                        tr("AMD’s older, per-family nightly builds"), tr("A mirror or a folder…")});
    m_choices->column()->addLayout(ticks);
    m_choices->column()->addLayout(choosers);
    addAbove(m_choices);

    connect(m_torch, &QCheckBox::clicked, this, [this](bool wanted) {
        wizard().choose([wanted](SetupRequest &request) {
            request.torch = wanted;
            request.settings.declinesTorch = !wanted;
            request.triton &= wanted;
        });
    });
    connect(m_triton, &QCheckBox::clicked, this,
            [this](bool wanted) { wizard().choose([wanted](SetupRequest &request) { request.triton = wanted; }); });
    connect(m_source, &QComboBox::activated, this, &InstallPage::chooseSource);
    connect(m_version, &QComboBox::activated, this, [this] {
        wizard().choose(
            [version = m_version->currentData().toString()](SetupRequest &request) { request.rocmVersion = version; });
    });
}

void InstallPage::addOtherApps() {
    m_pipLine->setObjectName(QStringLiteral("pipLine"));
    m_pipPurpose->setText(tr("Or run this yourself, with that app’s venv activated:"));
    QPushButton *repair = makeButton("repairOther", tr("Repair another &app…"));
    QPushButton *storage = makeButton("storage", tr("Disk &space…"));
    m_copy = makeButton("copyPipLine", tr("Cop&y the command"));
    m_showPipLine = makeLink("showPipLine", tr("Do it by hand"));
    m_showPipLine->setCheckable(true);
    auto *row = makeRow(look::gap);
    row->addWidget(repair);
    row->addWidget(m_showPipLine);
    row->addStretch(1);
    row->addWidget(storage);
    QVBoxLayout *column = m_otherApps->column();
    column->addWidget(new Label(tr("PyTorch in other apps"), Label::Role::Heading));
    column->addWidget(new Label(
        tr("Apps such as ComfyUI and SD.Next keep a PyTorch of their own. Tandem can replace it with the right one.")));
    column->addLayout(row);
    column->addWidget(m_pipPurpose);
    column->addWidget(m_pipLine);
    column->addWidget(m_copy);
    addBelow(m_otherApps);

    connect(repair, &QPushButton::clicked, this, &InstallPage::askForOtherVenv);
    connect(m_showPipLine, &QPushButton::toggled, this, [this] { present(wizard().report(Step::Install)); });
    connect(m_copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_pipLine->toPlainText()); });
    connect(storage, &QPushButton::clicked, this,
            [this] { openPanelDialog<StoragePanel>(wizard(), window(), QSize(48, 28)); });
}

void InstallPage::chooseSource(int place) {
    const auto use = [this](const QString &index) {
        wizard().choose([&index](SetupRequest &request) {
            request.index = index;
            request.rocmVersion.clear();
        });
    };
    if (place < indexNames().size()) {
        use(indexNames()[place]);
        return;
    }
    const QString &present = wizard().request().index;
    auto *dialog = new LineDialog(
        wizard(), window(),
        {tr("A mirror or a folder"), tr("The address of a package index, or a folder that holds the packages."),
         indexNames().contains(present) ? QString() : present, tr("&Use this"), checkedIndex});
    connect(dialog, &LineDialog::answered, this, use);
    connect(dialog, &QDialog::rejected, this, [this] { this->present(wizard().report(Step::Install)); });
    dialog->open();
}

void InstallPage::askForOtherVenv() {
    auto *dialog = new LineDialog(wizard(), window(),
                                  {tr("Repair another app"),
                                   tr("The folder of the app, or of its venv. Close the app first."),
                                   {},
                                   tr("&Show the plan"),
                                   apps::checkedVenv});
    connect(dialog, &LineDialog::answered, this, &InstallPage::repair);
    dialog->open();
}

void InstallPage::repair(const QString &venv) {
    SetupRequest request = wizard().request();
    request.into = venv;
    request.torch = true;
    (new ProposalDialog(wizard(), window(),
                        {tr("Repair another app"), tr("Only ROCm, PyTorch and what they need change in %1.").arg(venv),
                         tr("&Install"), stepProposer(Step::Install, request)}))
        ->open();
}

StepPage::Wording InstallPage::wording() const {
    return {tr("Install ROCm"), tr("Tandem downloads AMD’s ROCm for your GPUs into a folder of its own, and tests it."),
            tr("ROCm is installed."), tr("&Install")};
}

void InstallPage::showVersions(const StepReport &report) {
    const QString &picked = wizard().request().rocmVersion;
    const QString installed = report.machine.venv.rocmVersion();
    const Release release = releaseOf(report).value_or(Release{.version = installed});
    QStringList values = release.choices;
    if (!installed.isEmpty() && !values.contains(installed))
        values += installed;
    // An installed release is shown without asking the index, so the others are not known yet.
    if (release.choices.isEmpty())
        values += newestRocm;
    // Filling it again would close it under the user's hand.
    if (m_version->property("values") != values + QStringList{installed}) {
        m_version->setProperty("values", values + QStringList{installed});
        m_version->clear();
        for (const QString &value : std::as_const(values)) {
            m_version->addItem(value == newestRocm  ? tr("Look for the newest")
                               : value == installed ? tr("%1 (installed)").arg(value)
                                                    : value,
                               value);
        }
    }
    m_version->setCurrentIndex(m_version->findData(release.version.isEmpty() ? picked : release.version));
}

void InstallPage::present(const StepReport *report) {
    PlanPage::present(report);
    const SetupRequest &request = wizard().request();
    m_folder->setFolder(request.settings.root);
    m_torch->setChecked(request.torch);
    m_triton->setChecked(request.triton);
    m_triton->setEnabled(request.torch);
    const qsizetype source = request.index.isEmpty() ? 0 : indexNames().indexOf(request.index);
    m_source->setCurrentIndex(static_cast<int>(source < 0 ? indexNames().size() : source));
    m_choices->setEnabled(!wizard().worker().isChanging());
    m_otherApps->setEnabled(!wizard().worker().isChanging());
    if (report)
        showVersions(*report);

    const QString line = report ? torchPipLine(*report) : QString();
    if (line != m_pipLine->toPlainText())
        m_pipLine->setPlainText(line);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_pipPurpose, m_pipLine, m_copy})
        widget->setVisible(!line.isEmpty() && m_showPipLine->isChecked());
    m_showPipLine->setVisible(!line.isEmpty());
}

} // namespace tandem
