#pragma once

#include <QMap>
#include <QString>

namespace rasterlab {

/// Keyed by context and English source text. An unfinished translation is an empty string.
using Translations = QMap<std::pair<QString, QString>, QString>;

/// Reads a Qt Linguist .ts file. Throws if it is unreadable or malformed.
Translations readTranslations(const QString& path);

/// Merges `directory`/<catalogue>/`languageCode`.ts for every catalogue, as the build does. Throws
/// if two catalogues translate one string differently, since only one translation would be used.
Translations readCatalogs(const QString& directory, const QString& languageCode);

} // namespace rasterlab
