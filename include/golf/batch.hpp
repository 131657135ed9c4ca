// Many shots at once, converted a block at a time.
#pragma once

#include <algorithm>
#include <cstring>
#include <memory>
#include <span>
#include <type_traits>

#include "results.hpp"
#include "tee.hpp"

namespace golf::impl {

// On one thread a block stays in the cache. On several it must repay starting them.
constexpr size_t rowsInBlock(uint32_t threads) noexcept { return threads == 1 ? 1024 : 65536; }

// Plays a bad row again on this thread, for its message or for what its model threw.
inline void reportRow(const GolfWorld *world, const GolfLaunchData &launch, size_t row, ErrorCode code) {
    GolfSummary summary;
    const bool failsAgain = golf_simulate(world, &launch, &summary) != GOLF_OK;
    char message[256];
    std::snprintf(message, sizeof message, "%.200s (row %zu)", failsAgain ? golf_last_error() : "a model failed", row);
    report(code, message);
}

// Plays a block of rows into a host's summaries. Tells whether all were played.
template <class S> class BlockPlayer {
    using Vec = typename S::Vec;
    // With vectors of three floats, a summary is laid out as in golf.h, and the library writes straight into it.
    static constexpr bool isInPlace = std::is_trivially_copyable_v<Vec> && sizeof(Vec) == sizeof(GolfVec3) &&
                                      sizeof(basic::Summary<S>) == sizeof(GolfSummary);

public:
    explicit BlockPlayer(size_t rows) : got_(isInPlace ? nullptr : new GolfSummary[rows]) {}

    bool play(const GolfWorld *world, const GolfLaunchData *given, std::span<basic::Summary<S>> out, uint32_t threads,
              float radius) {
        GolfSummary *const got = isInPlace ? reinterpret_cast<GolfSummary *>(out.data()) : got_.get();
        const GolfStatus status = golf_simulate_batch(world, given, out.size(), got, threads);
        for (size_t i = 0; i < out.size(); ++i) {
            basic::Summary<S> &row = out[i];
            if constexpr (isInPlace) {
                row.landPosition = S::centre(asWritten(row.landPosition), radius);
                row.landVelocity = S::toHost(asWritten(row.landVelocity));
                row.landSpin = S::toHost(asWritten(row.landSpin), S::spin);
                row.endPosition = S::centre(asWritten(row.endPosition), radius);
            } else {
                row = basic::Summary<S>::fromC(got[i], radius);
            }
        }
        return status == GOLF_OK;
    }

private:
    static GolfVec3 asWritten(const Vec &bytes) noexcept {
        GolfVec3 vector;
        std::memcpy(&vector, &bytes, sizeof vector);
        return vector;
    }

    std::unique_ptr<GolfSummary[]> got_;
};

template <class S>
void simulateBatch(const GolfWorld *world, const Tee tee, std::span<const basic::Launch<S>> launches,
                   std::span<basic::Summary<S>> out, uint32_t threads) {
    // A world that cannot be used would leave the rows unwritten, so it is tried on none.
    if (!ok(golf_simulate_batch(world, nullptr, 0, nullptr, 1)) ||
        !expect(out.size() == launches.size(), "out has a wrong length; expected one summary a launch")) {
        return;
    }
    const size_t block = std::min<size_t>(launches.size(), rowsInBlock(threads));
    const std::unique_ptr<GolfLaunchData[]> given(new GolfLaunchData[block]);
    BlockPlayer<S> player(block);
    bool hasFailed = false;
    Tee::Memo lastStart;
    for (size_t first = 0; first < launches.size(); first += block) {
        const size_t count = std::min<size_t>(block, launches.size() - first);
        for (size_t i = 0; i < count; ++i) given[i] = tee.place(world, launches[first + i], lastStart);
        hasFailed |= !player.play(world, given.get(), out.subspan(first, count), threads, tee.radius);
    }
    for (size_t row = 0; hasFailed && row < out.size(); ++row) {
        if (out[row].error != ErrorCode::Ok)
            return reportRow(world, tee.place(world, launches[row]), row, out[row].error);
    }
}

}  // namespace golf::impl
