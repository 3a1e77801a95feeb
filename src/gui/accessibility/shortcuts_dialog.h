#pragma once

#include <QDialog>

class QMenuBar;

namespace rasterlab {

/// Lists the keyboard shortcuts: those read from `menuBar`, and those that have no menu action.
class ShortcutsDialog : public QDialog {
    Q_OBJECT

public:
    ShortcutsDialog(const QMenuBar& menuBar, QWidget* parent);
};

} // namespace rasterlab
