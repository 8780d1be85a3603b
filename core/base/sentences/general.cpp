#include "core/base/sentences/tables.h"

namespace tandem::sentences {

std::span<const Sentences> general() {
    // clang-format off
    static constexpr Sentences table[] = {
    // Work in general
    {"cancelled",
     QT_TRANSLATE_NOOP("Finding", "Cancelled.")},
    {"confirmation-needed",
     QT_TRANSLATE_NOOP("Finding", "Nothing was changed, because nobody agreed to it."),
     QT_TRANSLATE_NOOP("Finding", "Run the command again with --yes to go ahead without being asked.")},
    {"dry-run-stops",
     QT_TRANSLATE_NOOP("Finding", "The later steps can be planned only once ROCm is installed.")},
    {"needs-windows",
     QT_TRANSLATE_NOOP("Finding", "This works on Windows only, because it deals with a Windows environment."),
     QT_TRANSLATE_NOOP("Finding", "To try it here, make a simulated PC with \"tandem-cli sandbox create DIR\" and add \"--sandbox DIR\".")},
    {"step-incomplete",
     QT_TRANSLATE_NOOP("Finding", "The step ran, but the PC is not yet as it should be."),
     QT_TRANSLATE_NOOP("Finding", "Run the step again. Another program may have changed the same settings meanwhile.")},
    {"usage",
     QT_TRANSLATE_NOOP("Finding", "%1"),
     QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli --help\" to see the commands and their options.")},
    {"usage/command",
     QT_TRANSLATE_NOOP("Finding", "%1"),
     QT_TRANSLATE_NOOP("Finding", "Run \"tandem-cli help %2\" to see its options and examples.")},
    {"usage/mistyped",
     QT_TRANSLATE_NOOP("Finding", "%1"),
     QT_TRANSLATE_NOOP("Finding", "Did you mean \"%2\"?")},

    // Files and folders
    {"file-invalid",
     QT_TRANSLATE_NOOP("Finding", "%1 is not in the form that Tandem expects."),
     QT_TRANSLATE_NOOP("Finding", "Correct the file or move it away. Tandem has not changed it.")},
    {"file-is-folder",
     QT_TRANSLATE_NOOP("Finding", "%1 is a folder, not a file."),
     QT_TRANSLATE_NOOP("Finding", "Name a file inside it.")},
    {"file-not-text",
     QT_TRANSLATE_NOOP("Finding", "%1 is not a text file."),
     QT_TRANSLATE_NOOP("Finding", "Save the program's output as text, and use that file.")},
    {"file-too-large",
     QT_TRANSLATE_NOOP("Finding", "%1 is larger than the limit of %2."),
     QT_TRANSLATE_NOOP("Finding", "Keep only the part that matters, and try again.")},
    {"file-too-large/json",
     QT_TRANSLATE_NOOP("Finding", "%1 has a line of JSON that is longer than %2."),
     QT_TRANSLATE_NOOP("Finding", "Save the log as plain text.")},
    {"file-unreadable",
     QT_TRANSLATE_NOOP("Finding", "%1 could not be read: %2"),
     QT_TRANSLATE_NOOP("Finding", "Check the name, and that you may open it.")},
    {"folder-name-unfit",
     QT_TRANSLATE_NOOP("Finding", "The folder %1 cannot be used, because of the \"%2\" in its name."),
     QT_TRANSLATE_NOOP("Finding", "Choose a simpler name, such as C:\\rocm-sdk.")},
    {"folder-not-local",
     QT_TRANSLATE_NOOP("Finding", "\"%1\" is not a folder on one of this PC's drives."),
     QT_TRANSLATE_NOOP("Finding", "Give a full path, such as C:\\rocm-sdk.")},
    {"registry-unreadable",
     QT_TRANSLATE_NOOP("Finding", "Windows would not show the variables in %1."),
     QT_TRANSLATE_NOOP("Finding", "Restart the PC and try again. Nothing was changed.")},
    {"settings-too-new",
     QT_TRANSLATE_NOOP("Finding", "%1 was written by a newer Tandem."),
     QT_TRANSLATE_NOOP("Finding", "Update Tandem. The file has not been changed.")},
    {"preference-unknown",
     QT_TRANSLATE_NOOP("Finding", "In %1, \"%2\" is \"%3\", which Tandem does not know. It follows Windows instead."),
     QT_TRANSLATE_NOOP("Finding", "Choose it again in the window, or write one of: %4.")},
    {"write-failed",
     QT_TRANSLATE_NOOP("Finding", "%1 could not be written: %2"),
     QT_TRANSLATE_NOOP("Finding", "Check that the drive has room, and that no other program or security software is holding it.")},

    // The sandbox
    {"profile-unknown",
     QT_TRANSLATE_NOOP("Finding", "There is no profile or file called \"%1\"."),
     QT_TRANSLATE_NOOP("Finding", "Choose one of: %2.")},
    {"profile-unknown/mistyped",
     QT_TRANSLATE_NOOP("Finding", "There is no profile or file called \"%1\"."),
     QT_TRANSLATE_NOOP("Finding", "Did you mean \"%3\"? The profiles are: %2.")},
    {"sandbox-created",
     QT_TRANSLATE_NOOP("Finding", "A simulated PC is ready in %1.")},
    {"sandbox-folder-in-use",
     QT_TRANSLATE_NOOP("Finding", "%1 is not empty."),
     QT_TRANSLATE_NOOP("Finding", "Choose a new or empty folder, so that nothing is overwritten.")},
    {"sandbox-missing",
     QT_TRANSLATE_NOOP("Finding", "There is no sandbox in \"%1\"."),
     QT_TRANSLATE_NOOP("Finding", "Make one with \"tandem-cli sandbox create DIR\".")},
    {"sandbox-without-python",
     QT_TRANSLATE_NOOP("Finding", "There is no usable Python on the real PC, so the sandbox unpacks its packages itself and leaves out pip and ROCm's own tests.")},
    };
    // clang-format on
    return table;
}

} // namespace tandem::sentences
