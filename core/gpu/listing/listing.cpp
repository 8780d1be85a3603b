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

} // namespace

Result<QList<Gpu>> parseListing(const QString &text) {
    Cards cards;
    ListingReader reader(ListingReader::Scope::KnownTools, [&](const ListedGpu &gpu) { cards.add(gpu); });
    const Result<> read = readLines({.bytes = text.toUtf8()}, [&](const Line &line) { reader.read(line); });
    reader.finish();
    if (!read || !reader.hasRecognised())
        return Finding::fail("listing-not-recognised");
    return cards.gpus();
}

Result<QString> readListing(const TextSource &source, const Task &task) {
    ListingReader reader(ListingReader::Scope::KnownTools, [](const ListedGpu &) {});
    QString kept;
    const auto keep = [&](const Line &line) {
        if (kept.size() <= maxTextBytes && reader.read(line))
            kept += patternText(line.bytes) + u'\n';
    };
    if (const Result<> read = readLines(source, keep, task); !read)
        return read.error();
    if (kept.size() > maxTextBytes)
        return Finding::fail("listing-too-long", {source.name, Bytes{maxTextBytes}});
    return kept;
}

} // namespace tandem
