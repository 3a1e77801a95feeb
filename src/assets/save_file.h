#pragma once

#include <QIODevice>
#include <QString>

#include <functional>

namespace rasterlab {

/// Replaces the file atomically. On failure, leaves the old file unchanged and throws FileError.
/// `writeContents` returns whether it succeeded.
void saveFile(const QString& path, const std::function<bool(QIODevice&)>& writeContents);
void saveFile(const QString& path, const QByteArray& bytes);

/// Whether both paths refer to the same existing file, including through links.
bool isSameFile(const QString& firstPath, const QString& secondPath);

} // namespace rasterlab
