#include "core/ollama/tiny_model.h"

#include <QDataStream>
#include <QIODevice>
#include <QList>
#include <QRandomGenerator>

namespace tandem::ollama {
namespace {

constexpr int width = 64;
constexpr int letters = 26;
constexpr int byteTokens = 256;
constexpr int firstLetter = 3 + byteTokens + 1;
constexpr int vocabulary = firstLetter + letters;
constexpr qsizetype alignment = 32;

enum Type : quint32 { Unsigned = 4, Signed = 5, Float = 6, String = 8, Array = 9 };

class Writer {
public:
    Writer() {
        m_stream.setByteOrder(QDataStream::LittleEndian);
        m_stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
    }

    template <typename Number>
    Writer &number(Number value) {
        m_stream << value;
        return *this;
    }
    Writer &raw(const QByteArray &bytes) {
        m_stream.writeRawData(bytes.constData(), static_cast<int>(bytes.size()));
        return *this;
    }
    Writer &text(const QByteArray &bytes) { return number<quint64>(bytes.size()).raw(bytes); }
    Writer &key(const char *name, Type type) {
        ++m_keys;
        return text(name).number<quint32>(type);
    }
    Writer &array(const char *name, Type type) {
        return key(name, Array).number<quint32>(type).number<quint64>(vocabulary);
    }
    Writer &pad() { return raw(QByteArray((alignment - m_bytes.size() % alignment) % alignment, '\0')); }

    [[nodiscard]] const QByteArray &bytes() const { return m_bytes; }
    [[nodiscard]] int keys() const { return m_keys; }

private:
    QByteArray m_bytes;
    QDataStream m_stream{&m_bytes, QIODevice::WriteOnly};
    int m_keys = 0;
};

struct Tensor {
    QByteArray name;
    QList<float> values; ///< Rows of `width`.
};

void writeKeys(Writer &out) {
    out.key("general.architecture", String).text("llama");
    out.key("tokenizer.ggml.model", String).text("llama");
    const std::pair<const char *, quint32> numbers[] = {{"general.file_type", 0},
                                                        {"llama.context_length", 2048},
                                                        {"llama.embedding_length", width},
                                                        {"llama.feed_forward_length", width},
                                                        {"llama.block_count", 1},
                                                        {"llama.attention.head_count", 1},
                                                        {"llama.attention.head_count_kv", 1},
                                                        {"tokenizer.ggml.unknown_token_id", 0},
                                                        {"tokenizer.ggml.bos_token_id", 1},
                                                        {"tokenizer.ggml.eos_token_id", 2}};
    for (const auto &[name, value] : numbers)
        out.key(name, Unsigned).number(value);
    out.key("llama.attention.layer_norm_rms_epsilon", Float).number(1e-5F);

    // Without a token for every byte, a prompt with any other character crashes the server.
    QList<std::pair<QByteArray, qint32>> tokens{{"<unk>", 2}, {"<s>", 3}, {"</s>", 3}};
    for (int byte = 0; byte < byteTokens; ++byte)
        tokens.emplaceBack(QString::asprintf("<0x%02X>", byte).toLatin1(), 6);
    tokens.emplaceBack("\xE2\x96\x81", 1);
    for (char letter = 'a'; letter <= 'z'; ++letter)
        tokens.emplaceBack(QByteArray(1, letter), 1);
    out.array("tokenizer.ggml.tokens", String);
    for (const auto &token : std::as_const(tokens))
        out.text(token.first);
    out.array("tokenizer.ggml.token_type", Signed);
    for (const auto &token : std::as_const(tokens))
        out.number(token.second);
    out.array("tokenizer.ggml.scores", Float).raw(QByteArray(qsizetype{vocabulary} * 4, '\0'));
}

// A letter embeds as its own axis. Attention finds that token and copies it to a second set of axes, from which the
// feed-forward part raises the next letter's. So the answer is wrong if any matrix of the layer is.
QList<Tensor> tensorsOf(unsigned seed) {
    QList<float> embedding(qsizetype{vocabulary} * width, 0.0F);
    QList<float> output = embedding;
    for (qsizetype token = 0; token < vocabulary; ++token) {
        const qsizetype letter = token - firstLetter;
        embedding[token * width + (letter < 0 ? letters - 1 : letter)] = 1;
        if (letter >= 0)
            output[token * width + letter] = 10;
    }
    QList<Tensor> tensors{{"token_embd", embedding}, {"output", output}};
    for (const char *name : {"output_norm", "blk.0.attn_norm", "blk.0.ffn_norm"})
        tensors += Tensor{name, QList<float>(width, 1.0F)};

    struct Matrix {
        const char *name;
        float weight;
        int from; ///< The axis that it reads for the first letter.
        int to;   ///< The one that it writes. After "z" comes "a" again.
    };
    const Matrix matrices[] = {{"attn_q", 3, 0, 0},         {"attn_k", 3, 0, 0},
                               {"attn_v", 1, 0, 0},         {"attn_output", 0.125F, 0, letters},
                               {"ffn_gate", 1, letters, 0}, {"ffn_up", 1, letters, 0},
                               {"ffn_down", 0.25F, 0, 1}};
    // The noise makes the weights of two models differ.
    QRandomGenerator random(seed);
    for (const Matrix &matrix : matrices) {
        Tensor tensor{QByteArray("blk.0.") + matrix.name, QList<float>(qsizetype{width} * width)};
        for (float &value : tensor.values)
            value = static_cast<float>(random.bounded(0.002) - 0.001);
        for (qsizetype letter = 0; letter < letters; ++letter) {
            const qsizetype row = matrix.to - matrix.to % letters + (matrix.to + letter) % letters;
            tensor.values[row * width + matrix.from + letter] = matrix.weight;
        }
        tensors += tensor;
    }
    return tensors;
}

} // namespace

QByteArray tinyModel(unsigned seed) {
    const QList<Tensor> tensors = tensorsOf(seed);
    Writer keys;
    writeKeys(keys);
    Writer file;
    file.raw("GGUF").number<quint32>(3).number<quint64>(tensors.size()).number<quint64>(keys.keys()).raw(keys.bytes());
    Writer data;
    for (const Tensor &tensor : tensors) {
        const qsizetype rows = tensor.values.size() / width;
        file.text(tensor.name + ".weight").number<quint32>(rows > 1 ? 2 : 1).number<quint64>(width);
        if (rows > 1)
            file.number<quint64>(rows);
        file.number<quint32>(0).number<quint64>(data.bytes().size());
        for (const float value : tensor.values)
            data.number(value);
        data.pad();
    }
    return file.pad().raw(data.bytes()).bytes();
}

} // namespace tandem::ollama
