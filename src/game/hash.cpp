// Hashes values by their named fields, so padding and byte order never count.
#include "game/digest.hpp"
#include "game/world.hpp"

namespace pushdown {
namespace {

class Hasher {
public:
    WorldHash result() const { return static_cast<WorldHash>(digest_.result()); }

    template <class T>
    void add(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            digest_.add(value);
        } else if constexpr (HasFields<T>) {
            std::apply([&](const auto&... field) { (this->add(field), ...); }, value.fields());
        } else if constexpr (requires { value.begin(); }) {
            digest_.add(value.size());
            for (const auto& item : value) add(item);
        } else if constexpr (requires { T::names; }) {
            value.for_each([&]<class State>(const State& state) {
                this->add(fsm::name_of<State>);
                this->add(state);
            });
        } else {
            static_assert(std::is_empty_v<T>, "a state with data must list it with FIELDS(...)");
        }
    }

    void add(double value) { digest_.add(value); }
    void add(const Journal&) {}

    template <class T>
    void add(const std::optional<T>& maybe) {
        add(maybe.has_value());
        if (maybe) add(*maybe);
    }

    template <class... Ts>
    void add(const std::variant<Ts...>& either) {
        std::visit([&](const auto& held) { this->add(held); }, either);
    }

private:
    Digest digest_;
};

}  // namespace

WorldHash hash(const World& world) {
    Hasher hasher;
    hasher.add(world);
    return hasher.result();
}

}  // namespace pushdown
