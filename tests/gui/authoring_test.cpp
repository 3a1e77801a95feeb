#include "cli/window_command.h"
#include "deck/built_in_decks.h"
#include "deck/deck_file.h"
#include "gui/authoring/deck_edits.h"
#include "gui/authoring_driver.h"
#include "support/test_files.h"

#include <QClipboard>
#include <QProcess>

using namespace rasterlab;

namespace {

const QByteArray triangleObj = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

void addThreeSteps(AuthoringDriver& driver)
{
    driver.addStep("x_offset=10", "A");
    driver.addStep("x_offset=20", "B");
    driver.addStep("x_offset=30", "C");
}

void chooseQuestionKind(const AuthoringDriver& driver, int kindIndex)
{
    auto& comboBox = *driver.window.findChild<QComboBox*>("kindBox");
    driver.showTabContaining(comboBox);
    WindowDriver::selectItem(comboBox, kindIndex);
    driver.waitUntilIdle();
}

Deck saveAndReload(const Deck& deck)
{
    const TempDirectory directory;
    writeDeck(deck, directory.getPath("deck.rasterlab"));
    return readDeck(directory.getPath("deck.rasterlab"));
}

} // namespace

class AuthoringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { WindowDriver::isolateSettings(); }

    void capturesViewStateInEachStep()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        driver.getSession().setSelectedPixel(Point{5, 7});
        driver.getSession().setPanelOpen(Panel::Memory, true);
        driver.addStep("slope=3", "B");

        QCOMPARE(driver.getStepTitles(), QStringList({"A", "B"}));
        QCOMPARE(driver.getStep(1).controlKeys, QStringList("slope"));
        AuthoringDriver::clickRow(driver.findWidget<QListWidget>("deckStepList"), 0);
        // Blue is (x + offset) * slope.
        QCOMPARE(getPixelColor(driver.captureImage(), 5, 0).getBlue(), 15);
        QVERIFY(!driver.getSession().isPanelOpen(Panel::Memory));
        AuthoringDriver::clickRow(driver.findWidget<QListWidget>("deckStepList"), 1);
        QCOMPARE(getPixelColor(driver.captureImage(), 5, 0).getBlue(), 45);
        QCOMPARE(driver.getSession().getSelectedPixel(), (Point{5, 7}));
        QVERIFY(driver.getSession().isPanelOpen(Panel::Memory));
    }

    void undoesStepReorderAndDelete()
    {
        AuthoringDriver driver("gradient");
        addThreeSteps(driver);
        driver.clickButton("upButton");
        driver.clickButton("upButton");
        QCOMPARE(driver.getStepTitles(), QStringList({"C", "A", "B"}));
        driver.clickButton("deleteButton");
        QCOMPARE(driver.getStepTitles(), QStringList({"A", "B"}));
        QCOMPARE(driver.getValueText("x_offset"), "10");
        driver.findWidget<QWidget>("deckStepList").setFocus();
        driver.pressKey(Qt::Key_Delete);
        QCOMPARE(driver.getStepTitles(), QStringList("B"));
        QVERIFY(!driver.findWidget<QWidget>("deleteButton").isEnabled());

        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getStepTitles(), QStringList({"C", "A", "B"}));
        QCOMPARE(driver.getValueText("x_offset"), "30");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getStepTitles(), QStringList({"A", "C", "B"}));
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(driver.getStepTitles(), QStringList({"C", "A", "B"}));
    }

    void undoesTextEditThenDeckEdit()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        driver.addStep("x_offset=20", "B");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getStepTitles(), QStringList({"A", "Gradient"}));
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getStepTitles(), QStringList("A"));
    }

    void preservesDeckWhenUndoingInViewport()
    {
        AuthoringDriver driver("gradient");
        addThreeSteps(driver);
        driver.getView().setFocus();
        driver.applySettings("x_offset=99");
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getValueText("x_offset"), "30");
        QCOMPARE(driver.getStepTitles(), QStringList({"A", "B", "C"}));
    }

    void updatesStepViewStateOnlyOnRequest()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        const auto* modifiedLabel = driver.window.findChild<QLabel*>("modifiedLabel");
        QVERIFY(!modifiedLabel->isVisible());
        driver.applySettings("x_offset=11");
        driver.typeText("textEdit", "Text");
        QVERIFY(modifiedLabel->isVisible());
        QCOMPARE(driver.getValueText("x_offset"), "11");
        QCOMPARE(driver.getStep(0).viewState.values,
                 LessonFixture("gradient", "x_offset=10").values);
        driver.clickButton("captureStepViewButton");
        QCOMPARE(driver.getStep(0).viewState.values,
                 LessonFixture("gradient", "x_offset=11").values);
        QVERIFY(!modifiedLabel->isVisible());
    }

    void savesEveryEditorField()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A \"title\"");
        driver.typeText("textEdit", "Some **text**");
        driver.typeText("notesEdit", "Notes");
        driver.typeText("deckTitleEdit", "Week 3");
        driver.typeText("introductionEdit", "Welcome");
        auto& controlList = *driver.window.findChild<QListWidget*>("controlList");
        driver.showTabContaining(controlList);
        const ParameterList& parameters = driver.getSession().getState().getParameters();
        AuthoringDriver::clickRow(controlList, requireParameter(parameters, "slope"));
        AuthoringDriver::clickRow(controlList, requireParameter(parameters, "x_offset"));
        chooseQuestionKind(driver, 1);
        driver.typeText("questionEdit", "Which?");
        driver.clickButton("addChoiceButton");
        driver.typeText("choice1", "One");
        driver.typeText("choice2", "Two");
        driver.typeText("choice3", "Three");
        driver.findWidget<QAbstractButton>("correctChoice3").click();
        driver.clickButton("removeChoice1");
        driver.typeText("reasonEdit", "Because");
        driver.applySettings("x_offset=50");
        driver.clickButton("captureAnswerViewButton");

        const Deck deck = saveAndReload(driver.getDocument().getDeck());
        const Step& step = deck.steps.front();
        QCOMPARE(QStringList({deck.title.getString(), deck.introduction.getString(),
                              step.title.getString(), step.text.getString(), step.notes.getString(),
                              step.question->text.getString(), step.question->reason.getString()}),
                 QStringList({"Week 3", "Welcome", "A \"title\"", "Some **text**", "Notes",
                              "Which?", "Because"}));
        QCOMPARE(step.controlKeys, QStringList("slope"));
        QCOMPARE(std::get<Question::MultipleChoice>(step.question->answer),
                 (Question::MultipleChoice{
                     {LocalizedText::fromString("Two"), LocalizedText::fromString("Three")}, 1}));
        QCOMPARE(step.viewState.values, LessonFixture("gradient", "x_offset=10").values);
        QCOMPARE(step.question->revealState.values,
                 LessonFixture("gradient", "x_offset=50").values);
    }

    void supportsNumericAndPixelAnswers()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        chooseQuestionKind(driver, 2);
        driver.typeText("numberBox", "1,920,000");
        driver.typeText("toleranceBox", "0.5");
        driver.addStep("x_offset=20", "B");
        chooseQuestionKind(driver, 3);
        driver.clickButton("pixelAnswerButton");
        QVERIFY(driver.getMessage().startsWith("First select"));
        driver.getSession().setSelectedPixel(Point{700, 9});
        driver.clickButton("pixelAnswerButton");

        Deck deck = saveAndReload(driver.getDocument().getDeck());
        QCOMPARE(std::get<double>(deck.steps[0].question->answer), 1920000);
        QCOMPARE(deck.steps[0].question->tolerance, 0.5);
        QCOMPARE(std::get<Point>(deck.steps[1].question->answer), (Point{700, 9}));

        // A pixel answer outside the image would make the deck invalid, so it is clamped.
        driver.applySettings("width=100");
        driver.clickButton("captureStepViewButton");
        deck = saveAndReload(driver.getDocument().getDeck());
        QCOMPARE(std::get<Point>(deck.steps[1].question->answer), (Point{99, 9}));
    }

    void preservesBuiltInDeckWhenEditingCopy()
    {
        AuthoringDriver driver("pixels");
        const Deck originalDeck = getBuiltInDeck(requireLesson("gradient"));
        driver.triggerAction("gradientCopyAction");
        QCOMPARE(driver.getSession().getLesson().getId(), "gradient");
        QCOMPARE(driver.getStepTitles().size(), originalDeck.steps.size());
        QVERIFY(!driver.window.isWindowModified());
        driver.typeText("titleEdit", "Edited");
        QVERIFY(driver.window.isWindowModified());
        QCOMPARE(driver.findWidget<QLabel>("stepTitle").text(), "Edited");
        QCOMPARE(driver.getStep(0).title.getString("zh_CN"), "Edited");

        DialogResponder dialogs;
        dialogs.expectButtonClick("Discard");
        driver.triggerAction("closeDeckAction");
        QVERIFY(!driver.window.findChild<QWidget*>("DeckEditor")->isVisible());
        QCOMPARE(driver.getPage().getNavigator().getDeck().steps.front(),
                 originalDeck.steps.front());
    }

    void startsEditingAtCurrentLab()
    {
        AuthoringDriver driver("gradient");
        driver.triggerAction("labAction");
        const QString stepId = driver.getPage().getNavigator().getCurrentStep()->id;
        driver.triggerAction("editDeckAction");
        driver.typeText("titleEdit", "Edited");
        const Step& editedStep =
            driver.getStep(driver.getDocument().getDeck().requireStepIndex(stepId));
        QCOMPARE(editedStep.title.getString(), "Edited");
        QVERIFY(editedStep.lab);
    }

    void combinesLessonsInOneDeck()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        driver.showLesson("pixels");
        driver.addStep("shade=7", "B");
        driver.showLesson("scroll");
        DialogResponder dialogs;
        for (int iteration = 0; iteration < 2; ++iteration) {
            dialogs.expectDialog([](QDialog& pickerDialog) {
                auto& list = *pickerDialog.findChild<QListWidget*>();
                WindowDriver::waitUntil([&] { return list.count() > 0; });
                AuthoringDriver::clickRow(list, 1);
                pickerDialog.findChild<QAbstractButton*>("importButton")->click();
            });
            driver.triggerAction("importStepsAction");
        }
        const QString importedTitle =
            getBuiltInDeck(requireLesson("scroll")).steps.at(1).title.getString();
        QCOMPARE(driver.getStepTitles(), QStringList({"A", "B", importedTitle, importedTitle}));
        // The reader rejects duplicate step ids, so the round trip shows that the ids are unique.
        QCOMPARE(saveAndReload(driver.getDocument().getDeck()).steps,
                 driver.getDocument().getDeck().steps);

        AuthoringDriver::clickRow(driver.findWidget<QListWidget>("deckStepList"), 0);
        driver.clickButton("doneButton");
        QCOMPARE(driver.getValueText("x_offset"), "10");
        driver.pressKey(Qt::Key_PageDown);
        QCOMPARE(driver.getValueText("shade"), "7");
    }

    void preservesOtherLanguagesOnEdit()
    {
        LocalizedText text{{{"en", "Red"}, {"pt_BR", "Vermelho"}}};
        setLocalizedText(text, "Rubro", "pt_BR");
        QCOMPARE(text, (LocalizedText{{{"en", "Red"}, {"pt_BR", "Rubro"}}}));
        LocalizedText untranslatedText = LocalizedText::fromString("Red");
        setLocalizedText(untranslatedText, "Rubro", "pt_BR");
        QCOMPARE(untranslatedText, LocalizedText::fromString("Rubro"));
    }

    void fitsEditorOnSmallScreenAndHidesItWhenPresenting()
    {
        AuthoringDriver driver("gradient");
        driver.addStep("x_offset=10", "A");
        driver.getSession().setPanelOpen(Panel::Pixel, true);
        driver.getSession().setPanelOpen(Panel::Code, true);
        chooseQuestionKind(driver, 1);
        QCOMPARE(driver.window.size(), QSize(1024, 768));
        QVERIFY(driver.findWidget<QWidget>("codePanel").width() >= 340);
        QVERIFY(driver.getSession().isPanelOpen(Panel::Pixel));
        const auto& editor = driver.findWidget<QWidget>("DeckEditor");
        driver.pressKey(Qt::Key_F5);
        QVERIFY(!editor.isVisible());
    }

    void copiesAndPastesStateAsCommandLine()
    {
        const QString settings =
            "scene=paint color=#12ab34 light=0.3 byte_edits=12,255;13,0 width=320 height=200";
        const ParameterValues expectedValues = LessonFixture("pixels", settings).values;
        QString commandLine;
        {
            AuthoringDriver driver("pixels");
            driver.applySettings(settings);
            driver.triggerAction("copyStateAction");
            commandLine = QGuiApplication::clipboard()->text();
        }
        QCOMPARE(commandLine,
                 "rasterlab --lesson pixels --set scene=paint --set \"color=#12ab34\" --set "
                 "light=0.3 --set \"byte_edits=12,255;13,0\" --size 320x200");
        const WindowOptions windowOptions =
            resolveWindowOptions(QProcess::splitCommand(commandLine).mid(1), {});
        QVERIFY(windowOptions.source.has_value());
        QCOMPARE(windowOptions.source->values, expectedValues);

        AuthoringDriver driver("gradient");
        // Simulate an email client, which adds whitespace, line breaks and typographic quotes.
        QGuiApplication::clipboard()->setText("  " +
                                              commandLine.replace(" --size", "\r\n--size")
                                                  .replace("\"color", "“color")
                                                  .replace("34\"", "34”") +
                                              '\n');
        driver.pressKey(Qt::Key_V, Qt::ControlModifier);
        driver.waitForFileOperations();
        QCOMPARE(driver.getSession().getState().getValues(), expectedValues);
        driver.pressKey(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.getSession().getState().getValues(), LessonFixture("pixels").values);
    }

    void rejectsInvalidPastedState_data()
    {
        QTest::addColumn<QString>("commandLine");
        QTest::addColumn<QString>("expectedError");
        QTest::newRow("empty text") << ""
                                    << "no valid state command";
        QTest::newRow("not a command line") << "See you on Monday"
                                            << "no valid state command";
        QTest::newRow("unknown lesson") << "rasterlab --lesson gradiant"
                                        << "gradient";
        QTest::newRow("unknown parameter key") << "rasterlab --lesson gradient --set x_ofset=1"
                                               << "x_offset";
        QTest::newRow("value out of range")
            << "rasterlab --lesson gradient --set x_offset=1 --set slope=900"
            << "255";
        QTest::newRow("file parameter") << "rasterlab --lesson pixels --set image=photo.png"
                                        << "cannot open a file";
    }

    void rejectsInvalidPastedState()
    {
        QFETCH(QString, commandLine);
        QFETCH(QString, expectedError);
        AuthoringDriver driver("gradient");
        driver.applySettings("x_offset=5");
        QGuiApplication::clipboard()->setText(commandLine);
        driver.triggerAction("pasteStateAction");
        QVERIFY2(driver.getMessage().contains(expectedError), qPrintable(driver.getMessage()));
        QCOMPARE(driver.getValueText("x_offset"), "5");
    }

    void rejectsCopyOfStateWithUserFile()
    {
        const TempDirectory directory;
        AuthoringDriver driver("gradient");
        driver.openFile(directory.writeFile("custom.obj", triangleObj));
        QGuiApplication::clipboard()->setText("initial text");
        driver.triggerAction("copyStateAction");
        QVERIFY(driver.getMessage().contains("custom.obj"));
        QCOMPARE(QGuiApplication::clipboard()->text(), "initial text");
    }
};

QTEST_MAIN(AuthoringTest)
#include "authoring_test.moc"
