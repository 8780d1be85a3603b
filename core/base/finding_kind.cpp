#include "core/base/finding_kind.h"

#include <map>
#include <string>

namespace tandem {
namespace {

// These two are filled before main() starts, and only read afterwards.
std::map<std::string, Sentences> &registry() {
    static std::map<std::string, Sentences> byId;
    return byId;
}

QStringList &badInputIds() {
    static QStringList ids;
    return ids;
}

} // namespace

QString Sentences::findingId() const {
    const std::string_view whole(id);
    return QString::fromLatin1(QByteArrayView(whole.substr(0, whole.find('/'))));
}

std::vector<Sentences> allSentences() {
    std::vector<Sentences> all;
    all.reserve(registry().size());
    for (const auto &[id, sentences] : registry())
        all.push_back(sentences);
    return all;
}

const Sentences *sentencesFor(const QString &id) {
    const auto found = registry().find(id.toStdString());
    return found == registry().end() ? nullptr : &found->second;
}

void registerSentences(const Sentences &sentences) {
    registry().emplace(sentences.id, sentences);
}

void registerAsBadInput(const Sentences &sentences) {
    badInputIds() += sentences.findingId();
}

bool isRegisteredAsBadInput(const QString &findingId) {
    return badInputIds().contains(findingId);
}

} // namespace tandem
