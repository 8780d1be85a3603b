#pragma once

#include "core/base/remote_file.h"
#include "core/base/result.h"

#include <QFile>
#include <QMap>

namespace tandem {

/// Byte ranges, as their starts and the positions just past their ends.
using Spans = QMap<qint64, qint64>;

/// A file that arrives piece by piece, as NAME.part, with a note beside it of the pieces that are there.
/// The note is never ahead of the data that the system was given, so a killed process loses only its last moment.
class PartialFile {
public:
    /// Takes up what an earlier run left of the same file. It writes nothing yet, and makes no folder.
    PartialFile(const QString &nativePath, QString sha256);
    ~PartialFile();
    Q_DISABLE_COPY_MOVE(PartialFile)

    [[nodiscard]] QString path() const { return m_data.fileName(); }
    /// Zero until a server has said.
    [[nodiscard]] qint64 size() const { return m_size; }
    /// The server's mark of this version of the file.
    [[nodiscard]] const QString &validator() const { return m_validator; }
    [[nodiscard]] qint64 bytesThere() const;
    [[nodiscard]] bool isComplete() const { return m_size > 0 && bytesThere() == m_size; }
    /// The first range that is neither there nor in `claimed`; empty if there is none.
    [[nodiscard]] std::pair<qint64, qint64> firstGap(const Spans &claimed) const;

    /// Drops all that is there.
    void startOver(qint64 size = 0, const QString &validator = {});
    void setSize(qint64 size) { m_size = size; }
    Result<> write(qint64 offset, QByteArrayView data);
    /// Notes what is there, and lets go of both files.
    void close();

private:
    void readNote();
    void writeNote();

    QFile m_data;
    QFile m_note;
    QString m_sha256;
    qint64 m_size = 0;
    QString m_validator;
    Spans m_there;
    qint64 m_unnoted = 0;
};

} // namespace tandem
