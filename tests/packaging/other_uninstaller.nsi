; Stands for the uninstaller of another product called Tandem. When it is run, it deletes that product's DLL.
Target amd64-unicode
OutFile "${OUTPUT}"
RequestExecutionLevel user
VIProductVersion 1.0.0.0
VIAddVersionKey /LANG=0 CompanyName "Another publisher"
VIAddVersionKey /LANG=0 FileDescription "Tandem Setup"
VIAddVersionKey /LANG=0 FileVersion 1.0
VIAddVersionKey /LANG=0 LegalCopyright "Another publisher"
VIAddVersionKey /LANG=0 ProductName Tandem

Section
    Delete "$EXEDIR\libcurl.dll"
SectionEnd
