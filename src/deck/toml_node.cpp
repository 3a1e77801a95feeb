#include "deck/toml_node.h"

#include "deck/view_state_text.h"
#include "lesson/suggestion.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace rasterlab {
namespace {

/// The code must be in QLocale's form, or its translation would never be selected.
bool isLanguageCode(const QString& code)
{
    static const QRegularExpression codePattern(
        R"(^([a-z]+)(_[A-Z][a-z]{3})?(_[A-Z]{2}|_\d{3})?$)");
    const QString language = codePattern.match(code).captured(1);
    return !language.isEmpty() &&
           QLocale::languageToCode(QLocale::codeToLanguage(language)) == language;
}

} // namespace

QString TomlNode::toString() const
{
    return QString::fromStdString(getUtf8String());
}

QStringList TomlNode::toStringList() const
{
    QStringList strings;
    for (const TomlNode& item : getItems())
        strings.append(item.toString());
    return strings;
}

int TomlNode::toOptionIndex(const QStringList& options) const
{
    if (!options.contains(toString())) {
        throwError(
            tr("%1 must be one of %2, not “%3”.").arg(m_key, options.join(", "), toString()) +
            formatSuggestion(toString(), options));
    }
    return static_cast<int>(options.indexOf(toString()));
}

LocalizedText TomlNode::toLocalizedText() const
{
    if (!m_node->is_table())
        return LocalizedText::fromString(toString());
    LocalizedText text;
    for (const TomlNode& translation : getMembers()) {
        if (!translation.getKey().isEmpty() && !isLanguageCode(translation.getKey())) {
            translation.throwError(
                tr("“%1” in %2 is not a language code such as en, pt_BR or zh_CN.")
                    .arg(translation.getKey(), m_key));
        }
        text.translations.insert(translation.getKey(), translation.toString());
    }
    return text;
}

qint64 TomlNode::toInteger(qint64 minValue, qint64 maxValue) const
{
    const auto number = m_node->value_exact<std::int64_t>();
    if (!number || *number < minValue || *number > maxValue)
        throwError(
            tr("%1 must be an integer from %2 to %3.").arg(m_key).arg(minValue).arg(maxValue) +
            (number ? tr(" Its value is %1.").arg(*number) : QString()));
    return *number;
}

bool TomlNode::toBool() const
{
    if (!m_node->is_boolean())
        throwError(tr("%1 must be true or false, without quotes.").arg(m_key));
    return m_node->as_boolean()->get();
}

double TomlNode::toDouble() const
{
    const auto number = m_node->value<double>();
    if (!number || !std::isfinite(*number))
        throwError(tr("%1 must be a number, without quotes.").arg(m_key));
    return *number;
}

Point TomlNode::toPixel(Size imageSize) const
{
    const toml::array* coordinates = m_node->as_array();
    if (!coordinates || coordinates->size() != 2 ||
        !coordinates->is_homogeneous(toml::node_type::integer))
        throwError(tr("%1 must be a pixel's column and row, such as [12, 30].").arg(m_key));
    const qint64 x = coordinates->at(0).as_integer()->get();
    const qint64 y = coordinates->at(1).as_integer()->get();
    if (x < 0 || x >= imageSize.width || y < 0 || y >= imageSize.height) {
        throwError(tr("%1 [%2, %3] is outside the image, which is %4.")
                       .arg(m_key, QString::number(x), QString::number(y), formatSize(imageSize)));
    }
    return {static_cast<int>(x), static_cast<int>(y)};
}

QString TomlNode::toArgumentText() const
{
    if (const auto* booleanNode = m_node->as_boolean())
        return booleanNode->get() ? "on" : "off";
    if (const auto* integerNode = m_node->as_integer())
        return QString::number(integerNode->get());
    if (const auto* floatNode = m_node->as_floating_point())
        return QString::number(floatNode->get(), 'g', QLocale::FloatingPointShortest);
    if (!isString())
        throwError(tr("%1 must be one number, true, false or a string in quotes.").arg(m_key));
    return toString();
}

QByteArray TomlNode::decodeBase64() const
{
    QByteArray base64Text = QByteArray::fromStdString(getUtf8String());
    base64Text.removeIf([](char character) { return character >= '\t' && character <= ' '; });
    const auto decodingResult = QByteArray::fromBase64Encoding(
        std::move(base64Text), QByteArray::AbortOnBase64DecodingErrors);
    if (!decodingResult)
        throwError(
            tr("The embedded file “%1” is not valid base64: download or copy the deck again.")
                .arg(m_key));
    return *decodingResult;
}

QList<TomlNode> TomlNode::getItems() const
{
    if (!isArray())
        throwError(tr("%1 must be an array in square brackets.").arg(m_key));
    QList<TomlNode> items;
    for (const toml::node& item : *m_node->as_array())
        items.append({m_key, item});
    return items;
}

QList<TomlNode> TomlNode::getMembers() const
{
    QList<TomlNode> members;
    for (const auto& [key, node] : getTable())
        members.append({QString::fromUtf8(key.data(), std::ssize(key.str())), node});
    std::ranges::stable_sort(members, {}, &TomlNode::getLineNumber);
    return members;
}

std::optional<TomlNode> TomlNode::findMember(const char* key) const
{
    const toml::node* node = getTable().get(key);
    return node ? std::optional(TomlNode(key, *node)) : std::nullopt;
}

TomlNode TomlNode::requireMember(const char* key) const
{
    const std::optional<TomlNode> member = findMember(key);
    if (!member)
        throwError(tr("This %1 needs the key “%2”.").arg(m_key, key));
    return *member;
}

void TomlNode::validateKeys(const QStringList& allowedKeys) const
{
    for (const TomlNode& member : getMembers()) {
        if (!allowedKeys.contains(member.getKey())) {
            member.throwError(tr("A %1 has no key “%2”.").arg(m_key, member.getKey()) +
                              formatSuggestion(member.getKey(), allowedKeys) +
                              tr(" Its keys are %1.").arg(allowedKeys.join(", ")));
        }
    }
}

const toml::table& TomlNode::getTable() const
{
    if (!m_node->is_table())
        throwError(tr("%1 must be a table of keys and values.").arg(m_key));
    return *m_node->as_table();
}

const std::string& TomlNode::getUtf8String() const
{
    if (!isString())
        throwError(tr("%1 must be a string in quotes.").arg(m_key));
    return m_node->as_string()->get();
}

} // namespace rasterlab
