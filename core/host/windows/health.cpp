#include "core/host/windows/health.h"

#include "core/host/windows/devices.h"
#include "core/host/windows/registry.h"

#include <QRegularExpression>
#include <QScopeGuard>
#include <QSysInfo>
#include <QXmlStreamReader>

#include <winevt.h>

#include <algorithm>
#include <vector>

namespace tandem::win32 {
namespace {

constexpr DWORD eventMilliseconds = 5000;
constexpr int mostEvents = 500;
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

// The newest first. None if the log cannot be read.
std::optional<QStringList> readEvents(const wchar_t *log, const QString &provider, int id, const QString &more = {}) {
    const QString query =
        QStringLiteral("*[System[Provider[@Name='%1'] and EventID=%2 and TimeCreated[timediff(@SystemTime) <= %3]]%4]")
            .arg(provider, QString::number(id), QString::number(resetDays * millisecondsInDay), more);
    const EVT_HANDLE results = EvtQuery(nullptr, log, wide(query), EvtQueryChannelPath | EvtQueryReverseDirection);
    if (!results)
        return std::nullopt;
    const auto release = qScopeGuard([results] { EvtClose(results); });
    QStringList events;
    while (events.size() < mostEvents) {
        EVT_HANDLE event = nullptr;
        DWORD count = 0;
        if (!EvtNext(results, 1, &event, eventMilliseconds, 0, &count) || count == 0) {
            const bool isWhole = GetLastError() == ERROR_NO_MORE_ITEMS;
            return isWhole || !events.isEmpty() ? std::optional(events) : std::nullopt;
        }
        events += xmlOf(event);
        EvtClose(event);
    }
    return events;
}

// Event 4101 is "Display driver %1 stopped responding and has successfully recovered". A reset of one engine, which
// Windows tries first, may leave only a live kernel report.
std::optional<QStringList> readResets() {
    const std::optional<QStringList> display = readEvents(L"System", "Display", 4101);
    const std::optional<QStringList> reports =
        readEvents(L"Application", "Windows Error Reporting", 1001, " and EventData[Data='LiveKernelEvent']");
    const QStringList resets = resetsIn(display.value_or(QStringList()) + reports.value_or(QStringList()),
                                        QDate::currentDate().addDays(-resetDays));
    return (display && reports) || !resets.isEmpty() ? std::optional(resets) : std::nullopt;
}

struct LoggedEvent {
    QString time;
    QStringList data;
};

LoggedEvent parseEvent(const QString &xml) {
    LoggedEvent event;
    for (QXmlStreamReader reader(xml); !reader.atEnd();) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"TimeCreated")
            event.time = reader.attributes().value("SystemTime").toString().section(u'.', 0, 0);
        else if (reader.name() == u"Data")
            event.data += reader.readElementText();
    }
    return event;
}

// Windows reports an old dump again and again, so the time is the one in the dump's name, which is local.
QString liveReportOf(const LoggedEvent &event, const QString &code, QDate since) {
    static const QRegularExpression dump(R"(WATCHDOG-(\d{8}-\d{4})\.dmp)", QRegularExpression::CaseInsensitiveOption);
    const QDateTime dumped = QDateTime::fromString(dump.match(event.data.join(u'\n')).captured(1), "yyyyMMdd-HHmm");
    if (dumped.isValid() && dumped.date() < since)
        return {};
    return (dumped.isValid() ? dumped.toString(Qt::ISODate) : event.time + " UTC") + ", LiveKernelEvent " + code +
           ", of any display driver";
}

qint64 visibleMemory() {
    MEMORYSTATUSEX status{.dwLength = sizeof(MEMORYSTATUSEX)};
    return GlobalMemoryStatusEx(&status) ? static_cast<qint64>(status.ullTotalPhys) : 0;
}

} // namespace

QStringList resetsIn(const QStringList &eventXmls, QDate since) {
    // The report's first parameter, its bug check code, is the third value after the event's name.
    constexpr int codeOffset = 3;
    static const QRegularExpression otherMaker("nvlddmkm|igdkmd", QRegularExpression::CaseInsensitiveOption);
    QStringList othersReports;
    QStringList resets;
    QStringList wholeResetReports;
    bool hasDisplayEvent = false;
    for (const QString &xml : eventXmls) {
        const LoggedEvent event = parseEvent(xml);
        const qsizetype name = event.data.indexOf("LiveKernelEvent");
        const QString code = name < 0 ? QString() : event.data.value(name + codeOffset);
        hasDisplayEvent |= name < 0;
        // AMD's have been called amdkmdag, amdkmdap and amdwddmg.
        if (name < 0 && event.data.value(0).startsWith("amd", Qt::CaseInsensitive))
            resets += event.time + " UTC, Display event 4101, " + event.data.first();
        else if (code == u"141" || code == u"117")
            (code == u"141" ? resets : wholeResetReports) += liveReportOf(event, code, since);
        // Only some of the reports of one dump name the driver.
        if (name >= 0 && !event.data.filter(otherMaker).isEmpty())
            othersReports += liveReportOf(event, code, since);
    }
    // 117 is the reset of a whole adapter, which event 4101 tells too, and with the driver's name.
    if (!hasDisplayEvent)
        resets += wholeResetReports;
    resets.removeIf([&](const QString &reset) { return reset.isEmpty() || othersReports.contains(reset); });
    resets.removeDuplicates();
    std::ranges::sort(resets, std::greater());
    return resets.mid(0, mostResets);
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
