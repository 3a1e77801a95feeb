#include "lesson/parameter.h"

#include "raster/framebuffer/framebuffer.h"

#include <future>

namespace rasterlab {
namespace {

/// The asset is loaded on first use and cached, so that equal choices compare
/// equal by pointer.
std::function<AssetPtr()> createLazyLoader(const Choice& choice)
{
    const auto loadBuiltInAsset = [key = choice.key,
                                   loader = choice.assetLoader]() -> AssetPtr {
        if (!loader)
            return nullptr;
        auto asset = std::make_shared<Asset>(*loader());
        asset->name = key;
        asset->files.clear();
        return asset;
    };
    return [assetFuture =
                std::async(std::launch::deferred, loadBuiltInAsset).share()] {
        return std::shared_future(assetFuture).get();
    };
}

} // namespace

ParameterValue Parameter::getDefaultValue() const
{
    return type == ParameterType::File
               ? choices.at(std::get<int>(initialValue)).assetLoader()
               : initialValue;
}

QString Parameter::getDisabledReason(const ParameterValues& values) const
{
    return findFailureReason(enableConditions, values);
}

QString findFailureReason(const QList<Condition>& conditions,
                          const ParameterValues& values)
{
    for (const Condition& condition : conditions) {
        if (!condition.predicate(values))
            return condition.failureReason;
    }
    return {};
}

int ParameterList::findIndex(const QString& key) const
{
    for (int i = 0; i < m_parameters.size(); ++i) {
        if (m_parameters[i].key == key)
            return i;
    }
    return -1;
}

ParameterValues ParameterList::getDefaults() const
{
    std::vector<ParameterValue> values;
    for (const Parameter& parameter : m_parameters)
        values.push_back(parameter.getDefaultValue());
    return ParameterValues(std::move(values));
}

const Choice* ParameterList::getActiveMistake(
    const ParameterValues& values) const
{
    const int choiceIndex = values[mistakeIndex];
    return choiceIndex == 0
               ? nullptr
               : &getParameter(mistakeIndex).choices.at(choiceIndex);
}

ParameterValues ParameterList::copyWithoutMistake(ParameterValues values) const
{
    values.set(mistakeIndex, 0);
    return values;
}

void ParameterList::setClampedValue(ParameterValues& values,
                                    Field<double> field, double value) const
{
    const Range range = getParameter(field).range;
    values.set(field, std::clamp(value, range.min, range.max));
}

Section ParameterList::addSection(const TranslatableString& title)
{
    return m_sections.emplace_back(Section{title, true});
}

Section ParameterList::addCollapsedSection(const TranslatableString& title)
{
    return m_sections.emplace_back(Section{title, false});
}

Section ParameterList::addImageSizeSection(Size initialSize)
{
    Section section = addCollapsedSection(tr("Image size"));
    width = addInt(initialSize.width,
                   {.key = "width",
                    .label = tr("Width"),
                    .help = tr("The number of pixels in each row."),
                    .unit = tr("px"),
                    .range = {1, maxFramebufferSize.width},
                    .sliderRange = Range{1, 1920}});
    height =
        addInt(initialSize.height, {.key = "height",
                                    .label = tr("Height"),
                                    .help = tr("The number of rows."),
                                    .unit = tr("px"),
                                    .range = {1, maxFramebufferSize.height},
                                    .sliderRange = Range{1, 1080}});
    return section;
}

Field<int> ParameterList::addInt(int initialValue, Parameter parameter)
{
    parameter.decimalCount = 0;
    return {declareParameter(ParameterType::Int, initialValue,
                             std::move(parameter))};
}

Field<double> ParameterList::addFloat(double initialValue, Parameter parameter)
{
    return {declareParameter(ParameterType::Float, initialValue,
                             std::move(parameter))};
}

Field<bool> ParameterList::addBool(bool initialValue, Parameter parameter)
{
    return {declareParameter(ParameterType::Bool, initialValue,
                             std::move(parameter))};
}

Field<Color> ParameterList::addColor(Color initialValue, Parameter parameter)
{
    return {declareParameter(ParameterType::Color, initialValue,
                             std::move(parameter))};
}

Field<EditRecords> ParameterList::addEditList(Parameter parameter)
{
    return {declareParameter(ParameterType::EditList, EditRecords(),
                             std::move(parameter))};
}

Field<AssetPtr> ParameterList::addFile(AssetKind kind,
                                       const QString& initialKey,
                                       Parameter parameter)
{
    parameter.fileKind = kind;
    int initialIndex = -1;
    for (int i = 0; i < parameter.choices.size(); ++i) {
        parameter.choices[i].assetLoader =
            createLazyLoader(parameter.choices[i]);
        if (parameter.choices[i].key == initialKey)
            initialIndex = i;
    }
    Q_ASSERT(initialIndex >= 0);
    return {declareParameter(ParameterType::File, initialIndex,
                             std::move(parameter))};
}

Choice ParameterList::createBundledChoice(const QString& key,
                                          const TranslatableString& label,
                                          const QString& path, AssetKind kind)
{
    return {key, label, [path, kind] { return loadAsset(path, kind); }};
}

int ParameterList::declareParameter(ParameterType type,
                                    ParameterValue initialValue,
                                    Parameter parameter)
{
    parameter.type = type;
    parameter.initialValue = std::move(initialValue);
    parameter.sectionIndex = static_cast<int>(m_sections.size()) - 1;
    m_parameters.append(std::move(parameter));
    return static_cast<int>(m_parameters.size()) - 1;
}

int ParameterList::declareMistakes(QList<Choice> choices)
{
    addSection(tr("Classic mistakes"));
    choices.prepend({"none", tr("None")});
    mistakeIndex.index = declareParameter(
        ParameterType::Choice, 0,
        {.key = "mistake",
         .label = tr("Mistake"),
         .help = tr("Replaces one function with a common incorrect version."),
         .choices = std::move(choices)});
    return mistakeIndex.index;
}

} // namespace rasterlab
