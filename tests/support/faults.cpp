#include "tests/support/faults.h"
#include "tests/support/folders.h"

#include <QFile>

namespace tandem {

const Json &faultTable() {
    static const Json table = Json::parse(bytesOf(sourcePath("tests/doctor/faults.json")).toStdString());
    return table;
}

Json profileWith(const QString &fault) {
    for (const Json &row : faultTable().at("faults")) {
        if (textOf(row, "name") != fault)
            continue;
        Json profile = faultTable().at("pcs").at(row.at("pc").get<std::string>());
        profile.merge_patch(row.value("patch", Json::object()));
        if (row.contains("firstGpu"))
            profile["gpus"][0].merge_patch(row.at("firstGpu"));
        // Asking a real Python would take longer than all the rest.
        profile.emplace("pythons", Json::array({{{"path", "C:\\Python312\\python.exe"}, {"version", "3.12.10"}}}));
        profile.emplace("testMiB", 1);
        return profile;
    }
    qFatal("There is no fault \"%s\"", qPrintable(fault));
}

std::unique_ptr<Pc> pcOf(const Json &profile) {
    const QTemporaryDir folder;
    QFile file(folder.filePath("profile.json"));
    if (!file.open(QIODevice::WriteOnly) || file.write(dumpJson(profile)) < 0 || !file.flush())
        qFatal("%s", qPrintable(file.errorString()));
    return std::make_unique<Pc>(file.fileName());
}

} // namespace tandem
