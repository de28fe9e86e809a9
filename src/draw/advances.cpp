// The numbers are the font's own, and tests/render/font_test.cpp holds them to it.
#include "draw/advances.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace hitbox {
namespace {

constexpr double units_per_em = 2048;

/// From the space to the tilde.
constexpr std::array<std::uint16_t, 95> ascii{
    651,  821,  942,  1716, 1303, 1946, 1597, 563,  799,  799,  1024, 1716, 651,  739,  651,  690,
    1303, 1303, 1303, 1303, 1303, 1303, 1303, 1303, 1303, 1303, 690,  690,  1716, 1716, 1716, 1087,
    2048, 1401, 1405, 1430, 1577, 1294, 1178, 1587, 1540, 604,  604,  1343, 1141, 1767, 1532, 1612,
    1235, 1612, 1423, 1300, 1251, 1499, 1401, 2025, 1403, 1251, 1403, 799,  690,  799,  1716, 1024,
    1024, 1255, 1300, 1126, 1300, 1260, 721,  1300, 1298, 569,  569,  1186, 569,  1995, 1298, 1253,
    1300, 1300, 842,  1067, 803,  1298, 1212, 1675, 1212, 1212, 1075, 1303, 690,  1303, 1716};

struct Sign {
    char32_t character = 0;
    std::uint16_t advance = 0;
};

constexpr auto signs = std::to_array<Sign>(
    {{U'°', 1024}, {U'±', 1716}, {U'²', 821},  {U'³', 821},  {U'·', 651},  {U'½', 1985}, {U'×', 1716},
     {U'÷', 1716}, {U'Δ', 1401}, {U'Σ', 1294}, {U'α', 1350}, {U'β', 1307}, {U'ε', 1107}, {U'θ', 1253},
     {U'λ', 1212}, {U'μ', 1303}, {U'π', 1233}, {U'τ', 1233}, {U'φ', 1351}, {U'ω', 1715}, {U'–', 1024},
     {U'—', 2048}, {U'‖', 1024}, {U'‘', 651},  {U'’', 651},  {U'“', 1061}, {U'”', 1061}, {U'•', 1208},
     {U'…', 2048}, {U'′', 465},  {U'‹', 819},  {U'›', 819},  {U'₀', 821},  {U'₁', 821},  {U'₂', 821},
     {U'←', 1716}, {U'↑', 1716}, {U'→', 1716}, {U'↓', 1716}, {U'↔', 1716}, {U'−', 1716}, {U'√', 1305},
     {U'∞', 1706}, {U'≈', 1716}, {U'≠', 1716}, {U'≤', 1716}, {U'≥', 1716}, {U'⊕', 1716}, {U'⊖', 1716},
     {U'⊥', 1784}, {U'▲', 1575}, {U'▶', 1575}, {U'▼', 1575}, {U'▾', 1028}, {U'○', 1787}, {U'●', 1787},
     {U'✓', 1716}, {U'✗', 1716}});

// Estimates err on the wide side, which leaves a gap where the narrow side would leave an overlap.
constexpr std::uint16_t other_letter = 1400;
constexpr std::uint16_t other_sign = 1716;
constexpr char32_t first_sign = U'\u2000';

} // namespace

double advance_of(char32_t character) {
    if (character <= U'~') {
        // Control characters are shown as spaces.
        return ascii[std::max(character, U' ') - U' '] / units_per_em;
    }
    for (const Sign sign : signs) {
        if (sign.character == character) {
            return sign.advance / units_per_em;
        }
    }
    return (character < first_sign ? other_letter : other_sign) / units_per_em;
}

} // namespace hitbox
