#pragma once

#include "app/gui/shell/wizard.h"

#include <QWidget>

namespace tandem {

/// The content of one step. The main window puts the frame and the buttons around it.
class StepPage : public QWidget {
    Q_OBJECT
public:
    struct Wording {
        QString purpose;
        QString done;  ///< What it means that the step is done.
        QString act;   ///< Names the button that carries out the plan.
        QString title; ///< Empty for the words that the sidebar has for the step.
    };

    [[nodiscard]] virtual Wording wording() const = 0;
    /// Whether its programs' output is shown without a click while they run.
    [[nodiscard]] virtual bool opensOutput() const { return false; }
    /// Called on every change while this is the present step. `report` is null while the step is being prepared.
    virtual void present(const StepReport *report) = 0;

protected:
    explicit StepPage(Wizard &wizard) : m_wizard(wizard) {}
    [[nodiscard]] Wizard &wizard() const { return m_wizard; }

private:
    Wizard &m_wizard;
};

} // namespace tandem
