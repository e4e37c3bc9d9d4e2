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


if __name__ == "__main__":
    walker()
