// The shape of assets/tuning.toml, which holds the values and says what each one means.
#pragma once

#include "game/units.hpp"

namespace pushdown {

struct Tuning {
    struct Run {
        Speed speed;
        Acceleration acceleration;
        Acceleration braking;
        Speed crawl_speed;
        Moment stride;
        FIELDS(speed, acceleration, braking, crawl_speed, stride)
    } run;

    struct Air {
        Acceleration acceleration;
        Acceleration gravity;
        Speed fall_speed;
        Speed hang_speed;
        Fraction hang_gravity;
        FIELDS(acceleration, gravity, fall_speed, hang_speed, hang_gravity)
    } air;

    struct Jump {
        Speed speed;
        Acceleration release_gravity;
        Moment late;
        Moment early;
        Pixels corner;
        Pixels ledge;
        FIELDS(speed, release_gravity, late, early, corner, ledge)
    } jump;

    struct Dive {
        Speed forward_speed;
        Speed down_speed;
        Speed bounce_speed;
        Pixels reach;
        Count damage;
        Moment freeze;
        Moment grace;
        Moment duck_delay;
        FIELDS(forward_speed, down_speed, bounce_speed, reach, damage, freeze, grace, duck_delay)
    } dive;

    struct Spring {
        Speed speed;
        Speed dive_speed;
        FIELDS(speed, dive_speed)
    } spring;

    struct Hurt {
        Count health;
        Pixels inset;
        Moment freeze;
        Duration stun;
        Duration safety;
        Speed knockback_speed;
        Speed knockup_speed;
        Duration retry;
        FIELDS(health, inset, freeze, stun, safety, knockback_speed, knockup_speed, retry)
    } hurt;

    struct Cannon {
        Duration cooldown;
        Duration charge;
        Speed speed;
        Distance range;
        Count damage;
        Count piercing_damage;
        FIELDS(cooldown, charge, speed, range, damage, piercing_damage)
    } cannon;

    struct Camera {
        Distance look_ahead;
        Fraction ease;
        Distance hop;
        Distance look_down;
        FIELDS(look_ahead, ease, hop, look_down)
    } camera;

    struct Effects {
        Fraction squash;
        Moment squash_time;
        Moment flash;
        Pixels shake;
        Moment shake_time;
        Pixels recoil;
        Fraction rumble;
        Duration rumble_time;
        FIELDS(squash, squash_time, flash, shake, shake_time, recoil, rumble, rumble_time)
    } effects;

    struct Creatures {
        Distance wake;
        Distance roam;
        Duration flinch;
        Duration dying;
        Duration rebuild;
        Speed shot_speed;
        Distance shot_range;
        Count meat_heals;
        FIELDS(wake, roam, flinch, dying, rebuild, shot_speed, shot_range, meat_heals)
    } creatures;

    struct Walker {
        Count health;
        Speed speed;
        Duration turn;
        FIELDS(health, speed, turn)
    } walker;

    struct Turret {
        Count health;
        Distance sight;
        Duration reload;
        Duration wind_up;
        Count rounds;
        Duration recoil;
        FIELDS(health, sight, reload, wind_up, rounds, recoil)
    } turret;

    struct Flyer {
        Count health;
        Distance sight;
        Speed bob_speed;
        Duration bob;
        Duration wind_up;
        Duration recoil;
        FIELDS(health, sight, bob_speed, bob, wind_up, recoil)
    } flyer;

    struct ShieldBearer {
        Count health;
        Distance sight;
        Speed speed;
        Duration turn;
        Distance reach;
        Duration wind_up;
        Speed bash_speed;
        Duration bash;
        FIELDS(health, sight, speed, turn, reach, wind_up, bash_speed, bash)
    } shield_bearer;

    struct Prey {
        Count health;
        Speed speed;
        Duration graze;
        Distance wariness;
        Speed flee_speed;
        Duration flee;
        FIELDS(health, speed, graze, wariness, flee_speed, flee)
    } prey;

    struct Feeding {
        Distance sight;
        Duration appetite;
        Duration grudge;
        Duration patience;
        Distance reach;
        Duration wind_up;
        Speed pounce_speed;
        Duration pounce;
        Duration pick_up;
        Duration eat;
        FIELDS(sight, appetite, grudge, patience, reach, wind_up, pounce_speed, pounce, pick_up,
               eat)
    } feeding;

    struct Hunter {
        Count health;
        Speed speed;
        Speed chase_speed;
        Duration wander;
        Duration rest;
        Duration growl;
        FIELDS(health, speed, chase_speed, wander, rest, growl)
    } hunter;

    struct Scavenger {
        Count health;
        Speed chase_speed;
        Duration squawk;
        FIELDS(health, chase_speed, squawk)
    } scavenger;

    struct Boss {
        Count health;
        Distance sight;
        Duration roar;
        Speed speed;
        Duration pause;
        Duration wind_up;
        Fraction haste;
        Count rounds;
        Duration recoil;
        Speed leap_speed;
        Distance leap_reach;
        Speed rush_speed;
        Acceleration rush_acceleration;
        Duration recover;
        Duration stagger;
        Duration guard;
        Duration dying;
        FIELDS(health, sight, roar, speed, pause, wind_up, haste, rounds, recoil, leap_speed,
               leap_reach, rush_speed, rush_acceleration, recover, stagger, guard, dying)
    } boss;

    FIELDS(run, air, jump, dive, spring, hurt, cannon, camera, effects, creatures, walker, turret,
           flyer, shield_bearer, prey, feeding, hunter, scavenger, boss)
};

}  // namespace pushdown
