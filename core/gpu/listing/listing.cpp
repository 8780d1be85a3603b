#include "core/gpu/listing/listing.h"
#include "core/gpu/listing/windows_listing.h"

#include "core/base/text.h"
#include "core/gpu/findings.h"
#include "core/gpu/listing/listing_reader.h"

#include <QSet>

namespace tandem {
namespace {

using listing::ListedGpu;
using listing::ListingReader;
using listing::Tool;

constexpr qsizetype mostGpus = 128;

/// Joins the several printings of each GPU, and keeps twins apart by the numbers that a tool gave them.
class Cards {
public:
    void add(const ListedGpu &gpu) {
        if (gpu.isAmd != true)
            return;
        QMap<QString, qsizetype> &numbered = m_numbered[gpu.tool];
        if (numbered.size() > mostGpus)
            numbered.clear();
        qsizetype place = placeWhere([&](qsizetype i) {
            return (!gpu.pci.isEmpty() && gpu.pci == m_cards[i].pci) ||
                   (!gpu.uuid.isEmpty() && gpu.uuid == m_cards[i].uuid && mayBeSame(gpu, m_cards[i]));
        });
        if (const auto known = numbered.constFind(gpu.key); place < 0 && known != numbered.cend()) {
            // A number that now means another card starts a new list.
            if (mayBeSame(gpu, m_cards[*known]))
                place = *known;
            else
                numbered.clear();
        }
        if (place < 0) {
            const QList<qsizetype> taken = numbered.values();
            place = placeWhere([&](qsizetype i) { return !taken.contains(i) && mayBeSame(gpu, m_cards[i]); });
        }
        if (place >= 0) {
            complete(m_cards[place], gpu);
        } else if (m_cards.size() < mostGpus) {
            place = m_cards.size();
            m_cards += gpu;
        }
        if (place < 0)
            return;
        numbered.insert(gpu.key, place);
        if (gpu.tool == Tool::HipInfo || gpu.tool == Tool::RocmInfo || gpu.tool == Tool::LlamaHip ||
            gpu.tool == Tool::OllamaHip || gpu.tool == Tool::CollectEnv)
            m_seenByHip += place;
    }

    [[nodiscard]] QList<Gpu> gpus() const {
        QList<Gpu> gpus;
        for (const ListedGpu &card : m_cards) {
            const QString arch = card.bestArch();
            Gpu gpu{.name = card.name.isEmpty() ? "AMD " + (arch.isEmpty() ? "GPU" : arch) : card.name,
                    .arch = arch,
                    .kind = card.kind.value_or(GpuKind::Discrete),
                    .pci = card.pci,
                    .memory = card.memory,
                    .listedByHip = m_seenByHip.contains(gpus.size())};
            // With no address, its place in the listing is all that tells it from a twin.
            if (gpu.pci.isEmpty())
                gpu.hardwareId = "listing:" + QString::number(gpus.size()) + u':' + gpu.name;
            gpus += gpu;
        }
        return gpus;
    }

private:
    template <typename Fits>
    [[nodiscard]] qsizetype placeWhere(Fits fits) const {
        for (qsizetype i = 0; i < m_cards.size(); ++i) {
            if (fits(i))
                return i;
        }
        return -1;
    }

    static void complete(ListedGpu &card, const ListedGpu &more) {
        if (more.kind && (!card.kind || (card.bestArch().isEmpty() && !more.bestArch().isEmpty())))
            card.kind = more.kind;
        for (QString ListedGpu::*text :
             {&ListedGpu::name, &ListedGpu::arch, &ListedGpu::modelArch, &ListedGpu::pci, &ListedGpu::uuid}) {
            if ((card.*text).isEmpty())
                card.*text = more.*text;
        }
        card.memory = card.memory > 0 ? card.memory : more.memory;
    }

    QList<ListedGpu> m_cards;
    QMap<Tool, QMap<QString, qsizetype>> m_numbered;
    QSet<qsizetype> m_seenByHip;
};

bool isLoneValue(std::string_view line) {
    return line.starts_with("gfx") || line.starts_with("AMD Radeon") || line.starts_with("CL_DEVICE_TYPE_GPU");
}

/// One reading of a text.
struct Listing {
    Cards cards;
    ListingReader reader{ListingReader::Scope::KnownTools, [this](const ListedGpu &gpu) { cards.add(gpu); }};
    listing::WindowsListing windows;
    bool isRecognised = false;
    QString kept;
    bool hasLoneValue = false; ///< A GPU's name or target stands on a line with no label.

    Result<Wrapping> read(const TextSource &source, const Task &task = {}) {
        const auto take = [this](const Line &line) {
            // The empty line keeps the two from being taken for one that was wrapped.
            const bool isTools = kept.size() <= maxTextBytes && reader.read(line);
            const bool isWindows = kept.size() <= maxTextBytes && !reader.hasJustListed(line) && windows.read(line);
            if (isTools || isWindows)
                kept += patternText(line.bytes) + "\n\n";
            hasLoneValue = hasLoneValue || (!isTools && isLoneValue(line.bytes));
        };
        Result<Wrapping> wrapping = readLines(source, take, task);
        reader.finish();
        isRecognised = reader.hasRecognised();
        // Beside another tool's listing, a bare name is more likely the rest of a line that was wrapped.
        for (const ListedGpu &gpu : windows.isProven() || !isRecognised ? windows.gpus() : QList<ListedGpu>()) {
            isRecognised = isRecognised || windows.isProven() || gpu.isAmd == true;
            cards.add(gpu);
        }
        return wrapping;
    }
};

struct Outline {
    QStringList gpus;
    qsizetype facts = 0; ///< One for each GPU, and one for each architecture.
    bool isWindows = false;
};

Outline outlineOf(const QByteArray &text) {
    Listing listing;
    std::ignore = listing.read({.bytes = text});
    Outline outline{.isWindows = listing.windows.isProven() || !listing.reader.hasRecognised()};
    for (const Gpu &gpu : listing.cards.gpus()) {
        outline.gpus += QStringList{gpu.name, gpu.arch, kindId(gpu.kind), gpu.pci}.join(u'|');
        outline.facts += gpu.arch.isEmpty() ? 1 : 2;
    }
    return outline;
}

bool dependsOnLineEnds(const Wrapping &wrapping) {
    const Outline taken = wrapping.alternatives.isEmpty() ? Outline() : outlineOf(wrapping.start);
    return std::ranges::any_of(wrapping.alternatives, [&](const Wrapping::Alternative &reading) {
        const Outline other = outlineOf(reading.text);
        // Joining lines that were whole loses GPUs, and never finds one. The rows of Windows' tables look wrapped, and
        // lose parts of their names too.
        const bool joinsTooMuch =
            (wrapping.isWrapped && other.gpus.size() < taken.gpus.size()) ||
            (!wrapping.isWrapped && taken.isWindows && other.gpus.join(u' ').size() < taken.gpus.join(u' ').size());
        return other.facts > taken.facts || (reading.isLikely && !joinsTooMuch && other.gpus != taken.gpus);
    });
}

Result<> readInto(Listing &listing, const TextSource &source, const Task &task) {
    const Result<Wrapping> wrapping = listing.read(source, task);
    if (!wrapping)
        return wrapping.error();
    const bool lostItsValues = listing.hasLoneValue && listing.reader.hasRecognised() && listing.cards.gpus().isEmpty();
    return lostItsValues || dependsOnLineEnds(*wrapping) ? Finding::fail(kinds::listingNotRecognisedWrapped)
                                                         : Result<>();
}

} // namespace

Result<QList<Gpu>> parseListing(const QString &text) {
    Listing listing;
    const Result<> read = readInto(listing, {.bytes = text.toUtf8()}, {});
    if (!read && read.error().is(kinds::listingNotRecognised))
        return read.error();
    if (!read || !listing.isRecognised)
        return Finding::fail(kinds::listingNotRecognised);
    return listing.cards.gpus();
}

Result<QString> readListing(const TextSource &source, const Task &task) {
    Listing listing;
    if (const Result<> read = readInto(listing, source, task); !read)
        return read.error();
    if (listing.kept.size() > maxTextBytes)
        return Finding::fail(kinds::listingTooLong, {source.name, Bytes{maxTextBytes}});
    return listing.kept;
}

} // namespace tandem
