#include "core/ollama/server_log.h"

#include <QIODevice>
#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tandem::ollama {
namespace {

using Fields = QMap<QString, QString>;
using Reason = DroppedGpu::Reason;

constexpr qint64 longestLine = qint64{64} * 1024;

// `at` is on the backslash, and ends on the escape's last character. Go escapes every space but the plain one, such as
// the full-width space of a Japanese user's name.
QString takeEscape(const QString &line, qsizetype &at) {
    const QChar kind = line[++at];
    if (const qsizetype control = QStringView(u"abtnvfr").indexOf(kind); control >= 0)
        return QChar(static_cast<char16_t>(u'\a' + control));
    const qsizetype digits = kind == u'x' ? 2 : kind == u'u' ? 4 : kind == u'U' ? 8 : 0;
    bool isCode = false;
    const char32_t code = line.mid(at + 1, digits).toUInt(&isCode, 16);
    if (!isCode || code > QChar::LastValidCodePoint)
        return kind;
    at += digits;
    return QString::fromUcs4(&code, 1);
}

// A word of Go's text log: bare, or in quotes with backslash escapes.
QString takeWord(const QString &line, qsizetype &at, QChar end) {
    QString word;
    const bool isQuoted = at < line.size() && line[at] == u'"';
    for (at += isQuoted ? 1 : 0; at < line.size() && line[at] != (isQuoted ? QChar(u'"') : end); ++at) {
        if (isQuoted && line[at] == u'\\' && at + 1 < line.size())
            word += takeEscape(line, at);
        else
            word += line[at];
    }
    at += isQuoted ? 2 : 1;
    return word;
}

Fields fieldsOf(const QString &line) {
    Fields fields;
    for (qsizetype at = 0; at < line.size();) {
        const QString key = takeWord(line, at, u'=');
        fields.insert(key, takeWord(line, at, u' '));
    }
    return fields;
}

// "map[NAME:value NAME: ...]", where a value may hold spaces and colons.
Fields settingsOf(const QString &map) {
    static const QRegularExpression between(" (?=[A-Za-z][A-Za-z0-9]*_[A-Za-z0-9_]+:)");
    Fields settings;
    for (const QString &entry : map.mid(4, map.size() - 5).split(between, Qt::SkipEmptyParts))
        settings.insert(entry.section(u':', 0, 0), entry.section(u':', 1));
    return settings;
}

qint64 bytesOf(const QString &size) {
    const qsizetype unit = QStringList{"B", "KiB", "MiB", "GiB"}.indexOf(size.section(u' ', 1));
    const double bytes = size.section(u' ', 0, 0).toDouble() * std::pow(1024.0, static_cast<double>(unit));
    return unit >= 0 && bytes > 0 && bytes < 1e15 ? qRound64(bytes) : 0;
}

OllamaGpu gpuOf(const Fields &fields) {
    return {.id = fields.value("id", fields.value("gpu")),
            .library = fields.value("library").contains(u'\\') ? QString() : fields.value("library"),
            .name = fields.value("description", fields.value("name")),
            .arch =
                fields.value("compute") + fields.value("gfx") + fields.value("gfx_target") + fields.value("gpu_type"),
            .pci = parsePciAddress(fields.value("pci_id")),
            .integrated = fields.value("type") == u"iGPU" || fields.value("integrated") == u"true",
            .total = bytesOf(fields.value("total")),
            .available = bytesOf(fields.value("available")),
            .filterId = fields.value("filter_id")};
}

std::optional<Reason> reasonOf(const QString &message) {
    static const std::pair<const char *, Reason> openings[] = {
        {"dropping integrated GPU", Reason::Integrated},
        {"unsupported Radeon iGPU", Reason::Integrated},
        {"dropping ROCm device", Reason::NoKernels},
        {"amdgpu is not supported", Reason::NoKernels},
        {"AMD driver is too old", Reason::DriverTooOld},
        {"filtering device which didn't fully initialize", Reason::DiscoveryFailed},
        {"failure during GPU discovery", Reason::DiscoveryFailed},
        {"failure during llama-server GPU discovery", Reason::DiscoveryFailed}};
    for (const auto &[opening, reason] : openings) {
        if (message.startsWith(QLatin1String(opening)))
            return reason;
    }
    return std::nullopt;
}

class Reader {
public:
    void add(const QByteArray &bytes) {
        // A runner's errors are in the same file, and the server goes on after those.
        if (bytes.startsWith("time=") || bytes.startsWith("[GIN]"))
            m_log.error.clear();
        if (bytes.startsWith("time="))
            addRecord(QString::fromUtf8(bytes).trimmed());
        else if (bytes.startsWith("Error: "))
            m_log.error = QString::fromUtf8(bytes).trimmed();
        else if (bytes.contains("using device ") || bytes.contains(" layers to GPU"))
            addRunnerLine(QString::fromUtf8(bytes).trimmed());
    }

    ServerLog finish() {
        // A GPU that two libraries see is dropped from one of them.
        m_log.dropped.removeIf([this](const DroppedGpu &one) {
            return one.reason == Reason::Integrated &&
                   findListed(m_log.gpus, {.name = one.gpu.name, .pci = one.gpu.pci});
        });
        return m_log;
    }

private:
    void addRecord(const QString &line) {
        static const QRegularExpression listening(R"(^Listening on (\S+) \(version ([^)]*)\))");
        const Fields fields = fieldsOf(line);
        const QString message = fields.value("msg");
        if (message == u"server config") {
            *this = Reader();
            m_log.startedAt = fields.value("time");
            m_log.settings = settingsOf(fields.value("env"));
        } else if (message.startsWith("Listening on ")) {
            const QRegularExpressionMatch match = listening.match(message);
            m_log.listensOn = match.captured(1);
            m_log.version = match.captured(2);
        } else if (message == u"inference compute" && fields.value("library") != u"cpu") {
            m_log.gpus += gpuOf(fields);
        } else if (message == u"vram-based default context") {
            m_log.defaultContext = fields.value("default_num_ctx").toInt();
        } else if (const std::optional<Reason> reason = reasonOf(message)) {
            if (const DroppedGpu dropped{*reason, gpuOf(fields)}; !m_log.dropped.contains(dropped))
                m_log.dropped += dropped;
        } else if (message.startsWith("selecting ") && message.endsWith("single GPU for llama-server model")) {
            m_selected = {.gpus = {admitted(fields.value("id"), fields.value("library"))}, .evidence = {line}};
        } else if (message.startsWith("starting ") && fields.value("cmd").contains("--model ")) {
            beginLoad(weightsIn(fields.value("cmd").section("--model ", 1)));
        } else if (message == u"load" && fields.value("request").contains("GPULayers:")) {
            addLayout(fields.value("request"), line);
        }
    }

    // An id means something within one library only, so one that two libraries use names no GPU.
    [[nodiscard]] OllamaGpu admitted(const QString &id, const QString &library) const {
        QList<OllamaGpu> found = m_log.gpus;
        found.removeIf(
            [&](const OllamaGpu &gpu) { return gpu.id != id || (!library.isEmpty() && gpu.library != library); });
        return found.size() == 1 ? found.first() : OllamaGpu{.id = id, .library = library};
    }

    // The scheduler names its choice before the line that names the model.
    void beginLoad(const QString &weights) {
        m_log.loads.removeIf([&](const ModelLoad &load) { return load.weights == weights; });
        m_log.loads += std::exchange(m_selected, {});
        m_log.loads.last().weights = weights;
        m_hasLayout = false;
        m_hasDevices = false;
    }

    // Up to 0.24. The scheduler tries several layouts, and the last one stands.
    void addLayout(const QString &request, const QString &line) {
        static const QRegularExpression share(R"(ID:(\S+) Layers:\d+)");
        if (request.contains("Operation:close"))
            return;
        if (m_log.loads.isEmpty())
            beginLoad({});
        ModelLoad &load = m_log.loads.last();
        load = {.weights = load.weights, .onCpu = request.contains("GPULayers:[]"), .evidence = {line}};
        for (const QRegularExpressionMatch &match : share.globalMatch(request))
            load.gpus += admitted(match.captured(1), {});
        m_hasLayout = true;
    }

    // The runner calls its only GPU ROCm0 whichever it is, so only the address counts.
    void addRunnerLine(const QString &line) {
        static const QRegularExpression device(R"(using device \S+ \((.*)\) \(([^()]*)\) - \d+ MiB free)");
        if (m_log.loads.isEmpty() || m_hasLayout)
            return;
        ModelLoad &load = m_log.loads.last();
        load.evidence += line;
        if (line.contains("offloaded 0/")) {
            load.gpus.clear();
            load.onCpu = true;
        } else if (const QRegularExpressionMatch match = device.match(line); match.hasMatch()) {
            const OllamaGpu gpu{.name = match.captured(1), .pci = parsePciAddress(match.captured(2))};
            if (gpu.pci.isEmpty() && !m_hasDevices && !load.gpus.isEmpty())
                return;
            if (!std::exchange(m_hasDevices, true))
                load.gpus.clear();
            if (!load.gpus.contains(gpu))
                load.gpus += gpu;
        }
    }

    ServerLog m_log;
    ModelLoad m_selected;
    bool m_hasLayout = false;
    bool m_hasDevices = false;
};

} // namespace

const ModelLoad *ServerLog::loadOf(const QString &weights) const {
    const auto load = std::ranges::find(loads, weights, &ModelLoad::weights);
    return weights.isEmpty() || load == loads.end() ? nullptr : &*load;
}

ServerLog readServerLog(QIODevice *device) {
    Reader reader;
    QByteArray buffer(longestLine, '\0');
    for (qint64 size = 0; device && (size = device->readLine(buffer.data(), longestLine)) > 0;)
        reader.add(QByteArray::fromRawData(buffer.constData(), size));
    return reader.finish();
}

QString weightsIn(const QString &text) {
    static const QRegularExpression blob("sha256-[0-9a-f]{64}");
    return blob.match(text).captured();
}

const OllamaGpu *findListed(const QList<OllamaGpu> &listed, const Gpu &gpu) {
    const auto found = std::ranges::find_if(listed, [&](const OllamaGpu &one) {
        return one.pci.isEmpty() || gpu.pci.isEmpty() ? !one.name.isEmpty() && one.name == gpu.name
                                                      : one.pci == gpu.pci;
    });
    return found == listed.end() ? nullptr : &*found;
}

bool isOnRocm(const OllamaGpu &gpu) {
    return gpu.library.compare(u"ROCm", Qt::CaseInsensitive) == 0;
}

} // namespace tandem::ollama
