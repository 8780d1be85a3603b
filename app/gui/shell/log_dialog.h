#pragma once

#include "app/gui/widgets/dialog.h"

class QLineEdit;
class QPlainTextEdit;

namespace tandem {

/// Tandem's log, to search, copy and save. It has a worker of its own, so it opens during any work.
class LogDialog : public Dialog {
    Q_OBJECT
public:
    LogDialog(Wizard &wizard, QWidget *parent);

private:
    void search();
    void present(const QStringList &lines);
    void saveTo(const QString &file);

    QStringList m_log;   ///< As it was last read. Typing searches this, and not the files.
    QStringList m_lines; ///< All that match. The view may hold only the last of them.
    QLineEdit *m_words;
    QPlainTextEdit *m_view;
    Label *m_standing = new Label;
    QPushButton *m_copy;
    QPushButton *m_save;
    Worker m_worker;
};

} // namespace tandem
