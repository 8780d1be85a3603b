#pragma once

#include "core/fetch/partial_file.h"
#include "core/host/http.h"

#include <optional>

namespace tandem {

/// What is said to a server about one file, and what is made of its answers. It decides no timing.
class FileTransfer {
public:
    /// One request, for the bytes from `begin` to `end`.
    struct Piece {
        qint64 begin = 0;
        qint64 end = 0;
        qint64 next = 0; ///< Where the next byte goes.
        int generation = 0;
        bool isAccepted = false;
    };

    FileTransfer(RemoteFile file, const QString &nativePath);

    [[nodiscard]] const RemoteFile &file() const { return m_file; }
    [[nodiscard]] PartialFile &part() { return m_part; }
    /// Why this file cannot be had.
    [[nodiscard]] const std::optional<Finding> &failure() const { return m_failure; }
    /// Whether a byte that has come stays, whatever happens to the line.
    [[nodiscard]] bool keepsProgress() const { return m_mode == Mode::Ranges; }

    /// The next piece to ask for, of at most `limit` bytes, if one may be asked for now.
    [[nodiscard]] std::optional<Piece> claim(qint64 limit);
    [[nodiscard]] QList<QByteArray> headersFor(const Piece &piece) const;
    /// False ends the request.
    [[nodiscard]] bool receive(Piece &piece, const http::Response &response, QByteArrayView data);
    /// Gives back what the piece did not bring. False if that was the server's or the line's doing.
    [[nodiscard]] bool finish(const Piece &piece, const http::Response &response);
    /// Drops all that has come, and every request under way.
    void startOver();

private:
    /// Until the first answer has shown what the server does, only one request is made.
    enum class Mode { Unknown, Ranges, Whole };

    [[nodiscard]] bool accept(Piece &piece, const http::Response &response, QByteArrayView start);
    [[nodiscard]] bool acceptRange(Piece &piece, const http::Response &response);
    void noticeChange();

    RemoteFile m_file;
    PartialFile m_part;
    Mode m_mode = Mode::Unknown;
    Spans m_claimed;
    int m_generation = 0;
    int m_changes = 0;
    int m_ignoredRanges = 0; ///< In a row.
    int m_wholeStarts = 0;
    std::optional<Finding> m_failure;
};

} // namespace tandem
