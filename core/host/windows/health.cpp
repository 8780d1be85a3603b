#include "core/host/windows/health.h"

#include "core/host/windows/devices.h"
#include "core/host/windows/registry.h"

#include <QScopeGuard>
#include <QSysInfo>
#include <QXmlStreamReader>

#include <winevt.h>

#include <vector>

namespace tandem::win32 {
namespace {

constexpr DWORD eventMilliseconds = 5000;
constexpr qint64 millisecondsInDay = qint64{24} * 60 * 60 * 1000;

QString xmlOf(EVT_HANDLE event) {
    DWORD size = 0;
    DWORD properties = 0;
    EvtRender(nullptr, event, EvtRenderEventXml, 0, nullptr, &size, &properties);
    std::vector<wchar_t> text(size / sizeof(wchar_t) + 1);
    return EvtRender(nullptr, event, EvtRenderEventXml, size, text.data(), &size, &properties)
               ? QString::fromWCharArray(text.data())
               : QString();
}

// Event 4101 is "Display driver %1 stopped responding and has successfully recovered", in every language.
std::optional<QStringList> readResets() {
    const QString query = QStringLiteral("*[System[Provider[@Name='Display'] and EventID=4101 and "
                                         "TimeCreated[timediff(@SystemTime) <= %1]]]")
                              .arg(resetDays * millisecondsInDay);
    const EVT_HANDLE results =
        EvtQuery(nullptr, L"System", wide(query), EvtQueryChannelPath | EvtQueryReverseDirection);
    if (!results)
        return std::nullopt;
    const auto release = qScopeGuard([results] { EvtClose(results); });
    QStringList resets;
    while (resets.size() < mostResets) {
        EVT_HANDLE event = nullptr;
        DWORD count = 0;
        if (!EvtNext(results, 1, &event, eventMilliseconds, 0, &count) || count == 0) {
            const bool isWhole = GetLastError() == ERROR_NO_MORE_ITEMS;
            return isWhole || !resets.isEmpty() ? std::optional(resets) : std::nullopt;
        }
        if (const QString reset = resetOf(xmlOf(event)); !reset.isEmpty())
            resets += reset;
        EvtClose(event);
    }
    return resets;
}

qint64 visibleMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? static_cast<qint64>(status.ullTotalPhys) : 0;
}

} // namespace

QString resetOf(const QString &eventXml) {
    QString time;
    QString driver;
    for (QXmlStreamReader reader(eventXml); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"TimeCreated")
            time = reader.attributes().value("SystemTime").toString().section(u'.', 0, 0);
        else if (reader.name() == u"Data" && driver.isEmpty())
            driver = reader.readElementText();
    }
    // AMD's have been called amdkmdag, amdkmdap and amdwddmg.
    return driver.startsWith("amd", Qt::CaseInsensitive) ? time + " UTC, Display event 4101, " + driver : QString();
}

Health readHealth() {
    const QString control = QStringLiteral(R"(SYSTEM\CurrentControlSet\Control\)");
    return {.userNames = {qEnvironmentVariable("USERNAME")},
            .hostNames = {QSysInfo::machineHostName(), qEnvironmentVariable("COMPUTERNAME"),
                          qEnvironmentVariable("USERDOMAIN"), qEnvironmentVariable("USERDNSDOMAIN")},
            .absentAdapters = listAbsentAdapters(),
            .resets = readResets(),
            .tdrDelay =
                static_cast<int>(RegistryKey(HKEY_LOCAL_MACHINE, control + "GraphicsDrivers").number("TdrDelay")),
            // Not GetACP(), which a program's manifest can overrule.
            .codePage = RegistryKey(HKEY_LOCAL_MACHINE, control + "Nls\\CodePage").text("ACP").toInt(),
            .memory = visibleMemory()};
}

} // namespace tandem::win32
