#pragma once

#include "gui/labs/lab_work_store.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;

namespace rasterlab {

class ScriptEditor;

/// Shows all the code in the open lab work, read-only, whether or not each lab's deck is open.
class LabWorkViewer : public QDialog {
    Q_OBJECT

public:
    /// `isLabAvailable(index)` returns whether the lab of the entry at `index` can be opened.
    LabWorkViewer(const LabWorkStore& labWorkStore, std::function<bool(int)> isLabAvailable,
                  QWidget* parent);

Q_SIGNALS:
    void labSelected(int index);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void populateEntryList();
    void showEntry(int index);

    LabWorkStore m_labWorkStore;
    std::function<bool(int)> m_isLabAvailable;
    QListWidget* m_entryList;
    ScriptEditor* m_codeEditor;
    QLabel* m_statusLabel;
    QPushButton* m_openButton;
};

} // namespace rasterlab
