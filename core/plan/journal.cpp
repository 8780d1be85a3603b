#include "core/plan/journal.h"

#include "core/host/host.h"
#include "core/plan/change_json.h"
#include "core/plan/findings.h"

#include <QCryptographicHash>
#include <QDir>

#include <algorithm>
#include <ranges>

namespace tandem {
namespace {

constexpr int formatVersion = 3;
constexpr qint64 largestJournal = qint64{512} * 1024 * 1024;
constexpr qsizetype sumSize = 16;

const QByteArray sumOpening = R"({"sum":")";
const QByteArray recordOpening = R"(","record":)";
const QStringList stateIds{"applying", "applied", "undoing", "undone", "stopped"};

QByteArray headerOf(int version) {
    return R"({"journal":"tandem","version":)" + QByteArray::number(version) + "}\n";
}

QByteArray lineOf(const QByteArray &record) {
    const QByteArray sum = QCryptographicHash::hash(record, QCryptographicHash::Sha256).toHex().left(sumSize);
    return sumOpening + sum + recordOpening + record + '}';
}

// What a write leaves when it is cut off: the start of a line, and then perhaps zeros for what never reached the disk.
bool isTorn(QByteArrayView tail, const QByteArray &opening) {
    while (tail.endsWith('\0'))
        tail.chop(1);
    return !tail.contains('\n') && !tail.contains('\0') &&
           opening.startsWith(tail.first(std::min(tail.size(), opening.size())));
}

bool isTornHeader(QByteArrayView tail) {
    return std::ranges::any_of(std::views::iota(1, formatVersion + 1),
                               [&](int version) { return isTorn(tail, headerOf(version)); });
}

} // namespace

bool JournalEntry::holdsOnlyOperations() const {
    return !changes.isEmpty() && std::ranges::all_of(changes, [](const Change &change) {
        return std::holds_alternative<OperationRecord>(change);
    });
}

QString JournalEntry::setAsideIn() const {
    for (const Change &change : changes) {
        if (const auto *operation = std::get_if<OperationRecord>(&change);
            operation && operation->undo == Undo::SetAside)
            return operation->folder;
    }
    return {};
}

QString stateId(JournalEntry::State state) {
    return stateIds[static_cast<int>(state)];
}

QString Journal::fileOf(const Host &host) {
    return QDir::toNativeSeparators(host.dataFolder() + "/journal.jsonl");
}

Result<Journal> Journal::open(const Host &host, const Task &task) {
    const QString path = fileOf(host);
    Journal journal;
    if (!QFile::exists(path))
        return journal;
    const Result<QByteArray> bytes = readFile(path, largestJournal);
    if (!bytes)
        return bytes.error();

    int lineNumber = 1;
    try {
        for (qint64 &start = journal.m_soundBytes; start < bytes->size(); ++lineNumber) {
            if (task.isCancelled())
                return Finding::cancelled();
            const QByteArray rest = QByteArray::fromRawData(bytes->constData() + start, bytes->size() - start);
            // Zeros may hide any number of records. From the first line on, they would hide that anything was changed.
            journal.m_endsInZeros = rest.endsWith('\0');
            const bool isCutOff = lineNumber > 1 ? isTorn(rest, sumOpening) : isTornHeader(rest);
            if (isCutOff && (!journal.m_endsInZeros || lineNumber > 2))
                break;
            const qsizetype end = rest.indexOf('\n');
            if (end < 0)
                throw std::invalid_argument("the line has no end");
            const QByteArray line = rest.left(end).trimmed();
            if (lineNumber == 1) {
                const Json first = parseJson(QString::fromUtf8(line));
                if (first.at("version").get<int>() > formatVersion)
                    return Finding::fail(kinds::journalTooNew, {path}, QString::fromUtf8(line));
                if (first.at("journal") != "tandem")
                    throw std::invalid_argument("this is not Tandem's journal");
                journal.m_isOlder = first.at("version").get<int>() < formatVersion;
            } else if (!line.isEmpty()) {
                const QByteArray record = line.chopped(1).mid(sumOpening.size() + sumSize + recordOpening.size());
                if (line != lineOf(record))
                    throw std::invalid_argument("the checksum is wrong");
                journal.load(record);
            }
            start += end + 1;
        }
    } catch (const std::exception &error) {
        return Finding::fail(kinds::journalDamaged, {path, lineNumber}, QString::fromUtf8(error.what()));
    }
    return journal;
}

void Journal::load(const QByteArray &record) {
    const Json json = parseJson(QString::fromUtf8(record));
    for (const Json &begun : json.value("begin", Json::array_t())) {
        JournalEntry entry{.id = begun.at("id"),
                           .step = textOf(begun, "step"),
                           .time = QDateTime::fromString(textOf(begun, "time"), Qt::ISODate)};
        for (const Json &change : begun.at("changes"))
            entry.changes += changeFromJson(change);
        m_places.insert(entry.id, m_places.value(entry.id, m_entries.size()));
        m_entries += entry;
    }
    if (json.contains("extend")) {
        const qsizetype place = m_places.value(json.at("extend").get<int>(), -1);
        if (place < 0)
            throw std::invalid_argument("it extends an unknown entry");
        m_entries[place].changes += changeFromJson(json.at("change"));
    }
    for (const Json &id : json.value("mark", Json::array_t())) {
        const qsizetype place = m_places.value(id.get<int>(), -1);
        const qsizetype state = stateIds.indexOf(textOf(json, "state"));
        if (place < 0 || state < 0)
            throw std::invalid_argument("it marks an unknown entry, or with an unknown state");
        m_entries[place].state = static_cast<JournalEntry::State>(state);
    }
}

Result<> Journal::keepZeroedCopy(Host &host) {
    if (!m_endsInZeros)
        return {};
    const Result<QByteArray> whole = readFile(fileOf(host), largestJournal);
    const QString aside = fileOf(host) + QDateTime::currentDateTimeUtc().toString(".yyyyMMdd-HHmmss");
    Result<> saved = whole ? host.writeFile(aside, *whole, false) : whole.error();
    m_endsInZeros = !saved;
    return saved;
}

Result<> Journal::upgrade(Host &host) {
    if (!m_isOlder)
        return {};
    const Result<> kept = keepZeroedCopy(host);
    const Result<QByteArray> whole = kept ? readFile(fileOf(host), largestJournal) : kept.error();
    if (!whole)
        return whole.error();
    const QByteArray renewed = headerOf(formatVersion) + whole->left(m_soundBytes).mid(whole->indexOf('\n') + 1);
    if (Result<> written = host.writeFile(fileOf(host), renewed, false); !written)
        return written;
    m_soundBytes = renewed.size();
    m_isOlder = false;
    return {};
}

Result<> Journal::append(Host &host, const QByteArray &record) {
    if (Result<> kept = keepZeroedCopy(host); !kept)
        return kept;
    const QByteArray bytes = (m_soundBytes == 0 ? headerOf(formatVersion) : QByteArray()) + lineOf(record) + '\n';
    if (Result<> written = host.appendFile(fileOf(host), m_soundBytes, bytes); !written)
        return written;
    m_soundBytes += bytes.size();
    load(record);
    return {};
}

Result<QList<int>> Journal::begin(Host &host, const QList<JournalEntry> &entries) {
    QList<int> ids;
    Json begun = Json::array();
    int id = m_entries.isEmpty() ? 0 : m_entries.last().id;
    for (const JournalEntry &entry : entries) {
        ids += ++id;
        Json changes = Json::array();
        for (const Change &change : entry.changes)
            changes.push_back(toJson(change));
        begun.push_back({{"id", id},
                         {"step", entry.step},
                         {"time", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                         {"changes", changes}});
    }
    // A mark needs no upgrade, so a rollback never has to find room for a second copy of the file.
    const Result<> upgraded = upgrade(host);
    const Result<> written = upgraded ? append(host, dumpJson({{"begin", begun}}).trimmed()) : upgraded;
    return written ? Result(ids) : written.error();
}

Result<> Journal::extend(Host &host, int id, const OperationRecord &operation) {
    return append(host, dumpJson({{"extend", id}, {"change", toJson(Change(operation))}}).trimmed());
}

Result<> Journal::mark(Host &host, const QList<int> &ids, JournalEntry::State state) {
    if (ids.isEmpty())
        return {};
    const Json record{{"mark", std::vector<int>(ids.begin(), ids.end())}, {"state", stateId(state)}};
    return append(host, dumpJson(record).trimmed());
}

} // namespace tandem
