#include "hipbackend/os/entry.h"

int main(int argc, char **argv) {
    return tandem::hip::programMain({argv + 1, argv + argc});
}
