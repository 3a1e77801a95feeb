#pragma once

#include <QString>

#include <stdexcept>

namespace rasterlab {

/// An error that the user can fix. Its message is a complete sentence that gives the cause and the
/// remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const QString& message) : std::runtime_error(message.toStdString()) {}
    QString getMessage() const { return QString::fromUtf8(what()); }
};

/// A file could not be read or written.
class FileError : public Error {
public:
    using Error::Error;
};

/// An unknown command or key, or an invalid value.
class UsageError : public Error {
public:
    using Error::Error;
};

} // namespace rasterlab
