#pragma once

#include "tests/apps/support.h"
#include "tests/support/cli.h"
#include "tests/support/folders.h"

#include <QJsonDocument>

namespace tandem {

/// A web UI on the default PC, with a real Python and a stand-in PyTorch in which faults can be planted.
class SickApp {
public:
    static inline const QString folder = QStringLiteral("D:\\AI & 工具\\webui");

    explicit SickApp(const Pc &pc) : m_pc(pc) {}

    void install() const {
        putFile(m_pc, folder + "\\webui-user.bat", "call webui.bat\r\n");
        putFile(m_pc, folder + "\\launch.py", bytesOf(sourcePath("tests/apps/stand_in_app.py")));
        const QString python = realHost({})->pythonCandidates().first();
        QCOMPARE(runProgram(python, {"-m", "venv", "--without-pip", file("venv")}).status, 0);
        QCOMPARE(cli(m_pc, {"apps", "repair", folder, "--yes"}).verdict(), "0");
        const QString module = torchFile("__init__.py");
        putFile(m_pc, module,
                bytesOf(m_pc.host().nativePath(module)) + bytesOf(sourcePath("tests/doctor/planted_fault.py")));
        plant({});
    }

    /// Each is "where / while what / effect", in the words of planted_fault.py.
    void plant(const QStringList &faults) const {
        QJsonArray rows;
        for (const QString &fault : faults)
            rows += QJsonArray::fromStringList(fault.split(" / "));
        putFile(m_pc, torchFile("fault.json"), QJsonDocument(rows).toJson());
        putFile(m_pc, torchFile("runs"));
    }

    /// How often its PyTorch was loaded since then.
    [[nodiscard]] qsizetype runs() const { return bytesOf(m_pc.host().nativePath(torchFile("runs"))).size(); }
    [[nodiscard]] QString file(const QString &name) const { return m_pc.host().nativePath(folder + u'\\' + name); }

private:
    [[nodiscard]] QString torchFile(const QString &name) const {
        return readVenv(m_pc.host(), folder + "\\venv").sitePackages + "\\torch\\" + name;
    }

    const Pc &m_pc;
};

} // namespace tandem
