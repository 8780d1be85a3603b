#include "hipbackend/os/socket.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>

namespace tandem::hip::os {

std::optional<Socket> listenOnLoopback(int port) {
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    const int yes = 1;
    const sockaddr_in address{AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
    if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
        bind(listener, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 ||
        listen(listener, SOMAXCONN) != 0)
        return std::nullopt;
    return listener;
}

std::optional<Socket> acceptCaller(Socket listener) {
    pollfd waiting{static_cast<int>(listener), POLLIN, 0};
    const int caller = poll(&waiting, 1, 1000) > 0 ? accept(waiting.fd, nullptr, nullptr) : -1;
    return caller < 0 ? std::nullopt : std::optional<Socket>(caller);
}

std::string receive(Socket caller) {
    std::string bytes(4096, '\0');
    bytes.resize(std::max<ssize_t>(recv(static_cast<int>(caller), bytes.data(), bytes.size(), 0), 0));
    return bytes;
}

void sendAndClose(Socket caller, std::string_view bytes) {
    send(static_cast<int>(caller), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    close(static_cast<int>(caller));
}

} // namespace tandem::hip::os
