#include "core/sandbox/pretend_models.h"

#include "core/host/files.h"
#include "core/host/http.h"
#include "core/host/native.h"
#include "core/models/records.h"
#include "core/sandbox/installed_files.h"
#include "core/sandbox/profile.h"
#include "core/sandbox/sandbox_host.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QUrl>

namespace tandem::sandbox {
namespace {

const QByteArray hollowMark = "tandem-hollow ";
constexpr int digitsOfSize = 20;
constexpr qint64 usualRam = qint64{32} << 30;

// The pretend internet's files lie beside its package index.
Result<RemoteFile> published(const QString &name, const QByteArray &content, const QString &folder) {
    const Result<> written = unpack({{"index/" + name, content}}, folder);
    if (!written)
        return written.error();
    return RemoteFile{fileUrl(folder + "/index/" + name), name,
                      QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex(), content.size()};
}

} // namespace

QByteArray hollowModel(qint64 bytes, int layers, int experts) {
    enum Type : quint32 { Unsigned = 4, String = 8, Array = 9, OneByteEach = 24 };
    QByteArray header;
    QDataStream out(&header, QIODevice::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    const auto text = [&out](const QByteArray &words) -> QDataStream & {
        out << static_cast<quint64>(words.size());
        out.writeRawData(words.constData(), static_cast<int>(words.size()));
        return out;
    };
    const QList<std::pair<QByteArray, int>> numbers{{"block_count", layers},
                                                    {"context_length", 32768},
                                                    {"embedding_length", 4096},
                                                    {"attention.head_count", 32},
                                                    {"attention.head_count_kv", 4},
                                                    {"expert_count", experts},
                                                    {"expert_used_count", experts / 16}};
    const qint64 layerBytes = bytes / (layers + 1);
    QList<std::pair<QByteArray, qint64>> tensors{{"output.weight", layerBytes / (experts > 0 ? 4 : 1)}};
    for (int layer = 0; layer < layers; ++layer) {
        const qint64 whole = (bytes - tensors.first().second) / layers;
        const QByteArray block = "blk." + QByteArray::number(layer);
        tensors.emplaceBack(block + ".attn_q.weight", whole * 8 / 100);
        tensors.emplaceBack(block + (experts > 0 ? ".ffn_up_exps.weight" : ".ffn_up.weight"), whole * 92 / 100);
    }
    out.writeRawData("GGUF", 4);
    out << quint32{3} << static_cast<quint64>(tensors.size()) << static_cast<quint64>(numbers.size() + 3);
    text("general.architecture") << quint32{String};
    text("llama");
    text("tokenizer.chat_template") << quint32{String};
    text("chatml");
    text("tokenizer.ggml.tokens") << quint32{Array} << quint32{String} << quint64{0};
    for (const auto &[key, value] : numbers)
        text("llama." + key) << quint32{Unsigned} << static_cast<quint32>(value);
    qint64 offset = 0;
    for (const auto &[name, size] : std::as_const(tensors)) {
        text(name) << quint32{1} << size << quint32{OneByteEach} << offset;
        offset += size;
    }
    return header + hollowMark + QByteArray::number(header.size() + offset + 32).rightJustified(digitsOfSize, '0');
}

QList<PackedFile> pretendModelFiles(const Json &profile) {
    QList<PackedFile> files;
    for (const Json &model : profile.value("models", Json::array_t()))
        files += PackedFile{onDrive(textOf(model, "path")),
                            hollowModel(model.at("bytes").get<qint64>(), std::clamp(model.value("layers", 32), 1, 250),
                                        model.value("experts", 0))};
    return files;
}

qint64 SandboxHost::sizeOfModelFile(const QString &nativePath) const {
    QFile file(nativePath);
    const bool isRead = file.open(QIODevice::ReadOnly) &&
                        file.seek(std::max<qint64>(file.size() - hollowMark.size() - digitsOfSize, 0));
    const QByteArray end = isRead ? file.readAll() : QByteArray();
    return end.startsWith(hollowMark) ? end.right(digitsOfSize).toLongLong() : file.size();
}

qint64 SandboxHost::memoryForModels() const {
    const qint64 ram = profile().details.health.memory;
    return (ram > 0 ? ram : usualRam) * 3 / 4;
}

Result<RemoteFile> SandboxHost::engineArchive(const RemoteFile &file, models::Backend backend) const {
    const Result<Binaries> binaries = readBinaries(programFolder());
    if (!binaries)
        return binaries.error();
    return published(file.name,
                     zipOf({{"llama-server" + native::platform().programSuffix, binaries->tool, true},
                            {backend == models::Backend::Rocm ? "ggml-hip.dll" : "ggml-vulkan.dll",
                             "This stands for a backend.\n"}}),
                     m_folder);
}

QString SandboxHost::givenEngine() const {
    const Result<bool> isReal = readJsonFile(m_folder + "/pc.json", [](const Json &pc) {
        return Result(pc.value("llama", Json::object()).value("real", false));
    });
    return isReal && *isReal ? qEnvironmentVariable("TANDEM_LLAMA", "TANDEM_LLAMA is not set") : QString();
}

// It has the models that Tandem suggests, and no others.
std::optional<QList<RemoteFile>> SandboxHost::playedRepository(const QString &endpoint, const QString &name) const {
    if (http::isLoopback(QUrl(endpoint).host()))
        return std::nullopt;
    QList<RemoteFile> files;
    for (const Json &one : models::modelsTable().at("suggestions")) {
        if (textOf(one, "name").section(u':', 0, 0) != name)
            continue;
        const QString fileName = textOf(one, "name").section(u'/', 1).replace("GGUF:", "") + ".gguf";
        if (const Result<RemoteFile> file =
                published(fileName, hollowModel(one.at("bytes").get<qint64>(), 36, 0), m_folder))
            files += *file;
    }
    return files;
}

} // namespace tandem::sandbox
