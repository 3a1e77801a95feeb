#include "gui/controls/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QRegularExpression>

namespace rasterlab {
namespace {

class FileDialogs {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

} // namespace

QString getDeckFileFilter()
{
    return FileDialogs::tr("Decks (*.rasterlab)");
}

QString getAssetFileFilter(AssetKind kind)
{
    const QString filterName =
        kind == AssetKind::Image ? FileDialogs::tr("Images") : FileDialogs::tr("Models");
    return filterName + " (*." + getFileExtensions(kind).join(" *.") + ")";
}

QString promptForSavePath(QWidget& parent, const QString& title, const QString& filter,
                          const QString& suggestedPath)
{
    const QString suffix = QFileInfo(suggestedPath).suffix();
    QFileDialog dialog(&parent, title, suggestedPath, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    // QFileDialog::setDefaultSuffix() applies after GNOME's dialog has checked for an existing
    // file, and not at all to a name such as "week3.1".
    QString path = dialog.selectedFiles().front();
    if (!filter.contains(QRegularExpression(
            R"(\*\.)" + QRegularExpression::escape(QFileInfo(path).suffix().toLower()) + "[ )]"))) {
        path += "." + suffix;
        // Reopen the dialog with the full name, so that it confirms the overwrite.
        if (QFileInfo::exists(path))
            return promptForSavePath(parent, title, filter, path);
    }
    return path;
}

} // namespace rasterlab
