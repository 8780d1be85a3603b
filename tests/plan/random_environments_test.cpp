#include "core/sandbox/sandbox_host.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"
#include "tests/support/pc.h"

#include <QRandomGenerator>

using namespace tandem;

namespace {

/// Keeps the variables in memory, which makes thousands of runs quick.
class MemoryHost : public sandbox::SandboxHost {
public:
    using SandboxHost::SandboxHost;

    StoredEnvironment stored;

    Result<Variables> readVariables(Scope scope) const override { return stored.in(scope); }
    Result<> writeVariable(Scope scope, const QString &name, const MaybeValue &value) override {
        stored.in(scope).set(name, value);
        return {};
    }
};

// The checks split Path by themselves, so that they share no mistake with PathList.
QStringList entriesOf(const Variables &variables) {
    return variables.text("Path").split(u';', Qt::SkipEmptyParts);
}

/// One PC's life: a random start, Tandem's rewires with others' edits between them, and a rollback.
class Story {
public:
    Story(MemoryHost &host, quint32 seed, QStringList tandemFolders)
        : m_host(host), m_random(seed), m_tandemFolders(std::move(tandemFolders)) {}

    void tell() {
        m_host.stored = m_expected = randomEnvironment();
        for (int round = m_random.bounded(1, 4); round > 0; --round) {
            const SetupRequest request{.scope = chance(3) ? Scope::Machine : Scope::User};
            QCOMPARE(idsOf(runStep(Step::Rewire, m_host, request).findings), "");
            QVERIFY(m_host.stored.newShell().value("HIP_PATH").endsWith("_rocm_sdk_devel"));
            for (const Scope scope : {Scope::User, Scope::Machine}) {
                for (const QString &entry : entriesOf(m_expected.in(scope)))
                    QVERIFY2(entriesOf(m_host.stored.in(scope)).contains(entry), qPrintable(entry));
            }
            for (int edits = m_random.bounded(4); edits > 0; --edits)
                editAsSomeoneElse();
        }
        QCOMPARE(idsOf(rollBack(m_host)), "");
        if (!m_wasEdited)
            QCOMPARE(spelled(m_host.stored), spelled(m_expected));
        for (const Scope scope : {Scope::User, Scope::Machine})
            compareScope(m_host.stored.in(scope), m_expected.in(scope));
    }

private:
    bool chance(int oneIn) { return m_random.bounded(oneIn) == 0; }
    int below(qsizetype limit) { return m_random.bounded(static_cast<int>(limit)); }
    StoredValue typed(const QString &text) { return chance(3) ? plain(text) : expanding(text); }

    QString randomEntry() {
        static const QStringList shapes{R"(C:\Tools\#)",       R"(c:\tools\#\)", R"(%USERPROFILE%\#)",
                                        R"(%UNSET#%\bin)",     R"(D:\工具 #)",   R"("C:\Program Files (x86)\#")",
                                        R"(\\server\share#)",  R"(E:/a&b/#)",    R"( C:\50%\# )",
                                        R"(C:\rocm-sdk#\bin)", R"(.\#)",         R"(D:\O'Neil’s\#)"};
        const QString &shape = shapes[below(shapes.size())];
        return QString(shape).replace(u'#', QString::number(below(4)));
    }

    StoredEnvironment randomEnvironment() {
        StoredEnvironment environment;
        for (const Scope scope : {Scope::User, Scope::Machine}) {
            QStringList entries;
            for (int count = below(12); count > 0; --count)
                entries += chance(8) ? QString() : randomEntry();
            // Some users have put one of Tandem's folders there themselves.
            if (scope == Scope::User && chance(6))
                entries.insert(below(entries.size() + 1),
                               m_tandemFolders[below(m_tandemFolders.size())].toLower() + u'\\');
            if (!chance(8))
                environment.in(scope).set(chance(2) ? "Path" : "PATH", typed(entries.join(u';')));
            for (const char *name : {"HIP_PATH", "LLVM_PATH", "OTHER"}) {
                if (chance(2))
                    environment.in(scope).set(name, typed(chance(4) ? QString() : randomEntry()));
            }
        }
        return environment;
    }

    // Each edit is made twice: on the PC, and on the PC as it would be without Tandem.
    void editAsSomeoneElse() {
        m_wasEdited = true;
        const Scope scope = chance(2) ? Scope::User : Scope::Machine;
        const QStringList theirs = entriesOf(m_expected.in(scope));
        const QString gone = theirs.isEmpty() ? QString() : theirs[below(theirs.size())];
        const QString fresh = randomEntry() + (chance(2) ? QString::number(++m_serial) : QString());
        const bool flattens = chance(3);
        const int kind = below(5);
        for (Variables *variables : {&m_host.stored.in(scope), &m_expected.in(scope)}) {
            StoredValue path = variables->value("Path").value_or(expanding({}));
            QStringList entries = path.text.isEmpty() ? QStringList() : path.text.split(u';');
            if (kind == 0)
                entries.prepend(fresh);
            else if (kind == 1)
                entries.append(fresh);
            else if (kind == 2)
                entries.removeAll(gone);
            else if (kind == 3)
                entries.removeAll(QString());
            if (kind == 4)
                variables->set("HIP_PATH", plain(fresh));
            else
                variables->set("Path",
                               flattens ? plain(entries.join(u';')) : StoredValue{path.type, entries.join(u';')});
        }
    }

    // An entry of the user's own that Tandem moved to the front may stay there; all others keep their order.
    void compareScope(const Variables &actual, const Variables &expected) const {
        const auto ordered = [](const Variables &variables) {
            QStringList entries = entriesOf(variables);
            std::stable_partition(entries.begin(), entries.end(),
                                  [](const QString &entry) { return entry.contains(".venv"); });
            return entries.join(u';');
        };
        QCOMPARE(ordered(actual), ordered(expected));
        for (const char *name : {"HIP_PATH", "LLVM_PATH", "OTHER"})
            QCOMPARE(spelled(actual.value(name)), spelled(expected.value(name)));
    }

    MemoryHost &m_host;
    QRandomGenerator m_random;
    QStringList m_tandemFolders;
    StoredEnvironment m_expected;
    bool m_wasEdited = false;
    int m_serial = 0;
};

} // namespace

class RandomEnvironmentsTest : public QObject {
    Q_OBJECT

private slots:
    void losesNoEntryOfAnyones() {
        constexpr quint32 stories = 2500;
        const Pc pc;
        pc.installQuickly();
        MemoryHost host(pc.folder(), binFolder());
        runStep(Step::Rewire, host);
        const QStringList tandemFolders = entriesOf(host.stored.user);
        QCOMPARE(tandemFolders.size(), 3);
        for (quint32 seed = 1; seed <= stories; ++seed) {
            pc.reset();
            Story(host, seed, tandemFolders).tell();
            QVERIFY2(!QTest::currentTestFailed(), qPrintable("seed " + QString::number(seed)));
        }
    }
};

TANDEM_TEST(RandomEnvironmentsTest)
#include "random_environments_test.moc"
