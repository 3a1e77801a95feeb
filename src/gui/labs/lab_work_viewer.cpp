#include "gui/labs/lab_work_viewer.h"

#include "gui/labs/script_editor.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>

namespace rasterlab {

LabWorkViewer::LabWorkViewer(const LabWorkStore& labWorkStore,
                             std::function<bool(int)> isLabAvailable, QWidget* parent)
    : QDialog(parent), m_labWorkStore(labWorkStore), m_isLabAvailable(std::move(isLabAvailable)),
      m_entryList(new QListWidget), m_codeEditor(new ScriptEditor),
      m_statusLabel(createPlainLabel({}, "muted"))
{
    m_entryList->setAccessibleName(tr("Labs"));
    m_codeEditor->setAccessibleName(tr("Code"));
    m_codeEditor->setReadOnly(true);
    auto* buttonBox = new QDialogButtonBox(QDialogButtonBox::Close);
    m_openButton = buttonBox->addButton(tr("&Go to the lab"), QDialogButtonBox::AcceptRole);
    auto* gridLayout = new QGridLayout(this);
    gridLayout->addWidget(m_entryList, 0, 0);
    gridLayout->addWidget(m_codeEditor, 0, 1);
    gridLayout->addWidget(m_statusLabel, 1, 0, 1, 2);
    gridLayout->addWidget(buttonBox, 2, 0, 1, 2);
    gridLayout->setColumnStretch(0, 1);
    gridLayout->setColumnStretch(1, 3);
    resize(QSize(scaleLength(760), scaleLength(400)).boundedTo(parent->size()));

    connect(m_entryList, &QListWidget::currentRowChanged, this, &LabWorkViewer::showEntry);
    connect(buttonBox, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttonBox, &QDialogButtonBox::accepted, this, [this] {
        accept();
        Q_EMIT labSelected(m_entryList->currentRow());
    });
    connect(&labWorkStore.getWorkspace(), &Workspace::documentsChanged, this,
            &LabWorkViewer::populateEntryList);
}

void LabWorkViewer::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    populateEntryList();
}

void LabWorkViewer::populateEntryList()
{
    if (!isVisible())
        return;
    if (!m_labWorkStore.getDocument().isOpen()) {
        reject();
        return;
    }
    setWindowTitle(m_labWorkStore.getDocument().getDeck().title.getString());
    const QList<LabCode> entries = getLabCodes(m_labWorkStore.getDocument().getDeck());
    const QSignalBlocker blocker(m_entryList);
    setItemCount(*m_entryList, entries.size());
    for (int row = 0; row < entries.size(); ++row) {
        const LabKey& key = entries[row].key;
        m_entryList->item(row)->setText(key.deckId.isEmpty() ? key.labId
                                                             : key.deckId + ": " + key.labId);
    }
    m_entryList->setCurrentRow(std::max(0, m_entryList->currentRow()));
    showEntry(m_entryList->currentRow());
}

void LabWorkViewer::showEntry(int index)
{
    const LabCode entry = getLabCodes(m_labWorkStore.getDocument().getDeck()).value(index);
    m_codeEditor->setPlainText(entry.code);
    const bool canOpenLab = index >= 0 && m_isLabAvailable(index);
    m_openButton->setEnabled(canOpenLab);
    QString statusText = tr("To run or check this code, open the deck “%1”.").arg(entry.key.deckId);
    if (entry.key.deckId.isEmpty()) {
        statusText =
            entry.key.taskDigest.isEmpty() &&
                    m_labWorkStore.getWorkspace().getDeckDocument().isOpen()
                ? tr("The open deck does not contain this lab. Close it to use the built-in labs.")
                : tr("To run or check this code, open the deck that has its lab. If the lab has "
                     "changed since, copy the code into it.");
    }
    m_statusLabel->setText(canOpenLab ? QString() : statusText);
}

} // namespace rasterlab
