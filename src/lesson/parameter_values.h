#pragma once

#include "assets/asset.h"
#include "core/color.h"

#include <QList>

#include <array>
#include <type_traits>
#include <variant>
#include <vector>

namespace rasterlab {

/// One manual edit, such as a painted pixel. The parameter defines the meaning
/// of the components.
using EditRecord = std::array<int, 4>;
using EditRecords = QList<EditRecord>;

/// A choice is stored as its index, and a file as the loaded asset or null.
using ParameterValue =
    std::variant<int, double, bool, Color, AssetPtr, EditRecords>;

/// A typed index into ParameterValues.
template <class Type>
struct Field {
    int index = -1;
};

/// The complete state of a lesson: one value per parameter. Cheap to copy.
class ParameterValues {
public:
    ParameterValues() = default;
    explicit ParameterValues(std::vector<ParameterValue> values)
        : m_values(std::move(values))
    {
    }

    template <class Type>
    Type operator[](Field<Type> field) const
    {
        if constexpr (std::is_enum_v<Type>)
            return static_cast<Type>(std::get<int>(getValue(field.index)));
        else
            return std::get<Type>(getValue(field.index));
    }

    template <class Type>
    void set(Field<Type> field, std::type_identity_t<Type> value)
    {
        if constexpr (std::is_enum_v<Type>)
            setValue(field.index, static_cast<int>(value));
        else
            setValue(field.index, std::move(value));
    }

    // Untyped access by index, for lesson-independent code.
    int getValueCount() const { return static_cast<int>(m_values.size()); }
    const ParameterValue& getValue(int index) const
    {
        return m_values.at(index);
    }
    void setValue(int index, ParameterValue value)
    {
        m_values.at(index) = std::move(value);
    }

    /// Returns the images and models among the values.
    QList<AssetPtr> collectAssets() const
    {
        QList<AssetPtr> assets;
        for (const ParameterValue& value : m_values) {
            if (const auto* asset = std::get_if<AssetPtr>(&value);
                asset && *asset)
                assets.append(*asset);
        }
        return assets;
    }

    bool operator==(const ParameterValues&) const = default;

private:
    std::vector<ParameterValue> m_values;
};

/// Returns the load warnings of the assets in `values`, such as missing
/// textures.
inline QStringList collectAssetWarnings(const ParameterValues& values)
{
    QStringList warnings;
    for (const AssetPtr& asset : values.collectAssets())
        warnings += asset->warnings;
    return warnings;
}

} // namespace rasterlab
