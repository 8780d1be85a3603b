#include "core/gpu/listing/listed_gpu.h"

#include "core/gpu/catalogue.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace tandem::listing {
namespace {

using Model = Catalogue::Model;

constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;

struct Chip {
    const char *arch;
    const char *names;          ///< Code names, as Mesa and lspci print them, and models that the catalogue lacks.
    const char *deviceIds = ""; ///< Only of chips that Tandem does not set up, which are all discrete.
};

constexpr Chip chips[] = {
    {"gfx803", R"(polaris ?\d*|ellesmere|baffin|fiji|RX ?(4[678]|5[5-9])0X?|WX ?([2-57]100|3200))",
     "67C0 67C4 67C7 67DF 67E3 67EF 67FF 6980 6981 6985 6987 6995 699F 6FDF 7300"},
    {"gfx900", "vega10|RX Vega ?(56|64)|MI25", "6860 686C"},
    {"gfx902", "raven|picasso|RX Vega (8|10|11) Graphics"},
    {"gfx906", "vega20|^vega 20|MI[56]0"},
    {"gfx908", "arcturus|MI100", "738C"},
    {"gfx90a", R"(aldebaran|MI2\d0X?)", "7408 740C 740F"},
    {"gfx90c", "renoir|cezanne|lucienne|barcelo"},
    {"gfx942", R"(aqua vanjaram|MI3[02]\d[AX]?)", "74A0 74A1 74A2 74A5 74A8 74A9 74B5 74B6 74B9 74BC 74BD"},
    {"gfx950", "MI35[05]X?", "75A0 75A3 75B0 75B3"},
    {"gfx1010", "navi ?10"},
    {"gfx1011", "navi ?12"},
    {"gfx1012", "navi ?14"},
    {"gfx1030", "navi ?21|sienna_cichlid"},
    {"gfx1031", "navi ?22|navy_flounder"},
    {"gfx1032", "navi ?23|dimgrey_cavefish"},
    {"gfx1033", "van ?gogh"},
    {"gfx1034", "navi ?24|beige_goby"},
    {"gfx1035", "rembrandt|yellow_carp"},
    {"gfx1036", "raphael(_mendocino)?|mendocino|granite ridge"},
    {"gfx1100", "navi ?31"},
    {"gfx1101", "navi ?32"},
    {"gfx1102", "navi ?33"},
    {"gfx1103", R"(phoenix ?\d?|hawk ?point\d?)"},
    {"gfx1150", "strix1|strix point"},
    {"gfx1151", "strix[ _]halo"},
    {"gfx1152", "krackan1"},
    {"gfx1200", "navi ?44"},
    {"gfx1201", "navi ?48"},
};

std::optional<Model> byArch(const QString &arch) {
    if (const Model *model = catalogue().byArch(arch))
        return *model;
    const bool isKnown = std::ranges::any_of(chips, [&](const Chip &chip) { return arch == QLatin1String(chip.arch); });
    return isKnown ? std::optional(Model{.arch = arch}) : std::nullopt;
}

std::optional<Model> byId(const QString &deviceId) {
    if (deviceId.size() != 4)
        return std::nullopt;
    if (const Model *model = catalogue().byId(deviceId, {}))
        return *model;
    const auto *chip =
        std::ranges::find_if(chips, [&](const Chip &one) { return QLatin1String(one.deviceIds).contains(deviceId); });
    return chip == std::end(chips) ? std::nullopt : byArch(chip->arch);
}

std::optional<Model> byChipName(const QString &name) {
    static const QList<QRegularExpression> patterns = [] {
        QList<QRegularExpression> all;
        for (const Chip &chip : chips)
            all += QRegularExpression(QStringLiteral(R"(\b(%1)\b)").arg(chip.names), anyCase);
        return all;
    }();
    if (const QString arch = archIn(name.toLower()); !arch.isEmpty())
        return byArch(arch).value_or(Model{.arch = arch});
    for (qsizetype i = 0; i < patterns.size(); ++i) {
        if (patterns[i].match(name).hasMatch())
            return byArch(chips[i].arch);
    }
    return std::nullopt;
}

// "7900" of "Radeon RX 7900 XTX", and "8060S" of amd-smi's shortened "deon 8060S Graphics".
QString modelNumber(const QString &name) {
    static const QRegularExpression number(R"((?:RX|PRO|eon(?:\(TM\))?) ?([RWV]?\d{3,4}[MSD]?)(?!\d))", anyCase);
    return number.match(name).captured(1).toUpper();
}

// The architecture is left empty where models of one name differ in it.
std::optional<Model> byModelName(const QString &name) {
    static const QRegularExpression remark(R"( \((?!TM\)).*| \[.*)");
    const QString number = modelNumber(name);
    QList<Model> found = catalogue().byName(QString(name).remove(remark));
    if (found.isEmpty() && !number.isEmpty()) {
        for (const Model &model : catalogue().models) {
            if (std::ranges::find(model.names, number, modelNumber) != model.names.end())
                found += model;
        }
    }
    if (found.isEmpty())
        return std::nullopt;
    const bool agree = std::ranges::count(found, found.first().arch, &Model::arch) == found.size();
    return Model{.arch = agree ? found.first().arch : QString(), .kind = found.first().kind};
}

QString bareName(const QString &name) {
    static const QRegularExpression padding(R"(\([^)]*\)|\[zluda\]|amd|radeon|graphics|series|^1002:.*|^0x.*|\W)");
    return name.toLower().remove(padding);
}

} // namespace

int ListedGpu::index() const {
    bool isNumber = false;
    const int number = key.toInt(&isNumber);
    return isNumber ? number : -1;
}

void identify(ListedGpu &gpu) {
    static const QRegularExpression idAsName("^(?:1002:|0x)([0-9a-f]{4})$", anyCase);
    static const QRegularExpression amdName(R"(\bAMD\b|Radeon|Instinct|\bRADV\b|^1002:|^(?:Vega|Navi) \d\d\b)",
                                            anyCase);
    static const QRegularExpression processor("Ryzen|EPYC|Athlon|Processor|Eng Sample|llvmpipe", anyCase);
    if (gpu.deviceId.isEmpty())
        gpu.deviceId = idAsName.match(gpu.name).captured(1).toUpper();
    if (!gpu.isAmd) {
        gpu.isAmd = !gpu.arch.isEmpty() ||
                    (gpu.name.contains(amdName) && (!gpu.name.contains(processor) || gpu.name.contains("RADV")));
    }
    if (gpu.integrated)
        gpu.kind = *gpu.integrated ? GpuKind::Integrated : GpuKind::Discrete;
    if (!*gpu.isAmd)
        return;

    std::optional<Model> model = byId(gpu.deviceId);
    model = model ? model : byChipName(gpu.name);
    model = model || gpu.name.isEmpty() ? model : byModelName(gpu.name);
    gpu.modelArch = model ? model->arch : QString();
    // "Integrated" is always believed. "Discrete" is also what tools print when they do not know.
    if (const std::optional<Model> known = gpu.modelArch.isEmpty() ? byArch(gpu.arch) : model;
        known && !gpu.isIntegrated())
        gpu.kind = known->kind;
    if (!gpu.kind && model)
        gpu.kind = model->kind;
    if (!gpu.kind && !gpu.name.isEmpty())
        gpu.kind = gpu.name.endsWith("Graphics") ? GpuKind::Integrated : GpuKind::Discrete;
}

bool mayBeSame(const ListedGpu &one, const ListedGpu &other) {
    if (!one.pci.isEmpty() && !other.pci.isEmpty())
        return one.pci == other.pci;
    if (one.name == other.name && one.arch == other.arch && one.kind == other.kind)
        return true;
    const auto differ = [](const QString &a, const QString &b) { return !a.isEmpty() && !b.isEmpty() && a != b; };
    if ((one.kind && other.kind && one.kind != other.kind) || differ(one.modelArch, other.modelArch))
        return false;
    if (differ(one.bestArch(), other.bestArch()) && (one.modelArch.isEmpty() || other.modelArch.isEmpty()))
        return false;
    // amd-smi cuts a long name at its start.
    const QString a = bareName(one.name);
    const QString b = bareName(other.name);
    return a.endsWith(b) || b.endsWith(a);
}

QString archIn(const QString &text) {
    static const QRegularExpression target(R"(gfx(?:1\d{3}|[6-9]\d[0-9a-f])(?![0-9a-z]))");
    return text.isEmpty() ? QString() : target.match(text).captured();
}

QString pciIn(const QString &text) {
    // Some versions of clinfo print a bus past 127 as a negative number.
    static const QRegularExpression address(R"((?:([0-9a-f]{4}):)?(?:ffffff)?([0-9a-f]{2}:[0-9a-f]{2}\.[0-7])\b)",
                                            anyCase);
    if (text.isEmpty())
        return {};
    const QRegularExpressionMatch match = address.match(text);
    const QString domain = match.capturedLength(1) > 0 ? match.captured(1) : QStringLiteral("0000");
    return match.hasMatch() ? QString(domain + u':' + match.captured(2)).toLower() : QString();
}

qint64 bytesIn(const QString &text) {
    static const QRegularExpression size(R"(^(\d+(?:[.,]\d+)?)(?:\(0x\w+\))? ?(?:([KMG])i?B)?)");
    if (text.isEmpty())
        return 0;
    const QRegularExpressionMatch match = size.match(text);
    const qsizetype power = match.capturedLength(2) > 0 ? QStringView(u"KMG").indexOf(match.captured(2)) + 1 : 0;
    const double bytes = std::ldexp(match.captured(1).replace(u',', u'.').toDouble(), 10 * static_cast<int>(power));
    return bytes < 1e15 ? static_cast<qint64>(bytes) : 0;
}

} // namespace tandem::listing
