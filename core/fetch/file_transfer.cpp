#include "core/fetch/file_transfer.h"

#include "core/fetch/fetch.h"
#include "core/fetch/findings.h"

#include <QRegularExpression>

#include <limits>

namespace tandem {
namespace {

using End = http::Response::End;

// Mirrors that disagree about a file, and servers that get ranges wrong, can still send it in one piece.
constexpr int changesBeforeOnePiece = 2;
// One odd node of a mirror must not cost what has come, nor keep a download going round for ever.
constexpr int ignoredRangesBorne = 2;
constexpr int mostWholeStarts = 12;
constexpr int rangeNotSatisfiable = 416;

QString validatorOf(const http::Response &response) {
    return response.headers.value("etag", response.headers.value("last-modified"));
}

bool claimsToBePage(const http::Response &response) {
    return response.headers.value("content-type").startsWith("text/html");
}

bool startsLikePage(const http::Response &response, QByteArrayView start) {
    const bool isArchive = start.startsWith("PK") || start.startsWith("\x1f\x8b");
    return !isArchive && (claimsToBePage(response) || start.first(std::min<qsizetype>(start.size(), 64))
                                                          .toByteArray()
                                                          .replace("\xef\xbb\xbf", "")
                                                          .trimmed()
                                                          .startsWith('<'));
}

Finding loginPage(const RemoteFile &file, QByteArrayView start) {
    return Finding::fail(kinds::loginPage, {shownUrl(file.url)},
                         QString::fromUtf8(start.first(std::min<qsizetype>(start.size(), 160))).simplified());
}

} // namespace

FileTransfer::FileTransfer(RemoteFile file, const QString &nativePath)
    : m_file(std::move(file)), m_part(nativePath, m_file.sha256) {}

std::optional<FileTransfer::Piece> FileTransfer::claim(qint64 limit) {
    const auto [begin, gapEnd] = m_part.firstGap(m_claimed);
    if (m_failure || begin == gapEnd || (m_mode != Mode::Ranges && !m_claimed.isEmpty()))
        return std::nullopt;
    const qint64 end = begin + std::min(gapEnd - begin, limit);
    m_claimed.insert(begin, end);
    return Piece{begin, end, begin, m_generation};
}

QList<QByteArray> FileTransfer::headersFor(const Piece &piece) const {
    if (m_changes >= changesBeforeOnePiece)
        return {};
    return {"Range: bytes=" + QByteArray::number(piece.begin) + '-' + QByteArray::number(piece.end - 1)};
}

void FileTransfer::startOver() {
    ++m_generation;
    m_claimed.clear();
    m_mode = Mode::Unknown;
    m_part.startOver();
}

void FileTransfer::noticeChange() {
    startOver();
    if (++m_changes > changesBeforeOnePiece)
        m_failure =
            Finding::fail(kinds::downloadDamaged, {m_file.name}, "the server sends pieces that do not fit together");
}

bool FileTransfer::acceptRange(Piece &piece, const http::Response &response) {
    static const QRegularExpression form(R"(^bytes[ =](\d{1,18})-\d+/(\d{1,18})$)");
    const QRegularExpressionMatch range = form.match(response.headers.value("content-range"));
    const qint64 size = range.captured(2).toLongLong();
    const bool isResized = m_part.size() > 0 && size != m_part.size();
    if (isResized && claimsToBePage(response)) {
        m_failure = loginPage(m_file, {});
        return false;
    }
    // A hash will show a change anyway, and the nodes of one mirror often mark the same file differently.
    const bool isOther = m_part.size() > 0 && m_file.sha256.isEmpty() && validatorOf(response) != m_part.validator();
    if (size <= piece.begin || range.captured(1).toLongLong() != piece.begin || isResized || isOther) {
        noticeChange();
        return false;
    }
    if (m_part.size() == 0)
        m_part.startOver(size, validatorOf(response));
    piece.end = std::min(piece.end, size);
    m_mode = Mode::Ranges;
    m_ignoredRanges = 0;
    return true;
}

bool FileTransfer::accept(Piece &piece, const http::Response &response, QByteArrayView start) {
    if (response.status != 200 && response.status != 206)
        return false;
    if ((response.status == 200 || piece.begin == 0) && startsLikePage(response, start)) {
        m_failure = loginPage(m_file, start);
        return false;
    }
    if (response.status == 206)
        return acceptRange(piece, response);
    if (m_mode != Mode::Whole && m_part.bytesThere() > 0 && ++m_ignoredRanges <= ignoredRangesBorne)
        return false;
    if (++m_wholeStarts > mostWholeStarts) {
        m_failure = Finding::fail(kinds::downloadBroken, {m_file.name}, "the server keeps starting the file again");
        return false;
    }
    startOver();
    m_part.startOver(std::max<qint64>(response.headers.value("content-length").toLongLong(), 0), validatorOf(response));
    m_mode = Mode::Whole;
    piece = {.end = std::numeric_limits<qint64>::max(), .generation = m_generation};
    m_claimed.insert(piece.begin, piece.end);
    return true;
}

bool FileTransfer::receive(Piece &piece, const http::Response &response, QByteArrayView data) {
    if (m_failure || piece.generation != m_generation || (!piece.isAccepted && !accept(piece, response, data)))
        return false;
    piece.isAccepted = true;
    const QByteArrayView wanted = data.first(std::min<qint64>(data.size(), piece.end - piece.next));
    if (const Result<> written = wanted.isEmpty() ? Result<>() : m_part.write(piece.next, wanted); !written)
        m_failure = written.error();
    piece.next += wanted.size();
    return !m_failure && wanted.size() == data.size();
}

bool FileTransfer::finish(const Piece &piece, const http::Response &response) {
    if (m_failure || piece.generation != m_generation)
        return true;
    m_claimed.remove(piece.begin);
    if (response.status == rangeNotSatisfiable) {
        noticeChange();
        return true;
    }
    const bool isAnswered = piece.isAccepted && response.end == End::Answered;
    if (m_mode == Mode::Whole && isAnswered)
        m_part.setSize(piece.next);
    else if (m_mode == Mode::Whole && m_part.size() == 0)
        startOver();
    return isAnswered || piece.next == piece.end;
}

} // namespace tandem
