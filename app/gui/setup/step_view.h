#pragma once

#include "app/gui/setup/step_page.h"
#include "app/gui/widgets/activity_view.h"

namespace tandem {

/// The present step in its frame: its page, how it stands, and the buttons that lead on.
class StepView : public Frame {
    Q_OBJECT
public:
    explicit StepView(Wizard &wizard);

signals:
    void retryAsked();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    StepPage *page();
    void addButtons();
    [[nodiscard]] Step previousStep() const;
    /// Whether no step follows this one.
    [[nodiscard]] bool isAtEnd() const;
    void enterPage();
    void refresh();
    void refreshButtons(const QString &act);
    void refreshStanding();

    Wizard &m_wizard;
    ActivityView *m_activity;
    QMap<Step, StepPage *> m_pages;
    QPushButton *m_back = nullptr;
    QPushButton *m_topology = nullptr;
    QPushButton *m_retry = nullptr;
    QPushButton *m_act = nullptr;
    QPushButton *m_next = nullptr;
    bool m_wasChanging = false;
};

} // namespace tandem
