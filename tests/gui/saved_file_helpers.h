#pragma once

#include "deck/deck_file.h"
#include "gui/authoring_driver.h"
#include "support/test_files.h"

#include <QDirIterator>

namespace rasterlab {

inline const QByteArray singleStepDeck =
    "[[step]]\nlesson = 'gradient'\ntitle = 'Old'\ntext = 'Text'\n";

inline QStringList listFilesRecursively(const QString& directory, const QString& pattern = "*")
{
    QStringList paths;
    for (QDirIterator it(directory, {pattern}, QDir::Files, QDirIterator::Subdirectories);
         it.hasNext();)
        paths.append(it.next());
    return paths;
}

inline QStringList listAutosaves(const QString& autosaveDirectory)
{
    return listFilesRecursively(autosaveDirectory + "/unsaved", "*.rasterlab");
}

inline QString readFirstStepTitle(const QString& path)
{
    return readDeck(path).steps.front().title.getString();
}

inline void openAndRenameStep(AuthoringDriver& driver, const QString& path, const QString& title)
{
    driver.openFile(path);
    driver.triggerAction("editDeckAction");
    driver.typeText("titleEdit", title);
}

} // namespace rasterlab
