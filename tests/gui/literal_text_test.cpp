// Formulas, choices and numbers are displayed verbatim, in the window and on slides.

#include "gui/authoring_driver.h"
#include "gui/theme/markdown_label.h"
#include "support/literal_deck.h"
#include "support/test_files.h"

using namespace rasterlab;

namespace {

QStringList getVisibleTexts(const QWidget& window)
{
    QStringList texts;
    for (const auto* label : window.findChildren<MarkdownLabel*>()) {
        if (label->isVisible())
            texts.append(label->getPlainText());
    }
    return texts;
}

} // namespace

class LiteralTextTest : public QObject {
    Q_OBJECT

    TempDirectory m_directory;
    QString m_deckPath = m_directory.writeFile("a.rasterlab", makeLiteralDeck());

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }

    void showsLiteralTextInWindow()
    {
        AuthoringDriver driver("gradient");
        driver.openFile(m_deckPath);
        QCOMPARE(getVisibleTexts(driver.window),
                 QStringList(literalText) + literalChoices + QStringList("a*b"));
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.findWidget<QLabel>("resultLabel").text(), "Answer: >> 8");
        QCOMPARE(getVisibleTexts(driver.window), (QStringList{literalText, literalReason}));
        driver.pressKey(Qt::Key_PageDown);
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.findWidget<QLabel>("resultLabel").text(), "Answer: " + literalNumber);
    }

    void showsLiteralTextOnSlide()
    {
        AuthoringDriver driver("gradient");
        driver.openFile(m_deckPath);
        driver.window.startPresentation();
        driver.waitUntilIdle();
        const QStringList texts = getVisibleTexts(driver.window);
        QVERIFY(texts.contains(literalText));
        for (int choiceIndex = 0; choiceIndex < literalChoices.size(); ++choiceIndex)
            QVERIFY2(
                texts.contains(QChar('A' + choiceIndex) + (". " + literalChoices[choiceIndex])),
                qPrintable(texts.join('\n')));
        driver.getPage().getNavigator().revealAnswer();
        driver.waitUntilIdle();
        QVERIFY(getVisibleTexts(driver.window).contains("Answer: A. >> 8"));
    }

    void preservesNumericPrecisionInEditor()
    {
        AuthoringDriver driver("gradient");
        driver.openFile(m_deckPath);
        driver.getPage().getNavigator().goToStep(1);
        driver.triggerAction("editDeckAction");
        driver.typeText("numberBox", "0.0000152588");
        QCOMPARE(QString::number(std::get<double>(driver.getStep(1).question->answer), 'f', 10),
                 "0.0000152588");
    }
};

QTEST_MAIN(LiteralTextTest)
#include "literal_text_test.moc"
