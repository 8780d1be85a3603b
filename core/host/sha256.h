#pragma once

#include <QByteArray>

#include <memory>

namespace tandem {

/// SHA-256 by the system's library, which uses the CPU's instructions for it. Qt's is too slow for gigabytes.
class Sha256 {
public:
    Sha256();
    void add(QByteArrayView data);
    /// In lower-case hex. Call it once.
    [[nodiscard]] QByteArray finish();

private:
    static constexpr int digestBytes = 32;
    std::shared_ptr<void> m_state;
};

} // namespace tandem
