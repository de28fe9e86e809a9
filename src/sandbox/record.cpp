#include "sandbox/record.hpp"

namespace hitbox {
namespace {

// Under 10 MB in all.
constexpr std::size_t most_marks = 100'000;
constexpr std::size_t most_events = 50'000;
constexpr std::size_t most_impacts = 10'000;

template <class Item>
void note(std::deque<Noted<Item>>& entries, std::int64_t step, std::span<const Item> items,
          std::size_t most) {
    for (const Item& item : items.last(std::min(items.size(), most))) {
        entries.push_back({step, item});
        if (entries.size() > most) {
            entries.pop_front();
        }
    }
}

} // namespace

std::size_t count_hits(std::span<const Event> events) {
    return std::ranges::count(events, Event::Type::begin, &Event::type);
}

void Record::add(std::int64_t step, std::span<const Event> events, std::span<const Impact> impacts) {
    if (step < end_) {
        return;
    }
    end_ = step + 1;
    if (const auto first = std::ranges::find(events, Event::Type::begin, &Event::type);
        first != events.end()) {
        const HitMark mark{first->time, hits_};
        note(marks_, step, std::span(&mark, 1), most_marks);
        hits_ += count_hits(events);
    }
    note(events_, step, events, most_events);
    note(impacts_, step, impacts, most_impacts);
}

void Record::forget_from(std::int64_t step) {
    hits_ = hits_before(step);
    end_ = std::min(end_, step);
    marks_.resize(count_before(marks_, step));
    events_.resize(count_before(events_, step));
    impacts_.resize(count_before(impacts_, step));
}

std::size_t Record::hits_before(std::int64_t step) const {
    const std::size_t next = count_before(marks_, step);
    return next < marks_.size() ? marks_[next].item.hits_before : hits_;
}

} // namespace hitbox
