#pragma once

#include "app/gui/shell/worker.h"
#include "app/gui/widgets/findings_view.h"
#include "core/doctor/log_examination.h"

namespace tandem {

class PasteBox;
class Wizard;

/// A box to paste a log into, or drop one on, and the causes that the log proves.
class ExplainView : public QWidget {
    Q_OBJECT
public:
    explicit ExplainView(Wizard &wizard, QWidget *parent = nullptr);

    void explainFile(const QString &nativePath);
    void explainText(const QString &text);
    [[nodiscard]] bool isBusy() const { return m_typingTimer.isActive() || !m_worker.isIdle(); }

private:
    /// `source` is called on the worker's thread.
    void start(const std::function<TextSource()> &source);
    /// Empties the box, and says in its place what is being explained.
    void showInstead(const QString &subject);
    void present(const LogExamination &examined);
    void showFailure(const Table &table);
    void chooseFile();
    void clear();

    Wizard &m_wizard;
    PasteBox *m_box;
    Label *m_state = new Label({}, Label::Role::Quiet);
    FindingsView *m_findings = new FindingsView;
    Card *m_failure = new Card;
    std::optional<App> m_app;
    QString m_subject;
    QTimer m_typingTimer;
    Worker m_worker; ///< Its own, so that reading a log neither waits for the wizard's work nor stops it.
};

} // namespace tandem
