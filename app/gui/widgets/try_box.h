#pragma once

#include "app/gui/shell/worker.h"
#include "app/gui/widgets/widgets.h"
#include "core/base/result.h"

class QLineEdit;

namespace tandem {

/// A line in which to ask a model something, and its answer.
class TryBox : public QWidget {
    Q_OBJECT
public:
    /// It is called on a worker thread.
    using Ask = std::function<Result<QString>(const QString &message, const Task &)>;
    TryBox(const QString &model, Ask ask);
    void send();

private:
    Ask m_ask;
    QLineEdit *m_message;
    Label *m_answer = new Label;
    Worker m_worker; ///< Its own, so that a slow answer holds nothing else up.
};

} // namespace tandem
