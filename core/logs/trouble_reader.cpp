#include "core/logs/trouble_reader.h"

#include "core/logs/modules.h"

#include <algorithm>

namespace tandem::logs {
namespace {

using Weight = TroubleReader::Weight;

constexpr size_t mostEarlyLines = 100;
constexpr size_t mostLatestLines = 500;
constexpr qint64 reachOfFailure = 60;
/// A server may answer one more request as its runner dies.
constexpr qint64 reachPastSuccess = 5;
constexpr qint64 longestStack = 80;
constexpr qsizetype weighedBytes = 1600;
constexpr int mostFramesTried = 400;

enum WordKind : size_t { TroubleWord, ExitWord, SuccessWord, WorkWord, CrashWord, ModuleWord, WordKinds };

struct TroubleWords {
    std::vector<size_t> kindOfWord;
    WordFinder finder;
};

const TroubleWords &troubleWords() {
    static const TroubleWords made = [] {
        const char *const lists[WordKinds]{
            "error|fail|exception|fatal|abort|panic|traceback|segmentation fault|sigsegv|sigabrt|assert|access fault|"
            "access violation|illegal instruction|killed|crash|cannot |could not|couldn't|unable to|can't |not found|"
            "not supported|unsupported|not recognized|no such file|denied|out of memory|timed out|terminate called|"
            "what():|offloaded 0/|device: cpu|100% cpu|library=cpu|no usable gpu|no gpu|press any key|"
            "invalid value encountered|no solution found|faulting module|"
            "core dumped|code=dumped|still waiting|because |double free|iot instruction|speicherzugriffsfehler|500 "
            "|which is incompatible|invalid |refused|corrupt|terminated|stopped working|not responding|not in list|"
            "is missing|does not exist| oom| nan",
            exitCodeWords,
            "layers to gpu|100% gpu|successfully installed|prompt executed|runner started|eval time|model loaded|"
            "server is listening|to see the gui go to|running on local url|/api/generate|/api/chat",
            "got prompt|loading model tensors|starting llama server|starting runner|looking in indexes",
            "exception code|0xc0000005|0xc0000409|aborthandler|fatal exception|segmentation "
            "fault|segfault|sigsegv|sigabrt|"
            "stack dump|backtrace|faulting module|rocm error",
            ".dll|.pyd|.exe|.so"};
        std::vector<std::string_view> words;
        std::vector<size_t> kindOfWord;
        for (size_t kind = 0; kind < WordKinds; ++kind) {
            for (const std::string_view word : alternatives(lists[kind])) {
                words.push_back(word);
                kindOfWord.push_back(kind);
            }
        }
        return TroubleWords{kindOfWord, WordFinder(words)};
    }();
    return made;
}

QRegularExpression inAnyCase(const char *pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

// The first pattern that fits decides.
Weight weightOf(const Hit &line) {
    const QString text =
        Hit{.bytes = line.bytes.mid(std::max<qsizetype>(line.wordEnd - weighedBytes / 2, 0), weighedBytes)}.text();
    static const std::pair<Weight, QRegularExpression> forms[] = {
        // The code in a traceback, and what programs say at each start or go on after.
        {Weight::None,
         inAnyCase(
             R"((?-i:^(?:File "|(?:raise|except|return|assert|import|from|class|def|if|elif|with|throw|at) ))|)"
             R"(failed to (?:initialize database|find ggml_backend)|Found comfy_kitchen backend|\b0 (?:errors|fail)|)"
             R"(errors might be asynchronously|Search for .(?:hip|cuda)Error|device-side assertions|if you get "CUDA error"|)"
             R"(triton backend will not be available|dlopen libhsa-runtime64\.so failed|displayed once|\[GIN-debug\]|)"
             R"(Potential Error in code|fatal: (?:No names found|not a git)|dependency resolver does not currently|^\w+\([^)]*$)")},
        {Weight::Doubt,
         inAnyCase(
             R"(offloaded 0/|\bDevice: cpu|100% CPU|inference compute.{0,100}library=cpu|no usable GPU|no GPUs? (?:found|detected)|Still waiting|Press any key|^pause$|which is incompatible|)"
             R"(invalid value encountered|falling back|IMPORT FAILED|)"
             R"((?:\bWARN(?:ING)?\b|Warning:|level=DEBUG).{0,400}(?:\berror\b ?[:\[]|(?-i:Error|Exception):|\bfailed\b))")},
        {Weight::Root,
         inAnyCase(
             R"((?:ROCm|HIP|CUDA|rocBLAS(?:Lt)?|hipBLAS(?:Lt)?|MIOpen(?:\(HIP\):)?|LLVM) error(?:: | \[)\S|GGML_ASSERT|)"
             R"(Assertion .{0,300} failed|Memory access fault|HW Exception|error loading model[\w ]{0,20}: \S|what\(\): \S|)"
             R"((?:\d|\)|clang\S*|lld\S*|link\S*) ?: (?:fatal )?error\b|\b(?:Malloc|alloc\w*) failed|Error(?:OutOf|DeviceLost)|)"
             R"(\bHSA_STATUS_ERROR|HIP API error|failed to initialize ROCm: \S)")},
        // What only passes on an earlier failure.
        {Weight::Ending,
         inAnyCase(
             R"(Traceback \(|another exception|above exception|CalledProcessError|subprocess-exited-with-error|)"
             R"(because of the following error|build stopped|errors? generated|^\W*FAILED \(|ROCm error\W*$|)"
             R"(^\W*(?:error|exception)\W*$|(?:failed to|error|unable to) load(?:ing)? (?:the )?model\W*$|)"
             R"(terminate called|(?:^|\s)Aborted(?: \(core dumped\))?\W*$|(?:^|\d )Killed(?: |$)|zsh: killed|\| 500 \||No solution found|unsuccessful)")},
        {Weight::Exception, QRegularExpression(R"(\w(?:Error|Exception): +\S|^[\w.]*\w(?:Error|Exception)$)")},
        {Weight::Crash,
         inAnyCase(
             R"(fatal exception|Fatal Python error|Exception Code|Exception 0x|Unhandled exception|segmentation fault|)"
             R"(SIG(?:SEGV|ABRT)\b|access violation|illegal instruction|\bpanic:|Faulting module name|core dumped|code=dumped|double free|)"
             R"(IOT instruction|Speicherzugriffsfehler|\bbus error\b|floating point exception|has stopped working|)"
             R"(\b(?:free|malloc|realloc)\(\): (?:invalid|corrupted))")},
        {Weight::Error,
         inAnyCase(
             R"(\berror\b\]? ?[:\[]|level=ERROR|(?-i:\bERROR\b)|\bfatal\b|\bFAIL:|\bfailed\b(?! to find)|\baborted\b|)"
             R"(Exception during|out of memory|^(?:\W+|cause: )Because |is not recognized as|command not found|\bcrashed\b|)"
             R"(^\W*(?:error|cannot|could not|couldn't|unable to|can't)\b)")},
        {Weight::Hint,
         inAnyCase(
             R"(\b(?:errors?|fail(?:s|ure)?|exception|killed|terminated|crash|cannot|could not|couldn't|unable to|can't|denied|)"
             R"(refused|invalid|corrupt(?:ed)?|unsupported|timed out|no such file|is missing|does not exist|OOM|NaN|)"
             R"(not (?:found|supported|responding|in list))\b(?![=_"]))")},
    };
    const auto *form = std::ranges::find_if(forms, [&](const auto &one) { return text.contains(one.second); });
    const Weight weight = form == std::end(forms) ? Weight::None : form->first;
    const bool mayBeEnding = form == std::end(forms) || weight == Weight::Error || weight == Weight::Hint;
    return mayBeEnding && exitCodeIn(text) ? Weight::Ending : weight;
}

QString moduleIn(const QString &text, const char *following) {
    const QRegularExpression name(QStringLiteral(R"(([\w.+-]+\.(?:dll|pyd|exe|so(?:\.\d+)*))(?:%1))").arg(following),
                                  QRegularExpression::CaseInsensitiveOption);
    return name.match(text).captured(1);
}

} // namespace

bool tellsOfFailure(const Hit &line) {
    return weightOf(line) >= Weight::Error;
}

void TroubleReader::read(const Line &line) {
    troubleWords().finder.find(line.bytes, m_found);
    std::array<size_t, WordKinds> ends{};
    for (const WordFinder::Found &found : m_found) {
        size_t &end = ends[troubleWords().kindOfWord[found.word]];
        end = end == 0 ? found.end : end;
    }
    if (ends[CrashWord] > 0)
        m_stackEnd = line.number + longestStack;
    // In any language, Windows' event log gives the module with a time stamp in hex, before the code.
    const bool hasTimeStamp =
        ends[ModuleWord] > 0 && line.bytes.size() > 10 && line.bytes.substr(line.bytes.size() - 10).starts_with("0x");
    if (ends[ModuleWord] > 0 && (line.number <= m_stackEnd || hasTimeStamp))
        readFrame(line);
    // A batch file's last command shows that the program has ended, whatever language then asks for a key.
    if (line.hadWindowsPrompt && line.bytes == "pause")
        ends[TroubleWord] = 1;
    if (ends[WorkWord] > 0)
        m_showsSuccess = false;
    if (ends[SuccessWord] > 0)
        readSuccess(line);
    if (ends[TroubleWord] == 0 && ends[ExitWord] == 0)
        return;
    const size_t wordEnd = ends[TroubleWord] > 0 ? ends[TroubleWord] : ends[ExitWord];
    m_latest.push_back({.hit = {line.number, QByteArrayView(line.bytes).toByteArray(), static_cast<qsizetype>(wordEnd)},
                        .stage = m_stage,
                        .endsInSuccess = ends[SuccessWord] > wordEnd});
    if (m_latest.size() <= mostLatestLines)
        return;
    if (m_weighed.size() < mostEarlyLines)
        weigh(std::move(m_latest.front()));
    m_latest.pop_front();
}

void TroubleReader::readSuccess(const Line &line) {
    static const QRegularExpression success = inAnyCase(
        R"(offloaded (\d+)/\1 layers|100% GPU|Successfully installed|Prompt executed in|runner started in|eval time =|)"
        R"(: model loaded|server is listening|To see the GUI go to|Running on local URL|\| 200 \|.*POST)");
    const bool isNews = !m_showsSuccess || (!m_latest.empty() && m_latest.back().stage == m_stage);
    if (isNews && patternText(line.bytes).contains(success)) {
        m_showsSuccess = true;
        ++m_stage;
    }
}

void TroubleReader::readFrame(const Line &line) {
    const auto isCulprit = [](const QString &module) { return !module.isEmpty() && !ownerOf(module).isSystems; };
    if (m_framesTried >= mostFramesTried)
        return;
    ++m_framesTried;
    const QString module = moduleIn(patternText(line.bytes),
                                    R"(!|\(\w*\+?0x|\[|\)? ?\+ ?0x|(?<!exe)\W{1,3}[^\s\d]{1,12}\W{1,3}\d+\.\d+\.\d)");
    if (isCulprit(module))
        m_framesTried = mostFramesTried;
    if (isCulprit(module) || m_module.isEmpty())
        m_module = module;
}

void TroubleReader::weigh(Candidate candidate) {
    candidate.weight = weightOf(candidate.hit);
    if (candidate.weight == Weight::Hint)
        m_lastHint = std::move(candidate);
    else if (candidate.weight != Weight::None)
        m_weighed.push_back(std::move(candidate));
}

// The weightiest line of the last failure. A library says the root first, and Python says it last.
const TroubleReader::Candidate &TroubleReader::deciding() const {
    const auto lateness = [](const Candidate &one) {
        return std::tuple(one.weight > Weight::Doubt, one.stage, std::min(one.weight, Weight::Crash), one.hit.line);
    };
    const Candidate &last = *std::ranges::max_element(m_weighed, {}, lateness);
    const auto merit = [&last](const Candidate &one) {
        const bool isNear =
            one.hit.line <= last.hit.line &&
            one.hit.line >= last.hit.line - (one.stage == last.stage ? reachOfFailure : reachPastSuccess);
        const bool givesCode = isNear && one.weight == Weight::Ending && exitCodeIn(one.hit.text());
        return std::tuple(isNear, one.weight, givesCode,
                          one.weight == Weight::Exception ? one.hit.line : -one.hit.line);
    };
    return *std::ranges::max_element(m_weighed, {}, merit);
}

Trouble TroubleReader::finish() {
    for (Candidate &candidate : std::exchange(m_latest, {}))
        weigh(std::move(candidate));
    if (m_weighed.empty() && m_showsSuccess && m_lastHint && m_lastHint->stage == m_stage && !m_lastHint->endsInSuccess)
        return {.line = m_lastHint->hit};
    if (m_weighed.empty())
        return {.showsSuccess = m_showsSuccess};
    const Candidate &chosen = deciding();
    Trouble trouble{.line = chosen.hit, .module = m_module, .showsSuccess = m_showsSuccess};
    for (const Candidate &one : m_weighed) {
        const std::optional<ExitCode> exit = one.stage >= chosen.stage ? exitCodeIn(one.hit.text()) : std::nullopt;
        if (exit && (!trouble.exitCode || (exit->isWindowsStatus && !trouble.exitCode->isWindowsStatus)))
            trouble.exitCode = exit;
    }
    if (trouble.module.isEmpty())
        trouble.module = moduleIn(chosen.hit.text(), R"((?<!exe)\b)");
    return trouble;
}

} // namespace tandem::logs
