#include "cli/output_guard.h"

#include "assets/save_file.h"
#include "i18n/error.h"

#include <QFileInfo>

namespace rasterlab {

void checkOutputIsNotInput(const Arguments& arguments, QStringList inputPaths,
                           const QList<AssetPtr>& assets)
{
    if (!arguments.hasOption("o") || arguments.hasOption("force"))
        return;
    for (const AssetPtr& asset : assets)
        inputPaths += asset->sourcePaths;
    inputPaths.removeDuplicates();
    const QString outputPath = arguments.getRequiredPath("o");
    if (std::ranges::any_of(inputPaths, [&](const QString& inputPath) {
            return isSameFile(inputPath, outputPath);
        })) {
        throw FileError(
            Arguments::tr("“%1” is an input of this command. Choose another name for -o, or "
                          "add --force to overwrite it.")
                .arg(outputPath));
    }
}

void checkOutputIsNew(const Arguments& arguments)
{
    const QString outputPath = arguments.getRequiredPath("o");
    if (!arguments.hasOption("force") && QFileInfo(outputPath).isFile() &&
        QFileInfo(outputPath).size() > 0) {
        throw FileError(
            Arguments::tr("“%1” exists, and its contents would be lost. Choose another name "
                          "for -o, or add --force to overwrite it.")
                .arg(outputPath));
    }
}

} // namespace rasterlab
