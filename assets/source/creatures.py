"""Poses the small creatures. See puppet.py for the notation."""

from puppet import Build, Puppet


def walker() -> None:
    Puppet("walker", (32, 32), Build.MACHINE, """
        far=leg~:16,28 tank^body:6,20 near=leg:11,28 claw^body:18,23 body:10,22 beacon^head:13,10
        head^body:8,12 eye^head=*eye:18,17 sign=-:22,3 spark=-:4,8
    """).save("""
        [patrol]
        100 near=leg_heel:5,0 far=leg_toe~:-7,-1 claw:0,0
        100 near=leg:3,0 far=leg_toe~:-5,-2 body:0,1 claw:0,0 beacon=beacon!
        100 near=leg:0,0 far=leg~:-2,-2 body:0,-1 head:0,1 claw=claw_shut:1,0
        100 near=leg_toe:-3,-1 far=leg_heel~:1,0 body:0,0 head:0,0 claw:2,0 beacon=beacon
        100 near=leg_toe:-1,-2 far=leg~:-1,0 body:0,1 claw=claw:1,0
        100 near=leg:2,-2 far=leg~:-4,0 body:0,-1 head:0,1 claw:0,0
        [turn once]
        70 body:1,1 head:1,0 eye=*eye_shut
        80 body:0,0 head=head_front:0,-1 eye=*eye:-3,0 sign=query
        80 eye:-6,0 sign:0,-1 claw=claw_shut:-2,0
        70 head:0,0 eye:-4,0 sign=-
        [flinch once]
        70 body:-2,0 head:-2,-2 eye=*eye_wide claw=claw_up:5,-4 far=leg_heel~:1,-1 beacon:-1,-1
        70 body:-1,1 head:-1,0 eye=*eye_shut far:1,0 beacon:0,0
        60 body:0,0 head:0,0 claw=claw:0,0 far=leg~:0,0
        [dying once]
        80 body:0,1 head:0,1 eye=*eye_wide claw=claw_up:6,-4 beacon=beacon!
        70 body:0,0 head:-1,-4 eye=*eye_dead tank:-2,0 spark=*spark:12,10
        70 head=head!:-2,-7 beacon:-2,0 tank=tank@90:-3,2 claw:8,-6 spark=*sparks:8,7 body:0,1
        80 head:-3,-9 body=body!:0,3 near=leg_heel:-4,0 far:4,0 claw=claw:4,-3 spark=*flare:7,10
    """)


def turret() -> None:
    Puppet("turret", (32, 32), Build.MACHINE, """
        pillar:12,16 base:8,26 fin^head:5,4 barrel^head:18,9 head:7,6 eye^head=*eye:16,9
        gauge=*gauge_low:15,20 charge=-:24,8 spark=-:12,11
    """).save("""
        [watch]
        500 400 eye:-1,0 gauge=- 300 eye:0,0 gauge=*gauge_low fin:0,1 90 eye=*eye_shut
        [wind_up once]
        100 eye=*eye_angry barrel:-1,0 charge=*glint:1,1 fin:0,-1
        100 head:-1,0 gauge=*gauge_half barrel=barrel! charge=*sparks:-1,0
        100 head=head! charge=*charge:1,2 barrel:-2,0 fin=fin!:0,-2
        70 gauge=*gauge_full eye=*eye_wide charge=*charge_full:-1,0 barrel=barrel!!
        60 head=head!!:-2,0 charge=*flare:-1,0
        70 head=head!:-1,0 charge=*charge_full:0,0
        [shoot once]
        50 head:-3,0 barrel=barrel!:-3,0 pillar:-1,0 eye=*eye_wide charge=*flare:-2,0 gauge=-
        70 head:-2,0 eye=*eye_shut charge=*cloud:-1,0 fin:0,1
        70 head:1,0 barrel=barrel:-2,0 pillar:0,0 charge=*puff:2,-4 fin:0,-1
        60 head:0,0 barrel:0,0 eye=*eye charge=*wisp:1,-7 fin:0,0
        [flinch once]
        70 head:-2,-2 barrel:0,-1 eye=*eye_wide gauge=-
        70 head:1,1 barrel:0,1 eye=*eye_shut 60 head:0,0 barrel:0,0
        [dying once]
        80 head:0,1 eye=*eye_wide gauge=*gauge_full barrel:0,1
        70 head:-1,-3 eye=*eye_dead barrel:3,5 spark=*spark:1,2 gauge=-
        70 head=head!:-2,-4 barrel=barrel@-45:5,11 fin:-2,6 spark=*sparks:0,1 pillar:0,2
        80 head:-3,-5 barrel=barrel@-90:8,18 fin:-1,15 pillar=pillar!:0,4 spark=*flare:0,2
    """)


def flyer() -> None:
    Puppet("flyer", (32, 32), Build.MACHINE, """
        coil^body:13,17 pad^body:9,13 left^body=pod:5,22 right^body=pod<:23,22 nozzle^body:14,28
        body:9,21 eye^body=*eye:17,22 lrotor^left=*rotor_wide:2,20 rrotor^right=*rotor_thin:21,20
        spark=-:12,27
    """).save("""
        [hover]
        60 60 lrotor=*rotor_mid rrotor=*rotor_mid pad:0,-1
        60 lrotor=*rotor_thin rrotor=*rotor_wide
        60 lrotor=*rotor_mid rrotor=*rotor_mid
        60 lrotor=*rotor_wide rrotor=*rotor_thin pad:0,0
        60 lrotor=*rotor_mid rrotor=*rotor_mid pad:0,1
        60 lrotor=*rotor_thin rrotor=*rotor_wide
        60 lrotor=*rotor_mid rrotor=*rotor_mid pad:0,0
        [wind_up once]
        100 body:0,-1 eye=*eye_angry:-1,1 nozzle=nozzle!
        100 body:0,-2 spark=*drip:2,1 lrotor=*rotor_thin rrotor=*rotor_wide
        100 body=body!:0,-3 spark=*sparks:0,-2 lrotor=*rotor_wide rrotor=*rotor_thin
        80 body:-1,-3 eye=*eye_wide spark=*drip_full:0,0 lrotor=*rotor_thin rrotor=*rotor_wide
        80 body=body!!:1,-3 spark=*flare:0,-3 lrotor=*rotor_wide rrotor=*rotor_thin
        70 body=body!:-1,-3 spark=*drip_full:0,0 lrotor=*rotor_thin rrotor=*rotor_wide
        70 body=body!!:0,-3 spark=*flare:0,-3 lrotor=*rotor_wide rrotor=*rotor_thin
        [shoot once]
        70 body:0,-5 pad:0,2 left:0,2 right:0,2 eye=*eye_shut spark=*flare:0,-3
        90 body:0,-3 pad:0,-1 left:0,0 right:0,0 spark=*puff:2,1 lrotor=*rotor_thin
        90 body:0,-1 pad:0,0 eye=*eye spark=- lrotor=*rotor_mid rrotor=*rotor_wide
        [flinch once]
        80 body:0,2 pad=pad_flat:-2,5 coil=- nozzle:0,-2 left:-1,2 right:1,2 eye=*eye_shut
        60 body:0,0 pad=pad:0,-4 coil=coil:0,-1 nozzle:0,0 left:0,-1 right:0,-1 eye=*eye_wide
        60 pad:0,1 coil:0,0 left:0,0 right:0,0 eye=*eye
        [dying once]
        80 body:0,1 pad=pad_flat:-2,3 eye=*eye_wide
        70 pad=pad:0,-5 coil:0,-2 eye=*eye_dead left:-2,-1 right:2,-1 spark=*spark:-2,-9
        70 body=body! pad:-1,-9 coil:1,-5 left:-3,1 right:3,1 lrotor=- rrotor=- spark=*sparks:0,-9
        80 pad:-2,-12 coil=coil@90:3,-7 left:-4,4 right:4,4 spark=*flare:-2,-9
        [rebuild once]
        500 coil=- pad=- left=- right=- nozzle=- body=body? eye=- lrotor=- rrotor=-
        200 spark=*glint:-3,-7 300 spark=- pad=pad? 200 spark=*glint:6,-13
        300 spark=- left=pod? right=pod? 200 spark=*glint:7,-4 200 spark=*sparks:0,-6
        120 spark=- left=pod~~:-4,-6 right=pod<~~:4,-6 pad=pad~~:0,-10
        120 left=pod~:-3,-3 right=pod<~:3,-3 pad=pad~:0,-7 body=body~~
        120 left=pod:-1,-1 right=pod<:1,-1 pad=pad:0,-4 body=body~ coil=coil nozzle=nozzle
        120 left:0,0 right:0,0 pad:0,2 body=body! eye=*eye_shut spark=*flare:-3,-9
        120 pad:0,0 body=body eye=*eye spark=- lrotor=*rotor_mid rrotor=*rotor_mid
    """)


def shield_bearer() -> None:
    Puppet("shield_bearer", (48, 32), Build.MACHINE, """
        far=leg~:20,24 near=leg:15,24 pack^body:13,14 body:17,15 head^body:17,6
        eye^head=*eye_angry:23,9 arm^body:19,16 shield:29,7 spark=-:35,12 sign=-:10,2
    """).save("""
        [guard]
        150 near=leg_front:1,0 far=leg_back~:-3,0
        150 body:0,1 shield:0,1 near=leg:2,0 far=leg_lifted~:-4,0
        150 body:0,0 shield:0,0 near:1,0 far:-2,-1 pack=pack!
        150 near=leg_back:0,0 far=leg_front~:-2,0 shield:0,-1
        150 body:0,1 shield:0,1 near=leg_lifted:0,0 far=leg~:-1,0 pack=pack
        150 body:0,0 shield:0,0 near:1,-1 far:-2,0
        [turn once]
        120 shield:0,1 head=head_front:0,-1 eye=*eye:-3,-1 sign=query
        160 head=head<:0,0 eye=*eye:-5,0 sign:0,-1
        110 body:0,1 shield:-2,-2 sign=- eye=*eye_angry<
        110 shield=shield_front:-9,-1 pack:4,0 head:0,-3 body:0,0 arm=-
        100 shield:-15,1 body=body<:2,0 pack=pack<:12,0 head:1,-1 near=leg<:3,0 far=leg<~:3,0
        [block once]
        60 shield:-2,0 body:-2,1 head:0,1 near=leg_back:-1,0 eye=*eye_shut spark=*flare
        70 shield:-1,1 body:-1,1 spark=*sparks:1,1
        70 shield:0,0 body:0,0 head:0,0 eye=*eye_angry spark=-
        [wind_up once]
        100 body:-2,0 shield:-2,-1 near=leg_back:-2,0 sign=alert:31,1
        100 body:-4,1 head:-1,0 shield=shield!:-5,-2 far=leg_front~:-2,0 near:-4,0 eye=*eye_wide
        100 body:-5,2 shield:-6,-3 pack=pack! sign:31,0 spark=*spark:-6,-10
        100 body:-6,2 shield=shield!!:-7,-3 pack=pack!! spark=*flare:-9,-12
        100 body:-5,2 shield=shield!:-6,-3 spark=*spark:-6,-10
        [bash once]
        60 body:3,1 head:2,1 arm:2,0 shield=shield!!:6,-1 near=leg_thrust:-2,0 far=leg_lifted~:3,0
           sign=*speed<:-8,10
        140 body:4,2 shield=shield!:8,0 far=leg_front~:3,0 sign:-10,11 near:-1,0
        100 body:2,1 head:1,0 arm:1,0 shield=shield:3,1 near=leg_back:1,0 far:1,0 sign=-
        [flinch once]
        70 body:-1,0 head:-2,-2 eye=*eye_wide shield:2,-3 arm:1,-2 far=leg_lifted~
        70 body:0,2 head:0,1 eye=*eye_shut shield:1,1 arm:0,0 far=leg~
        60 body:0,0 head:0,0 shield:0,0
        [dying once]
        80 body:-1,0 head:-1,-2 eye=*eye_wide shield:2,-1 pack=pack!
        70 body:-1,2 head:-2,-5 eye=*eye_dead shield=shield@-20:5,1 spark=*spark:-17,1
        70 body=body!:-1,4 head:-4,-8 pack:-4,-2 shield=shield@-55:2,4 spark=*sparks:-18,0
        80 body:-1,7 head=head!:-6,-11 pack:-8,1 shield=shield@-90:2,8 near=leg_thrust:-6,0
           spark=*flare:-18,2
    """)


def prey() -> None:
    Puppet("prey", (16, 16), Build.ANIMAL, """
        feet^body:4,14 tail^body:1,10 ears^body:5,2 body:3,7 mound=-:3,13 dust=-:2,6
    """).save("""
        [graze]
        400 120 ears=ears_flop 200 ears=ears
        140 body=body_low:0,1 feet:0,-1 ears:2,0 tail:0,-2 140 body=body_chew
        140 body=body_low tail:0,-1 140 body=body_chew ears=ears_flop
        140 body=body_low tail:0,-2 ears=ears
        90 body=body:0,-2 feet:0,0 ears=ears_back:0,0 tail:0,1 90 ears=ears tail:0,0 body:0,-1
        90 body=body_low:0,1 feet:0,-1 ears=ears_flop:1,1
        [flee]
        60 body=body_low:0,1 feet=feet_tucked:0,-1 ears=ears_back:0,0
        60 body=body_long:0,-1 feet=feet_spread:-2,-1 ears:0,0
        60 body:0,-2 ears:-1,1 tail:0,-1
        60 body=body:0,-1 feet=feet:1,0 ears=ears_flop:-1,0 tail:0,0
        [flinch once]
        100 body=body_hurt:0,-1 feet=feet_spread:-2,0 ears=ears_back
        100 body:0,0 feet=feet:0,0 ears=ears_flop
        [dying once]
        90 body=body_hurt:0,-1 feet=feet_spread:-2,0 ears=ears_back
        90 body=body_hurt@90:0,-2 ears=ears@90:-4,6 feet=feet@90:5,-4 tail=-
        120 body=body_hurt@180:0,1 ears=ears_back:-5,7 feet=feet:1,-9 dust=*wisp:3,-5
        [rebuild once]
        1300 feet=- tail=- ears=- body=- 250 mound=mound_low:1,1 150 mound=mound:0,0
        100 mound:1,0 100 mound:0,0 200 ears=ears:-1,7 120 ears=ears_flop
        100 body=body:0,1 ears=ears:0,0 dust=*dirt:0,2
        100 body:0,-2 ears=ears_back feet=feet tail=tail mound=mound_low:1,1 dust:0,-2
        80 body:0,0 ears=ears_flop mound=- dust=-
    """)


def hunter() -> None:
    Puppet("hunter", (48, 32), Build.ANIMAL, """
        farhind=hind~:11,20 farfore=fore~:26,21 tail^body:1,11 crest^body:13,13 body:11,15
        hind:8,20 fore:23,21 head^body:30,12 mouth^head=-:40,20 sign=-:43,10
    """).save("""
        [wander]
        130 hind=hind_front fore=fore_back farhind=hind_back~:-2,0 farfore=fore_front~:-2,0
        130 hind=hind:1,0 fore=fore_lifted:-1,0 farhind=hind_lifted~ farfore=fore~:-1,0 head:0,1
        130 hind:-1,0 fore:1,0 farhind:0,0 farfore:-3,0 body:0,-1 tail=tail_low head:0,2
        130 hind=hind_back:0,0 fore=fore_front farhind=hind_front~:-2,0 farfore=fore_back~:-2,0
            body:0,0 head:0,0
        130 hind=hind_lifted fore=fore:2,0 farhind=hind~:-1,0 farfore=fore_lifted~:-3,0 head:0,1
        130 hind:2,0 fore:0,0 farhind:-3,0 farfore:-1,0 body:0,-1 tail=tail head:0,2
        [rest]
        500 body=body_lying:0,9 crest:0,-2 hind=hind_folded:0,4 fore=fore_folded:3,4 farhind=-
            farfore=fore_folded~:5,4 head=head_asleep:1,-2 tail=tail_low:0,1
        400 body:0,8 head:1,-1 tail:0,2 sign=*snore:-4,4
        500 tail=tail sign:-2,1
        400 body:0,9 head:1,-2 tail=tail_low:0,1 sign=-
        [hunt once]
        80 body:0,2 head:-1,1 tail=tail_low
        80 body=body_reared:0,-3 head:-2,-3 crest=crest_up@25:-2,-1 tail=tail:0,5
           fore=fore_lifted:2,-5 farfore=fore_lifted~:2,-6 hind=hind_front
        90 head=head_roaring:-2,-5 sign=*growl:0,-4 fore=fore_flung:1,-5 tail=tail_high:4,3
        90 head:-1,-5 sign:1,-4 farfore:2,-5
        90 head:-2,-5 sign:0,-4 fore=fore_lifted:2,-4
        70 body=body:0,1 head=head:0,0 crest=crest_up:0,-3 tail=tail:0,0 hind=hind fore=fore:0,0
           farfore=fore~:0,0 sign=-
        [search]
        140 body=body_crouched crest=crest@-12:0,0 head=head_down:1,8 mouth:-2,0 tail=tail_high:4,-2
            hind=hind_front fore=fore_back farhind=hind_back~:-2,0 farfore=fore_front~:-2,0
        140 hind=hind fore=fore_lifted farhind=hind_lifted~ farfore=fore~ head:1,9 sign=*sniff:0,17
        140 hind=hind_back fore=fore_front farhind=hind_front~ farfore=fore_back~ head:1,8
            sign:1,15 tail=tail:0,-1
        140 hind=hind_lifted fore=fore farhind=hind~ farfore=fore_lifted~ head:2,9 sign=-
        [approach]
        70 tail=tail_straight head:1,2 hind=hind_back fore=fore_lifted:1,0 farhind=hind_back~
           farfore=fore_flung~:-1,0
        70 body:0,-2 hind=hind_flung:-4,-2 farhind=hind_flung~:-4,0 fore=fore_flung:1,-1
           farfore:0,0 head:2,2
        70 body=body_crouched:0,-1 crest=crest@-12 head:2,4 hind:-4,-3 farhind:-5,-1
           fore=fore_front:1,0 farfore=fore_flung~:-1,2 tail=tail_low:0,-1
        70 body=body_arched:0,1 crest=crest:-1,-1 head:0,3 hind=hind_lifted:2,-1 tail=tail:1,1
           farhind=hind_lifted~:1,0 fore=fore_back:0,0 farfore=fore~:0,0
        70 body:0,-1 hind=hind_front:4,-2 farhind=hind_front~:3,-1 fore:-1,-2 head:0,3
           farfore=fore_back~:-1,-1 tail=tail_low:1,2
        70 body=body:0,1 crest:0,0 head:0,1 hind:1,0 farhind=hind~:0,0 fore=fore_lifted:0,0
           farfore=fore_lifted~ tail:0,0
        [wind_up once]
        80 body:-1,2 crest=crest_up:0,-3 head:0,2 hind=hind_front:-1,0 sign=alert:-3,-4
        80 body=body_crouched:-2,5 crest=crest_up@-12:0,-1 head:0,4 hind=hind_folded:-2,4
           farhind=- fore=fore_folded:0,4 farfore=fore_folded~:1,4 tail=tail_high:4,-2 sign:-3,-2
        80 crest=crest_up!@-12 body:-3,4 head:0,5 tail:5,-2
        80 body:-3,5 head:0,4 tail:4,-2 80 body:-4,4 head:0,5 tail:5,-2
        [attack once]
        60 body=body_reared:1,-2 crest=crest_up@25:-2,-1 head=head_roaring:0,-2 hind=hind_back
           farhind=hind_back~ fore=fore_flung:3,-3 farfore=fore_flung~:2,-5 tail=tail_low:0,5
        150 body=body:1,-3 crest=crest_up:0,-3 head:0,0 tail=tail_straight:0,0 fore:3,-3
            hind=hind_flung:-3,-3 farhind=hind_flung~:-4,-1 farfore:2,-1
        90 body=body_crouched:1,0 crest=crest_up@-12:0,-1 head=head:2,5 tail=tail:0,-1
           fore=fore_front:2,0 farfore=fore_front~:2,0 hind=hind_lifted:1,-1
        [pick_up once]
        90 head:1,4 body:0,1
        110 body=body_crouched crest=crest@-12 head=head_chewing:1,8 fore=fore_folded:0,4
            tail=tail:0,-1
        100 head=head:1,9
        100 body=body:0,0 crest=crest head:0,2 fore=fore:0,0 tail:0,0
        [eat]
        130 body=body_lying:0,9 crest:0,-2 hind=hind_folded:0,4 fore=fore_folded:3,4 farhind=-
            farfore=fore_folded~:5,4 head=head_chewing:-1,-6 tail=tail:0,1
        130 head=head_asleep:0,-5 130 head=head_chewing:0,-6 tail=tail_high:4,0
        130 head=head_asleep:0,-4 160 head=head:-2,-6 tail=tail:0,1
        [flinch once]
        100 body=body_arched:-1,-2 crest=crest_up:-1,-3 head=head_chewing:-2,0 tail=tail_high:5,0
            fore=fore_front:-1,-1 hind:0,-1
        100 body=body:-1,1 crest:0,-2 head=head_asleep:-1,1 tail=tail:1,0 fore:-1,0 hind:0,0
        [dying once]
        90 body=body_reared:0,-3 crest=crest@25:-1,0 head=head_roaring:-3,-4 tail=tail_low:0,5
           fore=fore_lifted:2,-5 farfore=fore_flung~:0,-6
        90 body=body_crouched:0,4 crest=crest@-12:0,0 head=head_chewing:0,3 tail=tail:0,0
           fore=fore_folded:0,4 farfore=- hind=hind_folded:0,3 farhind=-
        120 body=body_lying:0,9 crest=crest~:0,0 head=head_asleep:1,1 tail=tail_straight:0,2
            hind=hind_flung:-3,5 fore=fore_flung:-2,5
    """)


def scavenger() -> None:
    Puppet("scavenger", (32, 32), Build.ANIMAL, """
        far=leg~:14,26 near=leg:10,26 body:7,18 neck^body:18,16 ruff^body:15,18 wing^body:8,20
        head^body:18,12 mouth^head=-:26,17 sign=-:28,8
    """).save("""
        [lurk]
        400 300 head:0,1 wing:0,1 100 head=head_blinking 300 head=head:0,0 wing:0,0
        450 head=head<:-6,0 mouth:-7,0 200 head=head:0,1 mouth:0,0
        [forage once]
        70 body:0,1 head:-1,2
        120 body:0,-2 neck:0,-2 head=head_open:-1,-4 wing=wing_up:0,-5 near:0,-1 far:0,-1
            sign=*squawk:1,-3
        110 body:0,0 head:-1,-3 wing=wing_back:-2,-1 near:0,0 far:0,0 sign:1,0
        [approach]
        70 near=leg_front:2,0 far=leg_back~:-4,0 head:2,2 neck:1,1 wing=wing_back:-2,-1
        70 near=leg:2,0 far=leg_lifted~:-2,0 body:0,1 head:1,2
        70 near=leg_back:0,0 far:0,-1 body:0,-1 head:2,1 wing=wing_up:0,-4
        70 near:0,-1 far=leg_front~:-1,0 body:0,0 head:2,2 wing=wing_back:-2,-1
        70 near=leg_lifted:1,0 far=leg~:-1,0 body:0,1 head:1,2
        70 near:3,-1 far=leg_back~:-3,0 body:0,-1 head:2,1 wing=wing_up:0,-4
        [wind_up once]
        100 body:-1,0 head=head_angry:-2,-1 neck:-1,-1 wing=wing_back:-2,-1 sign=alert:-2,-3
        100 body:-2,1 head:-4,-3 neck=neck<:-2,-2 wing=wing_up:-2,-5 far=leg_front~:-1,0
        100 body:-3,1 wing=wing_up!:-2,-6 sign:-2,-4 100 body:-3,2 head:-5,-3 wing:-2,-5
        [attack once]
        70 body:0,-1 neck=neck_long:-1,2 head=head_open:2,3 wing=wing_back:-2,-1 near=leg_back
        130 body:-1,0 head=head_angry:4,6 neck:0,4 far=leg_front~
        100 body:0,0 head=head:1,2 neck=neck:0,1 wing=wing:0,0 near=leg far=leg~
        [pick_up once]
        90 head:2,4 neck=neck_long:-2,3
        110 head=head_down:3,9 mouth:-3,2 neck=neck<:2,4 body:0,1 wing=wing_back:-2,-2
        100 head:3,8 100 head=head:1,1 mouth:0,0 neck=neck:0,0 body:0,0 wing=wing:0,0
        [eat]
        120 head=head_open:-1,-2 neck:0,-1 mouth:0,-1 120 head=head_blinking:0,0 mouth:0,0
        120 head=head_open:-1,-3 mouth:0,-1 wing=wing_back:-2,-1
        160 head=head_blinking:0,1 mouth:0,0 neck:0,0 body:0,1 wing=wing:0,0
        [flinch once]
        100 body:-2,-2 head=head_open:-3,-1 neck:-1,0 wing=wing_up:-1,-5 near=leg_front:0,-2
            far=leg_front~:-1,-2 sign=feather:-24,2
        100 body:-1,1 head=head_blinking:-1,2 wing=wing:0,0 near=leg:0,0 far=leg~:0,0 sign:-26,5
        [dying once]
        90 body:-1,-3 head=head_open:-2,-3 neck:0,-2 wing=wing_up:-1,-5 near=leg_front:0,-3
           far=leg_back~:-2,-3 sign=feather:-24,0
        90 body:0,2 head=head_blinking:1,3 neck:0,1 wing=wing_back:-2,-1 near:2,0 far:-4,0
           sign=feather<:-20,-2
        120 body=body@180<:0,4 head:3,9 neck=neck_long:-1,8 ruff:0,3 wing=wing:0,2
            near=leg@180:0,-7 far=leg@180~:0,-6 sign=feather:-17,2
    """)


def roller() -> None:
    def spin(milliseconds: int, marks: str = "") -> str:
        return " ".join(f"{milliseconds} ball=ball_{turn}{marks} sign:0,{turn % 2}"
                        for turn in range(4))

    curled = "legs=- head=- feelers=- shell=-"
    on_back = "shell=shell@180<:0,3 belly=belly legs=legs@180:0,-13 head=head_shut@180<:0,-5"
    Puppet("roller", (48, 32), Build.MACHINE, """
        legs:16,28 feelers^head:32,18 head:29,23 belly=-:16,19 shell:13,18 ball=-:16,15
        sign=-:5,18
    """).save(f"""
        [crawl]
        110 110 legs=legs_mid shell:0,1 feelers:0,1 110 legs=legs_back head:1,0
        110 legs=legs shell:0,0 feelers:0,0 110 legs=legs_mid head:0,0 feelers=feelers_up
        110 legs=legs_back shell:0,-1 feelers=feelers
        [turn once]
        100 head:-2,0 feelers=feelers_up 100 head=head_shut:-5,0 shell=shell_arched:2,-1
        100 shell=shell<:2,0 head=head<:-17,0 feelers=feelers<:-4,0
        [curl once]
        90 head=head_angry:0,-2 feelers=feelers_up shell:0,-1 sign=alert:33,-8
        130 head:0,-4 shell=shell@15:0,-2 sign:33,-10
        90 head=head_shut:-4,1 shell=shell_arched:2,-1 legs=- feelers=-
        80 {curled} ball=ball_0:0,-3
        70 ball=ball_3:-1,0 60 ball=ball_2:-2,0 60 ball=ball_0!:-3,0 sign=*puff:5,9
        60 ball=ball_2!:-3,-1 sign=*cloud:1,6 60 ball=ball_0!!:-3,0 sign=*wisp:0,5
        [roll]
        {spin(45).replace("45", f"45 {curled} sign=*streaks", 1)}
        [bowl]
        {spin(30, "~!").replace("30", f"30 {curled} sign=*streaks!", 1)}
        [dizzy]
        130 {on_back} feelers=- sign=*stars:22,-9
        130 legs=legs_mid@180 shell:1,3 sign=*stars<
        130 legs=legs_back@180 shell:0,3 head:0,-4 sign=*stars@180:22,-10
        130 legs=legs_mid@180 shell:-1,3 sign=*stars@180<
        [flinch once]
        100 shell:-1,-3 head=head_shut:-1,-1 feelers=feelers_up legs=legs_back
        100 shell:0,1 head:-2,0 legs=legs
        [dying once]
        90 shell:-1,-4 head=head_shut:0,-2 feelers=feelers_up
        90 shell=shell_arched@90:0,-5 legs=legs@90:9,-7 head:-3,-12 feelers=-
        120 {on_back} sign=*wisp:17,-8
    """)


def clinger() -> None:
    coiled = "top=leg_bent:0,1 low=leg_bent@180<:0,-1 fartop=leg_bent~:0,3 farlow=-"
    Puppet("clinger", (48, 32), Build.MACHINE, """
        fartop=leg_far~:18,10 farlow=leg_near~@180<:18,25 spine^body:19,18 lamp^body=-:25,14
        nozzle^body:28,23 top=leg_near:18,15 low=leg@180<:18,25 body:21,16 eye^body=*eye:25,19
        sign=-:32,19
    """).save(f"""
        [climb]
        110 110 top=leg:0,-2 fartop=leg~:0,2 low:0,-1 farlow:0,1 body:0,-1
        110 top=leg_far:0,-5 fartop=leg_near~:0,5 low=leg_near@180<:0,0 farlow=leg~@180<:0,0
        110 top=leg:1,-2 fartop=leg~:0,2 low=leg@180<:1,-1 body:0,0
        [scurry]
        50 eye=*eye_wide lamp=lamp!
        50 top=leg:0,-2 fartop=leg~:0,2 low:0,-1 farlow:0,1 body:-1,-1
        50 top=leg_far:0,-5 fartop=leg_near~:0,5 low=leg_near@180<:0,0 lamp=lamp
        50 top=leg:1,-2 fartop=leg~:0,2 low=leg@180<:1,-1 body:0,0
        [wind_up_leap once]
        110 eye=*eye_angry body:1,0 sign=alert:3,-10
        130 {coiled} body:-1,0 sign:3,-11
        130 body=body!:-2,0 spine=- 90 body:-3,1 eye=*eye_wide 90 body=body!!:-3,-1
        100 body=body!:-3,0 sign=*flare:-4,-2
        [leap]
        70 body:0,0 eye=*eye_angry top=leg_flung:10,-2 fartop=leg_flung~:7,1 sign=*streaks:-24,-1
           low=leg_flung@180<:10,0 farlow=leg_flung~@180<:7,1
        70 top:11,-1 low:11,-1 sign:-26,0
        [wind_up_spit once]
        110 eye=*eye_angry nozzle:1,-1 sign=*glint:2,2
        130 nozzle=nozzle!:2,-1 sign=*sparks:1,0 130 body:-1,0 sign=*charge:2,2
        100 nozzle=nozzle!! eye=*eye_wide sign=*charge_full:1,0 90 body:-2,0 sign=*flare:0,0
        90 sign=*charge_full:0,0
        [spit once]
        70 body:-3,0 nozzle=nozzle!:0,-1 eye=*eye_shut sign=*flare:-2,-1
        110 body:-1,0 sign=*puff:1,0 110 body:0,0 nozzle=nozzle:0,0 eye=*eye sign=*wisp:2,-4
        [flinch once]
        100 body:-2,-1 eye=*eye_wide top=leg_far:1,-5 100 body:0,1 eye=*eye_shut top=leg:0,-2
        [dying once]
        80 body:1,0 eye=*eye_wide lamp=lamp!
        70 body=body!:2,1 eye=*eye_dead top=leg_flung:3,-6 fartop:-1,-3 sign=*spark:-12,-3
        70 body:3,2 top:5,-9 fartop=leg_far~@90:0,-6 nozzle:3,2 low=leg_flung:-2,1 sign=*sparks
        80 body=body!!:3,3 top:8,-12 fartop:-1,-9 nozzle:6,2 sign=*flare:-11,-2
    """)


def gull() -> None:
    def flap(milliseconds: int) -> str:
        return f"""{milliseconds} wing=wing_up:0,-8 far=wing_up~:3,-8 body:0,1
            {milliseconds} wing=wing_half:-1,-3 far=wing_half~:2,-4 body:0,0
            {milliseconds} wing=wing_down:1,2 far=wing_down~:4,1 body:0,-1
            {milliseconds} wing=wing_level:-2,0 far=- body:0,-1
            {milliseconds} wing=wing_half:-1,-3 far=wing_half~:2,-4 body:0,0"""

    raised = "wing=wing_up:-1,-8 far=wing_up~<:7,-9"
    Puppet("gull", (48, 32), Build.ANIMAL, """
        far^body=-:16,21 legs^body=legs_tucked:18,28 body:15,22 head^body:25,17 wing^body:16,22
        sign=-:38,15
    """).save(f"""
        [circle]
        {flap(90)} 260 wing=wing_level:-2,0 far=-
        [perch]
        600 legs=legs:2,0 300 head:0,1 100 head=head_shut 400 head=head:0,0
        500 head=head<:-6,-1 200 head=head:0,0
        [cry]
        70 {raised} head=head_open:-1,-3 sign=*cry:-1,-2 70 head:-1,-4 sign:1,-3 wing:-2,-9
        70 head:0,-3 sign:3,-3 wing:-1,-8
        [wind_up]
        60 {raised} body=body@20:-2,-1 head:-1,-2 legs=legs:5,0 sign=alert:-2,-8
        60 wing=wing_half!:-2,-3 far=wing_half~<:7,-5 body:-2,-2
        60 wing=wing_up!:-1,-8 far=wing_up~<:7,-9 body:-3,-1 sign:-2,-9
        [swoop]
        70 wing=wing_swept:-2,-2 far=wing_swept~:0,-4 head:2,4 sign=*speed<:-33,6
        70 wing:-2,-1 sign:-35,7
        [return]
        {flap(60)}
        [tumble once]
        90 body:0,2 head=head_shut:1,3 {raised} legs=- sign=feather:-26,-3
        110 body=body@-20:0,0 head=head_open:1,3 wing=wing_half<:3,-5 sign=feather<:-28,-6
        100 body=body head=head_shut:0,0 wing=wing_down:1,2 far=- sign=feather:-30,-3
        100 head=head wing=wing_half:-1,-3 sign=feather<:-29,0
        [flinch once]
        100 body:-2,-2 head=head_open:-2,-1 {raised} sign=feather:-27,-1
        100 body:-1,0 head=head_shut:0,1 wing=wing_half:-1,-3 far=- sign=feather<:-29,2
        [dying once]
        90 body:-1,-3 head=head_open:-2,-2 {raised} sign=feather:-27,-3
        90 body=body@90:0,-3 head=head_shut@90:-8,-5 wing=wing_half:-5,0 far=- sign=feather<
        120 body=body@180<:0,0 head=head_shut@180<:0,6 legs=legs@180:2,-9 wing=wing_down:0,2
        [rebuild once]
        1700 body=- head=- wing=- legs=- 200 body=body? 200 head=head? wing=wing_up?:0,-8
        100 body=body~~:-12,-12 head=head~~ wing=wing_swept~~:-2,-2
        100 body=body~:-7,-6 head=head~ wing=wing_swept~
        100 body=body:-3,-2 head=head {raised} legs=legs:4,0
        100 body:0,0 wing=wing_down:1,2 far=- legs=legs_tucked:0,0
    """)


if __name__ == "__main__":
    for draw in (walker, turret, flyer, shield_bearer, prey, hunter, scavenger, roller, clinger,
                 gull):
        draw()
