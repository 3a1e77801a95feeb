#pragma once

// TOML text as a list of statements, which can be edited while all other bytes are preserved.
// toml++ preserves neither comments nor key order.

#include <QByteArrayList>
#include <QStringList>

namespace rasterlab {

/// The keys from the root down, with no index for an array of tables.
using KeyPath = QStringList;

bool isPathPrefix(const KeyPath& prefix, const KeyPath& path);

struct TomlStatement {
    enum class Kind { Comments, Header, KeyValue };

    Kind kind = Kind::Comments;
    KeyPath path;
    /// The blank lines and comment lines above the statement.
    QByteArray leadingLines;
    /// A table header, or a key-value pair up to the start of the value.
    QByteArray prefix;
    QByteArray value;
    /// The rest of its last line, with the line ending.
    QByteArray suffix;
    /// The comments inside an array that spans lines, each with its line ending.
    QByteArray innerComments;

    /// Removes the statement but keeps its comments, each on its own line.
    void remove();
    /// Comments inside the old value move above the statement.
    void setValue(const QByteArray& text);
};

using TomlStatements = QList<TomlStatement>;

/// `text` must be valid TOML that ends with a line ending. The first and last statements are always
/// of Kind::Comments, and contain the lines before and after all other statements.
TomlStatements splitStatements(const QByteArray& text);
QByteArray joinStatements(const TomlStatements& statements);

} // namespace rasterlab
