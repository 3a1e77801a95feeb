#pragma once

#include "gui/navigation/lesson_tabs.h"

#include <QFrame>

class QListWidgetItem;

namespace Ui {
class DeckEditor;
}

namespace rasterlab {

/// Edits the open deck at the navigator's current step. The editor is stateless: each keystroke is
/// applied to the Document, and the adjacent LessonPage is the preview.
class DeckEditor : public QFrame {
    Q_OBJECT

public:
    explicit DeckEditor(LessonTabs& tabs);
    ~DeckEditor() override;

    // These require an open deck. New steps are inserted after the current step.
    void addStepFromView();
    void importSteps();
    void focusTitle();

    QSize sizeHint() const override;

Q_SIGNALS:
    void messagePosted(const QString& text);
    void editingFinished();

protected:
    void focusInEvent(QFocusEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Document& getDocument() const { return m_tabs.getWorkspace().getDeckDocument(); }
    int getStepIndex() const { return m_tabs.getDeckNavigator()->getStepIndex(); }
    const Step& getStep() const { return getDocument().getDeck().steps.at(getStepIndex()); }

    void connectButtons();
    void connectStepList();
    void connectFields();
    void connectNavigator();
    void connectCurrentPage();
    void updateWidgets();
    void updateModifiedLabel();
    void populateStepList();
    void populateControlList();

    void editDeck(const QString& description, int newStepIndex,
                  const std::function<void(Deck&)>& mutator);
    void editStep(const QString& description, const QString& mergeKey,
                  const std::function<void(Step&)>& mutator);
    void insertAfterCurrentStep(const QList<Step>& steps, const QString& description);
    void moveCurrentStep(int targetIndex);
    void onControlItemChanged(const QListWidgetItem* item);
    std::optional<ViewState> captureStepViewState(const ViewState& previousState);
    void useSelectedPixel();

    LessonTabs& m_tabs;
    std::unique_ptr<Ui::DeckEditor> m_ui;
    const Lesson* m_controlListLesson = nullptr;
};

} // namespace rasterlab
