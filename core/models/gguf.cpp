#include "core/models/gguf.h"

#include "core/models/findings.h"

#include <QMap>
#include <QtEndian>

#include <algorithm>
#include <cstring>

namespace tandem::models {
namespace {

constexpr qint64 longestHeader = qint64{128} << 20;
constexpr qint64 pieceOfHeader = qint64{64} << 10;
constexpr quint64 mostKeys = 4096;
constexpr quint64 mostTensors = 65536;
constexpr quint64 longestName = 256;
constexpr qint64 mostLayers = 1024;
constexpr qint64 mostParts = 1024;
constexpr double mostElements = 1e15;

enum ValueType : quint32 { StringValue = 8, ArrayValue = 9 };
constexpr int sizeOfValue[] = {1, 1, 2, 2, 4, 4, 4, 1, 0, 0, 8, 8, 8};

// For each of ggml's types, the elements and the bytes of a block. The gaps are types that it has dropped.
constexpr std::pair<int, int> blockOfType[] = {
    {1, 4},    {1, 2},    {32, 18},   {32, 20},   {},         {},         {32, 22},   {32, 24},  {32, 34},
    {32, 36},  {256, 84}, {256, 110}, {256, 144}, {256, 176}, {256, 210}, {256, 292}, {256, 66}, {256, 74},
    {256, 98}, {256, 50}, {32, 18},   {256, 110}, {256, 82},  {256, 136}, {1, 1},     {1, 2},    {1, 4},
    {1, 8},    {1, 8},    {256, 56},  {1, 2},     {},         {},         {},         {256, 54}, {256, 66},
    {},        {},        {},         {32, 17},   {64, 36},   {128, 18},  {64, 18},   {1, 1}};

/// Reads a header in pieces. After the first trouble, all that it gives is empty.
class HeaderReader {
public:
    HeaderReader(QIODevice &file, qint64 size, QString name) : m_file(file), m_size(size), m_name(std::move(name)) {}

    [[nodiscard]] const std::optional<Finding> &trouble() const { return m_trouble; }
    [[nodiscard]] qint64 place() const { return m_place; }

    void refuse(const FindingKind<QString> &kind, const QString &reason) {
        if (!m_trouble)
            m_trouble = Finding::fail(kind, {m_name}, reason);
    }

    void skip(quint64 count) {
        if (count > static_cast<quint64>(longestHeader - m_place))
            refuse(kinds::modelMalformed, "a value reaches past the 128 MiB that a header may take");
        else if (static_cast<qint64>(count) > m_size - m_place)
            refuse(kinds::modelCut, "it ends inside its header");
        else
            m_place += static_cast<qint64>(count);
    }

    QByteArrayView take(qint64 count) {
        const qint64 start = m_place;
        skip(count);
        if (!m_trouble && m_place > m_pieceStart + m_piece.size()) {
            m_pieceStart = start;
            m_piece = m_file.seek(start) ? m_file.read(pieceOfHeader) : QByteArray();
            if (m_piece.size() < count)
                refuse(kinds::modelCut, "it ends inside its header");
        }
        return m_trouble ? QByteArrayView() : QByteArrayView(m_piece).sliced(start - m_pieceStart, count);
    }

    quint64 number(int bytes) {
        quint64 value = 0;
        if (const QByteArrayView taken = take(bytes); !taken.isEmpty())
            std::memcpy(&value, taken.data(), static_cast<size_t>(bytes));
        return qFromLittleEndian(value);
    }

    /// One that is longer than any name is passed over.
    QByteArray text() {
        const quint64 length = number(8);
        if (length <= longestName)
            return take(static_cast<qint64>(length)).toByteArray();
        skip(length);
        return {};
    }

    quint64 count(quint64 most, const char *what) {
        const quint64 value = number(8);
        if (value > most)
            refuse(kinds::modelMalformed, QStringLiteral("%1 %2").arg(value).arg(what));
        return m_trouble ? 0 : value;
    }

private:
    QIODevice &m_file;
    qint64 m_size;
    QString m_name;
    qint64 m_place = 0;
    qint64 m_pieceStart = 0;
    QByteArray m_piece;
    std::optional<Finding> m_trouble;
};

struct HeaderKeys {
    QMap<QByteArray, quint64> numbers; ///< Of a short list, the largest.
    QMap<QByteArray, QByteArray> texts;

    [[nodiscard]] qint64 number(const QByteArray &key, qint64 otherwise = 0) const {
        return numbers.contains(key) ? static_cast<qint64>(std::min<quint64>(numbers[key], 1U << 30)) : otherwise;
    }
};

void readValue(HeaderReader &reader, const QByteArray &key, HeaderKeys &keys) {
    quint64 type = reader.number(4);
    const bool isList = type == ArrayValue;
    type = isList ? reader.number(4) : type;
    const quint64 count = isList ? reader.count(longestHeader, "values in one list") : 1;
    if (type >= std::size(sizeOfValue) || type == ArrayValue) {
        reader.refuse(kinds::modelMalformed, "a value of an unknown type");
    } else if (type == StringValue && !isList) {
        keys.texts.insert(key, reader.text());
    } else if (type == StringValue) {
        keys.texts.insert(key, {});
        for (quint64 i = 0; i < count && !reader.trouble(); ++i)
            reader.skip(reader.number(8));
    } else if (count > mostLayers) {
        reader.skip(count * static_cast<quint64>(sizeOfValue[type]));
    } else {
        quint64 &largest = keys.numbers[key];
        for (quint64 i = 0; i < count; ++i)
            largest = std::max(largest, reader.number(sizeOfValue[type]));
    }
}

struct StoredTensor {
    QByteArray name;
    qint64 offset = 0;
    qint64 bytes = 0; ///< Zero for a type that is newer than the table.
};

StoredTensor readTensor(HeaderReader &reader) {
    StoredTensor tensor{reader.text()};
    const quint64 dimensions = reader.number(4);
    double elements = 1;
    for (quint64 i = 0; i < std::min<quint64>(dimensions, 4); ++i)
        elements *= static_cast<double>(reader.number(8));
    const quint64 type = reader.number(4);
    const quint64 offset = reader.number(8);
    if (tensor.name.isEmpty() || dimensions > 4 || elements > mostElements ||
        static_cast<double>(offset) > mostElements) {
        reader.refuse(kinds::modelMalformed, "a tensor that cannot be");
        return {};
    }
    tensor.offset = static_cast<qint64>(offset);
    if (type < std::size(blockOfType) && blockOfType[type].first > 0)
        tensor.bytes = static_cast<qint64>(elements) / blockOfType[type].first * blockOfType[type].second;
    return tensor;
}

struct Header {
    HeaderKeys keys;
    QList<StoredTensor> tensors;
};

Result<Header> readHeader(QIODevice &file, qint64 size, const QString &name) {
    HeaderReader reader(file, size, name);
    if (size < 4 || reader.take(4) != QByteArrayView("GGUF"))
        return Finding::fail(kinds::modelForeign, {name});
    if (const quint64 version = reader.number(4); version != 2 && version != 3)
        reader.refuse(kinds::modelMalformed, "version " + QString::number(version));
    const quint64 tensors = reader.count(mostTensors, "tensors");
    Header header;
    for (quint64 left = reader.count(mostKeys, "keys"); left > 0 && !reader.trouble(); --left)
        readValue(reader, reader.text(), header.keys);
    for (quint64 i = 0; i < tensors && !reader.trouble(); ++i)
        header.tensors += readTensor(reader);
    if (reader.trouble())
        return *reader.trouble();

    const qint64 alignment = std::max<qint64>(header.keys.number("general.alignment", 32), 1);
    qint64 end = size - (reader.place() + alignment - 1) / alignment * alignment;
    std::ranges::sort(header.tensors, std::greater(), &StoredTensor::offset);
    for (StoredTensor &tensor : header.tensors) {
        if (tensor.offset + tensor.bytes > end) {
            return &tensor == header.tensors.data()
                       ? Finding::fail(kinds::modelCut, {name}, QString::fromUtf8(tensor.name) + " lies past its end")
                       : Finding::fail(kinds::modelMalformed, {name},
                                       QString::fromUtf8(tensor.name) + " overlaps another");
        }
        tensor.bytes = tensor.bytes > 0 ? tensor.bytes : end - tensor.offset;
        end = tensor.offset;
    }
    return header;
}

void addTensors(const QList<StoredTensor> &tensors, Shape &shape) {
    for (const StoredTensor &tensor : tensors) {
        const QByteArrayList words = tensor.name.split('.');
        const qsizetype number = words.first() == "blk" ? words.value(1).toInt() : shape.layers.size() - 1;
        shape.tiedBytes = tensor.name == "token_embd.weight" ? tensor.bytes : shape.tiedBytes;
        shape.hasOutput = shape.hasOutput || tensor.name == "output.weight";
        if (words.first().endsWith("token_embd"))
            shape.inputBytes += tensor.bytes;
        // Some files also hold the layers of a vision model or a draft head, which are not loaded.
        else if (number >= 0 && number < shape.layers.size() &&
                 (words.first() == "blk" || words.first().startsWith("output")))
            (words.value(2).endsWith("_exps") ? shape.layers[number].experts : shape.layers[number].dense) +=
                tensor.bytes;
    }
}

} // namespace

qint64 Shape::bytes() const {
    qint64 sum = inputBytes;
    for (const Layer &layer : layers)
        sum += layer.dense + layer.experts;
    return sum;
}

Result<Shape> readGguf(QIODevice &file, qint64 size, const QString &name) {
    const Result<Header> header = readHeader(file, size, name);
    if (!header)
        return header.error();
    const HeaderKeys &keys = header->keys;
    if (keys.number("split.no") > 0)
        return Finding::fail(kinds::modelLaterPart, {name});
    const QByteArray family = keys.texts.value("general.architecture");
    const qint64 layers = keys.number(family + ".block_count");
    const bool onlyEmbeds =
        keys.number(family + ".pooling_type") > 0 || keys.number(family + ".attention.causal", 1) == 0;
    if (layers == 0 || onlyEmbeds || !keys.texts.contains("tokenizer.ggml.tokens"))
        return Finding::fail(kinds::modelNotForChat, {name}, QString::fromUtf8(family));
    if (layers > mostLayers || keys.number("split.count") > mostParts)
        return Finding::fail(kinds::modelMalformed, {name}, "too many layers or parts");

    const qint64 heads = std::max<qint64>(keys.number(family + ".attention.head_count"), 1);
    const qint64 headSize =
        keys.number(family + ".attention.key_length", keys.number(family + ".embedding_length") / heads);
    const qint64 experts = keys.number(family + ".expert_count");
    // Keys and values, of two bytes each.
    const double perToken = 4.0 * static_cast<double>(layers * headSize) *
                            static_cast<double>(keys.number(family + ".attention.head_count_kv", heads));
    Shape shape{.architecture = QString::fromUtf8(family),
                .layers = QList<Shape::Layer>(layers + 1),
                .expertShare = experts > 0
                                   ? std::min(static_cast<double>(keys.number(family + ".expert_used_count", 1)) /
                                                  static_cast<double>(experts),
                                              1.0)
                                   : 0,
                .trainedContext = static_cast<int>(keys.number(family + ".context_length")),
                .bytesPerToken = static_cast<qint64>(std::min(perToken, 1e9)),
                .parts = static_cast<int>(std::max<qint64>(keys.number("split.count"), 1)),
                .hasChatTemplate = keys.texts.contains("tokenizer.chat_template")};
    addTensors(header->tensors, shape);
    return shape;
}

Result<> readGgufPart(QIODevice &file, qint64 size, const QString &name, Shape &shape) {
    const Result<Header> header = readHeader(file, size, name);
    if (!header)
        return header.error();
    addTensors(header->tensors, shape);
    return {};
}

} // namespace tandem::models
