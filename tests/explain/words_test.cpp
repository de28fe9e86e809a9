#include "explain/words.hpp"

#include <gmock/gmock.h>

namespace hitbox {
namespace {

TEST(Worded, ColoursItsFieldsAndNeverReadsAValueAsAPattern) {
    using testing::FieldsAre;
    EXPECT_THAT(worded("{A} is {green:far apart} from {}", {in_b("{red:x}")}).spans,
                testing::ElementsAre(FieldsAre("A", Ink::a), FieldsAre(" is ", Ink::text),
                                     FieldsAre("far apart", Ink::good), FieldsAre(" from ", Ink::text),
                                     FieldsAre("{red:x}", Ink::b)));
}

} // namespace
} // namespace hitbox
