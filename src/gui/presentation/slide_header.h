#pragma once

#include "gui/presentation/presentation_navigator.h"

#include <QWidget>

namespace Ui {
class SlideHeader;
}
class QScrollBar;

namespace rasterlab {

class MarkdownLabel;

/// The top of a slide: the title, and either the step's text and question or the answer and reason.
class SlideHeader : public QWidget {
    Q_OBJECT

public:
    SlideHeader(QAction& magnifierAction, QWidget* parent);
    ~SlideHeader() override;

    void showCurrentStep(const PresentationNavigator& presentation);
    void setNextButtonText(const QString& text);
    /// Lays out the text for `width`, and returns the height that shows all of it.
    int fitToWidth(int width);
    /// Its range is non-empty only when the text is taller than the available height.
    QScrollBar& getScrollBar() const;

Q_SIGNALS:
    void navigationRequested(int direction);
    void stopRequested();

private:
    void showQuestion(const Question& question, bool isRevealed);
    void layOutChoices(int width);

    std::unique_ptr<Ui::SlideHeader> m_ui;
    QList<MarkdownLabel*> m_choiceLabels;
    int m_choiceColumnCount = 0;
};

} // namespace rasterlab
