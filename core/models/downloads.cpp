#include "core/models/downloads.h"
#include "core/models/models_host.h"

#include "core/base/win_path.h"
#include "core/fetch/download.h"
#include "core/fetch/findings.h"
#include "core/host/files.h"
#include "core/machine/machine.h"
#include "core/models/findings.h"
#include "core/models/records.h"
#include "core/models/serving.h"
#include "core/models/stores.h"

#include <QDir>

#include <algorithm>

namespace tandem::models {
namespace {

constexpr qsizetype mostSuggestions = 3;
constexpr qint64 roomBesideSuggestion = qint64{2} << 30;
constexpr qint64 roomLeftOnDisk = qint64{1} << 30;

// With what has come of a part that is not whole.
QStringList filesOfDownload(const Host &host, const QString &path) {
    QStringList files;
    for (const QString &part : partsOf(path)) {
        for (const char *ending : {"", ".part", ".part.json"})
            files += host.nativePath(part + ending);
    }
    files.removeIf([](const QString &file) { return !QFile::exists(file); });
    return files;
}

Findings forget(Host &host, const QString &path, const Finding &said) {
    Result<OwnModels> own = readOwnModels(host);
    if (!own)
        return {own.error()};
    for (QStringList *list : {&own->added, &own->downloaded})
        list->removeIf([&path](const QString &one) { return winpath::same(one, path); });
    const Result<> written = writeOwnModels(host, *own);
    return {written ? said : written.error()};
}

struct DownloadModel {
    HubModel model;
    QString folder;
    qint64 bytes = 0;
};

OperationRecord describe(const DownloadModel &action) {
    return {"download-model",
            {"Plan",
             QT_TRANSLATE_NOOP("Plan", "Download %1 (%2) into %3"),
             {action.model.files.first().name, formatBytes(action.bytes), action.folder}},
            Undo::ByUninstall};
}

Findings perform(const DownloadModel &action, Host &host, const Task &task) {
    // It is noted first, so that what a cut download leaves can be removed too.
    const QString path = winpath::join(action.folder, action.model.files.first().name);
    Result<OwnModels> own = readOwnModels(host);
    if (own && !own->downloaded.contains(path, Qt::CaseInsensitive))
        own->downloaded += path;
    Result<> done = own ? writeOwnModels(host, *own) : own.error();
    done = done ? download(host, action.model.files, host.nativePath(action.folder), task,
                           {.headers = action.model.hub.headers()})
                : done;
    if (!done && filesOfDownload(host, path).isEmpty())
        std::ignore = forget(host, path, done.error());
    if (!done && (done.error().is(kinds::indexNeedsPassword) || done.error().arguments.contains(Argument(403))))
        return {Finding::fail(kinds::modelGated, {action.model.repository}, done.error().evidence)};
    const Result<Model> model = done ? modelNamed(host, path, task) : done.error();
    if (!model)
        return {model.error()};
    return {model->trouble.value_or(Finding::pass(kinds::modelAdded, {model->name, model->id}))};
}

struct DeleteModel {
    QString path;
    qint64 bytes = 0;
};

OperationRecord describe(const DeleteModel &action) {
    OperationRecord record(
        "delete-model", {"Plan", QT_TRANSLATE_NOOP("Plan", "Delete %1 (%2)"), {action.path, formatBytes(action.bytes)}},
        Undo::Impossible);
    record.freesSpace = true;
    return record;
}

DeleteModel deletionOf(const Host &host, const QString &path) {
    DeleteModel action{path};
    for (const QString &file : filesOfDownload(host, path))
        action.bytes += modelsHostOf(host).sizeOfModelFile(file);
    return action;
}

Findings perform(const DeleteModel &action, Host &host, const Task & /*task*/) {
    for (const QString &file : filesOfDownload(host, action.path)) {
        if (const Result<> removed = host.removeFile(file); !removed)
            return {removed.error()};
    }
    // Its folders go only if nothing else is in them.
    QString folder = action.path;
    for (int depth = 0; depth < 2; ++depth) {
        folder = winpath::parent(folder);
        QDir().rmdir(host.nativePath(folder));
    }
    return forget(host, action.path, Finding::pass(kinds::modelDeleted, {action.path}));
}

struct ForgetModel {
    QString path;
};

OperationRecord describe(const ForgetModel &action) {
    return {"forget-model",
            {"Plan", QT_TRANSLATE_NOOP("Plan", "Take %1 off the list. The file stays."), {action.path}},
            Undo::NotNeeded};
}

Findings perform(const ForgetModel &action, Host &host, const Task & /*task*/) {
    return forget(host, action.path, Finding::pass(kinds::modelForgotten, {action.path}));
}

Proposal proposeGetting(const Host &host, const Settings &settings, const QString &name,
                        const std::optional<Hub> &given, const Task &task) {
    const Result<Machine> machine = survey(host, settings, {}, task);
    if (!machine)
        return {.findings = {machine.error()}};
    const Hub hub = given.value_or(hubOf(host, variablesForModels(host, machine->environment)));
    const Result<HubModel> model = findOnHub(host, hub, name, task);
    if (!model)
        return {.findings = {model.error()}};
    const QString top = machine->rootLocked
                            ? winpath::join(machine->environment.builtIn.value("LOCALAPPDATA"), "Tandem")
                            : settings.root;
    const QString folder = winpath::join(top, "models\\" + model->folderName);
    const QString path = winpath::join(folder, model->files.first().name);
    const Result<OwnModels> own = readOwnModels(host);
    if (!own)
        return {.findings = {own.error()}};
    // The downloader would replace a file that is not the one it expects.
    const bool isTandems = own->downloaded.contains(path, Qt::CaseInsensitive);
    for (const QString &part : isTandems ? QStringList() : partsOf(path)) {
        if (isOnDisk(host.nativePath(part)))
            return {.findings = {Finding::fail(kinds::modelInTheWay, {part})}};
    }
    const qint64 bytes = bytesToDownload(model->files, host.nativePath(folder));
    const auto isThere = [&](const RemoteFile &file) {
        return QFile::exists(host.nativePath(winpath::join(folder, file.name)));
    };
    if (const Result<Model> there =
            std::ranges::all_of(model->files, isThere) ? modelNamed(host, path, task) : Finding::cancelled();
        there && !there->trouble)
        return {.findings = {Finding::pass(kinds::modelAdded, {there->name, there->id})}};
    if (const std::optional<qint64> room = host.freeBytes(folder); room && *room < bytes + roomLeftOnDisk)
        return {.findings = {Finding::fail(kinds::diskFullForModel, {Bytes{bytes}, folder, Bytes{*room}})}};
    return proposalOf({}, {modelsStep, {DownloadModel{*model, folder, bytes}}});
}

QList<Suggestion> allFitting(const QList<Gpu> &gpus) {
    QList<Suggestion> fitting;
    for (const Json &one : modelsTable().at("suggestions")) {
        const Suggestion suggestion{textOf(one, "title"), textOf(one, "name"), textOf(one, "ollama"),
                                    one.at("bytes").get<qint64>()};
        if (fitting.isEmpty() || std::ranges::any_of(gpus, [&](const Gpu &gpu) {
                return suggestion.bytes + roomBesideSuggestion <= gpu.memory;
            }))
            fitting.prepend(suggestion);
    }
    return fitting;
}

} // namespace

QList<Suggestion> suggestionsFor(const QList<Gpu> &gpus) {
    QList<Suggestion> fitting = allFitting(gpus);
    while (fitting.size() > mostSuggestions)
        fitting.removeAt(fitting.size() - 2);
    return fitting;
}

// With much GPU memory, Ollama gives a model all the context that it was trained for.
// The smallest would then take 40 GB.
Suggestion starterFor(const QList<Gpu> &gpus) {
    const QList<Suggestion> fitting = allFitting(gpus);
    const auto starter = std::ranges::find(fitting, textOf(modelsTable(), "starter"), &Suggestion::ollamaName);
    return starter == fitting.end() ? fitting.last() : *starter;
}

Proposer getProposer(const Settings &settings, const QString &name, const std::optional<Hub> &hub) {
    return {[=](const Host &host, const Task &task) { return proposeGetting(host, settings, name, hub, task); },
            asItsActionsSay};
}

Proposer removeProposer(const QString &typed) {
    return {[typed](const Host &host, const Task &task) -> Proposal {
                const Result<Model> model = modelNamed(host, typed, task);
                if (!model)
                    return {.findings = {model.error()}};
                if (model->source != u"downloaded" && model->source != u"added")
                    return {.findings = {Finding::fail(kinds::modelNotTandems, {model->name})}};
                const Result<ServerState> server = readServerState(host);
                Proposal proposal =
                    server && server->model == model->id ? stopProposer().propose(host, task) : Proposal();
                proposal.append(proposalOf({}, {modelsStep,
                                                {model->source == u"added" ? Action(ForgetModel{model->path})
                                                                           : deletionOf(host, model->path)}}));
                return proposal;
            },
            asItsActionsSay};
}

Proposal proposeRemovingDownloads(const Host &host) {
    const Result<OwnModels> own = readOwnModels(host);
    Plan plan{modelsStep};
    for (const QString &path : own ? own->downloaded : QStringList())
        plan.actions += deletionOf(host, path);
    return proposalOf({}, plan);
}

} // namespace tandem::models
