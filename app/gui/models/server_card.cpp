#include "app/gui/models/server_card.h"

#include "app/gui/look/look.h"
#include "app/gui/widgets/findings_view.h"
#include "app/gui/widgets/try_box.h"

#include <QCheckBox>
#include <QClipboard>
#include <QGuiApplication>

namespace tandem {

ServerCard::ServerCard(const Host &host, const models::ServerState &state) {
    column()->addWidget(new Label(tr("Your model server"), Label::Role::Heading));
    auto *findings = new FindingsView(FindingsView::Border::Bare);
    column()->addWidget(findings);
    findings->setFindings(state.findings());
    if (state.isRunning) {
        column()->addWidget(new TryBox(state.name, [&host](const QString &message, const Task &task) {
            return models::askServedModel(host, message, task);
        }));
    }
    auto *signIn = new QCheckBox(tr("Start it again when I sign in"));
    signIn->setObjectName(QStringLiteral("serveAtSignIn"));
    signIn->setChecked(state.startsAtSignIn);
    // It shows what is stored, and so changes only once the user has agreed to the plan.
    connect(signIn, &QCheckBox::clicked, this, [this, signIn](bool wanted) {
        signIn->setChecked(!wanted);
        emit serveAsked({.atSignIn = wanted});
    });
    column()->addWidget(signIn);

    auto *buttons = makeRow(look::gap);
    const auto add = [&](QPushButton *button, const std::function<void()> &act) {
        connect(button, &QPushButton::clicked, this, act);
        buttons->addWidget(button);
        return button;
    };
    add(makeLink("copyAddress", tr("Copy the address")),
        [state] { QGuiApplication::clipboard()->setText(state.address()); });
    add(makeLink("copyKey", tr("Copy the key")), [state] {
        if (const Result<QString> key = readTextFile(state.keyFile))
            QGuiApplication::clipboard()->setText(key->trimmed());
    });
    buttons->addStretch(1);
    add(makeButton("stopServer", tr("Stop serving…")), [this] { emit stopAsked(); });
    if (!state.isRunning)
        look::setPrimary(add(makeButton("restartServer", tr("Start it again…")), [this] { emit serveAsked({}); }));
    column()->addLayout(buttons);
}

} // namespace tandem
