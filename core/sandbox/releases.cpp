#include "core/sandbox/releases.h"

#include <QRegularExpression>

namespace tandem::sandbox {
namespace {

// These become parts of file names.
QString checkedWord(const Json &json) {
    static const QRegularExpression word(R"(^[a-z0-9]+(\.[a-z0-9]+)*\z)");
    QString text = json.get<QString>();
    if (!text.contains(word))
        throw std::invalid_argument("a release's version or target has only letters, digits and dots, unlike " +
                                    text.toStdString());
    return text;
}

StandInRelease releaseOf(const Json &json, const Json &usualTargets) {
    StandInRelease release{.rocm = checkedWord(json.at("rocm")),
                           .hip = checkedWord(json.at("hip")),
                           .triton = json.contains("triton") ? checkedWord(json.at("triton")) : QString()};
    for (const Json &target : json.value("targets", usualTargets))
        release.targets += checkedWord(target);
    for (const Json &set : json.value("torchSets", Json::array_t())) {
        release.torchSets += TorchSet{checkedWord(set.at("torch")), checkedWord(set.at("torchvision")),
                                      checkedWord(set.at("torchaudio")), set.value("tied", false)};
    }
    return release;
}

} // namespace

QList<StandInRelease> standInReleases(const Json &profile) {
    static const Json amds = Json::parse(readFile(":/sandbox/releases.json")->toStdString());
    QList<StandInRelease> releases;
    for (const Json &release : amds.at("releases"))
        releases += releaseOf(release, amds.at("targets"));
    for (const Json &release : profile.value("moreReleases", Json::array_t()))
        releases += releaseOf(release, amds.at("targets"));
    return releases;
}

} // namespace tandem::sandbox
