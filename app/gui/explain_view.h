#pragma once

#include <QWidget>

namespace tandem {

class Wizard;

/// A box to paste a log into, or drop one on, and the causes that the log proves.
class ExplainView : public QWidget {
    Q_OBJECT
public:
    explicit ExplainView(Wizard &wizard, QWidget *parent = nullptr);
};

} // namespace tandem
