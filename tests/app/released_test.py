"""Holds the rules and the tuning to version 1's, which a fork is free to leave."""
import json
import shutil

from scratch import VERSION_1, Scratch


class Recordings(Scratch):
    def test_one_of_version_1_plays_to_the_same_places_with_that_version_s_tuning(self) -> None:
        shutil.copy(VERSION_1 / "tuning.toml", self.assets)
        trace = self.sim(VERSION_1 / "recording.txt")
        for line in (VERSION_1 / "trace.jsonl").read_text().splitlines():
            expected = json.loads(line)
            del expected["hash"]
            played = trace[expected["tick"] - 1]
            self.assertEqual({field: played[field] for field in expected}, expected)

        result = self.pushdown("check", VERSION_1 / "recording.txt")
        self.assertRegex(result.stdout, "ok: 374 ticks, clearing")
        self.assertRegex(result.stderr, r"\Awarning: .*hashes cannot be compared\n\Z")
