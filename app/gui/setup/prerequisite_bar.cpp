#include "app/gui/setup/prerequisite_bar.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/proposal_dialog.h"
#include "core/gpu/catalogue.h"
#include "core/machine/findings.h"
#include "core/setup/prerequisite.h"

#include <QDesktopServices>
#include <QUrl>

namespace tandem {
namespace {

const QString hipSdk = QStringLiteral("hip-sdk");

} // namespace

PrerequisiteBar::PrerequisiteBar(Wizard &wizard) : m_wizard(wizard) {
    auto *row = makeRow(look::gap, this);
    const std::pair<const char *, QString> programs[] = {{"vc-runtime", tr("Install the Visual C++ runtime…")},
                                                         {"build-tools", tr("Install the C++ build tools…")},
                                                         {"ollama", tr("Install Ollama…")}};
    for (const auto &[name, text] : programs) {
        QPushButton *button = m_buttons[name] = makeButton(QByteArray("get-" + QByteArray(name)).constData(), text);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this,
                [this, id = QString(name), title = QString(text).remove(QChar(u'…'))] { offer(id, title); });
    }
    // Its silent install would bring an older display driver along, so the user runs that one.
    QPushButton *link = m_buttons[hipSdk] = makeButton("get-hip-sdk", tr("Open AMD’s HIP SDK page"));
    row->addWidget(link);
    connect(link, &QPushButton::clicked, this, [] { QDesktopServices::openUrl(QUrl(catalogue().hipSdkLink)); });
    row->addStretch(1);
    connect(&wizard, &Wizard::changed, this, [this] { setEnabled(!m_wizard.worker().isChanging()); });
    hide();
}

void PrerequisiteBar::setFindings(const Findings &findings) {
    QStringList names;
    for (const Finding &finding : findings)
        names += finding.is(kinds::splitNeedsSdk) ? hipSdk : prerequisiteFor(finding);
    names.removeAll(QString());
    for (const auto &[name, button] : m_buttons.asKeyValueRange())
        button->setVisible(names.contains(name));
    setVisible(!names.isEmpty());
}

void PrerequisiteBar::offer(const QString &name, const QString &title) {
    auto *dialog = new ProposalDialog(
        m_wizard, window(),
        {title, tr("Windows’ own package manager fetches it from its maker. Rolling Tandem back does not remove it."),
         tr("&Install"), prerequisiteProposer(name)});
    connect(dialog, &QDialog::finished, &m_wizard, &Wizard::prepare);
    dialog->setExtent(44, 24);
    dialog->open();
}

} // namespace tandem
