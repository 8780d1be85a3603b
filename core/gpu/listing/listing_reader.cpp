#include "core/gpu/listing/listing_reader.h"

#include "core/gpu/listing/one_line.h"

namespace tandem::listing {
namespace {

constexpr qsizetype mostRemembered = 1000;
constexpr qint64 widestGapInList = 6;

/// The labels' words come first, then those of the one-line forms, and last those of an empty listing.
struct Vocabulary {
    std::vector<size_t> formOf;
    WordFinder finder;
};

const Vocabulary &vocabulary() {
    static const Vocabulary made = [] {
        std::vector<std::string_view> words;
        std::vector<size_t> formOf;
        for (const Label &label : labels())
            words.emplace_back(label.text);
        for (size_t form = 0; form < oneLineForms().size(); ++form) {
            for (const std::string_view word : alternatives(oneLineForms()[form].words)) {
                words.push_back(word);
                formOf.push_back(form);
            }
        }
        for (const std::string_view word :
             alternatives("HIP API error|failed to initialize ROCm|no compatible GPUs were discovered|"
                          "Available devices:|ggml_vulkan: No devices found|HSA System Attributes|Number of platforms|"
                          "Vulkan Instance Version"))
            words.push_back(word);
        return Vocabulary{formOf, WordFinder(words)};
    }();
    return made;
}

} // namespace

ListingReader::ListingReader(Scope scope, std::function<void(const ListedGpu &)> onGpu)
    : m_scope(scope), m_onGpu(std::move(onGpu)), m_blocks([this](ListedGpu gpu) { deliver(std::move(gpu)); }) {}

bool ListingReader::read(const Line &line) {
    vocabulary().finder.find(line.bytes, m_found);
    if (m_found.empty())
        return false;
    if (readOneLine(line))
        return true;
    bool matters = false;
    for (const WordFinder::Found &found : m_found) {
        if (found.word < labels().size())
            matters = m_blocks.read(labels()[found.word], line, found.end) || matters;
        else if (found.word >= labels().size() + vocabulary().formOf.size())
            matters = m_hasRecognised = true;
    }
    return matters;
}

bool ListingReader::readOneLine(const Line &line) {
    const std::vector<size_t> &formOf = vocabulary().formOf;
    quint64 forms = 0;
    for (const WordFinder::Found &found : m_found) {
        if (found.word >= labels().size() && found.word - labels().size() < formOf.size())
            forms |= quint64{1} << formOf[found.word - labels().size()];
    }
    const QString text = forms == 0 ? QString() : patternText(line.bytes);
    for (size_t form = 0; forms != 0; ++form, forms >>= 1) {
        std::optional<ListedGpu> gpu = (forms & 1) != 0 ? oneLineForms()[form].read(text) : std::nullopt;
        if (!gpu)
            continue;
        if (gpu->tool == Tool::Script && m_scope == Scope::KnownTools)
            return false;
        m_blocks.close();
        m_count = m_previousTool == gpu->tool && line.number - m_previousLine <= widestGapInList ? m_count + 1 : 0;
        m_previousTool = gpu->tool;
        m_previousLine = line.number;
        if (gpu->key.isEmpty())
            gpu->key = QString::number(m_count);
        gpu->line = line.number;
        gpu->source = QByteArrayView(line.bytes).toByteArray();

        deliver(std::move(*gpu));
        return true;
    }
    return false;
}

void ListingReader::deliver(ListedGpu gpu) {
    const auto spelled = [](std::optional<bool> flag) { return QChar(flag ? u'0' + int{*flag} : u'-'); };
    const QString facts = gpu.name + u'\n' + gpu.arch + gpu.deviceId + spelled(gpu.isAmd) + spelled(gpu.integrated);
    if (m_identified.size() > mostRemembered)
        m_identified.clear();
    auto known = m_identified.find(facts);
    if (known == m_identified.end()) {
        known = m_identified.insert(facts, gpu);
        identify(*known);
    }
    gpu.deviceId = known->deviceId;
    gpu.isAmd = known->isAmd;
    gpu.modelArch = known->modelArch;
    gpu.kind = known->kind;
    m_hasRecognised = true;
    m_onGpu(gpu);
}

} // namespace tandem::listing
