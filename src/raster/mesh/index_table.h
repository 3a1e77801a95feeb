#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <vector>

namespace rasterlab {

/// A hash finaliser: each bit of `value` affects every bit of the result.
constexpr std::uint64_t mixHashBits(std::uint64_t value)
{
    constexpr std::uint64_t goldenRatio = 0x9E3779B97F4A7C15;
    value = (value ^ value >> 32) * goldenRatio;
    value = (value ^ value >> 29) * goldenRatio;
    return value ^ value >> 32;
}

/// Assigns consecutive indices to distinct values in insertion order, comparing
/// them bitwise. It uses open addressing, because std::unordered_map would
/// allocate a node for each of millions of values.
template <typename Value>
class IndexTable {
public:
    std::uint32_t findOrInsert(const Value& value)
    {
        if (m_values.size() * 2 >= m_slots.size())
            rehash();
        std::uint32_t& slot = findSlot(value);
        if (slot == emptySlot) {
            slot = static_cast<std::uint32_t>(m_values.size());
            m_values.push_back(value);
        }
        return slot;
    }

    const std::vector<Value>& getValues() const { return m_values; }

private:
    using KeyBits = std::array<std::uint32_t, sizeof(Value) / 4>;
    static constexpr std::uint32_t emptySlot = 0xFFFFFFFF;

    std::uint32_t& findSlot(const Value& value)
    {
        const auto keyBits = std::bit_cast<KeyBits>(value);
        std::uint64_t hash = 0;
        for (const std::uint32_t chunk : keyBits)
            hash = std::rotl(hash, 23) * 5 + chunk;
        for (hash = mixHashBits(hash);; ++hash) {
            std::uint32_t& slot = m_slots[hash & (m_slots.size() - 1)];
            if (slot == emptySlot ||
                std::bit_cast<KeyBits>(m_values[slot]) == keyBits)
                return slot;
        }
    }

    void rehash()
    {
        m_slots.assign(m_slots.empty() ? 64 : m_slots.size() * 4, emptySlot);
        for (std::uint32_t index = 0; index < m_values.size(); ++index)
            findSlot(m_values[index]) = index;
    }

    std::vector<Value> m_values;
    std::vector<std::uint32_t> m_slots;
};

} // namespace rasterlab
