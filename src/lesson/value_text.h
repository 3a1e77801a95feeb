#pragma once

// Parses and formats parameter values: "0.5", "on", "sobel", "#ff8000",
// "maps/brick.png", "12,255;13,0".

#include "lesson/parameter.h"

namespace rasterlab {

/// For a file parameter, `text` is the key of a built-in choice or a path to
/// load. Throws UsageError or FileError.
ParameterValue parseValue(const Parameter& parameter, const QString& text);

/// A file is formatted as its name only.
QString formatValue(const Parameter& parameter, const ParameterValue& value);
/// Formats the default value without loading its file.
QString formatDefaultValue(const Parameter& parameter);

/// Returns the index of the parameter `key`. If there is none, throws a
/// UsageError that suggests the most similar key.
int requireParameter(const ParameterList& parameters, const QString& key);

/// Parses `text` and assigns it to the parameter `key`. Throws as
/// requireParameter() and parseValue() do.
void setValueFromText(const ParameterList& parameters, ParameterValues& values,
                      const QString& key, const QString& text);

QStringList getChoiceKeys(const Parameter& parameter);
/// "int", "float", "bool", "choice", "color", "file" or "edits".
QString getParameterTypeName(ParameterType type);

} // namespace rasterlab
