#pragma once

#include <stdexcept>
#include <string>

namespace tandem::hip {

/// A call that failed. A probe run ends at its first one, so it is thrown, and caught once.
class Failure : public std::runtime_error {
public:
    Failure(int code, const std::string &message) : std::runtime_error(message), m_code(code) {}

    /// The number that HIP, hiprtc or the operating system gave.
    [[nodiscard]] int code() const { return m_code; }

private:
    int m_code;
};

} // namespace tandem::hip
