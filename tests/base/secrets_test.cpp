#include "core/base/secrets.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"
#include "tests/support/index_server.h"

#include <QRandomGenerator>

using namespace tandem;

namespace {

/// Its words are what must not be seen. The signs between them are those that cut an address short.
struct Password {
    QStringList words;
    QString text;
};

QString randomWord(QRandomGenerator &random) {
    QString word = random.bounded(4) == 0 ? QString::number(random.bounded(10000, 65000)) : "Zq";
    for (int i = word.size() > 2 ? 7 : 0; i < 7; ++i)
        word += QLatin1Char("bcdfghjkXYZ0123456789"[random.bounded(21)]);
    return word;
}

Password randomPassword(QRandomGenerator &random) {
    const QStringList signs{"/", "#", "?", "@", ":", "%", "%2F", ",", ";", "&", "=", "+", "\\", "[", "'", "://", "é"};
    Password password{{randomWord(random)}};
    password.text = password.words.first();
    for (int more = random.bounded(4); more > 0; --more) {
        password.words += randomWord(random);
        password.text += signs[random.bounded(static_cast<int>(signs.size()))] + password.words.last();
    }
    return password;
}

QString leakIn(const QString &text, const Password &password) {
    for (const QString &word : password.words) {
        if (text.contains(word, Qt::CaseInsensitive))
            return password.text + " shows in: " + text.mid(std::max<qsizetype>(text.indexOf(word) - 80, 0), 200);
    }
    return {};
}

QString allSaidBy(const Ran &ran, const Pc &pc) {
    return QString::fromUtf8(ran.output + ran.errors + pc.read("data/logs/tandem.log"));
}

} // namespace

class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void noSpellingOrJoiningShowsOne() {
        const QStringList forms{"https://bob:%1@host.example/simple",
                                "socks5://bob:%1@10.0.0.1:1080",
                                "https://%1@host.example/",
                                "bob:%1@proxy:8080",
                                "https://host.example/simple?token=%1",
                                "password=%1",
                                "AWS_SECRET_ACCESS_KEY=%1",
                                "--hf-token %1",
                                R"(https:\/\/%1@host.example\/)",
                                "https%3A%2F%2Fbob%3A%1%40host.example",
                                "Authorization: token %1",
                                R"({"api_key": "%1"})",
                                "Authorization: Bearer %1"};
        const QStringList before{"",  "ERROR: ", "'", "--index-url=", "(", "https://download.pytorch.org/whl/cpu,",
                                 "x;"};
        const QStringList after{"", "'", ", retrying", ",https://pypi.org/simple", ")", " https://a:b@c/"};
        QRandomGenerator random(17);
        const auto pick = [&](const QStringList &list) { return list[random.bounded(static_cast<int>(list.size()))]; };
        for (int round = 0; round < 20000; ++round) {
            const Password password = randomPassword(random);
            const QString text = pick(before) + pick(forms).replace("%1", password.text) + pick(after);
            QCOMPARE(leakIn(withoutCredentials(text), password), "");
        }
    }

    void hidesTokensInPathsAndByTheirShape() {
        for (const char *text : {"https://dl.example/aB3dE5gH7jK9mN1p/owner/simple/", "key hf_aB3dE5gH7jK9mN1p here",
                                 "https://pypi.org/simple,https://dl.example/t/aB3dE5gH7jK9mN1p,https://x.example",
                                 "http://bob:my aB3dE5gH7jK9mN1p@proxy"})
            QVERIFY2(!withoutCredentials(text).contains("aB3d"), text);
    }

    void leavesOrdinaryTextAlone() {
        for (const char *text :
             {"https://stable.repo.amd.com/rocm/whl-next/amd-torchvision-device-gfx1151/", "file:///C:/a@b/wheels",
              "https://repo.amd.com/rocm/whl/gfx110X-all/torch-2.9.1%2Brocm7.2-cp312-cp312-win_amd64.whl",
              R"(HIP_PATH=C:\Users\me@work\rocm)", "http://127.0.0.1:11434 answers me@example.org",
              "in hf_hub_download_file", "BOS token = 1", "pypi-simple-repository", "12.5 ms per token: fine",
              "0000:03:00.0, gemma4:12b"})
            QCOMPARE(withoutCredentials(text), text);
    }

    void anAddressIsUsedAsMeantOrRefusedUnasked() {
        const Pc pc;
        pc.usePretendPython();
        const IndexServer server(pc.folder());
        QRandomGenerator random(9);
        int refused = 0;
        for (int round = 0; round < 12; ++round) {
            const Password password = round == 0 ? Password{{"Xy7", "kQ9zz"}, "Xy7/kQ9zz"} : randomPassword(random);
            const QString label = "plain." + QString::number(round);
            const QString index = server.url(label).replace("//", "//bob:" + password.text + u'@') + "index";
            const Ran ran = cli(pc, {"install", "--dry-run", "--torch", "--index", index});
            QCOMPARE(leakIn(allSaidBy(ran, pc), password), "");
            QCOMPARE(ran.verdict(), server.count(label, "requests") > 0 ? "0" : "2 usage");
            refused += ran.status == 2 ? 1 : 0;
        }
        QVERIFY(refused > 0 && refused < 12);
        QVERIFY(isSoundAddress("https://pkgs.dev.azure.com/org/_packaging/feed@Local/pypi/simple/"));
        QVERIFY(!isSoundAddress("http://first.last:123/abc@host/"));
    }

    void aReportKeepsNoPrivatePath() {
        for (const char *value :
             {"https://download.pytorch.org/whl/rocm6.4,https://mirror.example/s3cret/simple",
              "https://download.pytorch.org/whl/rocm6.4;mirror.example/s3cret/simple",
              "https://build.internal.amd.com/s3cret/simple", "https://bob:x/s3cret@mirror.example/"}) {
            const Pc pc("single-gpu");
            pc.usePretendPython();
            pc.store(Scope::User, "PIP_EXTRA_INDEX_URL", plain(value));
            const Ran ran = cli(pc, {"report"});
            QVERIFY2(ran.output.contains("PIP_EXTRA_INDEX_URL") && !ran.output.contains("s3cret"), value);
        }
    }
};

TANDEM_TEST(SecretsTest)
#include "secrets_test.moc"
