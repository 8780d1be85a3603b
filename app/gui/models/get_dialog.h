#pragma once

#include "app/gui/widgets/dialog.h"

namespace tandem {

/// Asks which model to download: one of a few that fit these GPUs, or any other by its name.
class GetModelDialog : public Dialog {
    Q_OBJECT
public:
    enum class Source { HuggingFace, Ollama };
    GetModelDialog(Wizard &wizard, QWidget *parent, Source source, const QList<Gpu> &gpus);

signals:
    /// It has closed by then.
    void chosen(const QString &name);
};

} // namespace tandem
