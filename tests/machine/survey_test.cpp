#include "core/machine/machine.h"
#include "core/machine/settings.h"
#include "core/sandbox/sandbox_host.h"
#include "tests/runner/runner.h"
#include "tests/support/folders.h"
#include "tests/support/pc.h"

using namespace tandem;

namespace {

class HostThatThrows : public sandbox::SandboxHost {
public:
    using SandboxHost::SandboxHost;
    Devices devices() const override { throw std::runtime_error("no devices today"); }
};

} // namespace

class SurveyTest : public QObject {
    Q_OBJECT

private slots:
    void aJobThatThrowsIsNotAPcWithoutGpus() {
        const Pc pc;
        const Result<Machine> machine = survey(HostThatThrows(pc.folder(), binFolder()), {}, Part::Adapters, {});
        QVERIFY(!machine);
        QCOMPARE(machine.error().id + ": " + machine.error().evidence, "internal-error: no devices today");
    }
};

TANDEM_TEST(SurveyTest)
#include "survey_test.moc"
