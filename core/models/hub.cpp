#include "core/models/hub.h"

#include "core/base/win_path.h"
#include "core/fetch/fetch.h"
#include "core/fetch/file_check.h"
#include "core/models/findings.h"
#include "core/models/library.h"
#include "core/models/models_host.h"
#include "core/models/records.h"
#include "core/models/stores.h"

#include <QRegularExpression>
#include <QUrl>

#include <algorithm>

namespace tandem::models {
namespace {

constexpr auto inAnyLetterCase = QRegularExpression::CaseInsensitiveOption;

// A RemoteFile's name is its path in the repository, until one model's are chosen.
Result<QList<RemoteFile>> askHub(const Host &host, Hub &hub, const QString &repository, const Task &task) {
    static const QRegularExpression commit("^[0-9a-f]{40}$");
    const QString url = hub.endpoint + "/api/models/" + repository + "?blobs=true";
    http::Request request = requestFor(url, host.proxyFor(url));
    request.headers = hub.headers();
    http::Response response = sendPatiently(request, task);
    // A token that has expired would shut the user out of open models too.
    if (response.status == 401 && !hub.token.isEmpty()) {
        hub.token.clear();
        request.headers.clear();
        response = sendPatiently(request, task);
    }
    if (task.isCancelled())
        return Finding::cancelled();
    if (response.headers.value("x-error-code") == "GatedRepo")
        return Finding::fail(kinds::modelGated, {repository}, response.evidence());
    if (response.status == 401 || response.status == 404)
        return Finding::fail(kinds::modelNotOnHub, {repository}, response.evidence());
    if (response.status != 200 || response.end != http::Response::End::Answered)
        return accessFailure(url, response)
            .value_or(Finding::fail(kinds::hubUnreachable, {shownUrl(hub.endpoint)}, response.evidence()));
    return readJsonText(
        QString::fromUtf8(response.body), shownUrl(url), [&](const Json &json) -> Result<QList<RemoteFile>> {
            if (json.value("gated", Json()).is_string() && request.headers.isEmpty())
                return Finding::fail(kinds::modelGated, {repository});
            const QString revision = textOf(json, "sha").contains(commit) ? textOf(json, "sha") : "main";
            QList<RemoteFile> files;
            for (const Json &file : json.at("siblings")) {
                const QString path = textOf(file, "rfilename");
                files += RemoteFile{hub.endpoint + u'/' + repository + "/resolve/" + revision + u'/' +
                                        QUrl::toPercentEncoding(path, "/"),
                                    path, file.contains("lfs") ? textOf(file.at("lfs"), "sha256").toLower() : QString(),
                                    file.value("size", qint64{0})};
            }
            return files;
        });
}

// A file is named by its path or its name, and a quantisation as llama.cpp takes it.
QString choosePath(QStringList paths, const QString &wanted) {
    static const QRegularExpression noModel("imatrix|mmproj|mtp-|dflash-|eagle3-|dspark-");
    paths.removeIf([](const QString &path) {
        return !path.endsWith(".gguf") || path.section(u'/', -1).contains(noModel) || partsOf(path).first() != path;
    });
    if (paths.contains(wanted))
        return wanted;
    for (const QString &path : std::as_const(paths)) {
        if (path.section(u'/', -1) == wanted)
            return path;
    }
    for (const QString &word : wanted.isEmpty() ? QStringList{"Q4_K_M", "Q8_0"} : QStringList{wanted}) {
        const QStringList fitting = paths.filter(
            QRegularExpression("(^|[-_./])" + QRegularExpression::escape(word) + "([.-]|$)", inAnyLetterCase));
        if (!fitting.isEmpty())
            return fitting.first();
    }
    return wanted.isEmpty() ? paths.value(0) : QString();
}

} // namespace

QList<QByteArray> Hub::headers() const {
    return token.isEmpty() ? QList<QByteArray>() : QList<QByteArray>{"Authorization: Bearer " + token.toLatin1()};
}

Hub hubOf(const Host &host, const ShellEnvironment &variables) {
    static const QRegularExpression plainToken(R"(^[\w.~+/=-]+$)");
    const QString official = textOf(modelsTable(), "hub");
    const QString endpoint = variables.value("HF_ENDPOINT", official).trimmed().remove(QRegularExpression("/+$"));
    if (endpoint != official)
        return {endpoint};
    const Result<QString> stored = readTextFile(
        host.nativePath(variables.value("HF_TOKEN_PATH", winpath::join(huggingFaceHome(variables), "token"))));
    const QString token = variables.value("HF_TOKEN", stored ? *stored : QString()).trimmed();
    return {endpoint, token.contains(plainToken) ? token : QString()};
}

Result<HubModel> findOnHub(const Host &host, const Hub &hub, const QString &name, const Task &task) {
    static const QRegularExpression form(
        R"(^(?:(?:https?://)?(?:huggingface\.co|hf\.co)/)?(\w[\w.-]{0,95}/\w[\w.-]{0,95})(?|:(.+)|/(?:blob|resolve)/main/([^?]+).*|/tree/main|/)?$)");
    static const QRegularExpression hash("^[0-9a-f]{64}$");
    const QRegularExpressionMatch match = form.match(name.trimmed());
    if (!match.hasMatch())
        return Finding::fail(kinds::modelNameInvalid, {name});
    HubModel model{match.captured(1), hub};
    const std::optional<QList<RemoteFile>> played = modelsHostOf(host).playedRepository(hub.endpoint, model.repository);
    const Result<QList<RemoteFile>> files = played ? *played : askHub(host, model.hub, model.repository, task);
    if (!files)
        return files.error();
    QStringList paths;
    for (const RemoteFile &file : *files)
        paths += file.name;
    const QString first = choosePath(paths, match.captured(2));
    model.folderName = QString(model.repository + u'/' + first)
                           .section(u'/', 0, -2)
                           .replace(QRegularExpression(R"([^\w.-]|\.$)"), "--");
    for (const QString &part : partsOf(first)) {
        if (!paths.contains(part) || !isPlainFileName(part.section(u'/', -1)))
            return Finding::fail(kinds::modelNotInRepository, {name}, paths.filter(".gguf").mid(0, 40).join(u'\n'));
        model.files += files->at(paths.indexOf(part));
        model.files.last().name = part.section(u'/', -1);
        if (!model.files.last().sha256.contains(hash))
            return Finding::fail(kinds::modelWithoutHash, {part});
    }
    return model;
}

} // namespace tandem::models
