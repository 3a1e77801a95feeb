#pragma once

#include "assets/model/model_directory.h"

#include <functional>
#include <set>
#include <string>

namespace rasterlab {

constexpr qint64 maxModelTriangles = 5'000'000;

enum class ModelFormat { Autodesk3ds, Obj, Gltf };

/// A model being loaded: the input of each loading stage, and the warnings that the stages add.
struct ModelSource {
    QString fileName;
    ModelFormat format{};
    ModelDirectory directory;
    QStringList warnings;
    std::set<std::string> warningKeys;

    /// Decodes a file name from the encoding of the model's format.
    QString decodeReference(const QByteArray& encodedName) const;

    /// After maxWarningCount warnings, adds a final one that reports the overflow.
    void addWarning(const QString& message);
    /// Adds at most one warning per `warningKey`, for an error that may repeat on a million lines.
    void addWarningOnce(const std::string& warningKey,
                        const std::function<QString()>& formatMessage);

    // These two functions throw FileError if the count exceeds its limit.
    void validateTriangleCount(qint64 triangleCount) const;
    void validateMaterialCount(qint64 materialCount) const;
    [[noreturn]] void throwCorruptModel(const QString& detail) const;
    [[noreturn]] void throwEmptyModel() const;

    Q_DECLARE_TR_FUNCTIONS(ModelSource)
};

} // namespace rasterlab
