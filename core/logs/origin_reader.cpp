#include "core/logs/origin_reader.h"

#include "core/base/secrets.h"

#include <QRegularExpression>

#include <algorithm>

namespace tandem::logs {
namespace {

using Engine = LogOrigin::Engine;

constexpr qint64 mostLinesMatched = 300;
constexpr qsizetype mostPaths = 24;
constexpr qsizetype mostGpusSeen = 8;

/// A log also has the words of all that its program is built on, so the outermost one is the one that the user ran.
enum class Depth { Fork, App, Launcher, Runner, Tool, Library, Language };

struct ProgramRow {
    const char *name;
    Depth depth;
    Engine engine;
    const char *words;
};

constexpr ProgramRow programRows[] = {
    {"SD.Next", Depth::Fork, Engine::PyTorch, "sd.next|sdnext|install: pip|vladmandic"},
    {"Forge", Depth::Fork, Engine::PyTorch,
     "modules_forge|webui-forge|amdgpu-forge|webui_forge|forge-classic|forge-neo|version: f2.0|version: f0.0|does not "
     "support the current version of torch/cuda"},
    {"Fooocus", Depth::App, Engine::PyTorch, "fooocus"},
    {"SwarmUI", Depth::Fork, Engine::PyTorch, "swarmui"},
    {"ComfyUI", Depth::App, Engine::PyTorch,
     R"(comfyui|comfy_|\comfy\|/comfy/|comfy-desktop|got prompt|prompt executed in|!!! exception during processing|to see the gui go to|set vram state to)"},
    {"Stable Diffusion web UI", Depth::App, Engine::PyTorch,
     "stable-diffusion-webui|launch_utils.py|skip-torch-cuda-test|launching web ui with|webui-user.|sd.webui"},
    {"InvokeAI", Depth::App, Engine::PyTorch, "invokeai"},
    {"kohya_ss", Depth::App, Engine::PyTorch, "kohya|sd-scripts"},
    {"OneTrainer", Depth::App, Engine::PyTorch, "onetrainer"},
    {"AI Toolkit", Depth::App, Engine::PyTorch, "ai-toolkit"},
    {"Unsloth", Depth::App, Engine::PyTorch, "unsloth:|unsloth_zoo|unsloth studio|import unsloth|from unsloth"},
    {"vLLM", Depth::App, Engine::PyTorch, R"(vllm serve|\vllm\|/vllm/|import vllm|vllm.|vllm api)"},
    {"text-generation-webui", Depth::App, Engine::Llama, "text-generation-webui|text generation web ui"},
    {"LM Studio", Depth::App, Engine::Llama,
     R"(lm studio|llmster|lmstudio\extensions|lmstudio/extensions|lm-studio\extensions|[lmsinternal]|llama.cpp-win-|llama.cpp-linux-|gpu survey|surveying hardware|error loading model.|failed to load the model|(exit code: )"},
    {"Lemonade", Depth::App, Engine::Llama, "lemonade"},
    {"KoboldCpp", Depth::App, Engine::Llama, "koboldcpp"},
    {"Ollama", Depth::App, Engine::Ollama,
     R"(ollama_|ollama run|ollama serve|ollama ps|ollama pull|ollama.exe|ollama[|ollama/ollama|lib\ollama|lib/ollama|llama runner|.go:|llama-server process has)"},
    {"Blender", Depth::App, Engine::Unknown, "blender"},
    {"Stability Matrix", Depth::Launcher, Engine::PyTorch, "stabilitymatrix|stability matrix"},
    {"whisper.cpp", Depth::Launcher, Engine::Llama,
     "whisper.cpp|whisper_init_|whisper_backend|whisper_model|whisper-cli"},
    {"stable-diffusion.cpp", Depth::Launcher, Engine::Llama, "stable-diffusion.cpp"},
    {"llama-cpp-python", Depth::Launcher, Engine::Llama, R"(llama-cpp-python|llama_cpp_python|llama_cpp\|llama_cpp/)"},
    {"llama.cpp", Depth::Runner, Engine::Llama,
     "llama.cpp|llama-cli|llama-server|llama-bench|llama_|ggml|load_tensors:"},
    {"rocm-sdk", Depth::Tool, Engine::Installer,
     R"(rocm-sdk init|rocm-sdk test|rocm-sdk path|rocm_sdk.tests|rocm_sdk\__main__|rocm_sdk/__main__)"},
    {"pip", Depth::Tool, Engine::Installer,
     "pip install|pip3 install|looking in indexes|satisfies the requirement|no matching "
     "distribution|resolutionimpossible|requirement already satisfied|not a supported "
     "wheel|subprocess-exited-with-error|successfully installed|could not install packages"},
    {"uv", Depth::Runner, Engine::Installer, "uv pip |uv sync|no solution found when resolving"},
    {"rocminfo", Depth::Tool, Engine::Unknown, "rocminfo|hsa api call failure|rock module is"},
    {"hipInfo", Depth::Tool, Engine::Unknown, "hipinfo|checkhiperrors"},
    {"clinfo", Depth::Tool, Engine::Unknown, "clinfo"},
    {"amd-smi", Depth::Tool, Engine::Unknown, "amd-smi|rocm-smi"},
    {"CMake", Depth::Tool, Engine::Unknown, "cmake error|cmake -|ninja: build stopped"},
    {"hipcc", Depth::Tool, Engine::Unknown, "hipcc|clang: error|clang++: error|generated when compiling for"},
    {"PyTorch", Depth::Library, Engine::PyTorch,
     R"(pytorch|import torch|torch.|\torch\|/torch/|torchvision|torch_|c10/|miopen)"},
    {"Python", Depth::Language, Engine::Unknown,
     "traceback (most recent call|fatal python error|windows fatal exception"},
};

struct VersionRow {
    const char *name;
    const char *words;
    const char *before; ///< A pattern for what leads up to the version.
};

constexpr VersionRow versionRows[] = {
    {"ComfyUI", "comfyui version", R"(ComfyUI version:\W*v?)"},
    {"Ollama", "(version |ollama version is", R"((?:Listening on \S+ \(version|ollama version is) )"},
    {"llama.cpp", "build: ", R"(\bbuild: (?=\d+ \(|b\d))"},
    {"PyTorch", "torch version|+rocm|+cpu|+cu1", R"((?:torch version\W{1,4}|\btorch[ =:'"-]{1,4}(?=\S+\+)))"},
    {"ROCm", "rocm version|+rocm|rocm-sdk-core", R"((?:ROCm version:? |\+rocm(?:sdk)?|rocm-sdk-core[ =-]+))"},
    {"HIP", "hip version|hip runtime version|hip sdk", R"(HIP (?:(?:runtime )?version|SDK)\W{1,3})"},
    {"Python", "python 3.|python version", R"(\bPython(?: version)?[:=*]* ?(?=3\.))"},
    {"Adrenalin", "adrenalin", R"(Adrenalin(?: Edition)?\W{1,3})"},
};

enum OtherRow : size_t {
    WindowsRow = std::size(programRows) + std::size(versionRows),
    LinuxRow,
    WslRow,
    PathRow,
    RowCount
};

struct OriginWords {
    std::vector<size_t> rowOfWord;
    WordFinder finder;
};

const OriginWords &originWords() {
    static const OriginWords made = [] {
        std::vector<const char *> rows;
        for (const ProgramRow &row : programRows)
            rows.push_back(row.words);
        for (const VersionRow &row : versionRows)
            rows.push_back(row.words);
        rows.push_back(
            R"(:\|.dll|.exe|_windows.go|microsoft windows|platform: windows|for windows amd64|win32|win_amd64|winerror|)"
            "windows fatal exception|cpp-win-");
        rows.push_back(
            "/home/|/usr/lib|/usr/local/|/usr/bin/|/opt/|/root/|/lib/python3|on linux|for linux "
            "x86|_linux.go|platform: linux|"
            "linux_x86_64|x86_64-linux|.so:|.so.|/dev/kfd|rock module|core dumped|hsa stack|hsa_init|hsa api call|"
            "hsa_status_|by gpu node|amdgpu 0000:|cpp-linux-|sudo |/usr/share/|/var/lib/|systemd[|ollama[");
        rows.push_back("wsl environment|standard-wsl|/dev/dxg|librocdxg|libdxcore|/mnt/c/|/mnt/d/|/wsl/|enable_dxg");
        rows.push_back(R"(site-packages|python.exe|.py")");
        std::vector<std::string_view> words;
        std::vector<size_t> rowOfWord;
        for (size_t row = 0; row < rows.size(); ++row) {
            for (const std::string_view word : alternatives(rows[row])) {
                words.push_back(word);
                rowOfWord.push_back(row);
            }
        }
        return OriginWords{rowOfWord, WordFinder(words)};
    }();
    return made;
}

} // namespace

OriginReader::OriginReader() : m_counts(RowCount), m_lastLine(RowCount, -1), m_versions(std::ssize(versionRows)) {}

void OriginReader::read(const Line &line) {
    m_hadUnixPrompt = m_hadUnixPrompt || line.hadUnixPrompt;
    originWords().finder.find(line.bytes, m_found);
    for (const WordFinder::Found &found : m_found) {
        const size_t row = originWords().rowOfWord[found.word];
        if (std::exchange(m_lastLine[row], line.number) == line.number || ++m_counts[row] > mostLinesMatched)
            continue;
        if (row == PathRow)
            readPaths(line);
        else if (row >= std::size(programRows) && row < WindowsRow)
            readVersion(row - std::size(programRows), line);
    }
}

void OriginReader::readVersion(size_t row, const Line &line) {
    static const QList<QRegularExpression> patterns = [] {
        QList<QRegularExpression> all;
        for (const VersionRow &one : versionRows)
            all += QRegularExpression(one.before + QStringLiteral(R"((b?\d[\w.+-]{0,40}\w))"),
                                      QRegularExpression::CaseInsensitiveOption);
        return all;
    }();
    const auto place = static_cast<qsizetype>(row);
    if (m_versions[place].isEmpty())
        m_versions[place] = patterns[place].match(patternText(line.bytes)).captured(1).section(u'-', 0, 0);
}

void OriginReader::readPaths(const Line &line) {
    static const QRegularExpression path(R"((?<!\w)[A-Za-z]:[\\/][^:"<>|*?]{1,400})");
    for (const QRegularExpressionMatch &match : path.globalMatch(patternText(line.bytes))) {
        const QString found = match.captured().replace("\\\\", "\\");
        if (m_paths.size() < mostPaths && !m_paths.contains(found))
            m_paths += found;
    }
}

void OriginReader::note(const listing::ListedGpu &gpu) {
    if (gpu.isAmd != true)
        return;
    const QString arch = gpu.bestArch();
    const auto same = std::ranges::find_if(m_gpus, [&](const std::pair<QString, QString> &seen) {
        return seen.first.isEmpty() || gpu.name.isEmpty() ? seen.second == arch : seen.first == gpu.name;
    });
    if (same != m_gpus.end())
        *same = {same->first.isEmpty() ? gpu.name : same->first, same->second.isEmpty() ? arch : same->second};
    else if (m_gpus.size() < mostGpusSeen)
        m_gpus.emplaceBack(gpu.name, arch);
}

// Programs for Windows may have been built on Linux, and WSL inherits Windows' paths.
LogOrigin::System OriginReader::system() const {
    using System = LogOrigin::System;
    if (m_counts[WslRow] > 0 && m_counts[WslRow] + m_counts[LinuxRow] >= m_counts[WindowsRow])
        return System::Wsl;
    if (m_counts[LinuxRow] > m_counts[WindowsRow] || (m_hadUnixPrompt && m_counts[WindowsRow] == 0))
        return System::Linux;
    return m_counts[WindowsRow] > 0 ? System::Windows : System::Unknown;
}

LogOrigin OriginReader::origin() const {
    LogOrigin origin{.system = system(), .paths = m_paths};
    std::optional<size_t> best;
    for (size_t row = 0; row < std::size(programRows); ++row) {
        const auto rank = [this](size_t one) { return std::pair(programRows[one].depth, -m_counts[one]); };
        if (m_counts[row] > 0 && (!best || rank(row) < rank(*best)))
            best = row;
    }
    if (best) {
        origin.program = programRows[*best].name;
        origin.engine = programRows[*best].engine;
    }
    for (const auto &[name, arch] : m_gpus)
        origin.gpus += withoutCredentials(name.isEmpty() || arch.isEmpty() ? name + arch : name + " (" + arch + u')');
    for (qsizetype row = 0; row < m_versions.size(); ++row) {
        if (!m_versions[row].isEmpty())
            origin.versions.emplaceBack(versionRows[row].name, m_versions[row]);
    }
    return origin;
}

} // namespace tandem::logs
