#include "app/gui/widgets/try_box.h"

#include "app/gui/look/look.h"

#include <QLineEdit>

namespace tandem {

TryBox::TryBox(const QString &model, Ask ask)
    : m_ask(std::move(ask)), m_message(new QLineEdit(tr("Say hello in one sentence."))) {
    m_message->setAccessibleName(tr("Your message to %1").arg(model));
    QPushButton *button = makeButton("askModel", tr("Ask"));
    button->setAccessibleDescription(model);
    auto *row = makeRow(look::gap);
    row->addWidget(m_message, 1);
    row->addWidget(button);
    auto *column = makeColumn(look::gap, this);
    column->addLayout(row);
    column->addWidget(m_answer);
    m_answer->setObjectName(QStringLiteral("quoted"));
    m_answer->hide();
    connect(button, &QPushButton::clicked, this, &TryBox::send);
    connect(m_message, &QLineEdit::returnPressed, this, &TryBox::send);
}

void TryBox::send() {
    if (m_message->text().trimmed().isEmpty())
        return;
    m_answer->setSentence(tr("Waiting for the answer…"));
    m_answer->show();
    m_worker.run(
        Worker::Kind::Looking, this, {},
        [ask = m_ask, message = m_message->text()](const Task &task) { return ask(message, task); },
        [this](const Result<QString> &answer) {
            m_answer->setSentence(answer ? *answer : sentencesOf(answer.error()));
        });
}

} // namespace tandem
