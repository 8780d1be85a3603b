; Uninstalling. Only tandem-cli reads the journal, and whatever it does not call finished is kept.

Var IsUpgrade
Var RollsBack
Var DeletesRocm
Var RollBackBox
Var DeleteRocmBox

; Answers "none" if a dry run of tandem-cli's COMMAND gives the finding that says so.
!macro AskForWork command finding
    nsExec::ExecToStack '"$INSTDIR\tandem-cli.exe" --json --lang en ${command} --dry-run'
    Pop $1
    Pop $2
    StrCpy $0 some
    ${If} $1 == 0
    ${AndIf} $2 Contains '"id": "${finding}"'
        StrCpy $0 none
    ${EndIf}
!macroend

!macro ReadSwitch name variable
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 ${name} $1
    ${IfNot} ${Errors}
        StrCpy ${variable} 1
    ${EndIf}
!macroend

Function un.onInit
    Call un.ChooseLanguage
    !insertmacro ReadSwitch /UPGRADE $IsUpgrade
    !insertmacro ReadSwitch /ROLLBACK $RollsBack
    !insertmacro ReadSwitch /PURGE $DeletesRocm
FunctionEnd

Function un.ShowChoices
    !insertmacro MUI_HEADER_TEXT $(RemoveTitle) $(RemoveSubtitle)
    !insertmacro AskForWork rollback nothing-to-undo
    StrCpy $R1 $0
    ${IfNot} ${FileExists} "${DATA_FOLDER}\journal.jsonl"
        StrCpy $R1 none
    ${EndIf}
    !insertmacro AskForWork uninstall nothing-to-uninstall
    StrCpy $R2 $0

    nsDialogs::Create 1018
    Pop $0
    ${If} $R1 == none
        ${NSD_CreateLabel} 0 0 100% 26u $(NothingToUndo)
        Pop $0
        StrCpy $R3 30
    ${Else}
        ${NSD_CreateLabel} 0 0 100% 26u $(HasChanges)
        Pop $0
        ${NSD_CreateCheckbox} 0 30u 100% 12u $(RollBack)
        Pop $RollBackBox
        ${NSD_Check} $RollBackBox
        ${NSD_OnClick} $RollBackBox un.FollowRollBackBox
        ${NSD_CreateLabel} 11u 43u -11u 28u $(RollBackNote)
        Pop $0
        StrCpy $R3 76
    ${EndIf}
    ${If} $R2 != none
        ${NSD_CreateCheckbox} 0 $R3u 100% 12u $(DeleteRocm)
        Pop $DeleteRocmBox
        ${NSD_SetState} $DeleteRocmBox $DeletesRocm
        IntOp $R3 $R3 + 13
        ${NSD_CreateLabel} 11u $R3u -11u 36u $(DeleteRocmNote)
        Pop $0
    ${EndIf}
    nsDialogs::Show
FunctionEnd

; The environment must never point at a folder that is gone.
Function un.FollowRollBackBox
    Pop $0
    ${NSD_GetState} $RollBackBox $0
    EnableWindow $DeleteRocmBox $0
    ${If} $0 = ${BST_UNCHECKED}
        ${NSD_Uncheck} $DeleteRocmBox
    ${EndIf}
FunctionEnd

Function un.ReadChoices
    ${NSD_GetState} $RollBackBox $RollsBack
    ${NSD_GetState} $DeleteRocmBox $DeletesRocm
FunctionEnd

; If this fails, Tandem stays installed: it is what can name the cause and try again.
Function un.TakeBack
    ${If} $DeletesRocm = 1
        StrCpy $1 uninstall
    ${ElseIf} $RollsBack = 1
        StrCpy $1 rollback
    ${Else}
        Return
    ${EndIf}
    DetailPrint $(TakingBack)
    nsExec::Exec '"$INSTDIR\tandem-cli.exe" $1 --yes'
    Pop $0
    ${If} $0 == 0
        Return
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONEXCLAMATION $(TakeBackFailed) /SD IDNO IDYES`
        Call un.FindLanguageCode
        ${If} $1 == rollback
            Exec '"$INSTDIR\tandem.exe" --lang $LanguageCode --rollback'
        ${Else}
            Exec '"$INSTDIR\tandem.exe" --lang $LanguageCode --skip-to-step 3'
        ${EndIf}
    ${EndIf}
    SetErrorLevel ${EXIT_ROLLBACK}
    Quit
FunctionEnd

; The journal is needed while it has anything to undo, and the settings while they say where ROCm is.
Function un.RemoveDataIfSpent
    !insertmacro AskForWork "rollback --all" nothing-to-undo
    ${If} $0 != none
    ${AndIf} ${FileExists} "${DATA_FOLDER}\journal.jsonl"
        StrCpy $FarewellText $(RemovedButChanges)
        Return
    ${EndIf}
    StrCpy $FarewellText $(RemovedButData)
    !insertmacro AskForWork uninstall nothing-to-uninstall
    ; A portable Tandem that is at work holds the lock open.
    Delete "${DATA_FOLDER}\change.lock"
    ${If} $0 != none
    ${OrIf} ${FileExists} "${DATA_FOLDER}\change.lock"
        Return
    ${EndIf}
    Delete "${DATA_FOLDER}\journal.jsonl"
    Delete "${DATA_FOLDER}\settings.json"
    Delete "${DATA_FOLDER}\preferences.json"
    Delete "${DATA_FOLDER}\ollama-made.json"
    Delete "${DATA_FOLDER}\ollama-*.log"
    Delete "${DATA_FOLDER}\logs\tandem*.log"
    RMDir "${DATA_FOLDER}\logs"
    RMDir "${DATA_FOLDER}\cache"
    RMDir "${DATA_FOLDER}"
    StrCpy $FarewellText $(Removed)
FunctionEnd

Section Uninstall
    ; Neither this program nor one that it starts may keep the folder in use.
    SetDetailsPrint none
    SetOutPath $TEMP
    SetDetailsPrint both
    StrCpy $1 $INSTDIR
    Call un.AwaitTandem
    ${If} $IsUpgrade <> 1
        Call un.TakeBack
        Call un.RemoveDataIfSpent
    ${EndIf}

    !insertmacro DeletePayload
    Delete "$INSTDIR\Uninstall.exe"
    ${GetParent} $INSTDIR $2
    ; A copy of the folder does not own the entries of the Tandem that is installed.
    ReadRegStr $0 HKCU "${APP_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        ReadRegStr $2 HKCU "${APP_KEY}" ExistingFolder
        Call un.RemoveShortcuts
        DeleteRegKey HKCU "${APP_KEY}"
        DeleteRegKey /ifempty HKCU "${ALL_APPS}"
    ${EndIf}
    StrCpy $1 $INSTDIR
    Call un.RemoveEmptyFolders
SectionEnd
