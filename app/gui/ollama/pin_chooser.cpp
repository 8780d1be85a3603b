#include "app/gui/ollama/pin_chooser.h"

#include "app/gui/look/look.h"
#include "core/ollama/status.h"

#include <QButtonGroup>
#include <QRadioButton>

namespace tandem {

PinChooser::PinChooser(const OllamaStatus &status, const QMap<QString, QString> &draft)
    : m_addresses{QString()}, m_pinned(status.pinned), m_apply(makeButton("pin", tr("&Pin as chosen…"))) {
    Table table = modelTable(status);
    column()->addWidget(new Label(tr("Choose a GPU for each model"), Label::Role::Heading));
    for (const Gpu &gpu : status.chosen)
        m_addresses += gpu.pci;

    constexpr int firstChoice = 2;
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(look::gap * 2);
    table.header.insert(firstChoice, tr("Not pinned"));
    for (int place = 0; !table.rows.isEmpty() && place < table.header.size(); ++place)
        grid->addWidget(new Label(table.header[place], Label::Role::Quiet), 0, place, Qt::AlignBottom);
    for (QStringList &row : table.rows) {
        const int line = grid->rowCount();
        row.insert(firstChoice, tr("Any GPU"));
        grid->addWidget(new Label(row[0], Label::Role::Strong), line, 0);
        auto *need = new Label(row[1]);
        need->setWordWrap(false);
        grid->addWidget(need, line, 1);
        QButtonGroup *group = m_rows[row[0]] = new QButtonGroup(this);
        for (int id = 0; id < m_addresses.size(); ++id) {
            auto *choice = new QRadioButton(row[firstChoice + id]);
            choice->setObjectName(row[0] + u'@' + m_addresses[id]);
            //: %1 is a model, %2 a GPU, and %3 says whether the one fits the other
            choice->setAccessibleName(tr("%1, %2: %3").arg(row[0], table.header[firstChoice + id], choice->text()));
            group->addButton(choice, id);
            grid->addWidget(choice, line, firstChoice + id);
        }
        connect(group, &QButtonGroup::idToggled, this, &PinChooser::offerToApply);
    }
    column()->addLayout(grid);
    column()->addWidget(new Label(table.note, Label::Role::Quiet));

    QPushButton *suggest = makeButton("suggest", tr("Use the &suggestion"));
    auto *buttons = makeRow(look::gap);
    buttons->addStretch(1);
    buttons->addWidget(suggest);
    buttons->addWidget(m_apply);
    column()->addLayout(buttons);
    suggest->setVisible(!status.suggestion.isEmpty());
    m_apply->setVisible(!table.rows.isEmpty());
    connect(suggest, &QPushButton::clicked, this, [this, suggestion = status.suggestion] { choose(suggestion); });
    connect(m_apply, &QPushButton::clicked, this, &PinChooser::changeAsked);
    QMap<QString, QString> choices = m_pinned;
    choices.insert(draft);
    choose(choices);
}

void PinChooser::offerToApply() {
    m_apply->setEnabled(!changes().isEmpty());
    look::setPrimary(m_apply, !changes().isEmpty());
    emit chosen();
}

// A model that is pinned to a GPU that is away has no button for it, and keeps that pin until another is chosen.
void PinChooser::choose(const QMap<QString, QString> &pins) {
    for (auto row = m_rows.cbegin(); row != m_rows.cend(); ++row) {
        if (const qsizetype id = m_addresses.indexOf(pins.value(row.key())); id >= 0)
            (*row)->button(static_cast<int>(id))->setChecked(true);
    }
    offerToApply();
}

QMap<QString, QString> PinChooser::changes() const {
    QMap<QString, QString> changed;
    for (auto row = m_rows.cbegin(); row != m_rows.cend(); ++row) {
        const int id = (*row)->checkedId();
        if (id >= 0 && m_addresses[id] != m_pinned.value(row.key()))
            changed.insert(row.key(), m_addresses[id]);
    }
    return changed;
}

} // namespace tandem
