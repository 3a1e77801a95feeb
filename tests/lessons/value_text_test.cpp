#include "i18n/error.h"
#include "lesson/suggestion.h"
#include "lesson/value_text.h"

#include <QTest>

using namespace rasterlab;

namespace {

/// One parameter of each type.
struct SampleParameters : ParameterList {
    Section mainSection = addSection("All");
    Field<int> itemCount = addInt(3, {.key = "count", .range = {-5, 10}});
    Field<double> lightAzimuth = addFloat(0.5, {.key = "light_azimuth", .range = offsetRange});
    Field<bool> shouldClip = addBool(true, {.key = "clip"});
    Field<int> gradientKernel =
        addChoice(0, {.key = "kernel", .choices = {{"sobel"}, {"prewitt"}}});
    Field<Color> tintColor = addColor(Color::fromRgb(0, 1, 171), {.key = "tint"});
    Field<EditRecords> byteEdits = addEditList({.key = "edits", .editRanges = {{0, 99}, {0, 255}}});
    Field<AssetPtr> textureMap = addFile(
        AssetKind::Image, "none",
        {.key = "map",
         .choices = {{"none"}, createBundledChoice("brick", "", ":/textures/brick_height.png")}});
};

/// Parses `text` and returns the formatted value, or the error message.
QString parseAndFormatValue(const QString& parameterKey, const QString& text)
{
    const SampleParameters parameters;
    ParameterValues values = parameters.getDefaults();
    try {
        setValueFromText(parameters, values, parameterKey, text);
    } catch (const Error& error) {
        return error.getMessage();
    }
    const int parameterIndex = parameters.findIndex(parameterKey);
    return formatValue(parameters.getParameter(parameterIndex), values.getValue(parameterIndex));
}

} // namespace

class ValueTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data()
    {
        QTest::addColumn<QLocale>("locale");
        QTest::newRow("decimal point") << QLocale(QLocale::English);
        QTest::newRow("decimal comma") << QLocale(QLocale::German);
    }

    void init()
    {
        QFETCH_GLOBAL(QLocale, locale);
        QLocale::setDefault(locale);
    }

    void parsesEachParameterType()
    {
        const SampleParameters parameters;
        const auto parseField = [&](auto field, const QString& text) {
            return parseValue(parameters.getParameter(field.index), text);
        };
        QVERIFY(parseField(parameters.itemCount, "-5") == ParameterValue(-5));
        QVERIFY(parseField(parameters.lightAzimuth, "1.250") == ParameterValue(1.25));
        QVERIFY(parseField(parameters.shouldClip, "off") == ParameterValue(false));
        QVERIFY(parseField(parameters.gradientKernel, "prewitt") == ParameterValue(1));
        QVERIFY(parseField(parameters.tintColor, "#ff8000") ==
                ParameterValue(Color::fromRgb(255, 128, 0)));
        QVERIFY(parseField(parameters.byteEdits, "12,255;13,0") ==
                ParameterValue(EditRecords{{12, 255}, {13, 0}}));
        QCOMPARE(formatDefaultValue(parameters.getParameter(parameters.tintColor.index)),
                 "#0001ab");
        QCOMPARE(formatDefaultValue(parameters.getParameter(parameters.textureMap.index)), "none");
    }

    void formatsValuesCanonically()
    {
        QCOMPARE(parseAndFormatValue("count", " 1e1 "), "10");
        QCOMPARE(parseAndFormatValue("light_azimuth", "-1e6"), "-1000000");
        QCOMPARE(parseAndFormatValue("light_azimuth", "1234.1"), "1234.1");
        QCOMPARE(parseAndFormatValue("light_azimuth", "0.30000000000000004"),
                 "0.30000000000000004");
        QCOMPARE(parseAndFormatValue("clip", "OFF"), "off");
        QCOMPARE(parseAndFormatValue("kernel", " Prewitt"), "prewitt");
        QCOMPARE(parseAndFormatValue("tint", "#00A0FF"), "#00a0ff");
        QCOMPARE(parseAndFormatValue("edits", " 1, 2; 3, 4; "), "1,2;3,4");
        QCOMPARE(parseAndFormatValue("edits", ""), "");
        QCOMPARE(parseAndFormatValue("map", "brick"), "brick");
    }

    void reportsRangeForInvalidNumbers()
    {
        QCOMPARE(parseAndFormatValue("count", "11"), "count must be from -5 to 10, not 11.");
        for (const QString text : {"2.5", "", "three", "nan", "0x3"})
            QCOMPARE(parseAndFormatValue("count", text),
                     "count must be an integer from -5 to 10, not “" + text + "”.");
        for (const QString text : {"nan", "inf", "1e999", "5px", "%1"})
            QCOMPARE(parseAndFormatValue("light_azimuth", text),
                     "light_azimuth must be a number from -1000000 to 1000000, not “" + text +
                         "”.");
    }

    void rejectsCommaInNumbers()
    {
        for (const QString text : {"0,5", "1,000"})
            QVERIFY(
                parseAndFormatValue("light_azimuth", text).endsWith("as the decimal separator."));
    }

    void reportsExpectedFormatForInvalidValues()
    {
        QCOMPARE(parseAndFormatValue("clip", "true"), "clip must be one of on, off, not “true”.");
        for (const QString text : {"red", "#fff", "#ff80001", "ff8000"})
            QVERIFY(parseAndFormatValue("tint", text).contains("#rrggbb"));
        QVERIFY(parseAndFormatValue("edits", "1,2;3")
                    .startsWith("Each edit in edits must be 2 comma-separated integers"));
        QCOMPARE(parseAndFormatValue("edits", "1,256"),
                 "Component 2 of each edit in edits must be from 0 to 255, not 256.");
        QVERIFY(parseAndFormatValue("map", "missing.png").contains("missing.png"));
    }

    void suggestsMostSimilarName()
    {
        QVERIFY(parseAndFormatValue("kernel", "sobol").endsWith("Did you mean “sobel”?"));
        QVERIFY(parseAndFormatValue("map", "brik").endsWith("Did you mean “brick”?"));
        QVERIFY(parseAndFormatValue("cuont", "1").contains("Did you mean “count”?"));
        QVERIFY(parseAndFormatValue("azimuth", "1").contains("Did you mean “light_azimuth”?"));
        QVERIFY(parseAndFormatValue("KERNEL", "1").contains("Did you mean “kernel”?"));
    }

    void omitsSuggestionForDissimilarName()
    {
        QCOMPARE(formatSuggestion("gaussian", {"sobel", "prewitt"}), "");
        QCOMPARE(formatSuggestion("", {"x", "y"}), "");
        QCOMPARE(formatSuggestion("z", {"x", "y"}), "");
        QCOMPARE(formatSuggestion("no", {"on", "off"}), "");
    }

    void throwsFileErrorForMissingFile()
    {
        const SampleParameters parameters;
        QVERIFY_THROWS_EXCEPTION(
            FileError,
            parseValue(parameters.getParameter(parameters.textureMap.index), "missing.png"));
        QVERIFY_THROWS_EXCEPTION(
            UsageError, parseValue(parameters.getParameter(parameters.itemCount.index), "99"));
        QVERIFY_THROWS_EXCEPTION(UsageError, requireParameter(parameters, "unknown_key"));
    }
};

QTEST_GUILESS_MAIN(ValueTextTest)
#include "value_text_test.moc"
