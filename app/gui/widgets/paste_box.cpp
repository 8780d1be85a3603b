#include "app/gui/widgets/paste_box.h"

#include "app/gui/look/look.h"

#include <QDir>
#include <QMimeData>
#include <QUrl>

namespace tandem {
namespace {

constexpr qsizetype mostShown = 100'000;

QString fileIn(const QMimeData *source) {
    return QDir::toNativeSeparators(source->urls().value(0).toLocalFile());
}

} // namespace

PasteBox::PasteBox(const QString &accessibleName) {
    setAccessibleName(accessibleName);
    setFont(look::fixedFont());
    setTabChangesFocus(true);
    setLineWrapMode(QPlainTextEdit::NoWrap);
}

bool PasteBox::canInsertFromMimeData(const QMimeData *source) const {
    return !fileIn(source).isEmpty() || source->hasText();
}

void PasteBox::insertFromMimeData(const QMimeData *source) {
    if (const QString file = fileIn(source); !file.isEmpty())
        emit fileGiven(file);
    else if (const QString text = source->text(); text.size() > mostShown)
        emit largeTextGiven(text);
    else
        insertPlainText(text);
}

} // namespace tandem
