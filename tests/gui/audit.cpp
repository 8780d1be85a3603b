#include "tests/gui/audit.h"

#include "app/gui/topology/topology_views.h"
#include "app/gui/widgets/tab_order.h"
#include "core/base/language.h"
#include "tests/gui/driver.h"

#include <QAccessible>
#include <QComboBox>
#include <QProgressBar>
#include <QRegularExpression>
#include <QScrollBar>
#include <QStyleOptionComboBox>
#include <QTabBar>

#include <cmath>

namespace tandem {
namespace {

QString describe(const QWidget *widget) {
    return QStringLiteral("%1 '%2' \"%3\"")
        .arg(widget->metaObject()->className(), widget->objectName(), widget->property("text").toString().left(60));
}

bool fits(const QSize &needed, const QWidget *widget) {
    return needed.width() <= widget->width() && needed.height() <= widget->height();
}

bool isClipped(const QWidget *widget) {
    const QWidget *parent = widget->parentWidget();
    const bool scrolls = qobject_cast<const QAbstractScrollArea *>(parent->parentWidget()) != nullptr;
    if (!scrolls && !widget->size().isEmpty() && !parent->rect().contains(widget->geometry()))
        return true;
    if (const auto *label = qobject_cast<const QLabel *>(widget); label && !label->text().isEmpty()) {
        const QSize wrapped(label->minimumSizeHint().width(), label->heightForWidth(label->width()));
        return !fits(label->wordWrap() ? wrapped : label->sizeHint(), label);
    }
    if (const auto *chooser = qobject_cast<const QComboBox *>(widget)) {
        QStyleOptionComboBox option;
        option.initFrom(chooser);
        const QRect field =
            chooser->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, chooser);
        return chooser->fontMetrics().horizontalAdvance(chooser->currentText()) > field.width();
    }
    if (const auto *block = qobject_cast<const TextBlock *>(widget))
        return block->document()->size().height() > block->height();
    const bool holdsWords = qobject_cast<const QAbstractButton *>(widget) || qobject_cast<const QTabBar *>(widget);
    return holdsWords && !fits(widget->sizeHint(), widget);
}

/// Words that leave the picture, or lie on other words.
QStringList illegibleIn(const DrawingView &view) {
    QFont font = view.font();
    font.setPixelSize(static_cast<int>(Drawing::textSize));
    QStringList faults;
    QList<QRectF> taken;
    for (const Drawing::Words &words : view.drawing().words) {
        font.setBold(words.tone == Drawing::Words::Tone::Strong);
        const qreal width = QFontMetricsF(font).horizontalAdvance(words.text);
        const QRectF box(words.baseline - QPointF(width * static_cast<int>(words.align) / 2, 10), QSizeF(width, 13));
        if (!QRectF(0, 0, Drawing::width, view.drawing().height).contains(box) ||
            std::ranges::any_of(taken, [&](const QRectF &other) { return other.intersects(box); }))
            faults << "illegible: " + words.text;
        taken += box;
    }
    return faults;
}

bool takesTab(const QWidget *widget) {
    return (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy();
}

bool lacksName(QWidget *widget) {
    // A screen reader would be given a chooser's present value instead.
    if (qobject_cast<QComboBox *>(widget))
        return widget->accessibleName().isEmpty();
    const bool isControl =
        takesTab(widget) || qobject_cast<QAbstractButton *>(widget) || qobject_cast<QProgressBar *>(widget);
    return isControl && QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty();
}

/// A run of English words, and no character of the language in use. What another program said stays as it is.
bool isUntranslated(const QWidget *widget) {
    static const QRegularExpression english(R"(\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b)");
    static const QRegularExpression translated(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}])");
    const auto isEnglish = [](const QString &text) { return text.contains(english) && !text.contains(translated); };
    return currentLanguage() != u"en" && widget->objectName() != u"quoted" &&
           (isEnglish(widget->property("text").toString()) || isEnglish(widget->accessibleName()));
}

double luminanceOf(const QColor &color) {
    const auto linear = [](double part) {
        return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

QStringList faultsOf(const QWidget &window) {
    QStringList faults;
    constexpr QSize fullHdAtDoubleScale(960, 460);
    if (window.minimumSize().boundedTo(fullHdAtDoubleScale) != window.minimumSize())
        faults << QStringLiteral("too large: %1 by %2").arg(window.minimumWidth()).arg(window.minimumHeight());
    const QList<QWidget *> stops = tabStopsOf(window);
    QList<QKeySequence> shortcuts;
    for (QWidget *widget : shown<QWidget>(&window)) {
        if (widget->window() != &window)
            continue;
        const auto note = [&](bool isFault, const char *what) {
            if (isFault)
                faults << what + describe(widget);
        };
        note(isClipped(widget), "clipped: ");
        note(lacksName(widget), "no name: ");
        note(isUntranslated(widget), "untranslated: ");
        note(takesTab(widget) && widget->isEnabled() && !stops.contains(widget), "out of the keyboard's reach: ");
        if (const auto *label = qobject_cast<QLabel *>(widget))
            note(label->textFormat() != Qt::PlainText, "reads markup: ");
        if (const auto *area = qobject_cast<QScrollArea *>(widget))
            note(area->horizontalScrollBar()->isVisible(), "too wide: ");
        if (const auto *view = qobject_cast<DrawingView *>(widget))
            faults += illegibleIn(*view);
        if (const auto *button = qobject_cast<QAbstractButton *>(widget); button && !button->shortcut().isEmpty()) {
            note(shortcuts.contains(button->shortcut()), "shares its shortcut: ");
            shortcuts << button->shortcut();
        }
    }
    return faults;
}

double contrastOf(const QColor &one, const QColor &other) {
    const auto [darker, lighter] = std::minmax({luminanceOf(one), luminanceOf(other)});
    return (lighter + 0.05) / (darker + 0.05);
}

} // namespace tandem
