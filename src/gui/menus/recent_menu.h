#pragma once

#include <QMenu>

namespace rasterlab {

/// Lists the most recently opened or saved decks, which are stored in the settings.
class RecentMenu : public QMenu {
    Q_OBJECT

public:
    explicit RecentMenu(QWidget* parent);

    static void addPath(const QString& path);
    /// Returns the paths, most recent first.
    static QStringList getPaths();

Q_SIGNALS:
    void fileSelected(const QString& path);

private:
    void populateMenu();
};

} // namespace rasterlab
