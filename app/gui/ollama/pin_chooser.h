#pragma once

#include "app/gui/widgets/widgets.h"

#include <QMap>

class QButtonGroup;

namespace tandem {

struct OllamaStatus;

/// The installed models against the GPUs, with a choice of GPU in each row.
class PinChooser : public Card {
    Q_OBJECT
public:
    /// `draft` holds earlier choices that are not applied yet, as changes() gives them.
    PinChooser(const OllamaStatus &status, const QMap<QString, QString> &draft);

    /// For each model whose choice differs from its pin, the GPU's address, or nothing to take the pin away.
    [[nodiscard]] QMap<QString, QString> changes() const;

signals:
    void chosen();
    void changeAsked();

private:
    void offerToApply();
    void choose(const QMap<QString, QString> &pins);

    QStringList m_addresses; ///< By a button's id. The first is empty, and leaves the choice to Ollama.
    QMap<QString, QString> m_pinned;
    QMap<QString, QButtonGroup *> m_rows;
    QPushButton *m_apply;
};

} // namespace tandem
