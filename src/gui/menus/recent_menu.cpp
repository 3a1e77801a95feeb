#include "gui/menus/recent_menu.h"

#include "gui/theme/labels.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>

namespace rasterlab {

namespace {

constexpr int maxRecentFiles = 8;
const QString recentFilesKey = "recentFiles";

} // namespace

QStringList RecentMenu::getPaths()
{
    return QSettings().value(recentFilesKey).toStringList();
}

RecentMenu::RecentMenu(QWidget* parent) : QMenu(tr("Open &recent"), parent)
{
    setObjectName("recentMenu");
    connect(this, &QMenu::aboutToShow, this, &RecentMenu::populateMenu);
}

void RecentMenu::addPath(const QString& path)
{
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + getPaths();
    paths.removeDuplicates();
    QSettings().setValue(recentFilesKey, paths.mid(0, maxRecentFiles));
}

void RecentMenu::populateMenu()
{
    clear();
    for (const QString& path : getPaths())
        addAction(escapeMenuText(QDir::toNativeSeparators(path)), this,
                  [this, path] { Q_EMIT fileSelected(path); });
    if (isEmpty())
        addAction(tr("No decks yet"))->setEnabled(false);
}

} // namespace rasterlab
