; The installer's properties and pages. docs/reference/installer.md describes what it does.

; Debian's Wine runs only 64-bit programs, and NSIS's own Windows release makes only 32-bit ones.
!if /FileExists "${NSISDIR}\Stubs\zlib-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
SetCompressor ${COMPRESSOR}

!define HERE "${SOURCE}\packaging\windows\installer"
!define ALL_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall"
!define APP_KEY "${ALL_APPS}\Tandem"
!define DATA_FOLDER "$LOCALAPPDATA\Tandem"

; NSIS itself gives 1 for cancelled and 2 for failed. The winget manifest repeats some of these.
!define EXIT_FAILED 2
!define EXIT_RUNNING 10
!define EXIT_FOLDER 11
!define EXIT_USAGE 12
!define EXIT_WINDOWS 13
!define EXIT_ROLLBACK 14

Name "Tandem"
OutFile "${OUTPUT}"
BrandingText "Tandem ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Tandem"
InstallDirRegKey HKCU "${APP_KEY}" InstallLocation
AllowSkipFiles off
RequestExecutionLevel user
ManifestSupportedOS Win10
ManifestLongPathAware true
; NSIS does not lay its pages out again on another monitor, so there Windows scales them.
ManifestDPIAware true

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 CompanyName "${PUBLISHER}"
VIAddVersionKey /LANG=0 FileDescription "Tandem Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "${PUBLISHER}, Apache-2.0"
VIAddVersionKey /LANG=0 ProductName "Tandem"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"

!define SIGN '"${CMAKE}" "-DFILE=%1" -P "${SOURCE}/packaging/windows/sign.cmake"'
!finalize '${SIGN}' = 0
!uninstfinalize '${SIGN}' = 0

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

Var LanguageCode ; As tandem's --lang spells it.
Var WelcomeText
Var FarewellText

!define MUI_ICON "${SOURCE}\resources\icons\tandem.ico"
!define MUI_UNICON "${MUI_ICON}"
; It is narrower than usual, because the fonts below make the page taller, and it would grow over the text.
!define MUI_WELCOMEFINISHPAGE_BITMAP "${HERE}\side.bmp"
!define MUI_UNWELCOMEFINISHPAGE_BITMAP "${HERE}\side.bmp"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_UNWELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_FINISHPAGE_NOREBOOTSUPPORT

!define MUI_PAGE_CUSTOMFUNCTION_PRE BeforeWelcome
!define MUI_WELCOMEPAGE_TEXT $WelcomeText
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_CUSTOMFUNCTION_PRE BeforeFolderPage
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE AfterFolderPage
!define MUI_DIRECTORYPAGE_TEXT_TOP $(FolderPage)
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE $(InstalledTitle)
!define MUI_FINISHPAGE_TEXT $(Installed)
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT $(RunTandem)
!define MUI_FINISHPAGE_RUN_FUNCTION RunTandem
!insertmacro MUI_PAGE_FINISH

UninstPage custom un.ShowChoices un.ReadChoices
!insertmacro MUI_UNPAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE $(RemovedTitle)
!define MUI_FINISHPAGE_TEXT $FarewellText
!insertmacro MUI_UNPAGE_FINISH

!include /CHARSET=UTF8 "${HERE}\languages.nsh"
!include "${HERE}\shared.nsh"
!include "${HERE}\install.nsh"
!include "${HERE}\uninstall.nsh"
