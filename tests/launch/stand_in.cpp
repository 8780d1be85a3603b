// "--dump FILE WORD" records WORD and the environment in FILE. Any other call stands in for the program that locates
// a GPU: it records its arguments in the file "arguments" beside itself and answers according to the last one.
// Records are strings in the system's own characters, each ended by a null.

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace {

using Path = std::filesystem::path;
using Words = std::vector<Path::string_type>;

void record(const Path &path, const Words &words) {
    std::ofstream file(path, std::ios::binary);
    for (const auto &word : words) {
        const auto bytes = static_cast<std::streamsize>((word.size() + 1) * sizeof(Path::value_type));
        file.write(reinterpret_cast<const char *>(word.c_str()), bytes);
    }
}

int locate(const Path &gpu) {
    struct Answer {
        const char *gpu;
        const char *output;
        int status;
    };
    for (const Answer &answer : {Answer{"dgpu", "1\n", 0}, Answer{"0000:c5:00.0", "12\n", 0}, Answer{"first", "0\n", 0},
                                 Answer{"silent", "", 0}, Answer{"wordy", "1 & md canary\n", 0},
                                 Answer{"several", "1\n2\n", 0}, Answer{"failing", "1\n", 3}}) {
        if (gpu == answer.gpu) {
            std::fputs(answer.output, stdout);
            return answer.status;
        }
    }
    std::fputs("That GPU is unplugged.\n", stderr);
    return 2;
}

} // namespace

#ifdef _WIN32
int wmain(int argc, wchar_t **argv, wchar_t **environment) {
#else
int main(int argc, char **argv, char **environment) {
#endif
    const Words arguments(argv + 1, argv + argc);
    if (arguments.size() == 3 && Path(arguments[0]) == "--dump") {
        Words words{arguments[2]};
        for (; *environment; ++environment)
            words.emplace_back(*environment);
        record(arguments[1], words);
        return EXIT_SUCCESS;
    }
    record(Path(argv[0]).replace_filename("arguments"), arguments);
    return locate(argv[argc - 1]);
}
