#pragma once

#include <QString>

#include <stop_token>

/// The terminal that tandem-cli runs in. windows/console.cpp and linux/console.cpp each implement all of it.
namespace tandem::console {

enum class Stream { Output, Errors };

/// Writes UTF-8, or characters to a Windows console whatever its code page. Safe on any thread.
void write(Stream stream, const QString &text);
/// Whether a person can be asked a question.
[[nodiscard]] bool isInteractive();
/// From now on Ctrl+C does not end Tandem, but stops the returned token.
[[nodiscard]] std::stop_token watchForInterrupt();
/// The exit status by which a shell would know a program that crashed with `code`.
[[nodiscard]] int statusOfCrash(int code);
/// Keeps Windows from changing line ends in piped input, and from ending it at a byte that UTF-16 may hold.
void takeInputAsBytes();

} // namespace tandem::console
