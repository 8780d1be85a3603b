// Plays Ollama's tray, its server and a runner, by its first argument. A file beside it named "stubborn" makes the
// tray ignore the request to quit. The tray notes in events.txt what it was started with and what it was asked.
#include <windows.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <span>
#include <string>

namespace {

std::filesystem::path folder() {
    wchar_t path[MAX_PATH] = {};
    GetModuleFileNameW(nullptr, path, MAX_PATH);
    return std::filesystem::path(path).parent_path();
}

void note(const std::string &event) {
    std::ofstream(folder() / "events.txt", std::ios::app) << event << '\n';
}

std::string variable(const char *name) {
    const char *value = std::getenv(name);
    return std::string(" ") + name + '=' + (value ? value : "");
}

HANDLE start(const std::filesystem::path &program, const std::wstring &argument) {
    std::wstring line = L'"' + program.wstring() + L"\" " + argument;
    STARTUPINFOW startup{};
    startup.cb = sizeof(startup);
    PROCESS_INFORMATION started{};
    CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, CREATE_NO_WINDOW, nullptr, nullptr, &startup,
                   &started);
    return started.hProcess;
}

LRESULT CALLBACK onMessage(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message != WM_CLOSE)
        return DefWindowProcW(window, message, first, second);
    note("asked to quit");
    if (!std::filesystem::exists(folder() / "stubborn"))
        PostQuitMessage(0);
    return 0;
}

void playTray(const std::string &arguments) {
    WNDCLASSW kind{};
    kind.lpfnWndProc = onMessage;
    kind.lpszClassName = L"OllamaClass";
    RegisterClassW(&kind);
    CreateWindowW(kind.lpszClassName, L"", WS_OVERLAPPEDWINDOW, 0, 0, 10, 10, nullptr, nullptr, nullptr, nullptr);
    HANDLE server = start(folder() / "ollama.exe", L"serve");
    start(folder().parent_path() / "browser.exe", L"wait");
    note("started" + arguments + variable("TRAY_TEST_STORED") + variable("TRAY_TEST_STALE"));
    for (MSG message{}; GetMessageW(&message, nullptr, 0, 0) > 0;)
        DispatchMessageW(&message);
    // As with the real one, a server that is ended leaves its runner.
    TerminateProcess(server, 0);
    note("quit");
}

} // namespace

int main(int argc, char *argv[]) {
    std::string arguments;
    for (const char *argument : std::span(argv, argc).subspan(1))
        arguments += std::string(" ") + argument;
    if (arguments != " serve" && arguments != " wait") {
        playTray(arguments);
        return 0;
    }
    if (arguments == " serve") {
        std::cerr << "serving" << variable("TRAY_TEST_STORED") << variable("OLLAMA_HOST") << '\n';
        start(folder() / "llama-server.exe", L"wait");
    }
    Sleep(INFINITE);
    return 0;
}
