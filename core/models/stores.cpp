#include "core/models/stores.h"

#include "core/apps/app_records.h"
#include "core/base/json.h"
#include "core/base/win_path.h"
#include "core/ollama/ollama_host.h"
#include "core/ollama/server_log.h"
#include "core/ollama/variables.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tandem::models {
namespace {

using winpath::join;

// Each from the folder on, with backslashes, and sorted.
QStringList filesBelow(const Host &host, const QString &folder, const QStringList &names, const Task &task) {
    const QDir top(host.nativePath(folder));
    QStringList files;
    for (QDirIterator found(top.path(), names, QDir::Files, QDirIterator::Subdirectories);
         winpath::hasDrive(folder) && found.hasNext() && !task.isCancelled();)
        files += top.relativeFilePath(found.next()).replace(u'/', u'\\');
    files.sort();
    return files;
}

QString blobOf(const QString &store, const Json &entry) {
    static const QRegularExpression digest("^sha256:([0-9a-f]{64})$");
    const QRegularExpressionMatch match = digest.match(textOf(entry, "digest"));
    return match.hasMatch() ? join(store, "blobs\\sha256-" + match.captured(1)) : QString();
}

// Only Ollama can put together a model that has an adapter, or whose weights are in several of its files.
QString weightsIn(const Json &manifest, const QString &store) {
    QStringList weights;
    for (const Json &layer : manifest.value("layers", Json::array())) {
        const QString type = textOf(layer, "mediaType");
        if (type == u"application/vnd.ollama.image.adapter")
            return {};
        if (type == u"application/vnd.ollama.image.model")
            weights += blobOf(store, layer);
    }
    return weights.size() == 1 ? weights.first() : QString();
}

// From 0.40, a manifest may be a list, with an entry for each of Ollama's engines.
QString weightsOfManifest(const Host &host, const QString &file, const QString &store) {
    const auto ofChild = [&](const Json &child) -> Result<QString> { return weightsIn(child, store); };
    const Result<QString> weights = readJsonFile(host.nativePath(file), [&](const Json &manifest) -> Result<QString> {
        Json::array_t children = manifest.value("manifests", Json::array_t());
        std::ranges::stable_partition(children,
                                      [](const Json &child) { return textOf(child, "runner") == u"llamacpp"; });
        for (const Json &child : children) {
            Result<QString> found = child.contains("layers")
                                        ? ofChild(child)
                                        : readJsonFile(host.nativePath(blobOf(store, child)), ofChild);
            if (found && !found->isEmpty())
                return found;
        }
        return ofChild(manifest);
    });
    return weights ? *weights : QString();
}

// A folder that is chosen in Ollama's own settings shows only in its log.
QStringList ollamasManifestFolders(const Host &host, const ShellEnvironment &variables) {
    const QString logged =
        ollama::readServerLog(ollamaOf(host)->openTrayLog().get()).settings.value(ollama::modelsName);
    const QString named = ollama::valueOf(variables, ollama::modelsName);
    QStringList folders;
    for (const QString &store :
         {logged, named.isEmpty() ? join(variables.value("USERPROFILE"), R"(.ollama\models)") : named}) {
        if (!store.isEmpty())
            folders += {join(store, "manifests-v2"), join(store, "manifests")};
    }
    folders.removeDuplicates();
    return folders;
}

QList<StoredModel> ollamasModels(const Host &host, const ShellEnvironment &variables, const Task &task) {
    static const QRegularExpression usualStart(R"(^(registry\.ollama\.ai|ollama\.com)/(library/)?)");
    QList<StoredModel> models;
    QStringList names;
    for (const QString &folder : ollamasManifestFolders(host, variables)) {
        for (const QString &file : filesBelow(host, folder, {}, task)) {
            const QString name =
                file.section(u'\\', 0, -2).replace(u'\\', u'/').remove(usualStart) + u':' + file.section(u'\\', -1);
            const QString weights =
                names.contains(name) ? QString() : weightsOfManifest(host, join(folder, file), winpath::parent(folder));
            // The model that Tandem derives for a pin lengthens its parent's name.
            const auto isParent = [&](const StoredModel &other) {
                return other.path == weights && name.startsWith(other.name + u'-');
            };
            if (weights.isEmpty() || std::ranges::any_of(models, isParent))
                continue;
            names += name;
            models += StoredModel{weights, "ollama", name};
        }
    }
    return models;
}

QString lmStudiosFolder(const Host &host) {
    const QString home = apps::lmStudioHome(host);
    const Result<QString> moved = readJsonFile(host.nativePath(join(home, "settings.json")), [](const Json &json) {
        return Result(textOf(json, "downloadsFolder"));
    });
    return moved && !moved->isEmpty() ? *moved : join(home, "models");
}

} // namespace

ShellEnvironment variablesForModels(const Host &host, const StoredEnvironment &stored) {
    ShellEnvironment variables = stored.newShell();
    const QProcessEnvironment own = host.childEnvironment();
    for (const QString &name : own.keys()) {
        if (name.startsWith(u"HF_", Qt::CaseInsensitive))
            variables.insert(name.toUpper(), own.value(name));
    }
    return variables;
}

QString huggingFaceHome(const ShellEnvironment &variables) {
    const QString cache = variables.value("XDG_CACHE_HOME", join(variables.value("USERPROFILE"), ".cache"));
    return variables.value("HF_HOME", join(cache, "huggingface"));
}

QList<StoredModel> findStoredModels(const Host &host, const ShellEnvironment &variables, const Task &task) {
    const QString hub = variables.value(
        "HF_HUB_CACHE", variables.value("HUGGINGFACE_HUB_CACHE", join(huggingFaceHome(variables), "hub")));
    QList<StoredModel> models = ollamasModels(host, variables, task);
    for (const auto &[folder, source] :
         {std::pair(lmStudiosFolder(host), "lm-studio"), std::pair(hub, "hugging-face")}) {
        for (const QString &file : filesBelow(host, folder, {"*.gguf"}, task)) {
            if (!file.contains(u"\\.no_exist\\"))
                models += StoredModel{join(folder, file), source};
        }
    }
    return models;
}

} // namespace tandem::models
