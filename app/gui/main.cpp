#include "app/gui/look.h"
#include "app/gui/main_window.h"
#include "app/gui/options.h"
#include "core/base/log.h"
#include "core/host/sandbox/sandbox.h"

#include <QApplication>
#include <QLocale>
#include <QMessageBox>
#include <QOperatingSystemVersion>
#include <QTemporaryDir>

#include <cstdio>

namespace tandem {
namespace {

constexpr int badUsage = 2;

/// Says something instead of opening the wizard, and gives back `status`. It needs no display.
int say(const QString &text, int status, int argc, char **argv) {
    std::FILE *stream = status == 0 ? stdout : stderr;
    std::fputs((text + u'\n').toLocal8Bit().constData(), stream);
    std::fflush(stream);
    // A Windows program without a console would otherwise say it to nobody.
    if (QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows) {
        const QApplication application(argc, argv);
        if (QApplication::platformName() == u"windows") {
            look::apply();
            QMessageBox box(status == 0 ? QMessageBox::Information : QMessageBox::Warning, "Tandem", text);
            box.setTextFormat(Qt::PlainText);
            box.show();
            QApplication::exec();
        }
    }
    return status;
}

/// A demo's PC is made in `demoFolder`.
Result<std::unique_ptr<Host>> openHost(const Options &options, const QString &demoFolder) {
    const QString programFolder = QCoreApplication::applicationDirPath();
    if (options.demoProfile) {
        if (const Result<> created = createSandbox(demoFolder, *options.demoProfile, programFolder); !created)
            return created.error();
        return openSandbox(demoFolder, programFolder);
    }
    if (options.sandbox)
        return openSandbox(*options.sandbox, programFolder);
    return realHost(programFolder);
}

/// Gives the exit status, or the words that say why there is no window.
std::variant<int, QString> runWizard(const Options &options, int argc, char **argv) {
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("Tandem"));
    QApplication::setApplicationVersion(QStringLiteral(TANDEM_VERSION));
    if (!options.language.isEmpty())
        QLocale::setDefault(QLocale(options.language));
    look::apply();

    std::optional<QTemporaryDir> demoFolder;
    if (options.demoProfile && !demoFolder.emplace().isValid())
        return Options::tr("Tandem could not make a temporary folder: %1").arg(demoFolder->errorString());
    const Result<std::unique_ptr<Host>> host = openHost(options, demoFolder ? demoFolder->path() : QString());
    if (!host) {
        QStringList lines{host.error().message(), host.error().fix(), host.error().evidence};
        lines.removeAll(QString());
        return lines.join(u'\n');
    }

    openLog((*host)->dataFolder());
    const auto logCloser = qScopeGuard(closeLog);
    MainWindow window(**host, {options.firstStep, options.rollBack, options.diagnose});
    window.show();
    return QApplication::exec();
}

Options readOptions(int argc, char **argv) {
    // Only an application object gets the arguments in Unicode on Windows, and this kind needs no display.
    const QCoreApplication application(argc, argv);
    return Options::parse(QCoreApplication::arguments());
}

} // namespace
} // namespace tandem

int main(int argc, char **argv) {
    using namespace tandem;
    const Options options = readOptions(argc, argv);
    if (!options.error.isEmpty())
        return say(options.error + u'\n' + Options::tr("Run tandem --help to see the options."), badUsage, argc, argv);
    if (!options.answer.isEmpty())
        return say(options.answer, 0, argc, argv);
    const std::variant<int, QString> ending = runWizard(options, argc, argv);
    if (const auto *trouble = std::get_if<QString>(&ending))
        return say(*trouble, badUsage, argc, argv);
    return std::get<int>(ending);
}
