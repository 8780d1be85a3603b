#include "app/gui/models/get_dialog.h"

#include "app/gui/look/look.h"
#include "core/models/downloads.h"

#include <QLineEdit>
#include <QRadioButton>

namespace tandem {

GetModelDialog::GetModelDialog(Wizard &wizard, QWidget *parent, Source source, const QList<Gpu> &gpus)
    : Dialog(wizard, parent, tr("Get a model"),
             tr("These fit your GPUs. A larger model is wiser, and a smaller one is faster.")) {
    const bool isOllamas = source == Source::Ollama;
    auto *card = new Card;
    auto *name = new QLineEdit;
    name->setAccessibleName(isOllamas ? tr("Its name in Ollama’s library") : tr("Its name on Hugging Face"));
    for (const models::Suggestion &one : models::suggestionsFor(gpus)) {
        auto *choice = new QRadioButton(one.title + " (" + formatBytes(one.bytes) + u')');
        connect(choice, &QRadioButton::toggled, name, [name, text = isOllamas ? one.ollamaName : one.name](bool isOn) {
            if (isOn)
                name->setText(text);
        });
        card->column()->addWidget(choice);
        choice->setChecked(name->text().isEmpty());
    }
    auto *other = new QRadioButton(tr("Another, whose name I type below"));
    card->column()->addWidget(other);
    connect(name, &QLineEdit::textEdited, other, [other] { other->setChecked(true); });
    connect(other, &QRadioButton::clicked, name, &QLineEdit::clear);
    frame()->content()->addWidget(card);
    frame()->content()->addWidget(new Label(name->accessibleName(), Label::Role::Quiet));
    frame()->content()->addWidget(name);
    addCloseButton(tr("&Cancel"));
    QPushButton *next = addButton("chooseModel", tr("See the &download…"));
    look::setPrimary(next);
    next->setDefault(true);
    connect(name, &QLineEdit::textChanged, next,
            [next](const QString &text) { next->setEnabled(!text.trimmed().isEmpty()); });
    connect(next, &QPushButton::clicked, this, [this, name] {
        accept();
        emit chosen(name->text().trimmed());
    });
    setExtent(40, 26);
}

} // namespace tandem
