#pragma once

#include "deck/deck.h"
#include "deck/deck_error.h"

#include <toml++/toml.h>

namespace rasterlab {

/// A key and its value in a parsed deck. On a type mismatch, each accessor throws a DeckError with
/// the key and line number.
class TomlNode {
    Q_DECLARE_TR_FUNCTIONS(TomlNode)

public:
    TomlNode(QString key, const toml::node& node) : m_key(std::move(key)), m_node(&node) {}

    const QString& getKey() const { return m_key; }
    qint64 getLineNumber() const { return m_node->source().begin.line; }
    bool isArray() const { return m_node->is_array(); }
    bool isString() const { return m_node->is_string(); }

    QString toString() const;
    QStringList toStringList() const;
    /// The index of the string value in `options`.
    int toOptionIndex(const QStringList& options) const;
    /// Accepts a string, or a table of strings keyed by language code.
    LocalizedText toLocalizedText() const;
    qint64 toInteger(qint64 minValue, qint64 maxValue) const;
    double toDouble() const;
    bool toBool() const;
    /// Accepts [x, y] within `imageSize`.
    Point toPixel(Size imageSize) const;
    /// A number, boolean or string in the syntax of `--set`.
    QString toArgumentText() const;
    QByteArray decodeBase64() const;

    QList<TomlNode> getItems() const;
    /// The members of a table, sorted by line number.
    QList<TomlNode> getMembers() const;
    std::optional<TomlNode> findMember(const char* key) const;
    TomlNode requireMember(const char* key) const;
    /// Throws DeckError if the table has a key that is not in `allowedKeys`.
    void validateKeys(const QStringList& allowedKeys) const;

    [[noreturn]] void throwError(const QString& message) const
    {
        throw DeckError(getLineNumber(), message);
    }

    /// Calls `function`, and rethrows any Error as a DeckError with this node's line number.
    template <class Function>
    decltype(auto) invokeWithLineContext(Function function) const
    {
        try {
            return function();
        } catch (const DeckError&) {
            throw;
        } catch (const Error& error) {
            throwError(error.getMessage());
        }
    }

private:
    const toml::table& getTable() const;
    const std::string& getUtf8String() const;

    QString m_key;
    const toml::node* m_node;
};

} // namespace rasterlab
