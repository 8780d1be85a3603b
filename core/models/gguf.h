#pragma once

#include "core/base/result.h"

#include <QIODevice>

namespace tandem::models {

/// What a model's header says of where its bytes are.
struct Shape {
    struct Layer {
        qint64 dense = 0;
        qint64 experts = 0;
    };

    QString architecture;
    QList<Layer> layers;   ///< The output layer is the last, as llama.cpp counts them.
    qint64 inputBytes = 0; ///< These stay in the system's memory.
    qint64 tiedBytes = 0;  ///< Those of the input that a model with no output matrix uses as one.
    bool hasOutput = false;
    double expertShare = 0; ///< How much of the experts one token uses; zero for a dense model.
    int trainedContext = 0;
    qint64 bytesPerToken = 0;     ///< What a token of context costs at most.
    int parts = 1;                ///< How many files it is split into.
    bool hasChatTemplate = false; ///< Without one, llama.cpp guesses how to lay a chat out.

    [[nodiscard]] qint64 bytes() const;
};

/// Reads the header of the first file of a language model, in bounded memory and time. `size` is the file's.
/// `name` is for the finding that refuses a file which is cut, foreign or malformed.
Result<Shape> readGguf(QIODevice &file, qint64 size, const QString &name);
/// Adds the tensors of a further part.
Result<> readGgufPart(QIODevice &file, qint64 size, const QString &name, Shape &shape);

} // namespace tandem::models
