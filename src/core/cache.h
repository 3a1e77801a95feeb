#pragma once

#include <algorithm>
#include <atomic>
#include <list>
#include <memory>
#include <mutex>
#include <optional>

namespace rasterlab {

/// Memoises expensive results, such as normal maps, by source object and key.
/// It affects only speed, so a lesson that uses it remains stateless.
///
/// It retains the two most recently used results per source, enough to compare
/// two states, and evicts them once the source has expired. So memory use stays
/// bounded while a slider is dragged.
template <class Key, class Result>
class Cache {
public:
    using Source = std::shared_ptr<const void>;
    using ResultPtr = std::shared_ptr<const Result>;

    /// An evicted result that has no other references.
    struct EvictedEntry {
        Result result;
        Key key;
        bool hasSameSource;
    };

    /// On a miss, calls `createResult()` with no lock held.
    ResultPtr getOrCreate(const Source& source, const Key& key,
                          auto createResult) const
    {
        return getOrRecycle(source, key,
                            [&](std::optional<EvictedEntry> evictedEntry) {
                                evictedEntry.reset();
                                return createResult();
                            });
    }

    /// Like getOrCreate(), but passes `createResult` an optional EvictedEntry
    /// whose memory or contents it may reuse. Page faults on newly allocated
    /// memory cost more than computing a normal map.
    ResultPtr getOrRecycle(const Source& source, const Key& key,
                           auto createResult) const
    {
        if (ResultPtr cachedResult = findResult(source, key))
            return cachedResult;
        const auto result =
            std::make_shared<Result>(createResult(evictEntries(source)));
        const std::scoped_lock lock(m_mutex);
        m_entries.push_front({source, key, result});
        return result;
    }

private:
    struct CacheEntry {
        std::weak_ptr<const void> source;
        Key key;
        std::shared_ptr<Result> result;
    };

    ResultPtr findResult(const Source& source, const Key& key) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto it =
            std::ranges::find_if(m_entries, [&](const CacheEntry& entry) {
                return entry.key == key && entry.source.lock() == source;
            });
        if (it == m_entries.end())
            return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, it);
        return it->result;
    }

    std::optional<EvictedEntry> evictEntries(const Source& source) const
    {
        const std::scoped_lock lock(m_mutex);
        std::optional<EvictedEntry> evictedEntry;
        int sameSourceCount = 0;
        m_entries.remove_if([&](const CacheEntry& entry) {
            const bool hasSameSource = entry.source.lock() == source;
            const bool shouldEvict = entry.source.expired() ||
                                     (hasSameSource && ++sameSourceCount > 1);
            if (shouldEvict && !evictedEntry && entry.result.use_count() == 1) {
                // Synchronise with the thread that released the last other
                // reference, so that its reads are complete.
                std::atomic_thread_fence(std::memory_order_acquire);
                evictedEntry = {std::move(*entry.result), entry.key,
                                hasSameSource};
            }
            return shouldEvict;
        });
        return evictedEntry;
    }

    mutable std::list<CacheEntry> m_entries; ///< most recently used first
    mutable std::mutex m_mutex;
};

} // namespace rasterlab
