#pragma once

#include "cli/arguments.h"

namespace rasterlab {

// Each check throws FileError on failure. --force skips both.

/// Fails if -o is one of `inputPaths`, or a source file of one of `assets`.
void checkOutputIsNotInput(const Arguments& arguments, QStringList inputPaths,
                           const QList<AssetPtr>& assets);
/// Fails if -o is an existing, non-empty file.
void checkOutputIsNew(const Arguments& arguments);

} // namespace rasterlab
