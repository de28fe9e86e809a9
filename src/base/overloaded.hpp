#pragma once

namespace hitbox {

/// Lets `std::visit` take one lambda for each alternative of a variant.
template <class... Lambdas>
struct Overloaded : Lambdas... {
    using Lambdas::operator()...;
};
template <class... Lambdas>
Overloaded(Lambdas...) -> Overloaded<Lambdas...>;

} // namespace hitbox
