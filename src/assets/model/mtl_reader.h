#pragma once

#include "assets/model/material_description.h"
#include "assets/model/model_source.h"

#include <set>
#include <vector>

namespace rasterlab {

/// Reads `materialNames` from the MTL files in `libraryNames`. A missing or unreadable file or
/// material adds a warning. Assimp's MTL reader is not used because it drops UV transforms, rejects
/// a model because of an unused statement, and takes 40 KB per material.
std::vector<MaterialDescription> readMtl(ModelSource& source, const std::set<QString>& libraryNames,
                                         const QStringList& materialNames);

/// Whether the lower-case `keyword` is valid in MTL, including keywords that Rasterlab ignores.
bool isMtlKeyword(std::string_view keyword);

/// `libraryNames` is the argument of "mtllib": one file name, which may contain spaces, or several.
QStringList splitLibraryNames(const QString& libraryNames);

struct MapArguments {
    /// Such as "-s 2 2".
    QStringList textureOptions;
    QByteArray fileReference;
};

/// Options may precede or follow the file name.
MapArguments parseMapArguments(const QByteArray& arguments);

} // namespace rasterlab
