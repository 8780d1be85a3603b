#include "app/gui/look/theme.h"

#include "app/gui/look/look.h"
#include "core/host/appearance.h"

#include <QAbstractNativeEventFilter>
#include <QApplication>
#include <QPointer>
#include <QWidget>

namespace tandem::look {
namespace {

struct Colors {
    QColor window;
    QColor base;
    QColor text;
    QColor accent;
    QColor onAccent;
};

QPalette paletteOf(const Colors &colors) {
    QPalette palette(colors.base, colors.window);
    for (const QPalette::ColorRole role :
         {QPalette::Text, QPalette::WindowText, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, colors.text);
        palette.setColor(QPalette::Disabled, role,
                         blend(colors.base, colors.text, role == QPalette::ButtonText ? 0.45F : 0.68F));
    }
    for (const QPalette::ColorRole role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase})
        palette.setColor(role, colors.base);
    for (const QPalette::ColorRole role : {QPalette::Window, QPalette::AlternateBase})
        palette.setColor(role, colors.window);
    for (const QPalette::ColorRole role : {QPalette::Highlight, QPalette::Link})
        palette.setColor(role, colors.accent);
    palette.setColor(QPalette::HighlightedText, colors.onAccent);
    palette.setColor(quietText, blend(colors.base, colors.text, 0.72F));
    return palette;
}

/// Keeps the palette and the title bars as the user or the system wants them.
class ThemeWatcher : public QObject, public QAbstractNativeEventFilter {
public:
    ThemeWatcher() : QObject(QCoreApplication::instance()) {
        QCoreApplication::instance()->installNativeEventFilter(this);
        QCoreApplication::instance()->installEventFilter(this);
    }

    void choose(const QString &theme) {
        m_theme = theme;
        refresh();
    }
    [[nodiscard]] const QString &theme() const { return m_theme; }

    bool nativeEventFilter(const QByteArray &eventType, void *message, qintptr * /*result*/) override {
        // Qt reads the system's colours anew on the same message.
        if (appearance::mayChangeScheme(eventType, message))
            QMetaObject::invokeMethod(this, [this] { refresh(); }, Qt::QueuedConnection);
        return false;
    }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override {
        if (event->type() == QEvent::Show && watched->isWidgetType())
            colourTitleBar(*static_cast<QWidget *>(watched));
        return false;
    }

private:
    static void colourTitleBar(const QWidget &widget) {
        if (widget.isWindow() && widget.internalWinId() != 0 && QGuiApplication::platformName() == u"windows")
            appearance::colourTitleBar(widget.internalWinId(), isDark(QApplication::palette()));
    }

    void refresh() const {
        using appearance::Scheme;
        const Scheme scheme = m_theme == u"light"  ? Scheme::Light
                              : m_theme == u"dark" ? Scheme::Dark
                                                   : appearance::systemScheme();
        if (scheme == Scheme::Own)
            useSystemPalette();
        else
            QApplication::setPalette(scheme == Scheme::Dark ? darkPalette() : lightPalette());
        for (const QWidget *window : QApplication::topLevelWidgets())
            colourTitleBar(*window);
    }

    static void useSystemPalette() {
        QApplication::setPalette(QPalette());
        QPalette palette = QApplication::palette();
        // Whoever chose a contrast theme needs exactly its colours.
        if (QGuiApplication::platformName() == u"windows") {
            for (const QPalette::ColorRole role : {quietText, QPalette::Link})
                palette.setColor(role, palette.color(QPalette::Text));
        } else {
            palette = isDark(palette) ? darkPalette() : lightPalette();
        }
        QApplication::setPalette(palette);
    }

    QString m_theme;
};

ThemeWatcher &keeper() {
    static QPointer<ThemeWatcher> one;
    if (!one)
        one = new ThemeWatcher;
    return *one;
}

} // namespace

QPalette lightPalette() {
    return paletteOf({0xf6f7fa, Qt::white, 0x14171c, brandColor, Qt::white});
}

QPalette darkPalette() {
    return paletteOf({0x1b1e23, 0x262a31, 0xeef1f5, 0x74b6ff, 0x0d1521});
}

void setTheme(const QString &theme) {
    keeper().choose(theme);
}

QString theme() {
    return keeper().theme();
}

} // namespace tandem::look
