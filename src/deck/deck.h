#pragma once

#include "i18n/language.h"
#include "lesson/lesson.h"

#include <QMap>

#include <algorithm>

namespace rasterlab {

/// Text in one or more languages, keyed by language codes such as "en" and "zh_CN".
struct LocalizedText {
    QMap<QString, QString> translations;
    /// True for a fallback that the deck does not specify, in the language that was current at load
    /// time. It is not saved.
    bool isDefault = false;

    /// A string with no language is stored under the empty code.
    static LocalizedText fromString(const QString& text) { return {{{QString(), text}}}; }
    /// The translation for `languageCode`. Falls back to the string with no language, then English,
    /// then any translation.
    QString getString(const QString& languageCode = getCurrentLanguage().code) const;

    bool operator==(const LocalizedText&) const = default;
};

/// In a deck: "pixel", "memory", "code", "figures", "compare".
enum class Panel { Pixel, Memory, Code, Figures, Compare };

/// Qt 6.4's operator== passes a null pointer to memcmp when a list is empty.
inline bool operator==(const QList<Panel>& lhs, const QList<Panel>& rhs)
{
    return std::ranges::equal(lhs, rhs);
}

/// The base in which the Memory panel displays bytes. In a deck: "hex", "decimal", "bits".
enum class NumberBase { Hex, Decimal, Bits };

/// The parameter values and interface state that a step displays.
struct ViewState {
    ParameterValues values;
    QList<Panel> panels;
    /// The visible figures. Empty means all figures.
    QStringList figureIds;
    std::optional<Point> selectedPixel;
    /// Screen pixels per image pixel. 0 fits the image to the view.
    int zoom = 0;
    /// The pixel at the centre of a zoomed view. Defaults to `selectedPixel`.
    std::optional<Point> viewCenter;
    /// Rendering is paused after this number of pixel writes.
    std::optional<WriteIndex> writeLimit;
    /// The function that the Code panel displays initially.
    QString functionName;
    NumberBase numberBase = NumberBase::Hex;
    /// Starts the animation, and any benchmark figure.
    bool shouldAutoplay = false;

    bool operator==(const ViewState&) const = default;
};

/// A prediction that students make before they see the answer.
struct Question {
    struct MultipleChoice {
        QList<LocalizedText> choices;
        int correctIndex = 0; ///< 0-based here, 1-based in a deck file

        bool operator==(const MultipleChoice&) const = default;
    };

    LocalizedText text;
    /// One of several choices, a number, or a pixel to click.
    std::variant<MultipleChoice, double, Point> answer = 0.0;
    /// The maximum error of a numeric or pixel response.
    double tolerance = 0;
    LocalizedText reason;
    /// The view state once the answer is revealed: the step's state, overridden by its `reveal`
    /// table.
    ViewState revealState;

    /// A choice index, a number or a pixel, matching the type of `answer`.
    using Response = std::variant<int, double, Point>;
    bool isCorrect(const Response& response) const;
    /// The number, the pixel or the correct choice, as literal text rather than Markdown.
    QString getAnswerText() const;

    bool operator==(const Question&) const = default;
};

/// A short Lua exercise. The step's text is the task, and the step's controls are the script's
/// inputs.
struct Lab {
    /// A known wrong solution: `referenceSolution` with each `searchText` replaced by
    /// `replacementText`.
    struct Mistake {
        QString searchText;
        QString replacementText;
        LocalizedText message;

        bool operator==(const Mistake&) const = default;
    };

    /// The reference solution's output for one input. A student copy has these instead of the
    /// solution.
    struct ExpectedImage {
        /// The output of a known mistake for the same input.
        struct MistakeImage {
            AssetPtr image;
            LocalizedText message;

            bool operator==(const MistakeImage&) const = default;
        };

        ParameterValues values;
        AssetPtr image;
        QList<MistakeImage> mistakes;

        bool operator==(const ExpectedImage&) const = default;
    };

    /// The Lua function that renders the image. In a deck: "pixel", "draw".
    enum class EntryPoint { Pixel, Draw };

    QString starterCode;
    /// Empty in a playground and in a student copy.
    QString referenceSolution;
    /// Hidden code that calls the student's code and draws the result.
    QString harnessCode;
    QList<LocalizedText> hints;
    /// The keys of the controls whose values are rounded down for the script.
    QStringList flooredKeys;
    /// The maximum per-channel difference from the reference solution's output.
    int channelTolerance = 0;
    /// Parameter values to test in addition to the step's values.
    QList<ParameterValues> testInputs;
    QList<Mistake> mistakes;
    QList<ExpectedImage> expectedImages;
    /// Defaults to the function that `referenceSolution` defines.
    std::optional<EntryPoint> entryPoint;
    /// The student's edited version of `starterCode`.
    std::optional<QString> studentCode;
    /// These two and the step's id form the LabKey of `studentCode`.
    QString labDeckId;
    QString labTaskDigest;

    bool operator==(const Lab&) const = default;
};

struct Step {
    QString id;
    const Lesson* lesson = nullptr;
    LocalizedText title;
    LocalizedText text;  ///< Markdown
    LocalizedText notes; ///< for the teacher
    /// The keys of the parameters that have a control in this step.
    QStringList controlKeys;
    ViewState viewState;
    std::optional<Question> question;
    std::optional<Lab> lab;

    /// Whether the step is a lab that can be graded, rather than a playground.
    bool isGradedLab() const
    {
        return lab && !(lab->referenceSolution.isEmpty() && lab->expectedImages.isEmpty());
    }
    /// Sets the step's values, and those in the reveal state that it does not override.
    void setValues(const ParameterValues& values);

    bool operator==(const Step&) const = default;
};

/// A course, a built-in lesson's steps, or one saved state. It has at least one step.
struct Deck {
    LocalizedText title;
    LocalizedText introduction; ///< Markdown, shown before the first step
    QList<Step> steps;
    /// The step that is displayed when the deck is opened.
    int startStepIndex = 0;
    /// The author of the lab work in the deck.
    QString studentName;
    /// Empty unless the file specifies it; see getDeckId().
    QString id;

    /// Every image and model that a step uses, including duplicates.
    QList<AssetPtr> collectAssets() const;
    /// Null if no step has this id.
    const Step* findStep(const QString& stepId) const;
    /// Throws UsageError, with the closest id as a suggestion, if no step has this id.
    int requireStepIndex(const QString& stepId) const;

    bool operator==(const Deck&) const = default;
};

} // namespace rasterlab
