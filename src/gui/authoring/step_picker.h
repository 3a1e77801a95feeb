#pragma once

#include "deck/deck.h"

#include <QDialog>

namespace Ui {
class StepPicker;
}

namespace rasterlab {

/// A dialog for selecting steps from a built-in lesson or from another deck.
class StepPicker : public QDialog {
    Q_OBJECT

public:
    StepPicker(const Lesson& initialLesson, QWidget* parent);
    ~StepPicker() override;

    /// Returns the checked steps in deck order.
    QList<Step> getSelectedSteps() const;

private:
    void selectSource(int index);
    void loadSourceDeck(const std::function<Deck()>& deckReader);
    void populateStepList(const Deck& deck, const QString& errorMessage);

    std::unique_ptr<Ui::StepPicker> m_ui;
    QList<Step> m_steps;
    int m_loadGeneration = 0;
};

} // namespace rasterlab
