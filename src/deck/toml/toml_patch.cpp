#include "deck/toml/toml_patch.h"

#include "deck/toml/toml_formatting.h"

#include <algorithm>

namespace rasterlab {
namespace {

using StatementKind = TomlStatement::Kind;

toml::table parseValidToml(const QByteArray& text)
{
    return toml::parse(std::string_view(text.data(), text.size()));
}

QStringList getKeysInOrder(const toml::table& table)
{
    QList<std::pair<toml::source_position, QString>> members;
    for (const auto& [key, node] : table)
        members.append({key.source().begin, QString::fromUtf8(key.data(), std::ssize(key.str()))});
    std::ranges::sort(members);
    QStringList keys;
    for (const auto& [position, key] : members)
        keys.append(key);
    return keys;
}

QString formatNode(const toml::node& node)
{
    QStringList items;
    if (const toml::table* table = node.as_table()) {
        for (const QString& key : getKeysInOrder(*table))
            items.append(formatTomlKey(key) + " = " + formatNode(table->at(key.toStdString())));
        return formatTomlInlineTable(items);
    }
    if (const toml::array* array = node.as_array()) {
        for (const toml::node& item : *array)
            items.append(formatNode(item));
        return formatTomlArray(items);
    }
    if (const auto* stringNode = node.as_string())
        return formatTomlMultilineString(QString::fromStdString(stringNode->get()));
    if (const auto* integerNode = node.as_integer())
        return QString::number(integerNode->get());
    if (const auto* booleanNode = node.as_boolean())
        return booleanNode->get() ? "true" : "false";
    return formatTomlNumber(node.value_or(0.0));
}

} // namespace

TomlPatch::TomlPatch(const QByteArray& source, QByteArray lineEnding)
    : m_lineEnding(std::move(lineEnding)), m_root(parseValidToml(source)),
      m_statements(splitStatements(QByteArray(source).replace('\n', m_lineEnding)))
{
}

const toml::node* TomlPatch::findNode(const KeyPath& path) const
{
    const toml::node* node = &m_root;
    for (qsizetype depth = 0; node && depth < path.size(); ++depth) {
        node = node->is_table() ? node->as_table()->get(path[depth].toStdString()) : nullptr;
        if (node && depth == 0 && node->is_array_of_tables())
            node = &node->as_array()->front();
    }
    return node;
}

QStringList TomlPatch::getKeys(const KeyPath& path) const
{
    const toml::node* node = findNode(path);
    return node && node->is_table() ? getKeysInOrder(*node->as_table()) : QStringList();
}

bool TomlPatch::hasSameValue(const TomlPatch& otherPatch, const KeyPath& path) const
{
    const toml::node* node = findNode(path);
    const toml::node* otherNode = otherPatch.findNode(path);
    return node && otherNode ? formatNode(*node) == formatNode(*otherNode) : node == otherNode;
}

QByteArray TomlPatch::formatValue(const toml::node& node) const
{
    return formatNode(node).toUtf8().replace('\n', m_lineEnding);
}

void TomlPatch::applyPath(const KeyPath& path, TomlStatements& target) const
{
    for (TomlStatement& statement : target) {
        const bool isKeyValue = statement.kind == StatementKind::KeyValue;
        // An inline table that contains `path` is replaced entirely.
        if (!isPathPrefix(path, statement.path) &&
            !(isKeyValue && isPathPrefix(statement.path, path)))
            continue;
        const toml::node* node = findNode(statement.path);
        if (!node || (!isKeyValue && !node->is_table()))
            statement.remove();
        else if (isKeyValue &&
                 formatNode(*node) != formatNode(parseValidToml("v = " + statement.value).at("v")))
            statement.setValue(formatValue(*node));
    }
    addMissingKeys(path, target);
}

void TomlPatch::addMissingKeys(const KeyPath& path, TomlStatements& target) const
{
    const auto definesPath = [&](const TomlStatement& statement) {
        return statement.kind == StatementKind::KeyValue && isPathPrefix(statement.path, path);
    };
    const auto isUnderPath = [&](const TomlStatement& statement) {
        return isPathPrefix(path, statement.path);
    };
    const auto isHeaderUnderPath = [&](const TomlStatement& statement) {
        return statement.kind == StatementKind::Header && isUnderPath(statement);
    };
    if (!findNode(path) || std::ranges::any_of(target, definesPath))
        return;

    const bool isNew = std::ranges::none_of(target, isUnderPath);
    if (isNew && std::ranges::any_of(m_statements, isHeaderUnderPath)) {
        appendTables(path, target);
    } else if (isNew && std::ranges::any_of(m_statements, definesPath)) {
        insertKeyValue(path, target);
    } else {
        for (const QString& key : getKeys(path))
            addMissingKeys(path + KeyPath(key), target);
    }
}

void TomlPatch::appendTables(const KeyPath& path, TomlStatements& target) const
{
    for (const TomlStatement& statement : m_statements) {
        if (isPathPrefix(path, statement.path))
            target.append(statement);
    }
}

/// Inserts after the last key of the innermost table that has a header, with a dotted key for the
/// rest of `path`.
void TomlPatch::insertKeyValue(const KeyPath& path, TomlStatements& target) const
{
    qsizetype insertionIndex = 0;
    qsizetype tableDepth = 0;
    bool isInTable = true;
    for (qsizetype i = 0; i < target.size(); ++i) {
        if (target[i].kind == StatementKind::Header) {
            isInTable = target[i].path.size() > tableDepth && isPathPrefix(target[i].path, path);
            tableDepth = isInTable ? target[i].path.size() : tableDepth;
        }
        if (isInTable && target[i].kind != StatementKind::Comments)
            insertionIndex = i + 1;
    }
    QStringList keys = path.sliced(tableDepth);
    std::ranges::transform(keys, keys.begin(), formatTomlKey);
    target.insert(insertionIndex, {.kind = StatementKind::KeyValue,
                                   .path = path,
                                   .prefix = keys.join('.').toUtf8() + " = ",
                                   .value = formatValue(*findNode(path)),
                                   .suffix = m_lineEnding});
}

} // namespace rasterlab
