"""compile.py BOOST: times g++ on a large chart, beside Boost.MSM's backmp11 and a plain switch.

BOOST is a folder with Boost's headers, of release 1.90 or later.
"""

import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EVENTS = range(50)

# Boost.SML has no package, but takes this share of the time that the yardstick does.
SML_OVER_YARDSTICK = 0.93
YARDSTICK = """#include <SDL2/SDL.h>
#include <nlohmann/json.hpp>
int main(int, char** words) { return nlohmann::json::parse(words[0]).dump().size(); }"""


def exits(state: int, states: range) -> list[tuple[int, int]]:
    """Each is an event, and the state that it leads to."""
    return [((state + way * 17) % len(EVENTS), (state + way * 7 + 1) % len(states))
            for way in range(3)]


def program(chart: list[str], start: str, send: str) -> str:
    """It prints a sum over the states that it enters, which must be the same for every style."""
    return "\n".join([
        "#include <cstdio>", "struct Owner { unsigned sum = 0; } owner;",
        *(f"struct E{event} {{}};" for event in EVENTS), *chart,
        f"int main(int count, char**) {{ {start} for (int lap = 0; lap < count * 9; ++lap) {{",
        *(send.format(f"E{event}{{}}") for event in EVENTS), '} std::printf("%u", owner.sum); }'])


def ours(states: range) -> str:
    chart = ['#include "fsm/machine.hpp"', *(f"struct S{state};" for state in states)]
    for state in states:
        chart += [f"struct S{state} {{ void enter(Owner& o) {{ o.sum = o.sum * 31 + {state}; }}",
                  *(f"fsm::Next<S{to}> on(Owner&, const E{event}&);"
                    for event, to in exits(state, states)), "};"]
    chart += [f"inline fsm::Next<S{to}> S{state}::on(Owner&, const E{event}&)"
              f"{{ return S{to}{{}}; }}"
              for state in states for event, to in exits(state, states)]
    names = ", ".join(f"S{state}" for state in states)
    return program(chart, f"fsm::Machine<Owner, 4, {names}> machine; machine.start(owner, S0{{}});",
                   "machine.send(owner, {});")


def backmp11(states: range) -> str:
    rows = ", ".join(f"front::Row<S{state}, E{event}, S{to}>"
                     for state in states for event, to in exits(state, states))
    chart = ["#include <boost/msm/backmp11/state_machine.hpp>",
             "#include <boost/msm/front/functor_row.hpp>",
             "#include <boost/msm/front/state_machine_def.hpp>",
             "using namespace boost::msm;",
             *(f"struct S{state} : front::state<> {{ void on_entry(const auto&, auto&) "
               f"{{ owner.sum = owner.sum * 31 + {state}; }} }};" for state in states),
             "struct Chart : front::state_machine_def<Chart> { using initial_state = S0;",
             f"using transition_table = boost::mp11::mp_list<{rows}>;",
             "void no_transition(const auto&, auto&, int) {} };",
             "struct Lean : backmp11::state_machine_config {",
             "template <class T> using event_container = backmp11::no_event_container<T>; };"]
    return program(chart, "backmp11::state_machine<Chart, Lean> machine; machine.start();",
                   "machine.process_event({});")


def switch(states: range) -> str:
    chart = ["int state;", *(f"inline void enter{state}() {{ state = {state}; "
                             f"owner.sum = owner.sum * 31 + {state}; }}" for state in states)]
    for event in EVENTS:
        chart += [f"inline void send(E{event}) {{ switch (state) {{",
                  *(f"case {state}: return enter{to}();" for state in states
                    for cause, to in exits(state, states) if cause == event), "} }"]
    return program(chart, "enter0();", "send({});")


def cpu_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def seconds_to_compile(source: str, folder: Path) -> float:
    """The least of three. It leaves chart.o in the folder."""
    (folder / "chart.cpp").write_text(source)
    times = []
    for _ in range(3):
        before = cpu_seconds()
        subprocess.run(["g++", "-std=c++20", "-O2", "-I", ROOT / "src", "-isystem", sys.argv[1],
                        "-c", folder / "chart.cpp", "-o", folder / "chart.o"], check=True)
        times.append(cpu_seconds() - before)
    return min(times)


def race(style: Callable[[range], str], states: range, folder: Path) -> tuple[float, bytes]:
    seconds = seconds_to_compile(style(states), folder)
    subprocess.run(["g++", folder / "chart.o", "-o", folder / "chart"], check=True)
    return seconds, subprocess.check_output(folder / "chart")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        sml = SML_OVER_YARDSTICK * seconds_to_compile(YARDSTICK, folder)
        print(f"Boost.SML, by the yardstick: {sml:.2f} s")
        seconds, answer = race(ours, range(50), folder)
        print(f"Ours: {seconds:.2f} s, {seconds / sml:.2f} of SML's (target: 0.33)")
        for rival in backmp11, switch:
            theirs, their_answer = race(rival, range(50), folder)
            assert their_answer == answer, f"{rival.__name__} runs another chart"
            print(f"{rival.__name__}: {theirs:.2f} s; ours is {seconds / theirs:.2f} of that")
        large, _ = race(ours, range(200), folder)
        print(f"Ours with 200 states: {large:.2f} s, {large / seconds:.1f} times 50 (target: 5)")


if __name__ == "__main__":
    main()
