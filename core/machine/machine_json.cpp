#include "core/machine/machine.h"

template <>
struct nlohmann::adl_serializer<tandem::Variables> {
    template <typename Json>
    static void to_json(Json &json, const tandem::Variables &variables) {
        json = Json::object();
        for (const auto &[name, value] : variables.entries())
            json[name.toStdString()] = value;
    }
    template <typename Json>
    static void from_json(const Json &json, tandem::Variables &variables) {
        for (const auto &member : json.items())
            variables.set(QString::fromStdString(member.key()), member.value().template get<tandem::StoredValue>());
    }
};

template <>
struct nlohmann::adl_serializer<tandem::Argument> {
    template <typename Json>
    static void to_json(Json &json, const tandem::Argument &argument) {
        std::visit([&json](const auto &value) { json = value; }, argument);
    }
    template <typename Json>
    static void from_json(const Json &json, tandem::Argument &argument) {
        if (json.is_string())
            argument = json.template get<QString>();
        else if (json.is_number())
            argument = json.template get<int>();
        else if (json.contains("count"))
            argument = json.template get<tandem::Bytes>();
        else if (json.contains("value"))
            argument = json.template get<tandem::Decimal>();
        else
            argument = json.template get<tandem::Phrase>();
    }
};

// The forms of the types that come from the folders below this one. A feature's part has its own beside it.
namespace tandem {

namespace native {
TANDEM_JSON_FORM(ProcessId, id, started)
}

TANDEM_JSON_FORM(Bytes, count)
TANDEM_JSON_FORM(Decimal, value)
TANDEM_JSON_FORM(Phrase, context, source, arguments)
TANDEM_JSON_FORM(Finding, id, status, arguments, evidence, gpu, check, wording)
TANDEM_JSON_FORM(StoredValue, type, text)
TANDEM_JSON_FORM(StoredEnvironment, builtIn, machine, user)
TANDEM_JSON_FORM(PciLink, generation, width, maxGeneration, maxWidth)
TANDEM_JSON_FORM(PciNode, id, link)
TANDEM_JSON_FORM(Adapter, name, vendor, device, subsystem, revision, pci, luid, memory, problemCode, driverVersion,
                 adrenalinVersion, docked, link, chain, largestBar, systemIndex)
TANDEM_JSON_FORM(Dock, name, showsAudioOnly)
TANDEM_JSON_FORM(Devices, adapters, docks)
TANDEM_JSON_FORM(SystemInfo, windowsBuild, vcRuntimeVersion, msvcVersion, windowsSdkVersion, longPaths, appControl,
                 msvcFolder, windowsSdkFolder)
TANDEM_JSON_FORM(Health, system, kernelVersion, userNames, hostNames, absentAdapters, resets, tdrDelay, codePage,
                 memory, gpuDevice, gccWithoutHeaders, indexAnswer)
TANDEM_JSON_FORM(OwnedServer, port, process, variables)
TANDEM_JSON_FORM(Gpu, name, arch, kind, pci, hardwareId, luid, memory, problemCode, driverVersion, listedByHip, docked,
                 link, largestBar, number, hasTwin)
TANDEM_JSON_FORM(HipDevice, index, name, arch, integrated, pci, luid, memory, rejectedBefore)
TANDEM_JSON_FORM(Stack, kind, root, version, runtime, compiler, hipInfo, loadedRuntime, devices, failure)
TANDEM_JSON_FORM(Comparison, elements, wrong, detail)
TANDEM_JSON_FORM(GpuPair, from, to, canAccess, enableStatus, linkType, hops, weight, atomics, runtimeCopy, stagedCopy,
                 busyCopy)
TANDEM_JSON_FORM(RemoteFile, url, name, sha256, size)
TANDEM_JSON_FORM(Wheel, package, version, file, isGuess)
TANDEM_JSON_FORM(Release, index, version, requirements, wheels, choices, isOffline)
TANDEM_JSON_FORM(Python, path, version, fitsWheels, makesVenvs, ownVcRuntime, evidence)
TANDEM_JSON_FORM(Venv, folder, scripts, sitePackages, basePythonFolder, baseVcRuntime, exists, isEmbedded,
                 ignoresPackages, interpreter, pythonWorks, packages, sdkRoot, tested, trouble, pythonVersion, index,
                 unfinished, isTorn, damaged, torchTested)

Json toJson(const Machine &machine) {
    return machine;
}

Machine machineFromJson(const Json &json) {
    return json.get<Machine>();
}

} // namespace tandem
