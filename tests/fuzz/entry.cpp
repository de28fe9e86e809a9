// Where libFuzzer comes in. tests/fuzz/run names the reader in the environment.
#include "fuzz/readers.hpp"

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const char* const name = std::getenv("HITBOX_READER");
    static const auto reader = hitbox::fuzz::reader_named(name == nullptr ? "" : name);
    if (reader == nullptr) {
        throw std::invalid_argument("Set HITBOX_READER to one of the readers that tests/fuzz/run names.");
    }
    reader({reinterpret_cast<const char*>(data), size});
    return 0;
}
