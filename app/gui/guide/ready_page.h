#pragma once

#include "app/gui/guide/guide.h"
#include "app/gui/widgets/findings_view.h"

namespace tandem {

/// The last page: for each goal, the button that begins it.
class ReadyPage : public QWidget {
    Q_OBJECT
public:
    explicit ReadyPage(Guide &guide);

private:
    /// The button stands beside the words.
    Card *addCard(look::Icon icon, const QString &title, const QStringList &lines, QPushButton *button);
    void addModels();
    void addApp(const App &app);
    void addWaiting();
    void addTerminal(const Gpu &gpu);
    /// Has the button do this work, and shows on the card how it ended.
    void runOnClick(QPushButton *button, Card *card, const std::function<Findings(const Task &)> &work);

    Guide &m_guide;
    QVBoxLayout *m_column;
};

} // namespace tandem
