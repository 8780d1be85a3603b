#include "core/fetch/fetch.h"
#include "core/gpu/catalogue.h"
#include "core/python/index.h"
#include "core/python/pip.h"
#include "core/python/version.h"
#include "core/setup/install_source.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/index_server.h"

using namespace tandem;

namespace {

QStringList namesOnPage(const QString &html) {
    const Result<QList<RemoteFile>> files = parseProjectPage(html, QUrl("https://index.invalid/project/"));
    QStringList names;
    for (const RemoteFile &file : files ? *files : QList<RemoteFile>())
        names += file.name;
    return names;
}

} // namespace

class IndexTest : public QObject {
    Q_OBJECT

    void contents(const QString &index, const QStringList &versions, const QString &arch = "gfx1100") const {
        for (const QString &name :
             QStringList{"rocm", "rocm-sdk-core", "rocm-sdk-libraries", "rocm-sdk-devel", "rocm-sdk-device-" + arch}) {
            QString page;
            for (const QString &version : versions)
                page += "<a href=\"../x-" + version + "-py3-none-" + native::platform().wheelTag + ".whl\">x</a>";
            m_pc.write(index + u'/' + name + "/index.html", page.toUtf8());
        }
    }

    QString release(QStringList indexes, const QString &installed = {}) const {
        for (QString &index : indexes)
            index.prepend(m_address);
        const Result<Release> found = findRelease(m_pc.host(), indexes, {"gfx1100"}, installed, {});
        return found ? found->index.mid(m_address.size()) + u' ' + found->version : found.error().id;
    }

    // `files` are like "torch-2.14.0+rocm10.1.0-cp312-cp312", and get this platform's tag.
    void fill(const QString &folder, const QStringList &files) const {
        for (const QString &file : files)
            m_pc.write(folder + u'/' +
                           (file.endsWith(".gz") ? file : file + u'-' + native::platform().wheelTag + ".whl"),
                       "x");
    }

    void fillRocm(const QString &folder, const QString &version, const QStringList &kernels) const {
        fill(folder, {"rocm-" + version + ".tar.gz"});
        for (const QString &name : QStringList{"core", "devel"} + kernels)
            fill(folder, {"rocm_sdk_" + name + u'-' + version + "-py3-none"});
    }

    Result<Release> inFolder(const QString &folder, const QStringList &archs, const ReleaseQuery &query) const {
        return findRelease(m_pc.host(), {*checkedIndex(m_pc.host(), m_pc.folder() + u'/' + folder)}, archs, {}, {},
                           query);
    }

    static QString spelledFiles(const Result<QList<RemoteFile>> &files) {
        QStringList lines;
        for (const RemoteFile &file : files ? *files : QList<RemoteFile>())
            lines += QStringList{file.name, file.url, file.sha256, QString::number(file.size)}.join(u' ').simplified();
        return files ? lines.join(u'|') : files.error().id;
    }

    Pc m_pc;
    IndexServer m_server{m_pc.folder()};
    QString m_address = m_server.url("plain");

private slots:
    void initTestCase() {
        m_pc.write("data/catalogue.json", "{\"download\": {\"firstPauseMilliseconds\": 20}}");
        QVERIFY(loadSettings(m_pc.host()));
    }

    void ordersVersionsByPep440() {
        const QStringList rising{"nonsense",       "7.9.0",        "7.10.0.dev1", "7.10.0a20260101", "7.10.0b1",
                                 "7.10.0rc2",      "7.10.0rc10",   "7.10",        "7.10.0+rocm.a",   "7.10.0+rocm.9",
                                 "7.10.0+rocm.10", "7.10.0.post1", "10.1.0"};
        for (qsizetype i = 0; i < rising.size(); ++i) {
            for (qsizetype j = 0; j < rising.size(); ++j)
                QVERIFY2(isOlderVersion(rising[i], rising[j]) == (i < j), qPrintable(rising[i] + u' ' + rising[j]));
        }
    }

    void readsSpecifiersAsPipDoes() {
        const std::tuple<const char *, const char *, bool> rows[] = {{"2.15.0+rocm10.2.0", "==2.15.0", true},
                                                                     {"2.15.0+rocm10.2.0", "==2.15.0+cpu", false},
                                                                     {"2.15.1", "==2.15", false},
                                                                     {"2.15.1", "== 2.15.*", true},
                                                                     {"2.15.0", ">=2.14, <3)", true},
                                                                     {"3.0.0", ">=2.14,<3", false},
                                                                     {"3.0.0a0", "<3", false},
                                                                     {"3.0.0a0", "<=3", true},
                                                                     {"2.16.0", "~=2.14", true},
                                                                     {"2.16.0", "~=2.14.0", false},
                                                                     {"2.14.0", ">2.14", false},
                                                                     {"2.14.0", "!=2.14.*", false}};
        for (const auto &[version, specifier, meets] : rows)
            QVERIFY2(meetsSpecifier(version, specifier) == meets, qPrintable(QString(version) + u' ' + specifier));
    }

    void readsAProjectPage() {
        QCOMPARE(namesOnPage(R"(<A data-requires-python=">=3.9" HREF='../a-1%2Bb.tar.gz#sha256=00'>a</A>
                                     <a href="a-2.tar.gz" data-yanked="">a</a> <a href=/f/a-3.tar.gz>a</a>)"),
                 (QStringList{"a-1+b.tar.gz", "a-3.tar.gz"}));
        QCOMPARE(versionOfFile("rocm_sdk_core-7.13.0-py3-none-win_amd64.whl", "win_amd64"), "7.13.0");
        QCOMPARE(versionOfFile("rocm_sdk_core-7.13.0-py3-none-linux_x86_64.whl", "win_amd64"), "");
    }

    void readsListingsAsServersWriteThem_data() {
        QTest::addColumn<QString>("page");
        QTest::addColumn<QString>("files");
        QTest::newRow("same folder, encoded, no hash")
            << "<a href=\"t-1%2Brocm.whl\" data-core-metadata=\"sha256=ff\">t</a><br/>"
            << "t-1+rocm.whl https://h/i/t/t-1%2Brocm.whl 0";
        QTest::newRow("parent folder, hash in capitals")
            << "<a href='../t-1.whl#sha256=AB'>t</a>" << "t-1.whl https://h/i/t-1.whl ab 0";
        QTest::newRow("another hash") << "<a href=/t-1.whl#md5=ab>t</a>" << "t-1.whl https://h/t-1.whl 0";
        QTest::newRow("entities and a query")
            << "<a data-requires-python='&gt;=3' href='//cdn/t-1&#43;a.whl?a=1&amp;b=2'>t</a>"
            << "t-1+a.whl https://cdn/t-1+a.whl?a=1&b=2 0";
        QTest::newRow("a base") << "<base href='https://cdn/x/'><a href='t-1.whl'>t</a>"
                                << "t-1.whl https://cdn/x/t-1.whl 0";
        QTest::newRow("yanked, a comment, and a way up")
            << "<a href='t-1.whl' data-yanked>t</a><!-- <a href='t-2.whl'> --><a href='../'>up</a>" << "";
        QTest::newRow("JSON")
            << "{\"files\": [{\"filename\": \"t-1.whl\", \"url\": \"../f/9\", \"hashes\": {\"sha256\": \"ab\"}, "
               "\"size\": 7, "
               "\"yanked\": false}, {\"filename\": \"t-2.whl\", \"url\": \"x\", \"hashes\": {}, \"yanked\": \"bad\"}]}"
            << "t-1.whl https://h/i/f/9 ab 7";
        QTest::newRow("other JSON") << "{\"error\": 1}" << "index-not-understood";
        QTest::newRow("a login page") << "<form><a href='/help'>?</a></form>" << "login-page";
        QTest::newRow("an encoded way out") << "<a href='..%2F..%2Ft-1.whl'>t</a>" << "file-name-unsafe";
        QTest::newRow("a way out for Windows") << "<a href='..%5Ct-1.whl'>t</a>" << "file-name-unsafe";
        QTest::newRow("a way out in JSON")
            << "{\"files\": [{\"filename\": \"../t-1.whl\", \"url\": \"t-1.whl\"}]}" << "file-name-unsafe";
        QTest::newRow("a file of this PC") << "<a href='file:///C:/t-1.whl'>t</a>" << "file-name-unsafe";
    }
    void readsListingsAsServersWriteThem() {
        QFETCH(QString, page);
        QTEST(spelledFiles(parseProjectPage(page, QUrl("https://h/i/t/"))), "files");
    }

    void takesOnlyWheelsForThisPython() {
        QStringList suiting;
        for (const char *tags : {"cp312-cp312", "cp311-cp311", "cp312-cp312t", "cp39-abi3", "cp313-abi3",
                                 "py2.py3-none", "py2-none", "pp312-none", "1-py312-none"}) {
            if (versionOfFile("t-1-" + QString(tags) + "-win_amd64.whl", "win_amd64", QVersionNumber(3, 12, 4)) == u"1")
                suiting += tags;
        }
        QCOMPARE(suiting, (QStringList{"cp312-cp312", "cp39-abi3", "py2.py3-none", "1-py312-none"}));
    }

    void followsRedirectsAndAsksForJson() {
        m_pc.write("json/t/index.json",
                   "{\"files\": [{\"filename\": \"t-1.whl\", \"url\": \"t-1.whl\", \"hashes\": {}}]}");
        QCOMPARE(spelledFiles(listPackage(m_pc.host(), m_server.url("moved") + "json", "t", {})),
                 "t-1.whl " + m_server.url("plain.moved") + "json/t/t-1.whl 0");
        QCOMPARE(listPackage(m_pc.host(), m_server.url("hiccup") + "json", "t", {})->size(), 1);
        QCOMPARE(spelledFiles(listPackage(m_pc.host(), m_server.url("down") + "json", "t", {})), "index-unreachable");
        QCOMPARE(spelledFiles(listPackage(m_pc.host(), m_server.url("portal") + "json", "t", {})), "login-page");
        m_pc.write("evil/t/index.json", "{\"files\": [{\"filename\": \"../../t-1.whl\", \"url\": \"t-1.whl\"}]}");
        QCOMPARE(spelledFiles(listPackage(m_pc.host(), m_address + "evil", "t", {})), "file-name-unsafe");
    }

    void givesThePasswordToItsOwnServerOnly() {
        m_pc.write("closed/t/index.html",
                   ("<a href='" + m_address + "t-1.whl'></a><a href='http://cdn.invalid/t-2.whl'></a>").toUtf8());
        const auto files =
            listPackage(m_pc.host(), m_server.url("password").replace("://", "://me:s3cret@") + "closed", "t", {});
        QVERIFY(files->first().url.contains("me:s3cret@") && !files->last().url.contains(u'@'));
    }

    void matchesTorchToRocmAndPython() {
        for (const char *version : {"10.0.0", "10.1.0", "10.2.0"})
            fillRocm("flat", version, {"libraries", "device_gfx1151"});
        const auto built = [](QStringList names, const QString &rocm) {
            return names.replaceInStrings("@", "+rocm" + rocm + "-cp312-cp312");
        };
        fill("flat",
             built({"torch-2.13.0@", "torchvision-0.28.0@", "torchaudio-2.11.0.2@", "amd_torch_device_gfx1151-2.13.0@"},
                   "10.0.0"));
        // 2.15 lacks its torchvision, and ROCm 10.2 has no torch at all.
        fill("flat",
             built({"torch-2.15.0@", "torch-2.14.0@", "torch-2.13.0@", "torchvision-0.29.0a0@", "torchvision-0.28.0@",
                    "torchaudio-2.10.0@", "torchaudio-2.11.0.3@", "amd_torch_device_gfx1151-2.15.0@",
                    "amd_torch_device_gfx1151-2.14.0@", "amd_torch_device_gfx1151-2.13.0@",
                    "amd_torch_device_gfx115x-2.14.0@", "amd_torch_device_gfx110x-2.14.0@"},
                   "10.1.0"));
        fill("flat", {"triton_windows-3.7.0.post26-cp312-cp312", "triton_windows-3.8.0.post9-cp312-cp312",
                      "triton_windows-3.8.0.post27-cp312-cp312", "triton_windows-3.9.0-cp312-cp312"});

        ReleaseQuery query{.python = QVersionNumber(3, 12), .torch = true, .triton = true};
        const Result<Release> found = inFolder("flat", {"gfx1151"}, query);
        QCOMPARE(found->choices, (QStringList{"10.1.0", "10.0.0"}));
        QCOMPARE(found->requirements, (QStringList{"rocm[libraries,devel,device-gfx1151]==10.1.0",
                                                   "torch[device-gfx1151]==2.14.0+rocm10.1.0",
                                                   "torchvision[device-gfx1151]==0.29.0a0+rocm10.1.0",
                                                   "torchaudio==2.11.0.3+rocm10.1.0", "triton-windows==3.8.0.post27"}));
        QStringList packages;
        for (const Wheel &wheel : found->wheels)
            packages += wheel.package;
        QCOMPARE(packages.filter("amd-"), (QStringList{"amd-torch-device-gfx1151", "amd-torch-device-gfx115x"}));

        query.torchVersion = "2.13.0+rocm10.1.0";
        QCOMPARE(inFolder("flat", {"gfx1151"}, query)->requirements.last(), "triton-windows==3.7.0.post26");
        query.version = "10.0";
        QCOMPARE(inFolder("flat", {"gfx1151"}, query)->requirements[2],
                 "torchvision[device-gfx1151]==0.28.0+rocm10.0.0");
        query.version = "10.2.0";
        QCOMPARE(inFolder("flat", {"gfx1151"}, query).error().id, "release-not-offered");
        QCOMPARE(inFolder("flat", {"gfx1151"}, {.python = QVersionNumber(3, 10), .torch = true}).error().id,
                 "python-version-unsupported");
    }

    void readsAPerFamilyIndex() {
        fillRocm("family", "7.13.0", {"libraries_gfx110x_all"});
        const Result<Release> found = inFolder("family", {"gfx1100", "gfx1103"}, {});
        QCOMPARE(found->requirements, QStringList{"rocm[libraries,devel]==7.13.0"});
        QCOMPARE(found->wheels[1].package, "rocm-sdk-libraries-gfx110x-all");
        QCOMPARE(inFolder("family", {"gfx1100", "gfx1151"}, {}).error().wording, "families");
        QCOMPARE(indexesFor("family", {"gfx1100", "gfx1103"}, {})->first(),
                 "https://repo.amd.com/rocm/whl/gfx110X-all/");
        QCOMPARE(indexesFor("family", {"gfx1100", "gfx1151"}, {}).error().id, "wrong-package-index");
        QCOMPARE(*indexesFor("nightly", {"gfx1100"}, {}), catalogue().nightlyIndexes);
        QCOMPARE(*indexesFor({}, {"gfx1100"}, catalogue().nightlyIndexes.first()),
                 catalogue().nightlyIndexes + catalogue().indexes);
    }

    void namesTheGpuThatAnIndexLacks() {
        contents("lacking", {"10.1.0"}, "gfx1100");
        const Ran ran = cli(m_pc, {"install", "--yes", "--index", m_address + "lacking"});
        QCOMPARE(ran.verdict(), "1 wrong-package-index");
        QVERIFY2(ran.errors.contains("has no ROCm with kernels for gfx1151"), ran.errors);
        QVERIFY(!m_pc.has("drive_c/rocm-sdk"));
        QCOMPARE(cli(m_pc, {"install", "--index", "ftp://mirror.invalid/"}).verdict(), "2 usage");
    }

    void holdsTheReleaseAgainstTheDriver_data() {
        QTest::addColumn<QString>("driver");
        QTest::addColumn<QStringList>("offered");
        QTest::addColumn<QString>("picked");
        QTest::addColumn<QString>("result");
        const QStringList both{"10.0.0", "10.1.0"};
        QTest::newRow("new enough") << "32.0.31041.5005" << both << "" << "10.1.0";
        QTest::newRow("the older release fits") << "32.0.31041.1004" << both << "" << "10.0.0 warn older-taken";
        QTest::newRow("the user insists") << "32.0.31041.1004" << both << "10.1.0" << "10.1.0 warn older-offered";
        QTest::newRow("none fits") << "32.0.23017.1001" << both << "" << "10.1.0 warn none-fits";
        QTest::newRow("none fits, and the user insists")
            << "32.0.23017.1001" << both << "10.0.0" << "10.0.0 warn none-fits";
    }
    void holdsTheReleaseAgainstTheDriver() {
        QFETCH(QString, driver);
        QFETCH(QStringList, offered);
        QFETCH(QString, picked);
        const auto restore = qScopeGuard([this, usual = m_pc.get("driver")] { m_pc.set("driver", usual); });
        m_pc.set("driver", QJsonObject{{"version", driver}});
        for (const QString &version : std::as_const(offered))
            fillRocm("drivers", version, {"libraries", "device_gfx1151", "device_gfx1100"});
        const StepReport report =
            prepareStep(Step::Install, m_pc.host(),
                        {.index = *checkedIndex(m_pc.host(), m_pc.folder() + "/drivers"), .rocmVersion = picked}, {});
        QString result = report.machine.install->release->version;
        for (const Finding &finding : report.findings) {
            if (finding.id == u"driver-mismatch" && finding.fix().contains(catalogue().driverLink))
                result += u' ' + statusId(finding.status) + u' ' + finding.wording;
        }
        QTEST(result, "result");
    }

    void thePipLineIsSafeToPaste() {
        QCOMPARE(pipLine("https://me:s3cret@h/a&b$c/", {"torch[a,b]==1+c"}),
                 "python -m pip install --index-url \"https://h/a&b%24c/\" \"torch[a,b]==1+c\"");
    }

    void picksTheReleaseThatFitsTheGpus() {
        contents("other-gpu", {"11.0.0"}, "gfx1201");
        contents("stable", {"7.9.0", "7.14.0", "8.0.0rc1"});
        contents("old", {"7.2.0"});
        QCOMPARE(release({"other-gpu", "stable", "old"}), "stable 7.14.0");
        QCOMPARE(release({"stable", "old"}, "7.2.0"), "old 7.2.0");
        QCOMPARE(release({"other-gpu", "absent"}), "wrong-package-index");
        contents("nightly", {"8.0.0a1", "8.0.0a2"});
        const auto upgraded = [this](const QString &installed) {
            return findRelease(m_pc.host(), {m_address + "nightly", m_address + "old"}, {"gfx1100"}, installed, {},
                               {.upgrades = true})
                ->version;
        };
        QCOMPARE(upgraded("8.0.0a1"), "8.0.0a2");
        QCOMPARE(upgraded("7.1.0"), "7.2.0");
    }

    void asksForSizesOnlyWhenTheyAreNeeded() {
        contents("sized", {"7.9.0"});
        const auto requests = [this](const QString &label, bool needsSizes) {
            const Result<Release> found = findRelease(m_pc.host(), {m_server.url(label) + "sized"}, {"gfx1100"}, {}, {},
                                                      {.needsSizes = needsSizes});
            return found ? m_server.count(label, "requests") : -1;
        };
        const qint64 pages = requests("plain.pages", false);
        QVERIFY(pages > 0);
        QCOMPARE(requests("plain.sizes", true), pages + 4);
    }

    // It ends the server, so it comes last.
    void namesAnIndexThatIsDownWithoutItsPassword() {
        m_server.stop();
        const auto page = fetchPage(QString(m_address).replace("://", "://me:secret@"), {});
        QCOMPARE(page.error().id, "index-unreachable");
        QVERIFY(!(page.error().message() + page.error().evidence).contains("secret"));
    }
};

TANDEM_TEST(IndexTest)
#include "index_test.moc"
