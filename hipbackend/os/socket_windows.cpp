#include "hipbackend/os/socket.h"

#include <winsock2.h>

namespace tandem::hip::os {

std::optional<Socket> listenOnLoopback(int port) {
    WSADATA data{};
    const SOCKET listener = WSAStartup(MAKEWORD(2, 2), &data) == 0 ? socket(AF_INET, SOCK_STREAM, 0) : INVALID_SOCKET;
    sockaddr_in address{};
    address.sin_family = AF_INET;
    address.sin_port = htons(static_cast<u_short>(port));
    address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    if (listener == INVALID_SOCKET ||
        bind(listener, reinterpret_cast<const sockaddr *>(&address), sizeof address) != 0 ||
        listen(listener, SOMAXCONN) != 0)
        return std::nullopt;
    return listener;
}

std::optional<Socket> acceptCaller(Socket listener) {
    fd_set waiting{1, {listener}};
    timeval second{1, 0};
    const SOCKET caller =
        select(0, &waiting, nullptr, nullptr, &second) > 0 ? accept(listener, nullptr, nullptr) : INVALID_SOCKET;
    return caller == INVALID_SOCKET ? std::nullopt : std::optional<Socket>(caller);
}

std::string receive(Socket caller) {
    std::string bytes(4096, '\0');
    const int count = recv(caller, bytes.data(), static_cast<int>(bytes.size()), 0);
    bytes.resize(count > 0 ? count : 0);
    return bytes;
}

void sendAndClose(Socket caller, std::string_view bytes) {
    send(caller, bytes.data(), static_cast<int>(bytes.size()), 0);
    closesocket(caller);
}

} // namespace tandem::hip::os
