; To add a language: a line in each list, and a file in text\.
; NSIS brings the words of its own buttons and pages.
; MACRO gets NSIS's name for the language, Tandem's code, and the font that Windows 10 uses for it.
!macro ForEachLanguage macro
    !insertmacro ${macro} ENGLISH en "Segoe UI"
    !insertmacro ${macro} SIMPCHINESE zh-CN "Microsoft YaHei UI"
    !insertmacro ${macro} JAPANESE ja-JP "Yu Gothic UI"
    !insertmacro ${macro} KOREAN ko-KR "Malgun Gothic"
!macroend

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE Korean

!macro LoadLanguage name code font
    SetFont /LANG=${LANG_${name}} "${font}" 9
    !define /redef THIS ${LANG_${name}}
    !include /CHARSET=UTF8 "${HERE}\text\${code}.nsh"
!macroend

; A sentence that a language lacks stops the build.
!pragma warning error 6040
!insertmacro ForEachLanguage LoadLanguage
!insertmacro MUI_RESERVEFILE_LANGDLL
ReserveFile /plugin System.dll
