// Random numbers that are the same for a seed with every compiler and library.
#pragma once

#include <numeric>

#include "inputs/language/expression.h"

namespace judge::inline inputs {

// The last step of Steele, Lea and Flood's SplitMix64. No two numbers give the same result.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

class Random {
public:
    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15); }
    std::size_t below(std::size_t bound) {
        return static_cast<std::size_t>((__uint128_t{next()} * bound) >> 64);
    }
    bool one_in(std::size_t odds) { return below(odds) == 0; }

    Integer in(const Range& range) {
        const Integer count = range.high - range.low + 1;
        if (count >> 64 == 0) return range.low + below(static_cast<std::size_t>(count));
        const Integer upper = next() >> 1;
        return range.low + (upper << 64 | next()) % count;
    }

    // From 0 to `most`, with each number of digits equally likely.
    Integer on_log_scale(Integer most) {
        std::size_t bits = 0;
        while (most >> bits) ++bits;
        const Integer top = (Integer{1} << below(bits + 1)) - 1;
        return in({(top + 1) / 2, std::min(top, most)});
    }

    template <typename Items>
    auto pick(const Items& items) {
        return std::data(items)[below(std::size(items))];
    }
    template <typename T>
    T pick(std::initializer_list<T> items) {
        return std::data(items)[below(items.size())];
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (std::size_t i = items.size(); i > 1; --i) std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::uint64_t state_;
};

inline std::vector<std::size_t> first_numbers(std::size_t count) {
    std::vector<std::size_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), std::size_t{0});
    return numbers;
}

inline std::uint64_t key_of(Integer number, std::uint64_t key_so_far = 1) {
    return scramble(scramble(key_so_far + static_cast<std::uint64_t>(number >> 64) * 3 + 7) +
                    static_cast<std::uint64_t>(number));
}

// A hash set of fixed size, for 64-bit keys that are well mixed.
class KeySet {
public:
    explicit KeySet(std::size_t most) : slots_(std::bit_ceil(most + most / 2 + 2)) {}

    bool holds(std::uint64_t key) const { return slots_[slot_of(key)] != 0; }
    bool add(std::uint64_t key) { return !std::exchange(slots_[slot_of(key)], key ? key : 1); }

private:
    std::size_t slot_of(std::uint64_t key) const {
        key = key ? key : 1;
        std::size_t slot = key & (slots_.size() - 1);
        while (slots_[slot] && slots_[slot] != key) slot = (slot + 1) & (slots_.size() - 1);
        return slot;
    }

    std::vector<std::uint64_t> slots_;
};

}  // namespace judge::inline inputs
