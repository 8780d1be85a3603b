#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/widgets.h"

#include <QDialog>

namespace tandem {

/// The base of every dialog. Show one with open(); it deletes itself when it closes.
/// The wizard starts no work unasked meanwhile, and the dialog stays open while its own work is changing the PC.
class Dialog : public QDialog {
    Q_OBJECT
public:
    Dialog(Wizard &wizard, QWidget *parent, const QString &title, const QString &purpose);
    void done(int result) override;

    [[nodiscard]] Frame *frame() const { return m_frame; }
    /// Adds a button to the right of the others.
    QPushButton *addButton(const char *id, const QString &text);
    /// Adds the button that closes the dialog. Enter presses it, unless another one is made the default.
    QPushButton *addCloseButton(const QString &text);
    /// Sizes the dialog in lines of text, within the screen.
    void setExtent(int widthInLines, int heightInLines);

protected:
    bool focusNextPrevChild(bool next) override;
    [[nodiscard]] Wizard &wizard() const { return m_wizard; }

private:
    Wizard &m_wizard;
    Frame *m_frame = new Frame;
    bool m_holding = true;
};

} // namespace tandem
