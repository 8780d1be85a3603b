#include "core/host/files.h"
#include "core/host/native.h"
#include "core/python/transaction.h"
#include "tests/runner/runner.h"
#include "tests/support/pc.h"
#include "tests/support/tree.h"

#include <QDir>

#include <random>

using namespace tandem;
using sandbox::PackedFile;

namespace {

const QString appVenv = QStringLiteral("D:\\AI 工具\\venv");

QList<PackedFile> filesNamed(const QStringList &paths, const QString &content) {
    QList<PackedFile> files;
    for (const QString &path : paths)
        files += PackedFile{path, content.toUtf8()};
    return files;
}

QString verdictOf(const Result<> &result) {
    return result ? QString() : result.error().id;
}

} // namespace

/// The exchange of packages, on made-up ones and with no pip.
class TransactionTest : public QObject {
    Q_OBJECT

    [[nodiscard]] Host &host() const { return m_pc.host(); }
    [[nodiscard]] QString top() const { return host().nativePath(appVenv); }
    [[nodiscard]] QString siteIn(const QString &name = {}) const {
        const PackageTree tree = treeOf(host(), readVenv(host(), appVenv), name);
        return tree.root + u'/' + tree.site;
    }
    [[nodiscard]] QString launcher(const QString &name) const {
        return QDir(siteIn()).relativeFilePath(top() + u'/' + native::platform().scriptsFolder + u'/' + name);
    }
    [[nodiscard]] QString contentOf(const QString &path) const {
        return QFileInfo::exists(siteIn() + u'/' + path) ? QString(bytesOf(siteIn() + u'/' + path)) : "(absent)";
    }

    void put(const QString &tree, const QString &name, const QString &version, const QStringList &paths,
             const QString &needs = {}) const {
        QDir().mkpath(siteIn(tree));
        QVERIFY(sandbox::unpack(packageFiles(name, version, filesNamed(paths, name + version), needs), siteIn(tree)));
    }
    void install(const QString &name, const QString &version, const QStringList &paths,
                 const QString &needs = {}) const {
        put({}, name, version, paths, needs);
    }
    void stage(const QString &name, const QString &version, const QStringList &paths) const {
        put(stagedName, name, version, paths);
    }
    void addLoose(const QStringList &paths) const { QVERIFY(sandbox::unpack(filesNamed(paths, "loose"), siteIn())); }
    void replace(const QStringList &obsolete = {}) const {
        QCOMPARE(verdictOf(swapIn(host(), appVenv, obsolete)), "");
        QCOMPARE(verdictOf(keepPackages(host(), appVenv)), "");
    }
    void checkGoesBackTo(const QStringList &expected) const {
        QCOMPARE(verdictOf(restoreEarlier(host(), appVenv)), "");
        QCOMPARE(differences(expected, treeListing(top())), "");
        QVERIFY(!QFileInfo::exists(asidePath(host(), appVenv)));
        deleteDiscarded(host(), {});
        QCOMPARE(bytesIn(m_pc.folder() + "/data/cache", {}), 0);
    }

    Pc m_pc;

private slots:
    void init() {
        QVERIFY(removeTree(top(), {}));
        QVERIFY(sandbox::unpack(
            {{"pyvenv.cfg", "version = 3.12.1\n"}, {native::platform().scriptsFolder + "/python", {}}}, top()));
        QDir().mkpath(siteIn());
    }

    void sharedFoldersLaunchersAndTheUnpackedCompilerGoBack() {
        install("rocm_sdk_libraries", "1", {"_libs/bin/old.dll", "_libs/__init__.py", launcher("old-tool")});
        install("rocm_sdk_device_gfx1100", "1", {"_libs/bin/gfx1100.kpack", "_libs/__init__.py"});
        install("rocm_sdk_devel", "1", {"rocm_sdk_devel/__init__.py"});
        install("rocm_sdk_device_gfx900", "1", {"_libs/bin/gfx900.kpack"});
        addLoose(
            {"_rocm_sdk_devel/bin/hipcc", "rocm_sdk_devel/__pycache__/__init__.cpython-312.pyc", "_libs/mine.txt"});
        const QStringList before = treeListing(top());

        stage("rocm_sdk_libraries", "2", {"_libs/bin/new.dll", launcher("new-tool")});
        stage("rocm_sdk_devel", "2", {"rocm_sdk_devel/_devel.tar"});
        replace({"rocm-sdk-device-gfx900"});
        for (const QString &gone : QStringList{"_libs/bin/old.dll", "_libs/bin/gfx900.kpack", launcher("old-tool"),
                                               "_rocm_sdk_devel", "rocm_sdk_devel/__pycache__"})
            QVERIFY2(!QFileInfo::exists(siteIn() + u'/' + gone), qPrintable(gone));
        for (const QString &there : QStringList{"_libs/bin/new.dll", "_libs/bin/gfx1100.kpack", "_libs/__init__.py",
                                                "_libs/mine.txt", launcher("new-tool")})
            QVERIFY2(QFileInfo::exists(siteIn() + u'/' + there), qPrintable(there));

        addLoose({"_rocm_sdk_devel/lib/only-in-2"});
        checkGoesBackTo(before);
    }

    void whatTheUserDidSinceStays() {
        install("torch", "1", {"torch/a.py", "tests/__init__.py"});
        install("numpy", "1", {"numpy/a.py"});
        install("pillow", "1", {"PIL/a.py"});
        stage("torch", "2", {"torch/b.py"});
        stage("numpy", "2", {"numpy/a.py"});
        stage("pillow", "2", {"PIL/a.py"});
        stage("sympy", "1", {"sympy/a.py"});
        stage("unused", "1", {"unused/a.py"});
        replace();

        install("mine", "1", {"mine/a.py", "tests/__init__.py", "torch/plugin.py"}, "sympy>=1");
        QVERIFY(removeTree(siteIn() + "/numpy-2.dist-info", {}));
        install("numpy", "3", {"numpy/a.py"});
        addLoose({"torch/notes.txt"});
        QCOMPARE(verdictOf(restoreEarlier(host(), appVenv)), "");
        QCOMPARE(readVenv(host(), appVenv).packages,
                 (Versions{{"torch", "1"}, {"numpy", "3"}, {"pillow", "1"}, {"sympy", "1"}, {"mine", "1"}}));
        const std::pair<QString, QString> files[] = {{"torch/a.py", "torch1"},       {"torch/b.py", "(absent)"},
                                                     {"torch/plugin.py", "mine1"},   {"torch/notes.txt", "loose"},
                                                     {"tests/__init__.py", "mine1"}, {"numpy/a.py", "numpy3"},
                                                     {"PIL/a.py", "pillow1"},        {"unused", "(absent)"}};
        for (const auto &[path, content] : files)
            QCOMPARE(path + u' ' + contentOf(path), path + u' ' + content);
    }

    void onlyTheLastVersionIsKeptAndAFailedTrialLeavesIt() {
        install("torch", "1", {"torch/a.py"});
        stage("torch", "2", {"torch/a.py"});
        replace();
        const QStringList second = treeListing(top());
        stage("torch", "3", {"torch/a.py"});
        replace();
        const QStringList third = treeListing(top());

        stage("torch", "4", {"torch/a.py"});
        QCOMPARE(verdictOf(swapIn(host(), appVenv, {})), "");
        QCOMPARE(verdictOf(restoreEarlier(host(), appVenv)), "run-interrupted");
        QCOMPARE(verdictOf(settlePackages(host(), appVenv)), "");
        QCOMPARE(differences(third, treeListing(top())), "");
        // Nor does a repair or an addition take its place.
        stage("torch", "3", {"torch/a.py"});
        stage("torchvision", "3", {"torchvision/a.py"});
        replace();
        checkGoesBackTo(second);
        QCOMPARE(verdictOf(restoreEarlier(host(), appVenv)), "no-earlier-version");
    }

    void aRecordThatNamesAFolderTakesOnlyItsOwn() {
        install("other", "1", {"shared/theirs.py"});
        install("torch", "1", {"shared/a.py"});
        const QString record = siteIn() + "/torch-1.dist-info/RECORD";
        QVERIFY(host().writeFile(record, bytesOf(record) + "shared/,,\n.,,\n", false));
        stage("torch", "2", {"torch/a.py"});
        replace();
        QCOMPARE(contentOf("shared/theirs.py") + u' ' + contentOf("shared/a.py"), "other1 (absent)");
    }

    void aVersionThatHasLostFilesIsNotPutBack() {
        install("torch", "1", {"torch/a.py"});
        stage("torch", "2", {"torch/a.py"});
        replace();
        const QStringList present = treeListing(top());
        QVERIFY(removeTree(
            siteIn(earlierVersionOf(host(), readVenv(host(), appVenv)).value_or(EarlierVersion{"?"}).folder) + "/torch",
            {}));
        QCOMPARE(verdictOf(restoreEarlier(host(), appVenv)), "no-earlier-version");
        QCOMPARE(differences(present, treeListing(top())), "");
    }

    void aStateThatCannotBeTrustedMovesNothing_data() {
        QTest::addColumn<QByteArray>("state");
        QTest::addColumn<QString>("verdict");
        QTest::newRow("cut short") << QByteArray("{\"version\":1,") << "aside-invalid";
        QTest::newRow("newer") << QByteArray("{\"version\":2}") << "settings-too-new";
        QTest::newRow("leading outside")
            << QByteArray("{'version':1,'kept':null,'onTrial':null,'swap':{'from':'new','to':'a','plan':"
                          "{'out':[],'in':['../other']}}}")
                   .replace('\'', '"')
            << "aside-invalid";
    }
    void aStateThatCannotBeTrustedMovesNothing() {
        QFETCH(QByteArray, state);
        QVERIFY(sandbox::unpack({{"state.json", state}, {"a/precious", {}}}, asidePath(host(), appVenv)));
        QTEST(verdictOf(settlePackages(host(), appVenv)), "verdict");
        QTEST(verdictOf(swapIn(host(), appVenv, {})), "verdict");
        QVERIFY(QFileInfo::exists(asidePath(host(), appVenv, "a/precious")));
    }

    // Packages that share folders and files at random, with a name that is a file in one version and a folder in the
    // next.
    void anyExchangeComesBackToTheByte() {
        std::mt19937 random(19); // NOLINT(cert-msc32-c,cert-msc51-cpp)
        const auto somePaths = [&random](const QString &last) {
            QStringList paths;
            for (auto count = 1 + random() % 4; count > 0; --count) {
                QString path;
                for (auto depth = random() % 3; depth > 0; --depth)
                    path += QStringLiteral("d%1/").arg(random() % 2);
                paths += path + (random() % 8 == 0 ? last : QStringLiteral("f%1").arg(random() % 4));
            }
            paths.removeDuplicates();
            return paths;
        };
        for (int round = 0; round < 60; ++round) {
            init();
            for (const char *name : {"one", "two", "three"})
                install(name, "1", somePaths("turns/inside"));
            addLoose(somePaths("loose"));
            const QStringList before = treeListing(top());
            const QStringList coming = somePaths("turns");
            stage("one", "2", coming);
            replace(random() % 2 == 0 ? QStringList{"two"} : QStringList());
            for (const QString &path : coming)
                QCOMPARE(contentOf(path), "one2");
            checkGoesBackTo(before);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(QString::number(round)));
        }
    }
};

TANDEM_TEST(TransactionTest)
#include "transaction_test.moc"
