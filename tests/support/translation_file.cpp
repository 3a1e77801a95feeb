#include "support/translation_file.h"

#include <QDir>
#include <QFile>
#include <QXmlStreamReader>

#include <stdexcept>

namespace rasterlab {

Translations readTranslations(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("Cannot open " + path.toStdString() + ": " +
                                 file.errorString().toStdString());
    Translations translations;
    std::pair<QString, QString> key;
    QXmlStreamReader reader(&file);
    while (!reader.atEnd()) {
        if (reader.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (reader.name() == u"name") {
            key.first = reader.readElementText();
        } else if (reader.name() == u"source") {
            key.second = reader.readElementText();
        } else if (reader.name() == u"translation") {
            const bool isFinished = !reader.attributes().hasAttribute("type");
            translations.insert(key, isFinished ? reader.readElementText() : QString());
        }
    }
    if (reader.hasError())
        throw std::runtime_error(path.toStdString() + ": " + reader.errorString().toStdString());
    return translations;
}

Translations readCatalogs(const QString& directory, const QString& languageCode)
{
    Translations mergedTranslations;
    for (const QFileInfo& catalogDirectory :
         QDir(directory).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        const Translations translations =
            readTranslations(catalogDirectory.filePath() + "/" + languageCode + ".ts");
        for (const auto& [key, translation] : translations.asKeyValueRange()) {
            if (mergedTranslations.value(key, translation) != translation)
                throw std::runtime_error(QString("Conflicting %1 translations of \"%2\" in %3")
                                             .arg(languageCode, key.second, key.first)
                                             .toStdString());
            mergedTranslations.insert(key, translation);
        }
    }
    return mergedTranslations;
}

} // namespace rasterlab
