#pragma once

#include "app/gui/widgets/dialog.h"

namespace tandem {

/// A view that fills a frame: a place of Home, or during set-up a dialog. The frame owns the panel and its jobs.
class Panel : public QObject {
    Q_OBJECT
public:
    /// Says that its frame is about to go.
    void retire() { m_isRetired = true; }

signals:
    /// It has sent the user elsewhere.
    void left();

protected:
    Panel(Wizard &wizard, Frame *frame, const QString &title, const QString &purpose);
    [[nodiscard]] Wizard &wizard() const { return m_wizard; }
    [[nodiscard]] Frame *frame() const { return m_frame; }
    /// Adds a button to the right of the others.
    QPushButton *addButton(const char *id, const QString &text);
    /// Has `renew` called whenever an undo has changed the PC, as Roll back in Home's sidebar may.
    void renewAfterUndo(const std::function<void()> &renew);
    /// Runs the job that fills the panel, and runs it again if a dialog's job takes its place.
    template <typename Work, typename Done>
    void fillBy(const QString &phase, const Work &work, const Done &done) {
        m_unfinished = [=, this] {
            m_wizard.worker().run(Worker::Kind::Looking, m_frame, phase, work, [this, done](const auto &result) {
                m_unfinished = {};
                done(result);
            });
        };
        m_unfinished();
    }

private:
    std::function<void()> m_unfinished;
    bool m_isRetired = false;
    Wizard &m_wizard;
    Frame *m_frame;
};

/// Gives a dialog whose frame `panel` has filled its title and its Close button, and opens it.
void openAround(Panel *panel, Dialog *dialog);

/// `lines` is its size in lines of text. Without one it is as large as `parent`.
template <typename Kind>
void openPanelDialog(Wizard &wizard, QWidget *parent, QSize lines = {}) {
    auto *dialog = new Dialog(wizard, parent, {}, {});
    if (lines.isValid())
        dialog->setExtent(lines.width(), lines.height());
    else
        dialog->resize(parent->size());
    openAround(new Kind(wizard, dialog->frame()), dialog);
}

} // namespace tandem
