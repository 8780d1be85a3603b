#include "core/fetch/partial_file.h"

#include "core/base/json.h"
#include "core/host/files.h"

#include <limits>

namespace tandem {
namespace {

constexpr qint64 leastNoteStep = qint64{64} * 1024;
constexpr qint64 notesForEachFile = 500;

void addSpan(Spans &spans, qint64 begin, qint64 end) {
    auto next = spans.upperBound(begin);
    if (next != spans.begin() && *std::prev(next) >= begin)
        --next;
    while (next != spans.end() && next.key() <= end) {
        begin = std::min(begin, next.key());
        end = std::max(end, *next);
        next = spans.erase(next);
    }
    spans.insert(begin, end);
}

} // namespace

PartialFile::PartialFile(const QString &nativePath, QString sha256)
    : m_data(nativePath + ".part"), m_note(nativePath + ".part.json"), m_sha256(std::move(sha256)) {
    readNote();
}

PartialFile::~PartialFile() {
    close();
}

// A note that cannot be used only means starting again.
void PartialFile::readNote() {
    std::ignore = readJsonFile(m_note.fileName(), [this](const Json &note) {
        const qint64 size = note.at("size");
        Spans there;
        for (const Json &span : note.at("there")) {
            const qint64 begin = span.at(0);
            const qint64 end = span.at(1);
            if (begin < 0 || end <= begin || end > std::min(size, m_data.size()))
                return Result<>();
            addSpan(there, begin, end);
        }
        if (textOf(note, "sha256") == m_sha256) {
            m_validator = textOf(note, "validator");
            m_size = size;
            m_there = there;
        }
        return Result<>();
    });
}

// In place and in one write, because replacing a file this often would cost more than the download.
void PartialFile::writeNote() {
    Json note{{"sha256", m_sha256}, {"size", m_size}, {"validator", m_validator}, {"there", Json::array()}};
    for (const auto &[begin, end] : m_there.asKeyValueRange())
        note["there"].push_back({begin, end});
    if (m_note.isOpen() || m_note.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        m_note.seek(0);
        m_note.write(dumpJson(note).leftJustified(m_note.size()));
    }
    m_unnoted = 0;
}

qint64 PartialFile::bytesThere() const {
    qint64 bytes = 0;
    for (const auto &[begin, end] : m_there.asKeyValueRange())
        bytes += end - begin;
    return bytes;
}

std::pair<qint64, qint64> PartialFile::firstGap(const Spans &claimed) const {
    Spans taken = m_there;
    for (const auto &[begin, end] : claimed.asKeyValueRange())
        addSpan(taken, begin, end);
    const qint64 begin = taken.value(0);
    const auto next = taken.upperBound(begin);
    const qint64 size = m_size > 0 ? m_size : std::numeric_limits<qint64>::max();
    return {begin, std::max(begin, next == taken.end() ? size : std::min(next.key(), size))};
}

void PartialFile::startOver(qint64 size, const QString &validator) {
    m_note.remove();
    if (m_data.size() > 0)
        m_data.remove();
    m_size = size;
    m_validator = validator;
    m_there.clear();
    m_unnoted = 0;
}

Result<> PartialFile::write(qint64 offset, QByteArrayView data) {
    if (!m_data.isOpen() && !m_data.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return writeFailureOf(m_data);
    if ((m_data.pos() != offset && !m_data.seek(offset)) || m_data.write(data.data(), data.size()) != data.size())
        return writeFailureOf(m_data);
    addSpan(m_there, offset, offset + data.size());
    m_unnoted += data.size();
    if (m_size > 0 && m_unnoted >= std::max(leastNoteStep, m_size / notesForEachFile))
        writeNote();
    return {};
}

void PartialFile::close() {
    if (m_size > 0 && m_unnoted > 0)
        writeNote();
    m_data.close();
    m_note.close();
}

} // namespace tandem
