#pragma once

#include <QPlainTextEdit>

namespace tandem {

/// A box for a program's output. Text too large to lay out quickly, and files, are passed on instead of shown.
class PasteBox : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit PasteBox(const QString &accessibleName);

signals:
    void fileGiven(const QString &nativePath);
    void largeTextGiven(const QString &text);

protected:
    [[nodiscard]] bool canInsertFromMimeData(const QMimeData *source) const override;
    void insertFromMimeData(const QMimeData *source) override;
};

} // namespace tandem
