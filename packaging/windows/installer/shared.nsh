; What the installer and the uninstaller both need. $0 to $3 are scratch, and a function answers in $0.

; ${If} TEXT Contains PART
!macro _Contains text part yes no
    !insertmacro _LOGICLIB_TEMP
    Push `${part}`
    Push `${text}`
    System::Call 'shlwapi::StrStrW(w s, w s) p .s'
    Pop $_LOGICLIB_TEMP
    StrCmp $_LOGICLIB_TEMP 0 `${no}` `${yes}`
!macroend

!macro Refuse status text
    MessageBox MB_OK|MB_ICONEXCLAMATION "${text}" /SD IDOK
    SetErrorLevel ${status}
    Quit
!macroend

; Windows lets nobody write to a program that is running.
!macro NoteIfRunning program
    System::Call 'kernel32::CreateFileW(w "$1\${program}", i 0x40000000, i 7, p 0, i 3, i 0, p 0) i .r2 ?e'
    Pop $3
    ${If} $2 <> -1
        System::Call 'kernel32::CloseHandle(p r2)'
    ${ElseIf} $3 = 32 ; ERROR_SHARING_VIOLATION
        StrCpy $0 running
    ${EndIf}
!macroend

!macro TakeCodeOfLanguage name code font
    ${If} $LANGUAGE = ${LANG_${name}}
        StrCpy $LanguageCode ${code}
    ${EndIf}
!macroend

!macro TakeLanguageIfAsked name code font
    ${If} $1 == ${code}
        StrCpy $LANGUAGE ${LANG_${name}}
        StrCpy $0 asked
    ${EndIf}
!macroend

!macro TakeLanguageIfRemembered name code font
    ${If} $1 Contains '"${code}"'
        StrCpy $LANGUAGE ${LANG_${name}}
    ${EndIf}
!macroend

!macro SharedFunctions un
    ; Takes the language of /LANG=, and then answers "asked"; or else the one that Tandem remembers.
    ; With neither, NSIS follows Windows.
    Function ${un}ChooseLanguage
        ClearErrors
        FileOpen $0 "${DATA_FOLDER}\preferences.json" r
        ${DoUntil} ${Errors}
            FileRead $0 $1
            !insertmacro ForEachLanguage TakeLanguageIfRemembered
        ${Loop}
        FileClose $0

        StrCpy $0 ""
        ${GetParameters} $2
        ClearErrors
        ${GetOptions} $2 /LANG= $1
        ${IfNot} ${Errors}
            !insertmacro ForEachLanguage TakeLanguageIfAsked
            ${If} $0 == ""
                !insertmacro Refuse ${EXIT_USAGE} $(UnknownLanguage)
            ${EndIf}
        ${EndIf}
    FunctionEnd

    Function ${un}FindLanguageCode
        StrCpy $LanguageCode en
        !insertmacro ForEachLanguage TakeCodeOfLanguage
    FunctionEnd

    ; Returns once nothing runs from the folder $1. Tandem is never ended by force: it may be in the middle of a change.
    Function ${un}AwaitTandem
        ${Do}
            ; One that has just been closed needs a moment.
            ${For} $R0 1 10
                StrCpy $0 ""
                !insertmacro NoteIfRunning tandem.exe
                !insertmacro NoteIfRunning tandem-cli.exe
                !insertmacro NoteIfRunning tandem-probe.exe
                ${If} $0 == ""
                    Return
                ${EndIf}
                Sleep 200
            ${Next}
        ${LoopWhile} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION $(StillRunning) /SD IDCANCEL IDRETRY`
        SetErrorLevel ${EXIT_RUNNING}
        Quit
    FunctionEnd

    ; Removes those that the entry in Installed apps names, if there is one.
    Function ${un}RemoveShortcuts
        ReadRegStr $0 HKCU "${APP_KEY}" DemoShortcut
        ${If} $0 == ""
            Return
        ${EndIf}
        Delete "$SMPROGRAMS\$0.lnk"
        ReadRegStr $0 HKCU "${APP_KEY}" Shortcut
        ${If} $0 == ""
            StrCpy $0 Tandem
        ${EndIf}
        Delete "$SMPROGRAMS\$0.lnk"
    FunctionEnd

    ; Removes the folder $1 and its parents while they are empty, up to $2, which was there before Tandem.
    Function ${un}RemoveEmptyFolders
        ${DoWhile} $1 != $2
            RMDir $1
            ${GetParent} $1 $1
        ${LoopUntil} $1 == ""
    FunctionEnd
!macroend

!insertmacro SharedFunctions ""
!insertmacro SharedFunctions un.
