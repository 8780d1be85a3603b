#include "core/host/appearance.h"

#include <windows.h>

#include <dwmapi.h>

namespace tandem::appearance {

Scheme systemScheme() {
    HIGHCONTRASTW contrast{.cbSize = sizeof(HIGHCONTRASTW)};
    if (SystemParametersInfoW(SPI_GETHIGHCONTRAST, sizeof contrast, &contrast, 0) &&
        (contrast.dwFlags & HCF_HIGHCONTRASTON) != 0)
        return Scheme::Own;
    DWORD isLight = 1;
    DWORD size = sizeof isLight;
    const LSTATUS status =
        RegGetValueW(HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
                     L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &isLight, &size);
    return status == ERROR_SUCCESS && isLight == 0 ? Scheme::Dark : Scheme::Light;
}

bool mayChangeScheme(const QByteArray &eventType, const void *message) {
    if (!eventType.startsWith("windows_"))
        return false;
    const UINT kind = static_cast<const MSG *>(message)->message;
    return kind == WM_SETTINGCHANGE || kind == WM_THEMECHANGED || kind == WM_SYSCOLORCHANGE;
}

void colourTitleBar(quintptr window, bool dark) {
    // DWMWA_USE_IMMERSIVE_DARK_MODE, which MinGW's header lacks. A Windows without it keeps the light bar.
    constexpr DWORD useDarkMode = 20;
    const BOOL value = dark ? TRUE : FALSE;
    DwmSetWindowAttribute(reinterpret_cast<HWND>(window), useDarkMode, &value, sizeof value);
}

} // namespace tandem::appearance
