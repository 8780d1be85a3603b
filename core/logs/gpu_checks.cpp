#include "core/logs/gpu_checks.h"

#include "core/gpu/catalogue.h"
#include "core/logs/shared_signs.h"

#include <algorithm>

namespace tandem::logs {
namespace {

using listing::ListedGpu;
using listing::Tool;
using Role = ListedGpu::Role;

/// The GPUs that one tool printed in one go.
using List = std::vector<const Hit *>;

constexpr int reachBack = 5000;
constexpr int reachOn = 400;
constexpr size_t mostOnEachSide = 24;

std::vector<List> listsAround(const MatchContext &context) {
    const qint64 line = context.line.line;
    const std::span<const Hit> earlier = context.window.between(listedGpu(), line - reachBack, line);
    const std::span<const Hit> later = context.window.between(listedGpu(), line + 1, line + reachOn);
    std::vector<List> lists;
    for (const std::span<const Hit> side : {earlier.last(std::min(earlier.size(), mostOnEachSide)),
                                            later.first(std::min(later.size(), mostOnEachSide))}) {
        for (const Hit &hit : side) {
            const auto excludes = [&](const Hit *other) {
                return other->gpu->tool != hit.gpu->tool || other->gpu->key == hit.gpu->key;
            };
            if (hit.gpu->role != Role::Listed)
                continue;
            if (lists.empty() || std::ranges::any_of(lists.back(), excludes))
                lists.emplace_back();
            lists.back().push_back(&hit);
        }
    }
    return lists;
}

// The last list before the line, or else the first after it. A script's word about its one device is no list.
List listFor(const MatchContext &context) {
    std::vector<List> lists = listsAround(context);
    const auto isRemark = [](const List &list) {
        return list.size() == 1 && (list[0]->gpu->tool == Tool::Script || list[0]->gpu->tool == Tool::CollectEnv);
    };
    if (!std::ranges::all_of(lists, isRemark))
        std::erase_if(lists, isRemark);
    List chosen;
    for (const List &list : lists) {
        if (chosen.empty() || list.front()->line <= context.line.line)
            chosen = list;
    }
    return chosen;
}

bool proves(const List &list, const MatchContext &context) {
    for (const Hit *hit : list)
        context.evidence.push_back(*hit);
    return true;
}

QString currentKey(const MatchContext &context) {
    static const QRegularExpression current(R"(current device: (\d+))");
    return captured(current, context.other);
}

bool isDiscrete(const Hit *hit) {
    return hit->gpu->isAmd == true && hit->gpu->kind == GpuKind::Discrete;
}

bool isOllama(Tool tool) {
    return tool == Tool::OllamaHip || tool == Tool::OllamaOther;
}

bool isRunner(Tool tool) {
    return isOllama(tool) || tool == Tool::LlamaHip || tool == Tool::LlamaVulkan;
}

template <typename Fits>
bool someIgpuBesideDgpu(const MatchContext &context, Fits fits) {
    const List list = listFor(context);
    const auto isIt = [&](const Hit *hit) { return hit->gpu->isIntegrated() && fits(*hit->gpu); };
    return std::ranges::any_of(list, isDiscrete) && std::ranges::any_of(list, isIt) && proves(list, context);
}

bool areUnlike(const ListedGpu &a, const ListedGpu &b) {
    if (a.isAmd != true || b.isAmd != true)
        return false;
    if (!a.modelArch.isEmpty() && !b.modelArch.isEmpty())
        return a.modelArch != b.modelArch;
    return a.arch != b.arch || a.kind != b.kind || (a.integrated && b.integrated && a.integrated != b.integrated);
}

template <typename Fits>
bool someUnlikePair(const MatchContext &context, Fits fits) {
    for (const List &list : listsAround(context)) {
        for (const Hit *a : list) {
            for (const Hit *b : list) {
                if (a < b && areUnlike(*a->gpu, *b->gpu) && fits(*a->gpu, *b->gpu))
                    return proves({a, b}, context);
            }
        }
    }
    return false;
}

// An override within one generation is the usual, working way to run a GPU that ROCm leaves out.
bool contradictsItsTarget(const ListedGpu &gpu) {
    const Catalogue::Model *model = catalogue().byArch(gpu.arch);
    const bool isCardAsIgpu = model && model->kind == GpuKind::Integrated &&
                              (gpu.modelArch.isEmpty() ? gpu.integrated == false : gpu.kind == GpuKind::Discrete);
    const bool bothAreKnown = !gpu.arch.isEmpty() && !gpu.modelArch.isEmpty();
    return isCardAsIgpu || (bothAreKnown && gpu.arch.chopped(2) != gpu.modelArch.chopped(2));
}

} // namespace

bool failedOnIgpu(const MatchContext &context) {
    static const QRegularExpression target(R"((?:arch ?: ?|lazy_|found for:? ?|Library_)(gfx\w+))");
    const QString arch = listing::archIn(captured(target, context.line));
    const Catalogue::Model *model = catalogue().byArch(arch);
    const bool isAnIgpusTarget = model && model->kind == GpuKind::Integrated;
    return someIgpuBesideDgpu(context, [&](const ListedGpu &gpu) {
        return arch.isEmpty() ? gpu.index() == 0 : isAnIgpusTarget || gpu.arch == arch;
    });
}

bool currentDeviceIsIgpu(const MatchContext &context) {
    const QString key = currentKey(context);
    return someIgpuBesideDgpu(context, [&](const ListedGpu &gpu) { return gpu.key == key; });
}

bool currentDeviceIsRdna4(const MatchContext &context) {
    const std::span<const Hit> gpus =
        context.window.between(listedGpu(), context.line.line - reachBack, context.line.line);
    const auto current = std::ranges::find(gpus.rbegin(), gpus.rend(), currentKey(context), [](const Hit &hit) {
        return hit.gpu->tool == Tool::LlamaHip ? hit.gpu->key : QStringLiteral("-");
    });
    return current != gpus.rend() && current->gpu->bestArch().startsWith(u"gfx120") && proves({&*current}, context);
}

bool displayIgpuIsFirst(const MatchContext &context) {
    for (const List &list : listsAround(context)) {
        const ListedGpu &first = *list.front()->gpu;
        if (list.front()->line < context.line.line && first.index() == 0 &&
            catalogue().displayOnlyArchs.contains(first.bestArch()))
            return proves(list, context);
    }
    return false;
}

bool gpusAreRelabelled(const MatchContext &context) {
    const auto shareTarget = [](const ListedGpu &a, const ListedGpu &b) {
        return !a.arch.isEmpty() && a.arch == b.arch;
    };
    if (someUnlikePair(context, shareTarget))
        return true;
    for (const List &list : listsAround(context)) {
        for (const Hit *hit : list) {
            if (contradictsItsTarget(*hit->gpu))
                return proves({hit}, context);
        }
    }
    return false;
}

bool nameContradictsTarget(const MatchContext &context) {
    const ListedGpu &gpu = *context.line.gpu;
    if (gpu.arch.isEmpty() || gpu.modelArch.isEmpty() || gpu.arch == gpu.modelArch || gpu.tool == Tool::Script)
        return false;
    return contradictsItsTarget(gpu) || someUnlikePair(context, [&gpu](const ListedGpu &a, const ListedGpu &b) {
               return a.arch == b.arch && (&a == &gpu || &b == &gpu) && a.kind != b.kind;
           });
}

bool gpusAreUnlike(const MatchContext &context) {
    return someUnlikePair(context, [](const ListedGpu &a, const ListedGpu &) { return a.tool == Tool::OllamaHip; });
}

bool isNumberedOtherwise(const MatchContext &context) {
    const ListedGpu &gpu = *context.line.gpu;
    const auto isOtherTool = [&](const Hit &hit) { return hit.gpu->tool != gpu.tool; };
    const std::span<const Hit> later = context.window.between(listedGpu(), gpu.line, gpu.line + reachOn);
    if (gpu.isAmd != true || gpu.index() < 0 || std::ranges::none_of(later, isOtherTool))
        return false;
    const std::vector<List> lists = listsAround(context);
    const auto own = std::ranges::find_if(lists, [&](const List &list) {
        return std::ranges::any_of(list, [&](const Hit *hit) { return hit->gpu == context.line.gpu; });
    });
    const auto placesIn = [](const List &list, const Hit *card) {
        List found;
        std::ranges::copy_if(list, std::back_inserter(found), [&](const Hit *hit) {
            return hit->gpu->isAmd == true && mayBeSame(*hit->gpu, *card->gpu);
        });
        return found;
    };
    if (own == lists.end() || own->size() < 2)
        return false;
    for (const List &list : lists) {
        const Tool tool = list.front()->gpu->tool;
        // Ollama renumbers the GPUs for each runner that it starts, and gets that right.
        const bool isOneProgram = isRunner(tool) && isRunner(gpu.tool) && (isOllama(tool) || isOllama(gpu.tool));
        const List same = placesIn(list, &context.line);
        if (tool == gpu.tool || isOneProgram || list.size() < 2 || same.size() != 1)
            continue;
        if (same[0]->gpu->index() >= 0 && same[0]->gpu->index() != gpu.index() && placesIn(*own, same[0]).size() == 1)
            return proves(*own, context) && proves(list, context);
    }
    return false;
}

bool isLoneTinyIgpu(const MatchContext &context) {
    constexpr qint64 tiny = qint64{1} << 30;
    const ListedGpu &gpu = *context.line.gpu;
    // The system tools show the carve-out, beside which a program on Linux may still use ordinary memory.
    const bool isProgramsView = isRunner(gpu.tool) || gpu.tool == Tool::Script || gpu.tool == Tool::HipInfo;
    if (!isProgramsView || gpu.isAmd != true || !gpu.isIntegrated() || gpu.memory <= 0 || gpu.memory > tiny)
        return false;
    const auto isAlternative = [](const Hit &hit) {
        return hit.gpu->kind == GpuKind::Discrete || (hit.gpu->memory > tiny && !hit.bytes.contains("library=cpu"));
    };
    return std::ranges::none_of(context.window.between(listedGpu(), gpu.line - reachOn, gpu.line + reachOn),
                                isAlternative);
}

bool hasOnlyIgpu(const MatchContext &context) {
    const List list = listFor(context);
    return list.size() == 1 && list[0]->gpu->isAmd == true && list[0]->gpu->isIntegrated() && proves(list, context);
}

bool isStarvedIgpu(const MatchContext &context) {
    const ListedGpu &gpu = *context.line.gpu;
    return gpu.isAmd == true && gpu.isIntegrated() && gpu.freeMemory > 0 && gpu.freeMemory * 5 < gpu.memory * 2;
}

bool runnerHasTwoGpus(const MatchContext &context) {
    const List list = listFor(context);
    return list.size() > 1 && isRunner(list[0]->gpu->tool) && list[0]->line < context.line.line + 40 &&
           proves(list, context);
}

} // namespace tandem::logs
