#pragma once

#include "deck/toml/toml_statements.h"

#include <toml++/toml.h>

namespace rasterlab {

/// Copies selected keys of one TOML text into the statements of another, with minimal changes. A
/// top-level array of tables, such as [[step]], must have one element in both texts.
class TomlPatch {
public:
    /// `source` has Unix line endings. Text copied from it is converted to `lineEnding`.
    TomlPatch(const QByteArray& source, QByteArray lineEnding);

    /// The keys of the source table at `path`, in source order. Empty if there is no such table.
    QStringList getKeys(const KeyPath& path) const;
    /// Whether both sources have the same value at `path`, or both have none.
    bool hasSameValue(const TomlPatch& otherPatch, const KeyPath& path) const;

    /// Sets the value at `path` in `target` to that of the source, or removes it if the source has
    /// none.
    void applyPath(const KeyPath& path, TomlStatements& target) const;

private:
    const toml::node* findNode(const KeyPath& path) const;
    void addMissingKeys(const KeyPath& path, TomlStatements& target) const;
    void appendTables(const KeyPath& path, TomlStatements& target) const;
    void insertKeyValue(const KeyPath& path, TomlStatements& target) const;
    QByteArray formatValue(const toml::node& node) const;

    QByteArray m_lineEnding;
    toml::table m_root;
    TomlStatements m_statements;
};

} // namespace rasterlab
