// The unread events of a shot or a play, as a range.
#pragma once

#include <cstddef>
#include <iterator>

#include "error.hpp"
#include "results.hpp"

namespace golf::impl {

inline GolfStatus nextEvent(GolfShot *shot, uint32_t *, GolfEvent *out) { return golf_shot_next_event(shot, out); }
inline GolfStatus nextEvent(GolfPlay *play, uint32_t *ball, GolfEvent *out) {
    return golf_play_next_event(play, ball, out);
}

// Each is taken from its source as the loop comes to it, so a loop that stops early leaves the rest unread.
template <class S, class Source> class Events {
public:
    class Iterator {
    public:
        using value_type = basic::Event<S>;
        using difference_type = std::ptrdiff_t;

        Iterator(Source *source, float radius) : source_(source), radius_(radius) { ++*this; }

        value_type operator*() const { return value_type::fromC(event_, ball_, radius_); }
        Iterator &operator++() {
            if (!ok(nextEvent(source_, &ball_, &event_))) source_ = nullptr;
            return *this;
        }
        void operator++(int) { ++*this; }
        bool operator==(std::default_sentinel_t) const noexcept { return source_ == nullptr; }

    private:
        Source *source_;
        float radius_;
        uint32_t ball_ = 0;
        GolfEvent event_;
    };

    Events(Source *source, float radius) noexcept : source_(source), radius_(radius) {}

    Iterator begin() const { return {source_, radius_}; }
    std::default_sentinel_t end() const noexcept { return {}; }

private:
    Source *source_;
    float radius_;
};

}  // namespace golf::impl
