#include "gui/authoring/step_picker.h"

#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "gui/authoring/field_helpers.h"
#include "gui/controls/file_dialogs.h"
#include "gui/session/background_task.h"
#include "lessons/catalog.h"
#include "ui_step_picker.h"

#include <QFileDialog>

namespace rasterlab {

StepPicker::StepPicker(const Lesson& initialLesson, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::StepPicker>())
{
    m_ui->setupUi(this);
    for (const Lesson* lesson : getLessons())
        m_ui->sourceBox->addItem(lesson->getTitle());
    for (const Lesson* lesson : getLessons())
        m_ui->sourceBox->addItem(tr("Labs: %1").arg(lesson->getTitle()));
    m_ui->sourceBox->addItem(tr("Another deck…"));
    m_ui->sourceBox->setCurrentIndex(static_cast<int>(getLessons().indexOf(&initialLesson)));
    connect(m_ui->sourceBox, &QComboBox::activated, this, &StepPicker::selectSource);
    connect(m_ui->selectAllButton, &QPushButton::clicked, this, [this] {
        for (int row = 0; row < m_ui->sourceStepList->count(); ++row)
            m_ui->sourceStepList->item(row)->setCheckState(Qt::Checked);
    });
    enableRowClickToggle(*m_ui->sourceStepList);
    connect(m_ui->sourceStepList, &QListWidget::itemChanged, this,
            [this] { m_ui->importButton->setEnabled(!getSelectedSteps().isEmpty()); });
    connect(m_ui->importButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    selectSource(m_ui->sourceBox->currentIndex());
}

StepPicker::~StepPicker() = default;

void StepPicker::selectSource(int index)
{
    populateStepList({}, {});
    ++m_loadGeneration;
    const Lesson* lesson = getLessons().at(index % getLessons().size());
    if (index < getLessons().size()) {
        loadSourceDeck([lesson] { return getBuiltInDeck(*lesson); });
    } else if (index < 2 * getLessons().size()) {
        loadSourceDeck([lesson] { return getBuiltInLabs(*lesson); });
    } else if (const QString path =
                   QFileDialog::getOpenFileName(this, tr("Import steps"), {}, getDeckFileFilter());
               !path.isEmpty()) {
        loadSourceDeck([path] {
            Deck deck = readDeck(path);
            rejectLabWork(deck);
            return deck;
        });
    }
}

void StepPicker::loadSourceDeck(const std::function<Deck()>& deckReader)
{
    const auto populateIfCurrent =
        [this, generation = m_loadGeneration](const Deck& deck, const QString& errorMessage) {
            if (generation == m_loadGeneration)
                populateStepList(deck, errorMessage);
        };
    runInBackground(
        this, deckReader, [populateIfCurrent](const Deck& deck) { populateIfCurrent(deck, {}); },
        [populateIfCurrent](const QString& errorMessage) { populateIfCurrent({}, errorMessage); });
}

void StepPicker::populateStepList(const Deck& deck, const QString& errorMessage)
{
    m_steps = deck.steps;
    m_ui->sourceStepList->clear();
    for (const Step& step : deck.steps) {
        auto* item = new QListWidgetItem(step.title.getString());
        item->setCheckState(Qt::Unchecked);
        m_ui->sourceStepList->addItem(item);
    }
    m_ui->errorLabel->setText(errorMessage);
    m_ui->errorLabel->setVisible(!errorMessage.isEmpty());
    m_ui->importButton->setEnabled(false);
}

QList<Step> StepPicker::getSelectedSteps() const
{
    QList<Step> steps;
    for (int row = 0; row < m_ui->sourceStepList->count(); ++row) {
        if (m_ui->sourceStepList->item(row)->checkState() == Qt::Checked)
            steps.append(m_steps.at(row));
    }
    return steps;
}

} // namespace rasterlab
