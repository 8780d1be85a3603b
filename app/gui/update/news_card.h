#pragma once

#include "app/gui/shell/wizard.h"
#include "app/gui/widgets/findings_view.h"

namespace tandem {

/// On Home: a newer release, and what a new driver has changed. It hides itself while there is neither.
class NewsCard : public FindingsView {
    Q_OBJECT
public:
    explicit NewsCard(Wizard &wizard);
    /// Whether it is reading or asking.
    [[nodiscard]] bool isWorking() const { return !m_worker.isIdle(); }

private:
    void follow();
    void read(bool asks);

    Wizard &m_wizard;
    bool m_isCurrent = false;
    /// Its own, so that a slow index holds up nothing that the user does.
    Worker m_worker;
};

} // namespace tandem
