#pragma once

#include "core/host/native.h"

#include <QString>

#include <optional>
#include <stop_token>

/// The terminal that tandem-cli runs in. windows/console.cpp and linux/console.cpp each implement all of it.
namespace tandem::console {

enum class Stream { Output, Errors };

struct Terminal {
    int columns = 0;         ///< 0 where the stream goes to a file or a pipe.
    bool hasColours = false; ///< Whether it acts on colour codes.
};

/// Where a stream goes at this moment.
[[nodiscard]] Terminal terminalOf(Stream stream);
/// Makes a Windows console act on colour codes, until the returned object puts its mode back.
[[nodiscard]] std::unique_ptr<native::Guard> allowColours();

/// Writes UTF-8, or characters to a Windows console whatever its code page. Safe on any thread.
void write(Stream stream, const QString &text);
/// Whether a person can be asked a question.
[[nodiscard]] bool isInteractive();
/// Waits for a line from that person. Null after Ctrl+C, and at the end of the input.
[[nodiscard]] std::optional<QString> readAnswer();
/// The keys with which a person ends standard input.
[[nodiscard]] QString endOfInputKeys();
/// A folder's name as a person must type it for this system's usual shell to read one word. Empty stays empty.
[[nodiscard]] QString typedWord(const QString &word);
/// From now on Ctrl+C does not end Tandem, but stops the returned token and any wait for standard input.
[[nodiscard]] std::stop_token watchForInterrupt();
/// The exit status by which a shell would know a program that crashed with `code`.
[[nodiscard]] int statusOfCrash(int code);
/// Keeps Windows from changing line ends in piped input, and from ending it at a byte that UTF-16 may hold.
void takeInputAsBytes();

} // namespace tandem::console
