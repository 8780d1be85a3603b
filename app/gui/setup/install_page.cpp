#include "app/gui/setup/install_page.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/line_dialog.h"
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
    addAbove(m_folder->choosing(&Settings::root));
    addChoices();
    addPipLine();
}

FolderRow *InstallPage::makeFolderRow(Wizard &wizard) {
    return new FolderRow(wizard, tr("Install folder"),
                         tr("Where ROCm goes. A short path on a drive with plenty of room is best."));
}

void InstallPage::addChoices() {
    m_torch->setObjectName(QStringLiteral("torch"));
    m_triton->setObjectName(QStringLiteral("triton"));
    auto *choosers = makeRow(look::gap);
    m_source = addChooser(choosers, "source", tr("From"));
    m_version = addChooser(choosers, "version", tr("ROCm version"));
    // In the order of indexNames().
    m_source->addItems({tr("AMD’s releases"), tr("AMD’s nightly builds"), tr("AMD’s older, per-family releases"),
                        tr("AMD’s older, per-family nightly builds"), tr("A mirror or a folder…")});
    m_advanced->row()->insertWidget(0, m_torch);
    m_advanced->column()->addWidget(m_triton);
    m_advanced->column()->addLayout(choosers);
    m_choices->column()->addWidget(m_advanced);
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

void InstallPage::addPipLine() {
    m_pipLine->setObjectName(QStringLiteral("pipLine"));
    QPushButton *copy = makeButton("copyPipLine", tr("Cop&y the command"));
    auto *column = makeColumn(look::gap, m_byHand);
    column->addWidget(new Label(tr("To give any other venv this PyTorch yourself:")));
    column->addWidget(m_pipLine);
    column->addWidget(copy);
    m_advanced->column()->addWidget(m_byHand);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_pipLine->toPlainText()); });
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

StepPage::Wording InstallPage::wording() const {
    return {tr("ROCm is AMD’s software for computing on a GPU. Tandem puts it in a folder of its own, and tests it."),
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
    if (report)
        showVersions(*report);

    const QString line = report ? torchPipLine(*report) : QString();
    if (line != m_pipLine->toPlainText())
        m_pipLine->setPlainText(line);
    m_byHand->setVisible(!line.isEmpty());
}

} // namespace tandem
