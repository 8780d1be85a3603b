#include "core/host/console.h"
#include "core/host/windows/win32.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

#include <QProcess>

#include <array>

using namespace tandem;

namespace {

// A console of the test's own, with a code page that has no Chinese. Its streams are the standard ones while it lives.
class Console {
public:
    Console() {
        FreeConsole();
        AllocConsole();
        m_input = open(L"CONIN$");
        m_screen = open(L"CONOUT$");
        SetConsoleOutputCP(437);
        useStreams({m_input, m_screen, m_screen});
    }
    ~Console() {
        CloseHandle(m_input);
        CloseHandle(m_screen);
        FreeConsole();
        useStreams(m_earlier);
    }
    Q_DISABLE_COPY_MOVE(Console)

    [[nodiscard]] DWORD mode() const {
        DWORD flags = 0;
        GetConsoleMode(m_screen, &flags);
        return flags;
    }

    [[nodiscard]] QString shown() const {
        CONSOLE_SCREEN_BUFFER_INFO screen{};
        GetConsoleScreenBufferInfo(m_screen, &screen);
        std::wstring cells(static_cast<size_t>(screen.dwSize.X) * (screen.dwCursorPosition.Y + 1), L' ');
        DWORD count = 0;
        ReadConsoleOutputCharacterW(m_screen, cells.data(), static_cast<DWORD>(cells.size()), {0, 0}, &count);
        return QString::fromWCharArray(cells.data(), count).simplified();
    }

    [[nodiscard]] bool comesToShow(const QString &text) const {
        return QTest::qWaitFor([&] { return shown().contains(text); }, 120'000);
    }

    void type(const QString &keys) const {
        for (const QChar key : keys) {
            INPUT_RECORD record{.EventType = KEY_EVENT};
            record.Event.KeyEvent = {.bKeyDown = TRUE, .wRepeatCount = 1};
            record.Event.KeyEvent.wVirtualKeyCode = key == u'\r' ? VK_RETURN : 0;
            record.Event.KeyEvent.uChar.UnicodeChar = key.unicode();
            DWORD count = 0;
            WriteConsoleInputW(m_input, &record, 1, &count);
        }
    }

    /// Standard output alone is a pipe.
    void start(QProcess &process, const QStringList &words) const {
        process.setCreateProcessArgumentsModifier([this](QProcess::CreateProcessArguments *arguments) {
            arguments->flags &= ~CREATE_NO_WINDOW;
            arguments->startupInfo->hStdInput = m_input;
            arguments->startupInfo->hStdError = m_screen;
        });
        process.start(builtProgram("tandem-cli"), words);
    }

private:
    using Streams = std::array<HANDLE, 3>;

    static HANDLE open(const wchar_t *name) {
        SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
        return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited,
                           OPEN_EXISTING, 0, nullptr);
    }

    static void useStreams(const Streams &streams) {
        SetStdHandle(STD_INPUT_HANDLE, streams[0]);
        SetStdHandle(STD_OUTPUT_HANDLE, streams[1]);
        SetStdHandle(STD_ERROR_HANDLE, streams[2]);
    }

    Streams m_earlier{GetStdHandle(STD_INPUT_HANDLE), GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE)};
    HANDLE m_input = nullptr;
    HANDLE m_screen = nullptr;
};

} // namespace

class CliConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void writesAndReadsUnicodeWhateverTheCodePage() {
        const Console window;
        QVERIFY(console::isInteractive());
        QVERIFY(console::terminalOf(console::Stream::Output).columns >= 40);
        console::write(console::Stream::Output, "显卡 グラフィック 그래픽 é\n");
        QCOMPARE(window.shown(), "显卡 グラフィック 그래픽 é");
        window.type("是 y\r");
        QCOMPARE(console::readAnswer().value_or("nothing"), "是 y");
    }

    void putsTheModeBack() {
        const Console window;
        const DWORD first = window.mode() & ~ENABLE_VIRTUAL_TERMINAL_PROCESSING;
        SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), first);
        {
            const auto colours = console::allowColours();
            QCOMPARE(window.mode(), first | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
            QCOMPARE(console::terminalOf(console::Stream::Errors).hasColours, !win32::isWine());
        }
        QCOMPARE(window.mode(), first);
    }

    void ctrlCCancelsAWait_data() {
        QTest::addColumn<QString>("prompt");
        QTest::newRow("install") << "[y/N]";
        QTest::newRow("explain -") << "Ctrl+Z";
    }
    void ctrlCCancelsAWait() {
        QFETCH(QString, prompt);
        const Pc pc;
        const Console window;
        const DWORD first = window.mode();
        // A child inherits deafness to Ctrl+C, but not a handler, which keeps this program alive.
        SetConsoleCtrlHandler(nullptr, FALSE);
        SetConsoleCtrlHandler([](DWORD) { return TRUE; }, TRUE);
        QProcess process;
        window.start(process, QStringList{"--json", "--lang", "en", "--sandbox", pc.folder()} +
                                  QString(QTest::currentDataTag()).split(u' '));
        QVERIFY2(window.comesToShow(prompt), qPrintable(window.shown()));
        // Again and again, since the first may come just before the read.
        for (int tries = 0; tries < 60 && process.state() != QProcess::NotRunning; ++tries) {
            GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
            process.waitForFinished(2000);
        }
        const Ran ran{process.exitCode(), process.readAllStandardOutput()};
        QCOMPARE(ran.status, 3);
        QVERIFY(ran.ids(Status::Skipped).endsWith("cancelled"));
        QVERIFY2(!window.shown().contains("===") && !window.shown().contains("[0m"), qPrintable(window.shown()));
        QCOMPARE(window.mode(), first);
    }
};

TANDEM_TEST(CliConsoleTest)
#include "cli_console_test.moc"
