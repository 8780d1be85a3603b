; Installing and upgrading.

Var OldFolder ; Of the Tandem that is installed already, if one is.
Var Shortcut ; Its name in the Start menu, where another product may have "Tandem".
Var WindowsLanguage

Function .onInit
    StrCpy $WindowsLanguage $LANGUAGE
    ; NSIS offers Simplified Chinese on a Traditional Chinese Windows too, where Tandem by itself speaks English.
    ${If} $LANGUAGE = ${LANG_SIMPCHINESE}
        System::Call 'kernel32::GetUserDefaultUILanguage() i .r0'
        IntOp $WindowsLanguage $0 & 0xFFFF
    ${EndIf}
    ; Qt 6 needs Windows 10 version 1809.
    ${IfNot} ${AtLeastBuild} 17763
    ${OrIfNot} ${RunningX64}
        !insertmacro Refuse ${EXIT_WINDOWS} $(OldWindows)
    ${EndIf}
    Call ReadFolderOption
    Call ChooseLanguage
    ${If} $0 != asked
        !define MUI_LANGDLL_ALLLANGUAGES
        !define MUI_LANGDLL_WINDOWTITLE Tandem
        !define MUI_LANGDLL_INFO $(WhichLanguage)
        !insertmacro MUI_LANGDLL_DISPLAY
    ${EndIf}
FunctionEnd

; Answers the publisher that the Uninstall.exe in the folder $1 names; or nothing, if it is missing or names none.
Function ReadPublisher
    System::Call 'version::GetFileVersionInfoSizeW(w "$1\Uninstall.exe", p 0) i .r2'
    StrCpy $0 ""
    ${If} $2 = 0
        Return
    ${EndIf}
    System::Alloc $2
    Pop $3
    System::Call 'version::GetFileVersionInfoW(w "$1\Uninstall.exe", i 0, i r2, p r3) i .R0'
    ${If} $R0 <> 0
        System::Call 'version::VerQueryValueW(p r3, w "\StringFileInfo\000004b0\CompanyName", *p .r2, *i) i .R0'
    ${EndIf}
    ${If} $R0 <> 0
        System::Call 'kernel32::lstrcpynW(w .r0, p r2, i ${NSIS_MAX_STRLEN})'
    ${EndIf}
    System::Free $3
FunctionEnd

; Not for .onInit, where the chosen language is not yet in force.
Function FindOldFolder
    ReadRegStr $0 HKCU "${APP_KEY}" UninstallString
    ${If} $0 == ""
        Return
    ${EndIf}
    ReadRegStr $0 HKCU "${APP_KEY}" Publisher
    ${If} $0 != "${PUBLISHER}"
        !insertmacro Refuse ${EXIT_FOLDER} $(EntryTaken)
    ${EndIf}
    ; The entry outlives a folder that was deleted by hand, and another program may be there by now.
    ReadRegStr $1 HKCU "${APP_KEY}" InstallLocation
    Call ReadPublisher
    ${If} $0 == "${PUBLISHER}"
        StrCpy $OldFolder $1
    ${EndIf}
FunctionEnd

; NSIS passes over a /D= that is in quotes or names no drive, and would install somewhere else.
Function ReadFolderOption
    System::Call 'kernel32::GetCommandLineW() p .r0'
    System::Call 'shlwapi::StrStrIW(p r0, w "/D=") p .r1'
    ${If} $1 == 0
        Return
    ${EndIf}
    System::Call 'kernel32::lstrcpynW(w .r0, p r1, i ${NSIS_MAX_STRLEN})'
    StrCpy $0 $0 "" 3
    ${If} $0 Contains " /"
        !insertmacro Refuse ${EXIT_USAGE} $(BadFolderOption)
    ${EndIf}
    ; This drops the quotes.
    StrCpy $INSTDIR $0
    ${GetRoot} $INSTDIR $1
    ${If} $1 == ""
    ${OrIf} $1 == $INSTDIR
        !insertmacro Refuse ${EXIT_USAGE} $(BadFolderOption)
    ${EndIf}
FunctionEnd

Function BeforeWelcome
    Call FindOldFolder
    ReadRegStr $0 HKCU "${APP_KEY}" DisplayVersion
    ${If} $OldFolder == ""
        StrCpy $WelcomeText $(Welcome)
    ${Else}
        StrCpy $WelcomeText $(WelcomeBack)
    ${EndIf}
FunctionEnd

; The activation scripts name tandem-cli by its path, so an upgrade stays where it is.
Function BeforeFolderPage
    ${If} $OldFolder == $INSTDIR
    ${AndIf} ${FileExists} "$OldFolder\tandem.exe"
        Abort
    ${EndIf}
FunctionEnd

Function AfterFolderPage
    Call TryFolder
    ${If} $0 == taken
        MessageBox MB_OK|MB_ICONEXCLAMATION $(FolderTaken)
        Abort
    ${ElseIf} $0 != writable
        MessageBox MB_OK|MB_ICONEXCLAMATION $(CannotWrite)
        Abort
    ${EndIf}
FunctionEnd

; Puts in $2 the nearest of $INSTDIR and its parents that exists.
Function FindExistingFolder
    StrCpy $2 $INSTDIR
    ${DoUntil} ${FileExists} "$2\*.*"
        ${GetParent} $2 $2
    ${LoopUntil} $2 == ""
FunctionEnd

; Answers "writable" if $INSTDIR is, or "taken" if Tandem's files could replace another program's. It leaves nothing behind.
Function TryFolder
    StrCpy $1 $INSTDIR
    Call ReadPublisher
    ${If} $0 != ""
    ${AndIf} $0 != "${PUBLISHER}"
        StrCpy $0 taken
        Return
    ${EndIf}
    ; Other products are called Tandem too, so tandem.exe does not tell whose folder it is.
    ${If} $0 == ""
    ${AndIfNot} ${FileExists} "$INSTDIR\tandem-probe.exe"
        ${If} ${FileExists} "$INSTDIR\*.dll"
        ${OrIf} ${FileExists} "$INSTDIR\tandem.exe"
        ${OrIf} ${FileExists} "$INSTDIR\tandem-cli.exe"
        ${OrIf} ${FileExists} "$INSTDIR\Uninstall.exe"
        ${OrIf} ${FileExists} "$INSTDIR\LICENSE.txt"
        ${OrIf} ${FileExists} "$INSTDIR\NOTICE.txt"
            StrCpy $0 taken
            Return
        ${EndIf}
    ${EndIf}
    Call FindExistingFolder
    CreateDirectory $INSTDIR
    ClearErrors
    GetTempFileName $1 $INSTDIR
    StrCpy $0 ""
    ${IfNot} ${Errors}
    ${AndIf} ${FileExists} $1
        Delete $1
        StrCpy $0 writable
    ${EndIf}
    StrCpy $1 $INSTDIR
    Call RemoveEmptyFolders
FunctionEnd

; Only its own uninstaller knows which files the old version had. With /UPGRADE, it removes those and nothing else.
Function RemoveOldVersion
    StrCpy $1 $OldFolder
    Call AwaitTandem
    ReadRegStr $2 HKCU "${APP_KEY}" ExistingFolder
    ExecWait '"$OldFolder\Uninstall.exe" /S /UPGRADE _?=$OldFolder' $0
    ${If} $0 = ${EXIT_RUNNING}
        !insertmacro Refuse ${EXIT_RUNNING} $(StillRunning)
    ${EndIf}
    Delete "$OldFolder\Uninstall.exe"
    StrCpy $1 $OldFolder
    Call RemoveEmptyFolders
FunctionEnd

Function Register
    WriteRegStr HKCU "${APP_KEY}" DisplayName Tandem
    WriteRegStr HKCU "${APP_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APP_KEY}" DisplayIcon "$INSTDIR\tandem.exe,0"
    WriteRegStr HKCU "${APP_KEY}" Publisher "${PUBLISHER}"
    WriteRegStr HKCU "${APP_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APP_KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${APP_KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${APP_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APP_KEY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${APP_KEY}" EstimatedSize $0
    WriteRegStr HKCU "${APP_KEY}" Shortcut $Shortcut
    ; The uninstaller may speak another language.
    WriteRegStr HKCU "${APP_KEY}" DemoShortcut $(DemoShortcut)
FunctionEnd

; Left to itself, Tandem follows Windows. Preferences that it has already are the user's, and stay.
Function RememberLanguage
    ${If} $LANGUAGE <> $WindowsLanguage
    ${AndIfNot} ${FileExists} "${DATA_FOLDER}\preferences.json"
        CreateDirectory "${DATA_FOLDER}"
        FileOpen $0 "${DATA_FOLDER}\preferences.json" w
        FileWrite $0 '{"version":1,"language":"$LanguageCode"}$\n'
        FileClose $0
    ${EndIf}
FunctionEnd

Section
    ; A silent installation has had no pages.
    Call FindOldFolder
    Call FindLanguageCode
    Call TryFolder
    ${If} $0 == taken
        !insertmacro Refuse ${EXIT_FOLDER} $(FolderTaken)
    ${ElseIf} $0 != writable
        !insertmacro Refuse ${EXIT_FOLDER} $(CannotWrite)
    ${EndIf}
    StrCpy $1 $INSTDIR
    Call AwaitTandem
    ${If} $OldFolder != ""
        Call RemoveOldVersion
    ${EndIf}
    Call RemoveShortcuts
    StrCpy $Shortcut Tandem
    ${If} ${FileExists} "$SMPROGRAMS\Tandem.lnk"
        StrCpy $Shortcut "Tandem (ROCm)"
    ${EndIf}

    ; The uninstaller comes first, so that an installation that fails halfway can be removed.
    Call FindExistingFolder
    SetOutPath $INSTDIR
    ClearErrors
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    ${If} ${Errors}
        !insertmacro Refuse ${EXIT_FAILED} $(CannotWrite)
    ${EndIf}
    WriteRegStr HKCU "${APP_KEY}" ExistingFolder $2
    Call Register
    File /r "${PAYLOAD}\*.*"

    CreateShortcut "$SMPROGRAMS\$Shortcut.lnk" "$INSTDIR\tandem.exe" "" "" 0 SW_SHOWNORMAL "" $(Purpose)
    ; A simulated PC has no remembered language.
    CreateShortcut "$SMPROGRAMS\$(DemoShortcut).lnk" "$INSTDIR\tandem.exe" "--lang $LanguageCode --demo" \
        "" 0 SW_SHOWNORMAL "" $(DemoPurpose)
    Call RememberLanguage
SectionEnd

Function RunTandem
    Exec '"$INSTDIR\tandem.exe" --lang $LanguageCode'
FunctionEnd
