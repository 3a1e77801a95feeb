#pragma once

#include "core/geometry.h"
#include "i18n/translatable_string.h"
#include "lesson/parameter_values.h"

#include <QString>

#include <functional>
#include <optional>

namespace rasterlab {

enum class ParameterType { Int, Float, Bool, Choice, Color, File, EditList };

struct Range {
    double min = 0;
    double max = 0;
};

/// The range of scroll offsets and camera positions.
inline constexpr Range offsetRange{-1e6, 1e6};

/// A condition that must be true for a parameter to have an effect.
struct Condition {
    std::function<bool(const ParameterValues&)> predicate;
    /// Displayed when `predicate` is false, such as "Only for the emboss
    /// method."
    TranslatableString failureReason;
};

struct Choice {
    QString key;
    TranslatableString label;
    /// File choices only: loads the built-in asset named `key`. Called once.
    std::function<AssetPtr()> assetLoader;
    /// Mistakes only: one sentence on the cause of the artefact, and the names
    /// of the correct function and of its incorrect replacement.
    TranslatableString description;
    QString correctFunction;
    QString incorrectFunction;
    /// Mistakes only: the conditions under which the artefact is visible.
    QList<Condition> preconditions;
};

/// The metadata of one lesson parameter. Its control, validation, `--set`,
/// `list` and the deck format are derived from it.
struct Parameter {
    QString key;
    /// Its name in the drawing code, which findUses() searches for. The default
    /// is `key` in camelCase.
    QString identifier;
    TranslatableString label;
    TranslatableString help;
    TranslatableString unit;
    /// The valid range of a number, and the subrange that its slider covers.
    Range range;
    std::optional<Range> sliderRange;
    /// The number of fractional digits that a float's control displays.
    int decimalCount = 2;
    /// A choice's options in the order of its enum, or a file's built-in
    /// options.
    QList<Choice> choices;
    /// The valid range of each component of an EditRecord.
    QList<Range> editRanges;
    QList<Condition> enableConditions;

    // Set by ParameterList.
    ParameterType type = ParameterType::Int;
    AssetKind fileKind = AssetKind::Image;
    int sectionIndex = 0;
    /// For a file parameter, the index of a choice.
    ParameterValue initialValue;

    /// The first call may load a built-in file.
    ParameterValue getDefaultValue() const;
    /// Returns an empty string if the parameter is enabled.
    QString getDisabledReason(const ParameterValues& values) const;
};

/// Returns the failureReason of the first false condition; empty if all are
/// true.
QString findFailureReason(const QList<Condition>& conditions,
                          const ParameterValues& values);

/// A collapsible group in the controls panel.
struct Section {
    TranslatableString title;
    bool isInitiallyExpanded = true;
};

/// A lesson derives from this class and declares one member per parameter, in
/// display order:
///
///     Section lightSection = addSection(tr("Light"));
///     Field<double> ambient =
///         addFloat(0.2, {.key = "ambient", .label = ..., .range = {0, 1}});
class ParameterList {
    DECLARE_TRANSLATABLE(ParameterList)

public:
    ParameterList() = default;
    // Not copyable: conditions capture a pointer to their list.
    ParameterList(const ParameterList&) = delete;
    ParameterList& operator=(const ParameterList&) = delete;

    const QList<Parameter>& getAllParameters() const { return m_parameters; }
    const QList<Section>& getSections() const { return m_sections; }
    const Parameter& getParameter(int index) const
    {
        return m_parameters.at(index);
    }
    template <class Type>
    const Parameter& getParameter(Field<Type> field) const
    {
        return getParameter(field.index);
    }
    /// Returns -1 if no parameter has this `key`.
    int findIndex(const QString& key) const;

    ParameterValues getDefaults() const;
    Size getImageSize(const ParameterValues& values) const
    {
        return {values[width], values[height]};
    }
    /// Returns null if no mistake is enabled.
    const Choice* getActiveMistake(const ParameterValues& values) const;
    ParameterValues copyWithoutMistake(ParameterValues values) const;
    /// Sets `field` to `value`, clamped to the parameter's range.
    void setClampedValue(ParameterValues& values, Field<double> field,
                         double value) const;

    // Common to all lessons; declared by addImageSizeSection() and
    // addMistakes().
    Field<int> width;
    Field<int> height;
    Field<int> mistakeIndex;

protected:
    ~ParameterList() = default;

    Section addSection(const TranslatableString& title);
    Section addCollapsedSection(const TranslatableString& title);
    Section addImageSizeSection(Size initialSize);

    Field<int> addInt(int initialValue, Parameter parameter);
    Field<double> addFloat(double initialValue, Parameter parameter);
    Field<bool> addBool(bool initialValue, Parameter parameter);
    Field<Color> addColor(Color initialValue, Parameter parameter);
    Field<EditRecords> addEditList(Parameter parameter);
    /// `initialKey` is the key of one of parameter.choices.
    Field<AssetPtr> addFile(AssetKind kind, const QString& initialKey,
                            Parameter parameter);

    template <class Enum>
    Field<Enum> addChoice(Enum initialValue, Parameter parameter)
    {
        return {declareParameter(ParameterType::Choice,
                                 static_cast<int>(initialValue),
                                 std::move(parameter))};
    }

    /// The first enumerator of Enum must be None, which `choices` omits.
    template <class Enum>
    Field<Enum> addMistakes(QList<Choice> choices)
    {
        return {declareMistakes(std::move(choices))};
    }

    /// Returns a condition that is true if `field` has one of `allowedValues`.
    template <class Type>
    static Condition createCondition(
        Field<Type> field, QList<std::type_identity_t<Type>> allowedValues,
        const TranslatableString& failureReason)
    {
        return {[=](const ParameterValues& values) {
                    return allowedValues.contains(values[field]);
                },
                failureReason};
    }

    /// Returns a file choice that loads the embedded resource `path`.
    static Choice createBundledChoice(const QString& key,
                                      const TranslatableString& label,
                                      const QString& path,
                                      AssetKind kind = AssetKind::Image);

private:
    int declareParameter(ParameterType type, ParameterValue initialValue,
                         Parameter parameter);
    int declareMistakes(QList<Choice> choices);

    QList<Parameter> m_parameters;
    QList<Section> m_sections;
};

/// A built-in asset is named after its choice and has no source files.
inline bool isBuiltIn(const AssetPtr& asset)
{
    return !asset || asset->files.isEmpty();
}

} // namespace rasterlab
