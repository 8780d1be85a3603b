#include "core/gpu/listing/listing.h"

#include "core/base/text.h"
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
            gpu.tool == Tool::OllamaHip)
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

/// One reading of a text.
struct Listing {
    Cards cards;
    ListingReader reader{ListingReader::Scope::KnownTools, [this](const ListedGpu &gpu) { cards.add(gpu); }};
    QString kept;

    void read(const Line &line) {
        // The empty line keeps the two from being taken for one that was wrapped.
        if (kept.size() <= maxTextBytes && reader.read(line))
            kept += patternText(line.bytes) + "\n\n";
    }

    [[nodiscard]] QStringList outline() {
        reader.finish();
        QStringList lines;
        for (const Gpu &gpu : cards.gpus())
            lines += QStringList{gpu.name, gpu.arch, kindId(gpu.kind), gpu.pci}.join(u'|');
        return lines;
    }
};

Result<> readInto(Listing &listing, const TextSource &source, const Task &task) {
    Listing second;
    const Result<Wrapping> wrapping = readLines(
        source, [&](const Line &line) { listing.read(line); }, task, [&](const Line &line) { second.read(line); });
    if (!wrapping)
        return wrapping.error();
    const QStringList gpus = listing.outline();
    const QStringList others = second.outline();
    // Joining lines that were whole loses GPUs, and never finds one. The second reading covers only the text's start.
    const bool isDoubted = *wrapping == Wrapping::Possible ? others.size() >= gpus.size() : *wrapping != Wrapping::None;
    return isDoubted && others != gpus && (!others.isEmpty() || *wrapping == Wrapping::Doubtful)
               ? Finding::fail("listing-not-recognised/wrapped")
               : Result<>();
}

} // namespace

Result<QList<Gpu>> parseListing(const QString &text) {
    Listing listing;
    const Result<> read = readInto(listing, {.bytes = text.toUtf8()}, {});
    if (!read && read.error().id == u"listing-not-recognised")
        return read.error();
    if (!read || !listing.reader.hasRecognised())
        return Finding::fail("listing-not-recognised");
    return listing.cards.gpus();
}

Result<QString> readListing(const TextSource &source, const Task &task) {
    Listing listing;
    if (const Result<> read = readInto(listing, source, task); !read)
        return read.error();
    if (listing.kept.size() > maxTextBytes)
        return Finding::fail("listing-too-long", {source.name, Bytes{maxTextBytes}});
    return listing.kept;
}

} // namespace tandem
