#include "gui/accessibility/shortcuts_dialog.h"

#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "ui_shortcuts_dialog.h"

#include <QHeaderView>
#include <QMenuBar>
#include <QScreen>

namespace rasterlab {
namespace {

/// Each row holds a description and a key sequence.
using ShortcutRows = QList<QStringList>;

ShortcutRows collectShortcuts(const QMenu& menu, const QString& menuPath = {})
{
    ShortcutRows rows;
    for (const QAction* action : menu.actions()) {
        const QString actionPath = menuPath + getActionName(*action);
        if (action->menu())
            rows += collectShortcuts(*action->menu(), actionPath + " ▸ ");
        else if (!action->shortcut().isEmpty())
            rows.append({actionPath, action->shortcut().toString(QKeySequence::NativeText)});
        else if (actionPath.contains('\t'))
            rows.append(actionPath.split('\t'));
    }
    return rows;
}

void addShortcutGroup(QTreeWidget& tree, const QString& title, const ShortcutRows& rows)
{
    if (rows.isEmpty())
        return;
    auto* groupItem = new QTreeWidgetItem(&tree, {title});
    QFont boldFont = tree.font();
    boldFont.setBold(true);
    groupItem->setFont(0, boldFont);
    for (const QStringList& row : rows)
        groupItem->addChild(new QTreeWidgetItem(row));
}

} // namespace

ShortcutsDialog::ShortcutsDialog(const QMenuBar& menuBar, QWidget* parent) : QDialog(parent)
{
    Ui::ShortcutsDialog ui;
    ui.setupUi(this);
    connect(ui.buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);

    addShortcutGroup(*ui.shortcutTree, tr("Presenting"),
                     {{tr("Reveal the answer, then advance"), tr("Page Down")},
                      {tr("Previous step"), tr("Page Up")},
                      {tr("Blank the screen"), tr("B")},
                      {tr("Stop presenting"), tr("Esc")}});
    addShortcutGroup(*ui.shortcutTree, tr("In the image"),
                     {{tr("Select a pixel, or move the player"), tr("Arrows")},
                      {tr("Select a pixel in a scene with a player"), tr("Shift+Arrows")},
                      {tr("Move by ten pixels"), tr("Ctrl+Arrows")},
                      {tr("Drag from the selected pixel"), tr("Alt+Arrows")},
                      {tr("Explain the pixel, or paint it"), tr("Enter")},
                      {tr("Clear the selection"), tr("Esc")}});
    addShortcutGroup(*ui.shortcutTree, tr("Controls and panels"),
                     {{tr("Focus the next control"), tr("Tab")},
                      {tr("Focus the previous control"), tr("Shift+Tab")},
                      {tr("Change a value, or select a byte"), tr("Arrows")},
                      {tr("Press a button"), tr("Space")},
                      {tr("Move the focus out of the lab editor"), tr("Esc")},
                      {tr("Edit the selected byte"), tr("F2")}});
    for (const QAction* menuAction : menuBar.actions())
        addShortcutGroup(*ui.shortcutTree, getActionName(*menuAction),
                         collectShortcuts(*menuAction->menu()));
    ui.shortcutTree->expandAll();
    ui.shortcutTree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    resize(QSize(scaleLength(460), scaleLength(640)).boundedTo(screen()->availableSize() * 0.9));
}

} // namespace rasterlab
