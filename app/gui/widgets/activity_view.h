#pragma once

#include "app/gui/shell/worker.h"
#include "app/gui/widgets/widgets.h"

class QPlainTextEdit;
class QProgressBar;

namespace tandem {

/// The work of one owner: its phase, progress and Cancel while it runs, how things stand when it does not, and its
/// output one click away.
class ActivityView : public QWidget {
    Q_OBJECT
public:
    ActivityView(Worker &worker, const QObject *owner);

    /// What to say while no work is running.
    void setStanding(std::optional<Status> status, const QString &sentence);
    /// Drops the output so far. With `open`, the output to come is shown without a click while the work runs.
    void resetOutput(bool open);

private:
    void append(const QStringList &lines);
    void refresh();

    Worker &m_worker;
    const QObject *m_owner;
    std::optional<Status> m_status;
    QString m_sentence;
    bool m_opensWhileBusy = false; ///< Until the user opens or closes the output.
    StatusIcon *m_icon = new StatusIcon;
    Label *m_words = new Label;
    QProgressBar *m_bar;
    QTimer m_barTimer; ///< Keeps a bar that has no end in motion.
    QPushButton *m_cancel;
    QPushButton *m_toggle;
    QPlainTextEdit *m_output;
};

} // namespace tandem
