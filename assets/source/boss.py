"""Poses the Warden. See puppet.py for the notation."""

import re
from dataclasses import dataclass
from itertools import cycle

from puppet import Build, Puppet

RIG = """
    jet^body=-:3,36 booster^body:21,36 pack^body:33,16 smoke^body=-:33,9
    farleg=leg~:50,52 leg:33,52 fararm^body=arm~:65,34 farshoulder^body=shoulder<~:55,20
    farfist^body=fist~:62,41 skirt^body:32,47 body:29,24 furnace^body=*furnace:39,38
    hatch^body:52,40 cannon^body=-:50,37 coils^cannon=-:64,43
    valve^head:49,18 horn^head:42,16 farhorn^head=horn<~:61,16
    head^body:44,21 throat^head=-:48,31 jaw^head:47,31 gaze^head=*gaze:51,27
    cracks^body=-:37,26 scar^head=-:46,21 halo^head=-:44,8
    arm^body:23,34 shoulder^body:19,21 fist^body:18,42
    core=-:43,54 glow=-:38,55 spark=-:73,39 steam=-:20,16 farsteam=-:68,16
"""

VALVE_UP = "valve=valve_lit:-1,-6 halo=*halo"
CANNON_LEVEL = "cannon=cannon:0,0 farfist=- fararm:-7,0 farshoulder:-3,-1 head:-1,-1"
FISTS_UP = "fist=fist_up:0,-31 arm:0,-10 farfist=fist_up~:4,-30 fararm:4,-10"
CHARGING = """head:3,2 shoulder:4,0 arm=arm@90:9,3 fist=fist@90:19,-3 farfist=fist@90~:5,-6
              booster:1,0"""
SLUMPED = """body:0,0 head:2,7 jaw:0,1 gaze=*gaze_dazed shoulder:1,4 farshoulder:0,5 pack:2,3
             fist:-3,-6 arm:-2,0 farfist:4,-5 leg=leg<~~:-9,0 farleg=leg~~:8,0 furnace=*furnace~~
             horn:0,1 farhorn:0,1 valve:0,1 hatch=hatch~~ core=core"""
WRECKED = """body=body~:0,16 head:14,11 skirt:0,-6 fist=fist@-90:-14,-11 farfist=fist@90~:13,-11
             shoulder=shoulder_broken:-1,11 farshoulder:14,12 pack=pack@90:-14,10 leg=leg@-45:-8,-2
             farleg=leg@45~:8,-2 scar=*cracks_head~~~ booster=- arm=- fararm=- horn=- farhorn=-
             valve=- gaze=- furnace=-"""

STRIDE = ["leg:4,0 farleg:-4,0 body:0,1 fist:-2,-1 farfist:2,-1",
          "leg:2,0 farleg:-3,-2 body:0,2 fist:-1,0 farfist:1,0 head:0,1",
          "leg:0,0 farleg:1,-3 body:0,-1 fist:0,1 farfist:0,1",
          "leg:-3,0 farleg:4,0 body:0,1 fist:3,-1 farfist:-2,-1 head:0,0",
          "leg:-2,-2 farleg:2,0 body:0,2 fist:2,0 farfist:-1,0 head:0,1",
          "leg:2,-3 farleg:-1,0 body:0,-1 fist:0,1 farfist:0,1 head:0,0"]


FIGHT = f"""
    [roar once]
    150 body:0,5 head:0,3 gaze=*gaze_hot leg:-2,0 farleg:2,0
    150 body:-1,3 head:-1,2 fist=fist@90:6,-5 farfist=fist@90<~:-2,-5 furnace=*furnace!
    100 body:0,-2 head:0,-3 jaw:0,5 throat=*throat furnace=*furnace_hot smoke=*fire
        fist=fist_up:-10,-21 arm=arm@90:-5,0 farfist=fist_up~:9,-21 fararm=arm@90~:4,0
        spark=*shout:-6,-11
    100 body:1,-2 smoke=*fire_tall spark:2,-11 fist:-10,-23 farfist:9,-23
    100 body:-1,-2 smoke=*fire spark:12,-11 throat=*throat!
    100 body:1,-2 smoke=*fire_tall spark:-4,-11 fist:-10,-21 farfist:9,-21
    100 body:-1,-2 smoke=*fire spark:8,-11 throat=*throat
    100 body:0,2 head:0,0 jaw:0,2 smoke=*cloud spark=- fist=fist:-2,-3 arm=arm:0,0
        farfist=fist~:2,-3 fararm=arm~:0,0
    100 body:0,0 jaw:0,0 throat=- smoke=*wisp fist:0,0 farfist:0,0 gaze=*gaze furnace=*furnace
    [wind_up_volley once]
    100 {VALVE_UP} farfist=fist@90~:2,-3 leg:-2,0 farleg:2,0
    100 cannon=cannon@20:0,-1 farfist=- leg:-4,0 fist:-2,-1
    100 {CANNON_LEVEL} halo=*halo_wide spark=*glint:3,2 gaze=*gaze_hot
    100 spark=*sparks:2,1 coils=*coils~ furnace=*furnace!
    100 spark=*flare:2,0 coils=*coils halo=*halo
    100 spark=*charge:1,0 furnace=*furnace_hot
    100 spark=*blast:-1,-2 coils=*coils! halo=*halo_wide
    [volley]
    60 {VALVE_UP} {CANNON_LEVEL} leg:-4,0 farleg:2,0 fist:-2,-1 gaze=*gaze_hot
       furnace=*furnace_hot spark=*blast:1,-2 coils=*coils!
    60 body:-3,0 cannon:-4,0 head:0,-1 spark=*cloud:0,1 fist:0,-2
    60 body:-2,0 cannon:-2,0 coils=*coils spark=*puff:4,-2 halo=*halo_wide furnace=*furnace!
    70 body:0,0 cannon:0,0 spark=*wisp:6,-5 fist:-2,-1
    [wind_up_slam once]
    100 {VALVE_UP} body:0,1 fist=fist@-90:-6,-6 farfist=fist@90~:6,-6 leg:-2,0 farleg:2,0
    100 body:0,3 fist=fist_up:-7,-20 farfist=fist_up~:8,-20 leg:-4,0 farleg:4,0
    100 {FISTS_UP} body:0,5 halo=*halo_wide gaze=*gaze_hot shoulder:0,1 farshoulder:0,1
    100 body:0,6 furnace=*furnace_hot
    100 body:1,6 halo=*halo steam=*spark:-3,-1 farsteam=*spark:11,0
    100 body:-1,7 steam=*flare:-5,-2 farsteam=*flare:9,-1
    100 body:0,7 halo=*halo_wide steam=*spark:-3,1 farsteam=*spark:11,2
    [slam]
    90 {VALVE_UP} body:0,-2 fist=fist_up:6,-37 arm:4,-16 farfist=fist_up~:1,-36 fararm:2,-16
       shoulder:1,-1 leg=leg@-20:-1,-2 farleg=leg@-20~:1,-4 gaze=*gaze_hot jaw:0,3 throat=*throat
       furnace=*furnace_hot
    90 halo=*halo_wide fist:6,-38 farfist:1,-37 leg:-1,-3 farleg:1,-3
    [wind_up_rush once]
    100 {VALVE_UP} body:-1,0 head:-1,0 farleg:3,0 booster:-2,0
    100 body:-3,1 head:-2,-1 leg:-4,0 farleg=leg@20~:4,-2 shoulder:-1,1 farshoulder:-2,-2
        fist=fist@90:3,-3 farfist=fist@90~:0,-8 booster:-4,0 jet=*puff:9,1
    100 body:-5,2 head:-3,-1 jet=*jet_small:7,1 halo=*halo_wide gaze=*gaze_hot fist:1,-2
    100 body:-4,2 jet=*jet_small!:7,1 furnace=*furnace_hot booster=booster! smoke=*fire
    100 body:-5,2 jet=*jet:2,0 halo=*halo smoke=*fire_tall steam=*cloud:-6,41
    100 body:-4,3 jet=*jet! smoke=*fire steam:-10,39
    100 body:-5,3 jet=*jet halo=*halo_wide smoke=*fire_tall steam=*wisp:-14,37
    [rush]
    60 {VALVE_UP} {CHARGING} body:4,2 leg=leg@-20:-6,-1 farleg=leg@-20~:-4,-1 gaze=*gaze_hot
       furnace=*furnace_hot jet=*jet_long:-4,0 steam=*sparks:0,41 pack:2,0
    60 body:4,1 jet=*jet:0,0 steam=*cloud:-2,41
    60 body:4,2 jet=*jet_long!:-4,0 halo=*halo_wide steam=*flare:1,39
    60 body:4,3 jet=*jet!:0,0 steam=*wisp:-6,41
    [recover once]
    100 body:1,7 head:2,4 fist:3,-2 farfist:3,-1 leg:-3,0 farleg:2,0 gaze=*gaze_shut!
        steam=*cloud:-8,41 farsteam=*cloud:15,41 furnace=*furnace!
    130 body:1,6 fist:3,-1 farfist:3,0 jaw:0,2 steam=*cloud:5,6 farsteam=*puff:0,8 smoke=*puff
    130 head:2,5 steam:3,1 farsteam=*cloud:1,2 smoke=*cloud:-1,-3 furnace=*furnace
    130 head:2,3 steam=*wisp:1,-3 farsteam=*wisp:3,-2 smoke=*wisp:-2,-6
    110 body:0,3 head:1,1 jaw:0,0 fist:1,1 farfist:1,2 gaze=*gaze steam=- farsteam=- smoke=-
    [stagger]
    110 {SLUMPED} glow=*core_glow steam=*spark:28,5 farsteam=*glint:-8,5
    110 core=core_bright glow=*core_glow! head:3,7 steam=*glint:33,3 farsteam=*spark:-12,6
    110 core=core glow=*core_glow head:3,8 fist:-3,-5 steam=*spark:38,5 farsteam=*glint:-19,6
        smoke=*puff~:3,4
    110 core=core_bright glow=- head:2,8 farfist:4,-4 steam=*glint:34,7 farsteam=*spark:-15,2
        smoke=*wisp~:2,0
"""


@dataclass(frozen=True)
class Phase:
    """How much of it is broken, and what that does to each of its poses."""
    name: str
    step: int  # milliseconds
    damage: str
    fumes: list[str]
    swaps: dict[str, str]

    def worn(self, table: str) -> str:
        """A frame's own changes come after the fumes, and so win."""
        fumes = cycle(self.fumes)
        for before, after in self.swaps.items():
            table = table.replace(before, after)
        table = re.sub(r"(?<=\s)\d+(?=\s)", lambda time: f"{time[0]} {next(fumes)}", table)
        return re.sub(r"]\s+\d+", lambda first: f"{first[0]} {self.damage}", table)

    def walk(self) -> str:
        return self.worn(f"[{self.name}] " + " ".join(f"{self.step} {pose}" for pose in STRIDE))

    def fight(self) -> str:
        return self.worn(re.sub(r"\[\w+", lambda tag: f"{tag[0]}_{self.name}", FIGHT))


ONE = Phase("phase_one", 150, "", ["smoke=*puff:1,2", "smoke=*wisp:-1,-2", "smoke=-"], {})
# It shakes its free fist as it fires, and butts with the horn that it has left.
TWO = Phase("phase_two", 120,
            "cracks=*cracks furnace=*furnace! farhorn=- scar=*cracks_head shoulder=shoulder_broken",
            ["smoke=*puff~~:1,2", "smoke=*cloud~~:-2,-3", "smoke=*wisp~:-4,-6"],
            {CANNON_LEVEL: f"{CANNON_LEVEL} fist=fist_up arm=arm@90:-5,0",
             "fist:-2,-1": "fist=fist_up:-10,-21", "fist:0,-2": "fist:-10,-24",
             CHARGING: f"{CHARGING} head:7,5 horn=horn@-45:4,-1"})
# It howls, slams with fists that glow, and rushes with both held out.
THREE = Phase("phase_three", 90,
              """cracks=*cracks! furnace=*furnace_hot farhorn=- scar=*cracks_head!
                 shoulder=shoulder_broken gaze=*gaze_hot throat=*throat jaw:0,3
                 body=body! pack=pack! farshoulder=shoulder_broken< skirt=skirt!""",
              ["smoke=*fire steam=*fire_tall:0,6 farsteam=*fire:-1,5",
               "smoke=*fire_tall steam=*fire:0,6 farsteam=*fire_tall:-1,5",
               "smoke=*fire< steam=*fire_tall<:0,6 farsteam=*fire<:-1,5"],
              {CANNON_LEVEL: f"{CANNON_LEVEL} cannon=cannon! head:-2,-4 jaw:0,6",
               CHARGING: f"{CHARGING} head:5,1 jaw:0,6 farfist=fist@90!:9,-8 fist=fist@90!",
               "fist_up": "fist_up!"})

TABLE = f"""
    [sleep]
    700 body:0,6 head:0,4 gaze=*gaze_shut furnace=*furnace~~ fist:0,-1 farfist:0,0 leg:-2,0
        farleg:2,0 shoulder:0,1 farshoulder:0,1
    400 shoulder:0,0 farshoulder:0,0 furnace=*furnace~
    700 head:0,3 smoke=*wisp:1,2 gaze=*gaze_shut!
    400 shoulder:0,1 farshoulder:0,1 smoke=*wisp~:0,-2 gaze=*gaze_shut
    {FIGHT}
    {ONE.walk()} {TWO.walk()} {TWO.fight()} {THREE.walk()} {THREE.fight()}
    [blow_up once]
    150 body:-2,-1 head:-1,-3 jaw:0,5 throat=*throat gaze=*gaze_hot cracks=*cracks! farhorn=-
        scar=*cracks_head! shoulder=shoulder_broken furnace=*furnace_hot fist=fist_up:-9,-20
        farfist=fist_up~:8,-20 spark=*blast:-38,-6
    150 body=body!:1,0 spark:-12,-20 smoke=*fire
    150 body:-1,0 fist=fist@-90:-12,-10 spark:-56,-10 smoke=*fire_tall
    150 body=body!!:1,1 fist=fist@-45:-13,-2 arm=- spark:-22,2 horn=horn@90:-7,-7 smoke=*fire
    150 body=body!:0,1 fist=fist@-90:-14,4 farfist=fist@90~:11,-10 spark:-8,-10 horn=-
        smoke=*fire_tall
    150 body=body!!:0,2 fist:-14,3 farfist=fist@45~:11,-2 fararm=- spark:-36,-18
        valve=valve@90:3,-7 smoke=*fire
    150 body:0,4 fist:-14,1 farfist=fist@90~:13,1 leg:-4,0 farleg:4,0 valve=valve@180:8,-12
        head=head!:1,-7 shoulder:-4,-4 farshoulder:4,-4 spark=*charge:-30,-2 smoke=-
    120 head:5,-12 jaw:0,8 throat=- gaze=*gaze_dazed shoulder:-8,-5 farshoulder:9,-5 valve=-
        spark=*blast:-32,-4 core=core_bright:0,-14 glow=*core_glow!:0,-14 pack=pack@45:-6,-6
    120 body=body!:0,9 fist:-14,-4 farfist:13,-4 head=head:10,-10 jaw:0,4 core:0,-22 glow:0,-22
        shoulder=shoulder_broken@45:-7,-2 farshoulder:12,-2 pack=pack@90:-12,-3 spark=-
        leg=leg@-45:-8,-2 farleg=leg@45~:8,-2
    120 body=body:0,16 fist:-14,-11 farfist:13,-11 skirt:0,-6 head=head:13,4 jaw:0,1 core=-
        glow=*blast:3,-28 shoulder=shoulder_broken:-1,7 farshoulder:14,10 pack:-14,10 booster=-
        furnace=*furnace steam=*cloud:-10,40 farsteam=*cloud:16,40 cracks=*cracks
    140 head:14,9 shoulder:-1,11 farshoulder:14,12 glow=*sparks:6,-25 body=body~ cracks=-
        steam:-14,37 farsteam:19,37 smoke=*fire:12,11
    200 head:14,11 jaw:0,0 glow=- steam=*wisp:-16,34 farsteam=*wisp:20,34 gaze=*gaze_shut
        smoke=*fire_tall scar=*cracks_head~
    250 {WRECKED} steam=- farsteam=- smoke=*cloud~~:12,5
    [defeated]
    250 {WRECKED} smoke=*wisp~:11,0
    250 smoke=*puff~~:13,11
    250 smoke=*cloud~~:12,5
"""

if __name__ == "__main__":
    Puppet("boss", (96, 64), Build.MACHINE, RIG).save(TABLE)
