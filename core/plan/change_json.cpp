#include "core/plan/change_json.h"

#include "core/base/overloaded.h"

namespace tandem {
namespace {

const QStringList undoIds{"not-needed", "with-settings", "by-uninstall", "impossible", "set-aside"};

Json contentToJson(const std::optional<QByteArray> &content) {
    return content ? Json(content->toBase64().toStdString()) : Json();
}

std::optional<QByteArray> contentFromJson(const Json &json) {
    if (json.is_null())
        return std::nullopt;
    return QByteArray::fromBase64(QByteArray::fromStdString(json.get<std::string>()));
}

} // namespace

Json toJson(const Change &change) {
    return std::visit(
        Overloaded{[](const VariableChange &variable) {
                       return Json{{"kind", "variable"},
                                   {"scope", scopeId(variable.scope)},
                                   {"name", variable.name},
                                   {"before", toJson(variable.before)},
                                   {"after", toJson(variable.after)}};
                   },
                   [](const FileChange &file) {
                       return Json{{"kind", "file"},
                                   {"path", file.path},
                                   {"before", contentToJson(file.before)},
                                   {"after", contentToJson(file.after)},
                                   {"executable", file.executable}};
                   },
                   [](const NewFolder &folder) { return Json{{"kind", "folder"}, {"path", folder.path}}; },
                   [](const OperationRecord &operation) {
                       return Json{{"kind", "operation"},
                                   {"operation", operation.kind},
                                   {"context", operation.sentence.context.toStdString()},
                                   {"sentence", operation.sentence.source.toStdString()},
                                   {"arguments", operation.sentence.arguments},
                                   {"undo", undoIds[static_cast<int>(operation.undo)]},
                                   {"folder", textOrNull(operation.folder)}};
                   },
                   [](const FolderLock &lock) {
                       return Json{{"kind", "lock"}, {"path", lock.path}, {"before", lock.securityBefore}};
                   }},
        change);
}

Change changeFromJson(const Json &json) {
    const QString kind = textOf(json, "kind");
    if (kind == u"variable") {
        return VariableChange{scopeFromJson(json.at("scope")), json.at("name").get<QString>(),
                              valueFromJson(json.at("before")), valueFromJson(json.at("after"))};
    }
    if (kind == u"operation") {
        const qsizetype undo = undoIds.indexOf(textOf(json, "undo"));
        if (undo < 0)
            throw std::invalid_argument("unknown way to undo");
        OperationRecord record(textOf(json, "operation"),
                               {textOf(json, "context").toUtf8(), textOf(json, "sentence").toUtf8(),
                                json.at("arguments").get<QStringList>()},
                               static_cast<Undo>(undo));
        record.folder = textOf(json, "folder");
        return record;
    }
    const QString path = json.at("path").get<QString>();
    if (kind == u"file")
        return FileChange{path, contentFromJson(json.at("before")), contentFromJson(json.at("after")),
                          json.at("executable")};
    if (kind == u"folder")
        return NewFolder{path};
    if (kind == u"lock")
        return FolderLock{path, json.at("before").get<QString>()};
    throw std::invalid_argument("unknown kind of change: " + kind.toStdString());
}

} // namespace tandem
