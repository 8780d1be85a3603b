#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// Just enough of TCP for a stand-in server on 127.0.0.1.
namespace tandem::hip::os {

using Socket = std::uintptr_t;

[[nodiscard]] std::optional<Socket> listenOnLoopback(int port);
/// Nothing if nobody has called within a second.
[[nodiscard]] std::optional<Socket> acceptCaller(Socket listener);
/// Empty once the caller has gone.
[[nodiscard]] std::string receive(Socket caller);
void sendAndClose(Socket caller, std::string_view bytes);

} // namespace tandem::hip::os
