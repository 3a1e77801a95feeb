#include "gui/authoring/deck_editor.h"

#include "deck/deck_error.h"
#include "deck/deck_limits.h"
#include "gui/authoring/deck_edits.h"
#include "gui/authoring/field_helpers.h"
#include "gui/authoring/step_picker.h"
#include "gui/controls/focus.h"
#include "gui/theme/icons.h"
#include "gui/theme/labels.h"
#include "gui/theme/theme.h"
#include "ui_deck_editor.h"

#include <QHideEvent>
#include <QShortcut>

namespace rasterlab {
namespace {

constexpr int editorWidth = 296;

} // namespace

DeckEditor::DeckEditor(LessonTabs& tabs) : m_tabs(tabs), m_ui(std::make_unique<Ui::DeckEditor>())
{
    m_ui->setupUi(this);
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Preferred);
    setRetainsFocus(*this);
    connectButtons();
    connectStepList();
    connectFields();
    connect(&tabs, &LessonTabs::deckChanged, this, &DeckEditor::connectNavigator);
    connect(&tabs, &LessonTabs::pageChanged, this, &DeckEditor::connectCurrentPage);
    connect(m_ui->doneButton, &QPushButton::clicked, this, &DeckEditor::editingFinished);
    connectNavigator();
}

DeckEditor::~DeckEditor()
{
    m_tabs.getWorkspace().setEditingDeck(false);
}

void DeckEditor::connectButtons()
{
    const auto connectClick = [this](QAbstractButton* button,
                                     const std::function<void()>& handler) {
        connect(button, &QAbstractButton::clicked, this, [this, handler] {
            // The active undo stack depends on the focus, which a click does not move on every
            // platform.
            if (!isAncestorOf(window()->focusWidget()))
                setFocus();
            handler();
        });
    };
    m_ui->upButton->setIcon(createIcon("up"));
    m_ui->downButton->setIcon(createIcon("down"));
    m_ui->deleteButton->setIcon(createIcon("close"));
    connectClick(m_ui->addButton, [this] { addStepFromView(); });
    connectClick(m_ui->importStepsButton, [this] { importSteps(); });
    connectClick(m_ui->upButton, [this] { moveCurrentStep(getStepIndex() - 1); });
    connectClick(m_ui->downButton, [this] { moveCurrentStep(getStepIndex() + 1); });
    connectClick(m_ui->deleteButton, [this] {
        const int lastIndex = static_cast<int>(getDocument().getDeck().steps.size()) - 1;
        editDeck(tr("Delete step"), std::min(getStepIndex(), lastIndex - 1),
                 [this](Deck& deck) { removeStep(deck, getStepIndex()); });
    });
    connectClick(m_ui->captureStepViewButton, [this] {
        if (const std::optional<ViewState> viewState = captureStepViewState(getStep().viewState))
            editStep(tr("Change the step's view"), {},
                     [&](Step& editedStep) { setStepViewState(editedStep, *viewState); });
    });
    connect(m_ui->questionForm, &QuestionForm::answerViewStateRequested, this, [this] {
        if (const std::optional<ViewState> viewState =
                captureStepViewState(getStep().question->revealState))
            editStep(tr("Change the answer's view"), {},
                     [&](Step& editedStep) { editedStep.question->revealState = *viewState; });
    });
    connect(m_ui->questionForm, &QuestionForm::selectedPixelRequested, this,
            &DeckEditor::useSelectedPixel);
}

void DeckEditor::connectStepList()
{
    m_ui->deckStepList->setDragDropMode(QAbstractItemView::InternalMove);
    // Queued, so that the list completes the drop first. The dragged row is the current step.
    connect(
        m_ui->deckStepList->model(), &QAbstractItemModel::rowsMoved, this,
        [this] { moveCurrentStep(m_ui->deckStepList->currentRow()); }, Qt::QueuedConnection);
    new QShortcut(QKeySequence::Delete, m_ui->deckStepList, m_ui->deleteButton,
                  &QAbstractButton::click, Qt::WidgetShortcut);
    connect(m_ui->deckStepList, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0)
            m_tabs.getDeckNavigator()->goToStep(row);
    });
    connect(m_ui->deckStepList, &QListWidget::itemClicked, this, [this] {
        if (!m_tabs.getDeckNavigator()->getCurrentStep())
            m_tabs.getDeckNavigator()->goToStep(getStepIndex());
    });
}

void DeckEditor::connectFields()
{
    for (QLineEdit* field : {m_ui->titleEdit, m_ui->deckTitleEdit})
        installUndoKeyFilter(*field);
    for (QPlainTextEdit* field : {m_ui->textEdit, m_ui->notesEdit, m_ui->introductionEdit})
        installUndoKeyFilter(*field);
    connect(m_ui->titleEdit, &QLineEdit::textEdited, this, [this](const QString& newText) {
        editStep(tr("Edit the title"), "title",
                 [&](Step& editedStep) { setLocalizedText(editedStep.title, newText); });
    });
    connect(m_ui->textEdit, &QPlainTextEdit::textChanged, this, [this] {
        editStep(tr("Edit the text"), "text", [this](Step& editedStep) {
            setLocalizedText(editedStep.text, m_ui->textEdit->toPlainText());
        });
    });
    connect(m_ui->notesEdit, &QPlainTextEdit::textChanged, this, [this] {
        editStep(tr("Edit the notes"), "notes", [this](Step& editedStep) {
            setLocalizedText(editedStep.notes, m_ui->notesEdit->toPlainText());
        });
    });
    connect(m_ui->questionForm, &QuestionForm::questionEdited, this,
            [this](const std::optional<Question>& question, const QString& mergeKey) {
                editStep(tr("Edit the question"), mergeKey,
                         [&](Step& editedStep) { editedStep.question = question; });
            });
    enableRowClickToggle(*m_ui->controlList);
    connect(m_ui->controlList, &QListWidget::itemChanged, this, &DeckEditor::onControlItemChanged);

    const auto editDeckHeader = [this](LocalizedText Deck::* member, const QString& mergeKey,
                                       const QString& newText) {
        Deck deck = getDocument().getDeck();
        setLocalizedText(deck.*member, newText);
        getDocument().applyChange(
            {.deck = deck, .description = tr("Edit the deck's header"), .mergeKey = mergeKey});
    };
    connect(m_ui->deckTitleEdit, &QLineEdit::textEdited, this,
            [editDeckHeader](const QString& newText) {
                editDeckHeader(&Deck::title, "title", newText);
            });
    connect(m_ui->introductionEdit, &QPlainTextEdit::textChanged, this, [this, editDeckHeader] {
        editDeckHeader(&Deck::introduction, "text", m_ui->introductionEdit->toPlainText());
    });
}

void DeckEditor::connectNavigator()
{
    if (const DeckNavigator* navigator = m_tabs.getDeckNavigator())
        connect(navigator, &DeckNavigator::positionChanged, this, &DeckEditor::updateWidgets,
                Qt::UniqueConnection);
    updateWidgets();
}

void DeckEditor::connectCurrentPage()
{
    if (LessonPage* page = m_tabs.getCurrentPage()) {
        connect(&page->getSession().getState(), &LessonState::valuesChanged, this,
                &DeckEditor::updateModifiedLabel, Qt::UniqueConnection);
    }
    updateModifiedLabel();
}

void DeckEditor::updateModifiedLabel()
{
    m_ui->modifiedLabel->setVisible(m_tabs.hasModifiedStepValues());
}

QSize DeckEditor::sizeHint() const
{
    // At most 30% of the window, so that large text on a small screen leaves width for the image.
    return {std::min(scaleLength(editorWidth), window()->width() * 3 / 10), 0};
}

void DeckEditor::focusInEvent(QFocusEvent* /*event*/)
{
    // Not setFocusProxy(): Tab would then skip the widgets that precede the list.
    m_ui->deckStepList->setFocus();
}

void DeckEditor::showEvent(QShowEvent* /*event*/)
{
    m_tabs.getWorkspace().setEditingDeck(true);
    updateWidgets();
}

void DeckEditor::hideEvent(QHideEvent* event)
{
    // Minimising the window is a spontaneous event. Starting a presentation is not, so code typed
    // on a slide never overwrites a lab's starter code.
    if (!event->spontaneous())
        m_tabs.getWorkspace().setEditingDeck(false);
}

void DeckEditor::updateWidgets()
{
    if (!isVisible() || !m_tabs.getDeckNavigator())
        return;
    const Deck& deck = getDocument().getDeck();
    populateStepList();
    m_ui->upButton->setEnabled(getStepIndex() > 0);
    m_ui->downButton->setEnabled(getStepIndex() + 1 < deck.steps.size());
    m_ui->deleteButton->setEnabled(deck.steps.size() > 1);
    setTextIfChanged(*m_ui->deckTitleEdit, deck.title.getString());
    setTextIfChanged(*m_ui->introductionEdit, deck.introduction.getString());
    setTextIfChanged(*m_ui->titleEdit, getStep().title.getString());
    setTextIfChanged(*m_ui->textEdit, getStep().text.getString());
    setTextIfChanged(*m_ui->notesEdit, getStep().notes.getString());
    m_ui->questionForm->setStep(getStep());
    populateControlList();
    updateModifiedLabel();
}

void DeckEditor::populateStepList()
{
    QListWidget& list = *m_ui->deckStepList;
    const QSignalBlocker blocker(list);
    const QList<Step>& steps = getDocument().getDeck().steps;
    setItemCount(list, steps.size());
    for (int row = 0; row < steps.size(); ++row)
        list.item(row)->setText(QString("%1. %2").arg(row + 1).arg(steps[row].title.getString()));
    list.setCurrentRow(getStepIndex());
}

void DeckEditor::populateControlList()
{
    QListWidget& list = *m_ui->controlList;
    const QSignalBlocker blocker(list);
    const ParameterList& parameters = getStep().lesson->getParameters();
    if (std::exchange(m_controlListLesson, getStep().lesson) != getStep().lesson) {
        list.clear();
        for (const Parameter& parameter : parameters.getAllParameters()) {
            const QString& sectionTitle = parameters.getSections().at(parameter.sectionIndex).title;
            const QString& label = parameter.label;
            auto* item = new QListWidgetItem(
                label.startsWith(sectionTitle) ? label : tr("%1: %2").arg(sectionTitle, label),
                &list);
            item->setToolTip(formatPlainToolTip(parameter.help));
        }
    }
    QStringList labels;
    for (const QString& key : getStep().controlKeys)
        labels.append(parameters.getParameter(parameters.findIndex(key)).label);
    m_ui->featuredControlsLabel->setText(labels.isEmpty()
                                             ? tr("Select the featured controls.")
                                             : tr("Featured: %1").arg(labels.join(", ")));
    for (int row = 0; row < list.count(); ++row) {
        list.item(row)->setCheckState(
            getStep().controlKeys.contains(parameters.getParameter(row).key) ? Qt::Checked
                                                                             : Qt::Unchecked);
    }
}

void DeckEditor::onControlItemChanged(const QListWidgetItem* item)
{
    const QString key =
        getStep().lesson->getParameters().getParameter(m_ui->controlList->row(item)).key;
    editStep(tr("Change the featured controls"), {}, [&](Step& editedStep) {
        editedStep.controlKeys.removeAll(key);
        if (item->checkState() == Qt::Checked)
            editedStep.controlKeys.append(key);
    });
}

void DeckEditor::editDeck(const QString& description, int newStepIndex,
                          const std::function<void(Deck&)>& mutator)
{
    Deck deck = getDocument().getDeck();
    mutator(deck);
    getDocument().applyChange({deck, description, getStepIndex(), newStepIndex});
}

void DeckEditor::editStep(const QString& description, const QString& mergeKey,
                          const std::function<void(Step&)>& mutator)
{
    Deck deck = getDocument().getDeck();
    mutator(deck.steps[getStepIndex()]);
    getDocument().applyChange({deck, description, getStepIndex(), getStepIndex(), mergeKey});
}

void DeckEditor::moveCurrentStep(int targetIndex)
{
    editDeck(tr("Move step"), targetIndex,
             [&](Deck& deck) { moveStep(deck, getStepIndex(), targetIndex); });
}

void DeckEditor::insertAfterCurrentStep(const QList<Step>& steps, const QString& description)
try {
    validateStepCount(getDocument().getDeck().steps.size() + steps.size(), 0);
    editDeck(description, getStepIndex() + static_cast<int>(steps.size()),
             [&](Deck& deck) { insertSteps(deck, getStepIndex() + 1, steps); });
} catch (const DeckError& error) {
    Q_EMIT messagePosted(error.getMessage());
}

void DeckEditor::addStepFromView()
{
    LessonPage* page = m_tabs.getCurrentPage();
    if (!page)
        return;
    const Lesson& lesson = page->getSession().getLesson();
    const ViewState viewState = page->captureViewState();
    const ParameterValues baselineValues = getStep().lesson == &lesson
                                               ? getStep().viewState.values
                                               : lesson.getParameters().getDefaults();
    insertAfterCurrentStep({createStepFromViewState(lesson, viewState, baselineValues)},
                           tr("Add step"));
    focusTitle();
}

void DeckEditor::focusTitle()
{
    m_ui->editorTabs->setCurrentWidget(m_ui->textTab);
    m_ui->titleEdit->setFocus();
    m_ui->titleEdit->selectAll();
}

void DeckEditor::importSteps()
{
    setFocus();
    StepPicker picker(m_tabs.getCurrentLesson(), this);
    if (picker.exec() == QDialog::Accepted && getDocument().isOpen())
        insertAfterCurrentStep(picker.getSelectedSteps(), tr("Add steps"));
}

std::optional<ViewState> DeckEditor::captureStepViewState(const ViewState& previousState)
{
    LessonPage* page = m_tabs.getCurrentPage();
    if (!page || &page->getSession().getLesson() != getStep().lesson) {
        Q_EMIT messagePosted(
            tr("This step belongs to the tab “%1”. Switch to that tab, or add a new step.")
                .arg(getStep().lesson->getTitle()));
        return std::nullopt;
    }
    ViewState viewState = page->captureViewState();
    // These two fields cannot be captured from the page.
    viewState.functionName = previousState.functionName;
    viewState.shouldAutoplay = previousState.shouldAutoplay;
    return viewState;
}

void DeckEditor::useSelectedPixel()
{
    const std::optional<ViewState> viewState = captureStepViewState({});
    if (!viewState)
        return;
    const Rect imageRect =
        Rect::fromSize(getStep().lesson->getParameters().getImageSize(getStep().viewState.values));
    if (viewState->selectedPixel && imageRect.contains(*viewState->selectedPixel)) {
        editStep(tr("Edit the question"), {}, [&](Step& editedStep) {
            editedStep.question->answer = *viewState->selectedPixel;
        });
    } else {
        Q_EMIT messagePosted(tr("First select the answer pixel in the step's image."));
    }
}

} // namespace rasterlab
