#include "core/apps/app_folder.h"
#include "core/apps/find.h"
#include "core/apps/judge.h"
#include "tests/apps/support.h"
#include "tests/runner/runner.h"
#include "tests/support/cli.h"

using namespace tandem;

namespace {

const QString roaming = QStringLiteral("C:\\Users\\Demo\\AppData\\Roaming");
const QString local = QStringLiteral("C:\\Users\\Demo\\AppData\\Local");

// In these tests' JSON, ' stands for a quote and / for a backslash.
QByteArray jsonOf(QString text) {
    return text.replace(u'\'', u'"').replace(u'/', "\\\\").toUtf8();
}

QString lineOf(const App &app) {
    QStringList words{app.kind, app.path, app.python.folder.mid(app.path.size())};
    words += app.usesZluda ? "ZLUDA" : "";
    words += app.launcher.section(u'\\', -1) + app.script;
    words += app.launcherArguments + app.flags;
    for (const auto &[name, value] : app.variables.asKeyValueRange())
        words += value.isEmpty() ? QString() : name + u'=' + value;
    words.removeAll(QString());
    return words.join(u' ');
}

} // namespace

/// Each kind of app, laid out as its own source or its release workflow lays it out.
class AppLayoutsTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString found() const {
        const AppFacts facts = apps::findApps(m_pc->host(), {});
        QStringList lines;
        for (const App &app : facts.apps)
            lines += lineOf(app);
        lines.sort();
        for (const Finding &note : facts.notes)
            lines += note.id;
        return lines.join(u'\n');
    }
    [[nodiscard]] QString said(const QString &folder) const {
        const Machine machine = *apps::surveyApps(m_pc->host(), {}, {});
        const Finding first = apps::judgeApp(*apps::appNamed(m_pc->host(), *machine.apps, folder), machine).first();
        return QStringList{first.id, first.wording, first.gpu}.join(u' ').simplified();
    }

    std::unique_ptr<Pc> m_pc;

private slots:
    void init() {
        m_pc = std::make_unique<Pc>();
        QVERIFY(QDir(m_pc->folder() + "/drive_c/ComfyUI_windows_portable").removeRecursively());
    }

    void comfyUi() {
        const QString portable =
            QStringLiteral("C:\\Users\\Demo\\Downloads\\ComfyUI_windows_portable_amd\\ComfyUI_windows_portable");
        putFiles(*m_pc, portable, {"python_embeded\\python.exe", "python_embeded\\python312._pth"});
        putFiles(*m_pc, portable + "\\ComfyUI", comfyFiles);
        putFile(*m_pc, portable + "\\run_amd_gpu.bat",
                ".\\python_embeded\\python.exe -s ComfyUI\\main.py --windows-standalone-build --lowvram\r\npause\r\n");
        const QString bundle = local + "\\AMD\\AI_Bundle\\ComfyUI";
        putFiles(*m_pc, bundle + "\\ComfyUI", comfyFiles);
        putVenv(*m_pc, bundle + "\\venv");
        for (const QString clone : {"D:\\AI\\ComfyUI", "D:\\work\\mine", "D:\\work\\unknown"}) {
            putFiles(*m_pc, clone, comfyFiles);
            putVenv(*m_pc, clone + "\\.venv");
        }
        putFile(*m_pc, local + "\\comfy-cli\\config.ini",
                "[DEFAULT]\r\ndefault_workspace = D:\\work\\mine\r\nrecent_workspace = D:\\work\\mine\r\n");
        putFiles(*m_pc, "D:\\ComfyUI-Zluda", comfyFiles + QStringList{"comfy\\zluda.py", "zluda\\zluda.exe"});
        putFile(*m_pc, "D:\\ComfyUI-Zluda\\comfyui-n.bat");
        putFile(*m_pc, "D:\\ComfyUI-Zluda\\comfyui-user.bat",
                "@echo off\r\nset \"COMMANDLINE_ARGS=--auto-launch\"\r\n.\\zluda\\zluda.exe -- %PYTHON% main.py "
                "%COMMANDLINE_ARGS%\r\n");
        putVenv(*m_pc, "D:\\ComfyUI-Zluda\\venv", {"torch 2.7.0+cu118"});
        QCOMPARE(found(), QStringList({"comfyui D:\\AI\\ComfyUI \\.venv --auto-launch",
                                       "comfyui D:\\work\\mine \\.venv --auto-launch",
                                       "comfyui-bundle " + bundle + " \\venv --auto-launch",
                                       "comfyui-portable " + portable +
                                           " \\python_embeded run_amd_gpu.bat --windows-standalone-build --lowvram",
                                       "comfyui-zluda D:\\ComfyUI-Zluda \\venv ZLUDA comfyui-user.bat --auto-launch"})
                              .join(u'\n'));
        for (const QString inside : {"\\ComfyUI", "\\python_embeded", "\\python_embeded\\python.exe", "\\.."})
            QCOMPARE(*apps::checkedAppFolder(m_pc->host(), u'"' + portable + inside + u'"'), portable);
    }

    void bothDesktops() {
        const QString base = QStringLiteral("C:\\Users\\Demo\\Documents\\ComfyUI");
        putFile(*m_pc, roaming + "\\ComfyUI\\config.json",
                jsonOf("{'basePath':'C:/Users/Demo/Documents/ComfyUI','installState':'installed'}"));
        putFile(*m_pc, base + "\\user\\default\\comfy.settings.json",
                jsonOf("{'Comfy.Server.LaunchArgs':{'cuda-device':'1','lowvram':''}}"));
        putVenv(*m_pc, base + "\\.venv");
        putFiles(*m_pc, local + "\\Programs", {"@comfyorgcomfyui-electron\\ComfyUI.exe"});
        putFile(*m_pc, "E:\\my programs\\Comfy Desktop.exe");
        m_pc->set("uninstallers", QJsonArray{"", "\"E:\\my programs\\Uninstall Comfy Desktop.exe\" /currentuser"});
        putVenv(*m_pc, "D:\\x\\A\\ComfyUI\\.venv");
        putFiles(*m_pc, "D:\\x\\A\\ComfyUI", comfyFiles);
        const QString standalone =
            "{'sourceId':'standalone','installPath':'D:/x/A','launchArgs':'--port 8190','envVars':{'X':'1'}}";
        const QString record = roaming + "\\Comfy Desktop\\installations.json";
        putFile(*m_pc, record,
                "\xEF\xBB\xBF" + jsonOf("[{'sourceId':'cloud'},7,{'sourceId':'future','installPath':'D:/gone'}," +
                                        standalone + ']'));
        QCOMPARE(found(), "comfy-desktop D:\\x\\A \\ComfyUI\\.venv Comfy Desktop.exe --port 8190 X=1\n"
                          "comfyui-desktop " +
                              base +
                              " \\.venv ComfyUI.exe --cuda-device 1 --lowvram\n"
                              "app-record-skipped\napp-record-skipped");

        // An adopted venv is one app.
        putFile(*m_pc, record,
                jsonOf("[{'sourceId':'standalone','installPath':'C:/Users/Demo/Documents/ComfyUI','adopted':true,"
                       "'adoptedPythonPath':'C:/Users/Demo/Documents/ComfyUI/.venv/Scripts/python.exe'}]"));
        QCOMPARE(found(), "comfy-desktop " + base + " \\.venv Comfy Desktop.exe");
        putFile(*m_pc, record, "[{\"sourceId\":");
        QVERIFY(found().startsWith("comfyui-desktop") && found().endsWith("\napp-record-skipped"));
    }

    void stabilityMatrix() {
        const QByteArray settings = jsonOf(
            "{'InstalledPackages':[{'Id':'0b1c','DisplayName':'Comfy','PackageName':'ComfyUI','LibraryPath':'Packages/"
            "ComfyUI','LaunchArgs':["
            "{'Name':'--port','Type':'String','OptionValue':'8190'},{'Name':'--cpu','Type':'Bool','OptionValue':false},"
            "{'Name':'--listen','Type':'String'},{'Name':'','Type':'String','OptionValue':'--cuda-device 1'}]},"
            "{'Id':'77','PackageName':'InvokeAI','LibraryPath':'Packages/Invoke'},{'PackageName':'damaged'}],"
            "'UserEnvironmentVariablesList':[{'Key':'A','Value':'1','IsEnabled':true},{'Key':'B','Value':'2','"
            "IsEnabled':false}]}");
        for (const QString library : {"E:\\lib", "E:\\x\\Data"}) {
            putFile(*m_pc, library + "\\settings.json", settings);
            putFiles(*m_pc, library + "\\Packages\\ComfyUI", comfyFiles);
            putVenv(*m_pc, library + "\\Packages\\ComfyUI\\venv");
            putVenv(*m_pc, library + "\\Packages\\Invoke\\venv");
        }
        putFile(*m_pc, "E:\\x\\StabilityMatrix.exe");
        putFile(*m_pc, roaming + "\\StabilityMatrix\\library.json", jsonOf("{'LibraryPath':'E:/lib'}"));
        m_pc->set("protocols", QJsonObject{{"stabilitymatrix", "\"E:\\x\\StabilityMatrix.exe\" --uri \"%1\""}});
        const QString expected =
            "comfyui %1\\Packages\\ComfyUI \\venv StabilityMatrix.exe --launch-package 0b1c --port 8190 --cuda-device "
            "1 A=1\n"
            "python %1\\Packages\\Invoke \\venv StabilityMatrix.exe --launch-package 77 A=1\napp-record-skipped";
        QCOMPARE(found(), expected.arg("E:\\lib"));
        putFile(*m_pc, "E:\\x\\Data\\.sm-portable");
        QCOMPARE(found(), expected.arg("E:\\x\\Data"));
    }

    void webUis() {
        const QByteArray stock = "@echo off\r\n\r\nset PYTHON=\r\nset GIT=\r\nset VENV_DIR=\r\nset "
                                 "COMMANDLINE_ARGS=\r\n\r\ncall webui.bat\r\n";
        const auto putUi = [&](const QString &folder, const QStringList &own, const QByteArray &script) {
            putFiles(*m_pc, folder, own + QStringList{"launch.py", "webui.bat"});
            if (!script.isEmpty())
                putFile(*m_pc, folder + "\\webui-user.bat", script);
            putVenv(*m_pc, folder + "\\venv");
        };
        putUi("C:\\sdnext", {"installer.py", "modules\\zluda_installer.py"}, {});
        putUi("C:\\a1111", {"modules\\launch_utils.py"},
              QByteArray(stock).replace("ARGS=", "ARGS=--medvram --ckpt-dir \"D:\\my models\""));
        putUi("C:\\amdgpu", {"modules\\zluda_installer.py", ".zluda\\nvcuda.dll"}, stock);
        putUi("C:\\forge", {"modules_forge\\main_entry.py"}, QByteArray(stock).replace("VENV_DIR=", "VENV_DIR=other"));
        putVenv(*m_pc, "C:\\forge\\other");
        putFiles(
            *m_pc, "C:\\webui_forge",
            {"run.bat", "system\\python\\python.exe", "system\\python\\python310._pth", "webui\\modules_forge\\a.py"});
        putFile(*m_pc, "C:\\webui_forge\\webui\\webui-user.bat", QByteArray(stock).replace("ARGS=", "ARGS=--api"));
        QCOMPARE(found(), "a1111 C:\\a1111 \\venv webui-user.bat --medvram --ckpt-dir D:\\my models\n"
                          "a1111-amdgpu C:\\amdgpu \\venv ZLUDA webui-user.bat\n"
                          "forge C:\\forge \\other webui-user.bat VENV_DIR=other\n"
                          "forge-package C:\\webui_forge \\system\\python run.bat --api\n"
                          "sdnext C:\\sdnext \\venv --autolaunch");
        QCOMPARE(cli(*m_pc, {"apps", "repair", "amdgpu", "--yes"}).verdict(), "1 app-zluda-kept");
        QCOMPARE(cli(*m_pc, {"install", "--into", "C:\\amdgpu", "--yes"}).verdict(), "1 app-zluda-kept");
    }

    void theVenvIsTheOneThatTheBatchFileNames() {
        for (const QString folder : {"C:\\a1111", "C:\\forge"})
            putFiles(*m_pc, folder, {"launch.py", "webui.bat"});
        putFile(*m_pc, "C:\\forge\\modules_forge\\a.py");
        putFile(*m_pc, "C:\\a1111\\webui-user.bat", "set VENV_DIR=%~dp0new\r\ncall webui.bat --api\r\n");
        putFile(*m_pc, "C:\\forge\\webui-user.bat", "set A1111_HOME=C:/a1111\r\nset VENV_DIR=%A1111_HOME%/new\r\n");
        putVenv(*m_pc, "C:\\a1111\\venv");
        QCOMPARE(found(), "venv-not-found\nvenv-not-found");
        putVenv(*m_pc, "C:\\a1111\\new");
        const AppFacts facts = apps::findApps(m_pc->host(), {});
        for (const QString kind : {"a1111", "forge"}) {
            const App app = *apps::appNamed(m_pc->host(), facts, "C:\\" + kind);
            QCOMPARE(app.kind + u' ' + app.python.folder, kind + " C:\\a1111\\new");
        }
        QVERIFY(found().contains("webui-user.bat --api"));
    }

    void anAppThatHasGoneCanBeUnpinned() {
        putFiles(*m_pc, "D:\\ComfyUI", comfyFiles);
        putVenv(*m_pc, "D:\\ComfyUI\\venv");
        QCOMPARE(cli(*m_pc, {"apps", "pin", "comfyui", "--gpu", "dgpu", "--yes"}).verdict(), "0");
        QVERIFY(QDir(m_pc->folder() + "/drive_d").removeRecursively());
        QCOMPARE(cli(*m_pc, {"apps", "start", "comfyui"}).verdict(), "1 app-gone");
        QCOMPARE(cli(*m_pc, {"apps", "unpin", "comfyui", "--yes"}).verdict(), "0");
        QCOMPARE(found(), "");
    }

    void whatCouldNotWorkIsRefused() {
        putFiles(*m_pc, "C:\\sdnext", {"installer.py", "launch.py", "webui.bat"});
        putVenv(*m_pc, "C:\\sdnext\\venv", {"torch 2.4.1", "torch_directml 0.2.5"});
        QCOMPARE(cli(*m_pc, {"apps", "pin", "sdnext", "--gpu", "dgpu", "--yes"}).verdict(), "1 app-uses-directml");
        putFile(*m_pc, "C:\\bare\\python.exe");
        putFile(*m_pc, "C:\\bare\\python312._pth", "python312.zip\r\n.\r\n\r\n#import site\r\n");
        QCOMPARE(cli(*m_pc, {"apps", "repair", "C:\\bare", "--yes"}).verdict(), "1 python-ignores-packages");
    }

    void appsWithTheirOwnEngines() {
        putFile(*m_pc, "C:\\Users\\Demo\\.lmstudio-home-pointer", "D:\\lm\r\n");
        putFile(*m_pc, "D:\\lm\\.internal\\app-install-location.json",
                jsonOf("{'path':'D:/Programs/LM Studio.exe','argv':[]}"));
        putFile(*m_pc, "D:\\Programs\\LM Studio.exe");
        putFile(*m_pc, local + "\\lemonade_server\\bin\\lemonade.exe");
        QCOMPARE(found(), "lemonade " + local + "\\lemonade_server\\bin\nlm-studio D:\\Programs");
        const Ran ran = cli(*m_pc, {"apps"});
        QVERIFY(ran.errors.contains("--llamacpp-device") && ran.json().value("apps")[0]["python"].isNull());
        QCOMPARE(cli(*m_pc, {"apps", "repair", "lm-studio"}).verdict(), "1 app-has-own-engine");
    }

    void anyFolderWithAPythonCanBeAdded() {
        putVenv(*m_pc, "D:\\x\\工具 & more\\venv");
        QCOMPARE(cli(*m_pc, {"apps", "add", "D:\\x"}).verdict(), "2 venv-not-found");
        QCOMPARE(cli(*m_pc, {"apps", "check", "nothing"}).verdict(), "2 app-unknown");
        QCOMPARE(cli(*m_pc, {"apps", "add", "D:\\x\\工具 & more\\"}).verdict(), "0");
        QCOMPARE(found(), "python D:\\x\\工具 & more \\venv");
        QCOMPARE(cli(*m_pc, {"apps", "pin", "more", "--gpu", "dgpu"}).verdict(), "1 app-cannot-start");
        QVERIFY(QDir(m_pc->folder() + "/drive_d").removeRecursively());
        QCOMPARE(cli(*m_pc, {"apps"}).ids(Status::Warn), "app-gone");
        QCOMPARE(cli(*m_pc, {"apps", "forget", "d:\\X\\工具 & more"}).verdict(), "0");
        QCOMPARE(cli(*m_pc, {"apps"}).ids(Status::Skipped), "no-apps");
    }

    // The iGPU is this PC's first device.
    void eachSaysWhatItWouldDo() {
        const QStringList rocm{"torch 2.14.0+rocm10.1.0", "rocm 10.1.0", "rocm_sdk_libraries 10.1.0"};
        const auto kernels = [](const QString &arch) {
            return QStringList{"rocm_sdk_device_" + arch + " 10.1.0",
                               "amd_torch_device_" + arch + " 2.14.0+rocm10.1.0"};
        };
        putFiles(*m_pc, "C:\\comfy", comfyFiles);
        putVenv(*m_pc, "C:\\comfy\\venv", rocm + kernels("gfx1100"));
        putFiles(*m_pc, "C:\\sdnext", {"installer.py", "launch.py", "webui.bat"});
        putVenv(*m_pc, "C:\\sdnext\\venv", rocm + kernels("gfx1100"));
        QCOMPARE(said("C:\\comfy"), "app-lacks-kernels 0000:c5:00.0");
        QCOMPARE(said("C:\\sdnext"), "app-would-use 0000:05:00.0");
        putPackages(*m_pc, "C:\\comfy\\venv", kernels("gfx1151"));
        QCOMPARE(said("C:\\comfy"), "app-would-use igpu 0000:c5:00.0");
        m_pc->store(Scope::User, "CUDA_VISIBLE_DEVICES", plain("1"));
        QCOMPARE(said("C:\\comfy"), "app-would-use 0000:05:00.0");

        putVenv(*m_pc, "C:\\family",
                {"torch 2.10.0+rocm7.10.0", "rocm 7.10.0", "rocm_sdk_libraries_gfx110x_dgpu 7.10.0"});
        QCOMPARE(said("C:\\family"), "app-would-use 0000:05:00.0");
        putVenv(*m_pc, "C:\\cpu");
        QCOMPARE(said("C:\\cpu"), "app-on-cpu");
        putFile(*m_pc, "C:\\cpu\\tandem-index.txt", "https://example.com/");
        QCOMPARE(said("C:\\cpu"), "app-on-cpu again");
        putVenv(*m_pc, "C:\\old", {"torch 2.7.0a0+git3f903c3"});
        putFile(*m_pc, readVenv(m_pc->host(), "C:\\old").sitePackages + "\\torch\\version.py",
                "cuda = None\nhip: Optional[str] = '6.5.0'\n");
        QCOMPARE(said("C:\\old"), "app-would-use untried 0000:05:00.0");
    }

    void aBatchFileIsReadAsPeopleWriteIt() {
        const apps::ScriptSettings settings =
            apps::readScript("REM python main.py --old\r\n@SET hip_visible_devices=1\r\nset \"MORE=--fast\"\r\n"
                             "python.exe \"%~dp0ComfyUI\\Main.py\" --listen ^\r\n %MORE% %* > log.txt\r\n",
                             "main.py", {{"CD", "C:\\x"}});
        QCOMPARE(settings.flags, (QStringList{"--listen", "--fast"}));
        QCOMPARE(settings.variables.value("HIP_VISIBLE_DEVICES"), "1");
    }

    void aZludaAppHoldsTheRewireBack() {
        m_pc->installQuickly();
        putFiles(*m_pc, "C:\\sdnext", {"installer.py", "launch.py", "webui.bat", ".zluda\\nvcuda.dll"});
        putVenv(*m_pc, "C:\\sdnext\\venv", {"torch 2.7.0+cu118"});
        const StepReport report = prepareStep(Step::Rewire, m_pc->host(), {}, {});
        QVERIFY(report.isHeldBack && !report.hasWork() && report.findings.first().message().contains("SD.Next"));
        QCOMPARE(cli(*m_pc, {"rewire", "--dry-run"}).ids(Status::Warn), "rewire-displaces-sdk");
    }
};

TANDEM_TEST(AppLayoutsTest)
#include "app_layouts_test.moc"
