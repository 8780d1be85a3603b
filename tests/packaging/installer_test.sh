#!/usr/bin/env bash
# Installs, uses, upgrades and uninstalls a packaged Windows build in a Wine prefix that cannot see the build.
# Usage: installer_test.sh BUILD VERSION DIST
set -euo pipefail

build=$1 version=$2 dist=$3
root=$(cd "$(dirname "$0")/../.." && pwd)
export LANG=C.UTF-8
if [[ ${4:-} != --in-wine ]]; then
    # shellcheck source=packaging/lib/wine.sh
    source "$root/packaging/lib/wine.sh"
    with_empty_wine "$0" "$build" "$version" "$dist" --in-wine
    exit
fi
# shellcheck source=tests/packaging/support.sh
source "$root/tests/packaging/support.sh"

# Beside the prefix, so that it goes with it.
work=$(printenv WINEPREFIX).work
pictures=${TANDEM_SCREENSHOTS:-$work}
mkdir -p "$work" "$pictures"
setup=Tandem-$version-setup.exe old_setup=Tandem-0.0.1-setup.exe
folder='C:\My Apps\显卡 テスト 설치' native='My Apps/显卡 テスト 설치'
profile=users/$(id -un)
data=$profile/AppData/Local/Tandem
menu="$profile/AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
entry='HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Tandem'
# Word by word, so that Wine puts no quotes around them.
read -ra into <<<"/D=$folder"
read -ra in_place <<<"_?=$folder"

cli() {
    expect 0 wine "$folder\\tandem-cli.exe" "$@"
}

# What set-up leaves on the real PC, in the journal's documented format: a variable, and a venv with Tandem's mark.
leave_changes() {
    local record change='{"kind":"variable","scope":"user","name":"HIP_PATH","before":null,"after":{"type":"string","value":"C:\\rocm-sdk"}}'
    mkdir -p "$data" rocm-sdk/.venv
    touch rocm-sdk/.venv/made-by-tandem
    printf '%s\n' '{"version":1,"root":"C:\\rocm-sdk"}' >"$data/settings.json"
    echo '{"journal":"tandem","version":1}' >"$data/journal.jsonl"
    for record in '{"begin":[{"id":1,"step":"rewire","time":"2026-01-31T12:00:00Z","changes":['"$change"']}]}' \
        '{"mark":[1],"state":"applied"}'; do
        echo "{\"sum\":\"$(printf %s "$record" | sha256sum | head -c 16)\",\"record\":$record}" >>"$data/journal.jsonl"
    done
    expect 0 wine reg add 'HKCU\Environment' /v HIP_PATH /d 'C:\rocm-sdk' /f
    kept=$(cat "$data"/{journal.jsonl,settings.json,preferences.json})
}

changes_are_kept() {
    [[ $(cat "$data"/{journal.jsonl,settings.json,preferences.json}) == "$kept" ]] || fail "the journal or the settings changed"
    expect 0 wine reg query 'HKCU\Environment' /v HIP_PATH
}

uninstall() {
    expect 0 wine "$folder\\Uninstall.exe" /S "$@"
    await "the uninstaller" is_uninstalled
}

is_uninstalled() {
    [[ ! -e 'My Apps' ]]
}

begin "The release holds every program and licence, and its checksums are right"
cp -r "$dist" "$work/dist"
cd "$work/dist"
expect 0 sha256sum --check SHA256SUMS
said "$setup: OK"
said "Tandem-$version-portable.zip: OK"
(($(stat -c %s "$setup") < 20000000)) || fail "the installer is over 20 MB"
expect 0 cat winget/Tandem.Tandem.installer.yaml
said "InstallerUrl: https://example.org/v1/$setup"
said "InstallerSha256: $(sha256sum "$setup" | head -c 64 | tr a-f A-F)"
unzip -q "Tandem-$version-portable.zip"
portable=$work/dist/Tandem-$version-portable
expect 0 cat "$portable/NOTICE.txt"
for file in "$portable"/*.{exe,dll} "$portable"/*/*.dll; do
    said "${file##*/}"
done
while read -r file; do
    [[ -s $portable/$file ]] || fail "NOTICE.txt names $file, which is missing"
done < <(grep -o 'licences\\[^ ,)]*' "$portable/NOTICE.txt" | sed 's|\\|/|g')
for file in "$setup" "$portable"/*.exe; do
    holds "$file" "ProductVersion\\0$version\\0"
    expect 0 grep -a 'level="asInvoker"' "$file"
    expect 0 grep -ai '>true</longPathAware>' "$file"
done
expect 0 grep -a '>PerMonitorV2' "$portable/tandem.exe"

begin "An older version, with one more file, is signed with a throwaway certificate"
mkdir "$work/extra" "$work/a key"
echo old >"$work/extra/only-in-the-old-version.txt"
key="$work/a key/key.pem" certificate="$work/a key/certificate.pem"
expect 0 openssl req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=Throwaway -addext extendedKeyUsage=codeSigning \
    -keyout "$key" -out "$certificate"
pack_old=(cpack --config "$build/CPackConfig.cmake" -G NSIS -B "$work/old" -R 0.0.1 -D CPACK_NSIS_COMPRESSOR=zlib
    -D "CPACK_INSTALLED_DIRECTORIES=$work/extra;.")
expect 1 env TANDEM_SIGN='-pkcs12 /no/such/file' "${pack_old[@]}"
said TANDEM_SIGN
expect 0 env TANDEM_SIGN="-certs '$certificate' -key '$key'" "${pack_old[@]}"

begin "Bad options install nothing"
make_pc
cp "$work/dist/$setup" "$work/old/$old_setup" .
describe_pc >"$work/before"
expect 12 wine "$setup" /S /LANG=tlh
expect 12 wine "$setup" /S /D=relative
expect 12 wine "$setup" /S '/D=C:\Tandem' /LANG=en
expect 11 wine "$setup" /S "/D=C:\\$setup\\inside a file"
for file in libcurl.dll Tandem.exe Uninstall.exe; do
    mkdir other
    echo theirs >"other/$file"
    expect 11 wine "$setup" /S '/D=C:\other'
    [[ $(cat other/*) == theirs ]] || fail "another program's folder was changed"
    rm -r other
done

begin "Another product called Tandem keeps its entry in Installed apps, and its shortcut"
expect 0 wine reg add "$entry" /v UninstallString /d theirs.exe /f
expect 11 wine "$setup" /S
expect 0 wine reg query "$entry" /v UninstallString
said theirs.exe
expect 0 wine reg delete "$entry" /f
echo theirs >"$menu/Tandem.lnk"
expect 0 wine "$setup" /S "${into[@]}"
holds "$menu/Tandem (ROCm).lnk" "$folder"
uninstall
[[ $(cat "$menu"/Tandem*) == theirs ]] || fail "the Start menu has $(ls "$menu")"
rm "$menu/Tandem.lnk"

begin "It installs beside its own setup file, mends a damaged uninstaller, and fails if it can write none"
mkdir -p "$native"
cp "$setup" "$native"
expect 0 wine "$setup" /S "${into[@]}"
rm "$native"/{"$setup",Uninstall.exe}
mkdir "$native/Uninstall.exe"
expect 2 wine "$setup" /S
rmdir "$native/Uninstall.exe"
touch "$native/Uninstall.exe"
expect 0 wine "$setup" /S
[[ $(cd "$menu" && echo Tandem*) == "Tandem Demo.lnk Tandem.lnk" ]] || fail "the Start menu has $(ls "$menu")"
expect 0 wine "$folder\\Uninstall.exe" /S "${in_place[@]}"
rm -f "$native/Uninstall.exe"
expect 0 rmdir -p "$native"

begin "It installs silently into a folder with spaces and CJK in its name"
expect 0 wine "$old_setup" /S /LANG=ja-JP "${into[@]}"
for file in "$old_setup" "$native"/{Uninstall.exe,tandem*.exe,*.dll,platforms/*.dll}; do
    expect 0 osslsigncode verify -CAfile "$certificate" -in "$file"
done
holds "$menu/Tandem.lnk" "$folder"
holds "$menu/Tandem デモ.lnk" "--lang ja-JP --demo"
expect 0 cat "$data/preferences.json"
said '"language":"ja-JP"'
leave_changes

begin "While Tandem runs, it is neither upgraded nor uninstalled"
open_wizard "$folder" --lang ja-JP --demo
photograph "$pictures/installed-demo.png"
expect 10 wine "$setup" /S
expect 10 wine "$folder\\Uninstall.exe" /S "${in_place[@]}"
close_wizard
[[ -e $native/only-in-the-old-version.txt ]] || fail "the running version lost a file"
# A demo that is killed cannot throw its PC away.
rm -r "$profile"/Temp/Tandem-*

begin "An upgrade stays in the folder, and keeps the journal and the settings"
expect 0 wine "$setup" /S /LANG=en
expect 0 diff -r --exclude Uninstall.exe "$portable" "$native"
changes_are_kept
expect 0 wine reg query "$entry" /v DisplayVersion
said "$version"
[[ $(cd "$menu" && echo Tandem*) == "Tandem Demo.lnk Tandem.lnk" ]] || fail "the Start menu has $(ls "$menu")"

begin "The installed tandem-cli sets up, validates and rolls back a simulated PC, and says what it skips without Python"
cli sandbox create 'C:\pc'
cp pc/environment.json "$work"
cli --sandbox 'C:\pc' --json setup --yes
said '"id": "sandbox-without-python"'
said '"id": "rocm-sdk-ran-nothing"'
expect 0 grep HIP_PATH pc/environment.json
expect 1 cmp pc/environment.json "$work/environment.json"
cli --sandbox 'C:\pc' --json validate
said '"id": "kernel-correct"'
cli --sandbox 'C:\pc' rollback --yes
expect 0 diff <(python3 -m json.tool --sort-keys pc/environment.json) <(python3 -m json.tool --sort-keys "$work/environment.json")

begin "The wizard opens in each language"
for language in en zh-CN ja-JP ko-KR; do
    open_wizard "$folder" --sandbox 'C:\pc' --skip-to-step 1 --lang $language
    photograph "$pictures/installed-$language.png"
    close_wizard
done
rm -r pc

begin "Uninstalling without a rollback keeps the journal, and files that are not Tandem's"
echo mine >"$native/notes.txt"
expect 0 wine "$folder\\Uninstall.exe" /S "${in_place[@]}"
changes_are_kept
# Run in place, the uninstaller cannot delete itself.
rm -f "$native/Uninstall.exe"
[[ $(ls "$native") == notes.txt ]] || fail "the folder holds $(ls "$native")"
rm -r 'My Apps'

begin "Another program, put where a Tandem was deleted by hand, is neither overwritten nor uninstalled"
expect 0 wine "$setup" /S '/D=C:\other'
rm -r other/*
echo theirs >other/libcurl.dll
expect 11 wine "$setup" /S
expect 0 makensis "-DOUTPUT=$PWD/other/Uninstall.exe" "$root/tests/packaging/other_uninstaller.nsi"
cp -r other "$work"
expect 11 wine "$setup" /S
expect 0 wine "$setup" /S "${into[@]}"
expect 0 diff -r other "$work/other"
uninstall
expect 0 wine 'C:\other\Uninstall.exe' /S
expect 0 rm other/Uninstall.exe
expect 0 rmdir other

begin "A rollback that fails leaves Tandem installed, with its journal"
expect 0 wine "$setup" /S "/D=$folder"
cp "$data/journal.jsonl" "$work"
sed -i s/HIP_PATH/DAMAGED/ "$data/journal.jsonl"
expect 14 wine "$folder\\Uninstall.exe" /S /ROLLBACK "${in_place[@]}"
expect 0 diff -r --exclude Uninstall.exe "$portable" "$native"

begin "A journal that cannot be read outlives the uninstaller"
uninstall
expect 0 grep DAMAGED "$data/journal.jsonl"
cp "$work/journal.jsonl" "$data"

begin "A rollback restores the variable, and keeps the venv with the settings that find it"
expect 0 wine "$setup" /S "${into[@]}"
uninstall /ROLLBACK
expect 1 wine reg query 'HKCU\Environment' /v HIP_PATH
expect 0 ls rocm-sdk/.venv "$data/settings.json"

begin "Uninstalling everything leaves the registry and the files as they were"
expect 0 wine "$setup" /S "${into[@]}"
leave_changes
uninstall /PURGE
describe_pc >"$work/after"
expect 0 diff "$work/before" "$work/after"

begin "The wizard looked different in each language"
expect 0 identify -format '%#\n' "$pictures"/installed-{en,zh-CN,ja-JP,ko-KR}.png
(($(sort -u "$work/said" | wc -l) == 4)) || fail "two languages gave the same picture"
begin "Passed"
