# Builds, runs, tests and packages Tandem on Windows, with MSVC and vcpkg. Not yet run on Windows.
# It is for Windows PowerShell 5.1 and PowerShell 7, and stays ASCII because 5.1 would read it in the ANSI code page.
Set-StrictMode -Version 3
$ErrorActionPreference = 'Stop'

$usage = @'
Usage: packaging\dev.ps1 COMMAND

  run [PROFILE]    open the wizard on a simulated PC
  test [CTEST...]  run the tests, with options for ctest
  package          make the installer, the portable zip, checksums and a winget manifest in build\dist
'@

# Runs the program that the first word names, and throws if it fails.
function Invoke-Program([string[]]$Words) {
    $program, $arguments = $Words
    if (-not (Get-Command $program -CommandType Application -ErrorAction SilentlyContinue)) {
        throw "$program was not found. docs\dev\contributing.md lists what to install."
    }
    & $program @($arguments)
    if ($LASTEXITCODE -ne 0) {
        throw "$program failed with status $LASTEXITCODE."
    }
}

# Puts the compiler, CMake and Ninja on PATH.
function Enter-VisualStudio {
    if ($env:VSCMD_ARG_TGT_ARCH -eq 'x64') {
        return
    }
    $vswhere = "${env:ProgramFiles(x86)}/Microsoft Visual Studio/Installer/vswhere.exe"
    $folder = if (Test-Path -LiteralPath $vswhere) {
        Invoke-Program $vswhere, '-latest', '-products', '*', '-version', '17.1',
            '-requires', 'Microsoft.VisualStudio.Component.VC.Tools.x86.x64', '-property', 'installationPath'
    }
    if (-not $folder) {
        throw 'Install Visual Studio 2022 or later, or its Build Tools, with "Desktop development with C++".'
    }
    # The script would inherit this mode, which it may not be written for.
    Set-StrictMode -Off
    & "$folder/Common7/Tools/Launch-VsDevShell.ps1" -Arch amd64 -HostArch amd64 -SkipAutomaticLocation | Out-Null
}

# Gives a vcpkg at the manifest's baseline. CMake bootstraps it.
function Get-Vcpkg {
    $cache = if ($env:TANDEM_CACHE) { $env:TANDEM_CACHE } else { Join-Path $HOME '.tandem' }
    $folder = Join-Path $cache 'vcpkg'
    $baseline = (Get-Content -LiteralPath vcpkg.json -Raw | ConvertFrom-Json).'builtin-baseline'
    $stamp = Join-Path $folder ".git/tandem-$baseline"
    if (-not (Test-Path -LiteralPath $stamp)) {
        Invoke-Program 'git', 'init', '--quiet', $folder | Out-Host
        Invoke-Program 'git', '-C', $folder, 'fetch', 'https://github.com/microsoft/vcpkg', $baseline | Out-Host
        Invoke-Program 'git', '-C', $folder, 'checkout', '--quiet', '--detach', $baseline | Out-Host
        # An earlier baseline's program may be too old for these ports.
        Remove-Item -LiteralPath (Join-Path $folder 'vcpkg.exe') -ErrorAction SilentlyContinue
        Set-Content -LiteralPath $stamp -Value $baseline
    }
    $folder
}

function Invoke-Build([string[]]$Targets) {
    # Visual Studio's shell points this variable at a copy of its own.
    $vcpkg = $env:VCPKG_ROOT
    Enter-VisualStudio
    $env:VCPKG_ROOT = if ($vcpkg) { $vcpkg } else { Get-Vcpkg }
    if (-not (Test-Path build/msvc/build.ninja)) {
        Invoke-Program 'cmake', '--preset', 'msvc'
    }
    Invoke-Program (@('cmake', '--build', '--preset', 'msvc', '--target') + $Targets)
}

$command = "$($args | Select-Object -First 1)"
$rest = @($args | Select-Object -Skip 1)
if ($command -in 'help', '--help', '-h') {
    $usage
    exit 0
}
$mostArguments = @{ run = 1; test = [int]::MaxValue; package = 0 }
if (-not $mostArguments.ContainsKey($command) -or $rest.Count -gt $mostArguments[$command]) {
    [Console]::Error.WriteLine($usage)
    exit 2
}

# A script shares its caller's variables and folder, so both are put back.
$variables = [Environment]::GetEnvironmentVariables()
Push-Location
try {
    foreach ($name in 'TANDEM_CACHE', 'TANDEM_CASES') {
        if ($variables[$name]) {
            Set-Item "env:$name" $ExecutionContext.SessionState.Path.GetUnresolvedProviderPathFromPSPath($variables[$name])
        }
    }
    Set-Location -LiteralPath (Split-Path $PSScriptRoot)
    $product = 'tandem', 'tandem-cli', 'tandem-deploy'
    switch ($command) {
        run {
            Invoke-Build $product
            # The pipe makes PowerShell wait for a program that has a window.
            & ./build/msvc/bin/tandem.exe --demo @rest | Out-Host
            exit $LASTEXITCODE
        }
        test {
            Invoke-Build 'all'
            Invoke-Program (@('ctest', '--preset', 'msvc', '--parallel', [Environment]::ProcessorCount) + $rest)
        }
        package {
            Invoke-Build $product
            Invoke-Program 'cmake', '-D', 'BUILD=build/msvc', '-D', 'OUT=build/dist', '-P', 'packaging/package.cmake'
        }
    }
} catch {
    [Console]::Error.WriteLine($_.Exception.Message)
    exit 1
} finally {
    Pop-Location
    foreach ($name in @([Environment]::GetEnvironmentVariables().Keys) + @($variables.Keys)) {
        if (-not $variables.Contains($name)) {
            Remove-Item -LiteralPath "env:$name"
        } elseif ([Environment]::GetEnvironmentVariable($name) -cne $variables[$name]) {
            [Environment]::SetEnvironmentVariable($name, $variables[$name])
        }
    }
}
