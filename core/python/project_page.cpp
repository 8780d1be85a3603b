#include "core/python/project_page.h"

#include "core/base/json.h"
#include "core/fetch/fetch.h"
#include "core/fetch/file_check.h"
#include "core/fetch/findings.h"
#include "core/python/findings.h"
#include "core/python/venv.h"

#include <QDir>
#include <QRegularExpression>

#include <algorithm>
#include <mutex>

namespace tandem {
namespace {

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

QString unescaped(const QString &text) {
    static const QRegularExpression entity(R"(&(?:#(\d{1,5})|#[xX]([0-9a-fA-F]{1,4})|(amp|quot|apos|lt|gt));)");
    static const QMap<QString, QChar> named{{"amp", u'&'}, {"quot", u'"'}, {"apos", u'\''}, {"lt", u'<'}, {"gt", u'>'}};
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : entity.globalMatch(text)) {
        const auto code = static_cast<char16_t>(match.captured(1).toUShort() + match.captured(2).toUShort(nullptr, 16));
        plain += text.mid(done, match.capturedStart() - done) + named.value(match.captured(3), code);
        done = match.capturedEnd();
    }
    return plain + text.mid(done);
}

QMap<QString, QString> attributesOf(const QString &text) {
    static const QRegularExpression attribute(R"re(([^\s="']+)(?:\s*=\s*(?|"([^"]*)"|'([^']*)'|(\S+)))?)re");
    QMap<QString, QString> attributes;
    for (const QRegularExpressionMatch &match : attribute.globalMatch(text))
        attributes.insert(match.captured(1).toLower(), match.captured(2));
    return attributes;
}

RemoteFile fileAt(const QUrl &address) {
    // The name is cut off before it is decoded, so that an encoded slash is seen for what it is.
    RemoteFile file{.url = address.toString(QUrl::FullyEncoded | QUrl::RemoveFragment),
                    .name = QUrl::fromPercentEncoding(address.path(QUrl::FullyEncoded).section(u'/', -1).toLatin1())};
    if (address.fragment().startsWith("sha256="))
        file.sha256 = address.fragment().mid(7).toLower();
    return file;
}

using TakeFile = std::function<void(const RemoteFile &)>;

void parseHtml(const QString &html, QUrl base, const Task &task, const TakeFile &take) {
    static const QRegularExpression tag(R"(<!--[\s\S]*?-->|<(a|base)\s((?:"[^"]*"|'[^']*'|[^'">])*+)>)", anyCase);
    for (const QRegularExpressionMatch &match : tag.globalMatch(html)) {
        if (task.isCancelled())
            break;
        const QMap<QString, QString> attributes = attributesOf(match.captured(2));
        if (!attributes.contains("href") || attributes.contains("data-yanked"))
            continue;
        const QUrl address = base.resolved(QUrl(unescaped(attributes.value("href")).trimmed()));
        if (match.capturedLength(1) == 1)
            take(fileAt(address));
        else
            base = address;
    }
}

void parsePep691(const Json &page, const QUrl &base, const Task &task, const TakeFile &take) {
    for (const Json &entry : page.at("files")) {
        if (task.isCancelled())
            break;
        // It is true, or the reason.
        if (const Json yanked = entry.value("yanked", Json(false)); yanked != false && !yanked.is_null())
            continue;
        RemoteFile file = fileAt(base.resolved(QUrl(entry.at("url").get<QString>())));
        file.name = entry.at("filename").get<QString>();
        if (const QString hash = textOf(entry.value("hashes", Json::object()), "sha256"); !hash.isEmpty())
            file.sha256 = hash.toLower();
        if (const Json size = entry.value("size", Json()); size.is_number_unsigned())
            file.size = size.get<qint64>();
        take(file);
    }
}

bool isPackageFile(const QString &name) {
    return name.endsWith(".whl") || name.endsWith(".tar.gz");
}

// Pages are fetched side by side, but read in turn: one that is being read takes many times its size.
Result<QList<RemoteFile>> readPage(const QByteArray &bytes, const QUrl &page, const FileFilter &isWanted,
                                   const Task &task) {
    static std::mutex turn;
    const std::lock_guard lock(turn);
    return task.isCancelled() ? Finding::cancelled() : parseProjectPage(decodeText(bytes), page, task, isWanted);
}

Result<QList<RemoteFile>> listFolder(const QDir &folder, const QString &package, const FileFilter &isWanted,
                                     const Task &task) {
    if (const QString page = folder.filePath(package + "/index.html"); QFile::exists(page)) {
        const Result<QByteArray> bytes = readFile(page, http::Request().limit);
        return bytes ? readPage(*bytes, QUrl::fromLocalFile(page), isWanted, task) : bytes.error();
    }
    QList<RemoteFile> files;
    for (const QFileInfo &entry : folder.entryInfoList(QDir::Files)) {
        if (isPlainFileName(entry.fileName()) && packageOfFile(entry.fileName()) == package)
            files += fileAt(QUrl::fromLocalFile(entry.absoluteFilePath()));
    }
    if (isWanted)
        files.removeIf(std::not_fn(isWanted));
    return files;
}

bool suitsPython(const QString &tag, const QString &abi, const QVersionNumber &python) {
    const QString own = QStringLiteral("%1%2").arg(python.majorVersion()).arg(python.minorVersion());
    const bool isNoNewer = tag.mid(2, 1) == u"3" && tag.mid(3).toInt() <= python.minorVersion();
    if (abi == u"abi3")
        return tag.startsWith("cp") && isNoNewer;
    return tag.startsWith("py") ? abi == u"none" && isNoNewer : tag == "cp" + own && (abi == u"none" || abi == tag);
}

bool suitsPlatform(const QString &platform, const QString &wheelTag) {
    return platform == u"any" || platform == wheelTag ||
           (wheelTag.startsWith("linux_") && platform.startsWith("manylinux") && platform.endsWith(wheelTag.mid(5)));
}

} // namespace

Result<QList<RemoteFile>> parseProjectPage(const QString &text, const QUrl &page, const Task &task,
                                           const FileFilter &isWanted) {
    static const QRegularExpression asksToSignIn(R"(<form\b|http-equiv\s*=\W?refresh)", anyCase);
    const QString shown = shownUrl(page.toString());
    QList<RemoteFile> files;
    bool hasFiles = false;
    std::optional<Finding> unsafe;
    const TakeFile take = [&](const RemoteFile &file) {
        if (unsafe || !isPackageFile(file.name))
            return;
        const bool leadsToThisPc = file.url.startsWith("file:") && !page.isLocalFile();
        if (file.name.contains(u'/') || file.name.contains(u'\\') || leadsToThisPc) {
            unsafe = Finding::fail(kinds::fileNameUnsafe, {shown}, leadsToThisPc ? file.url : file.name);
        } else if (isPlainFileName(file.name)) {
            hasFiles = true;
            if (!isWanted || isWanted(file))
                files += file;
        }
    };
    try {
        if (QStringView(text).trimmed().startsWith(u'{'))
            parsePep691(parseJson(text), page, task, take);
        else
            parseHtml(text, page, task, take);
    } catch (const std::exception &error) {
        return Finding::fail(kinds::indexNotUnderstood, {shown}, QString::fromUtf8(error.what()).left(200));
    }
    if (task.isCancelled())
        return Finding::cancelled();
    if (unsafe)
        return *unsafe;
    if (!hasFiles && text.contains(asksToSignIn))
        return Finding::fail(kinds::loginPage, {shown});
    return files;
}

Result<QList<RemoteFile>> listPackage(const Host &host, const QString &index, const QString &package, const Task &task,
                                      const FileFilter &isWanted) {
    QUrl address(host.nativeUrl(index));
    if (address.isLocalFile())
        return listFolder(address.toLocalFile(), package, isWanted, task);
    address.setPath(QDir::cleanPath(address.path() + u'/' + package) + u'/');
    const QString url = address.toString(QUrl::FullyEncoded);
    const Result<std::optional<http::Response>> page = fetchPage(url, task, host.proxyFor(url));
    if (!page || !*page)
        return page ? Result(QList<RemoteFile>()) : page.error();
    Result<QList<RemoteFile>> files = readPage((*page)->body, QUrl((*page)->url), isWanted, task);
    for (qsizetype i = 0; files && !address.userInfo().isEmpty() && i < files->size(); ++i) {
        // The index's password is for its own server, however a link spells that, and for no other.
        QUrl link((*files)[i].url);
        if (link.scheme() == address.scheme() && link.host() == address.host() && link.port() == address.port() &&
            link.userInfo().isEmpty()) {
            link.setUserInfo(address.userInfo(QUrl::FullyEncoded));
            (*files)[i].url = link.toString(QUrl::FullyEncoded);
        }
    }
    return files;
}

bool isIndexFolder(const QString &nativeFolder) {
    return QFile::exists(nativeFolder + "/rocm/index.html");
}

QString versionOfFile(const QString &fileName, const QString &wheelTag, const QVersionNumber &python) {
    if (fileName.endsWith(".tar.gz"))
        return fileName.chopped(7).section(u'-', -1);
    const QStringList fields = fileName.endsWith(".whl") ? fileName.chopped(4).split(u'-') : QStringList();
    if (fields.size() < 5)
        return {};
    const QString &abi = fields[fields.size() - 2];
    const bool suits =
        std::ranges::any_of(fields.last().split(u'.'),
                            [&](const QString &one) { return suitsPlatform(one, wheelTag); }) &&
        (python.isNull() || std::ranges::any_of(fields[fields.size() - 3].split(u'.'),
                                                [&](const QString &one) { return suitsPython(one, abi, python); }));
    return suits ? fields[1] : QString();
}

QString packageOfFile(const QString &fileName) {
    if (!isPackageFile(fileName))
        return {};
    return normalisedName(fileName.endsWith(".whl") ? fileName.section(u'-', 0, 0) : fileName.section(u'-', 0, -2));
}

} // namespace tandem
