#pragma once

#include "app/gui/widgets/dialog.h"

namespace tandem {

/// Asks for a folder or an address, and stays open with the reason for as long as that is refused.
class LineDialog : public Dialog {
    Q_OBJECT
public:
    struct Question {
        QString title;
        QString purpose;
        QString text;
        QString use; ///< Names the button.
        /// Runs on a worker thread.
        Result<QString> (*check)(const Host &, const QString &) = nullptr;
    };

    LineDialog(Wizard &wizard, QWidget *parent, const Question &question);

signals:
    /// With the text in its checked form. The dialog closes next.
    void answered(const QString &text);
};

} // namespace tandem
