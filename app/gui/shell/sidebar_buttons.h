#pragma once

#include "app/gui/shell/places.h"
#include "app/gui/shell/wizard.h"

#include <QAbstractButton>

namespace tandem {

/// A step's number or status, its name, a word for its state, and what it is for.
class StepButton : public QAbstractButton {
    Q_OBJECT
public:
    explicit StepButton(Step step);
    void setState(StepState state, bool current);
    [[nodiscard]] StepState state() const { return m_state; }
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    [[nodiscard]] static QString wordFor(StepState state);

    Step m_step;
    StepState m_state = StepState::Locked;
    bool m_current = false;
};

/// A place of Home. It is checked while that place is on show.
class PlaceButton : public QAbstractButton {
    Q_OBJECT
public:
    explicit PlaceButton(const Place &place);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    /// The window checks it, once it has gone there.
    void nextCheckState() override {}

private:
    look::Icon m_icon;
};

} // namespace tandem
