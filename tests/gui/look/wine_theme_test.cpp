#include "app/gui/look/look.h"
#include "app/gui/look/theme.h"
#include "tests/gui/driver.h"
#include "tests/runner/runner.h"

#include <QApplication>
#include <QProcess>

using namespace tandem;

class WineThemeTest : public QObject {
    Q_OBJECT

    /// As Windows' Settings do: the value, and then word to every window.
    static bool setAppsLight(const QString &value) {
        const QString key = R"(HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)";
        const int status =
            QProcess::execute("reg", {"add", key, "/v", "AppsUseLightTheme", "/t", "REG_DWORD", "/d", value, "/f"});
        realHost({})->announceEnvironment();
        return status == 0;
    }

private slots:
    void followsWindowsUntilOverruled() {
        look::apply();
        QWidget window;
        window.show();
        QVERIFY(!look::isDark(window.palette()));
        QVERIFY(setAppsLight("0") && eventually([&] { return look::isDark(window.palette()); }));
        look::setTheme("light");
        QVERIFY(eventually([&] { return !look::isDark(window.palette()); }));
        look::setTheme({});
        QVERIFY(eventually([&] { return look::isDark(window.palette()); }));
        QVERIFY(setAppsLight("1") && eventually([&] { return !look::isDark(window.palette()); }));
    }
};

TANDEM_GUI_TEST(WineThemeTest)
#include "wine_theme_test.moc"
