// What the player can pick from a menu: the events of the screens' machine.
#pragma once

#include <variant>

namespace pushdown::screens {

namespace choice {
struct Start {};
struct Retry {};
struct Watch {};
struct CopyLink {};
struct Back {};
struct OpenStages {};
struct OpenDojo {};
struct OpenOptions {};
struct OpenControls {};
struct ToTitle {};
struct Leave {};
}  // namespace choice

template <template <class...> class List>
using Choices = List<choice::Start, choice::Retry, choice::Watch, choice::CopyLink, choice::Back,
                     choice::OpenStages, choice::OpenDojo, choice::OpenOptions,
                     choice::OpenControls, choice::ToTitle, choice::Leave>;

using Choice = Choices<std::variant>;

}  // namespace pushdown::screens
