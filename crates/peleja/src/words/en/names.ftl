## Built-in content that has no display name. What follows the prefix is its id.

status-poison = Poison
status-stacking_poison = Stacking Poison
status-slow = Slow
status-stun = Stun
status-micro_stun = Micro-Stun
status-freeze = Freeze
status-rage = Rage
status-invulnerable = Invulnerable

damage-type-physical = Physical
damage-type-magic = Magic
damage-type-frost = Frost
damage-type-poison = Poison
damage-type-shock = Shock

stat-damage_multiplier = Damage Multiplier
stat-damage_reduction = Damage Reduction
stat-crit_chance = Critical Chance
stat-crit_multiplier = Critical Multiplier
stat-agility = Agility
stat-move_speed = Move Speed
stat-attack_speed = Attack Speed
stat-radius = Radius
stat-max_health = Maximum Health
stat-physical_resistance = Physical Resistance
stat-magic_resistance = Magic Resistance

resource-health = health

constraint-stunned = stunned
constraint-frozen = frozen

## Names made from other names. $adjective is whether $kind has one of the endings below.

adjective-endings = { "" }
resistance = { $kind } Resistance
maximum = Maximum { $resource }
typed-damage = { $kind } damage

## Amounts and lists. $count only picks the plural.

amount-of = { $amount } { $what }
seconds = { $amount } s
rounds = { $amount } { $count ->
        [one] round
       *[other] rounds
    }
stacks = { $amount } { $count ->
        [one] stack
       *[other] stacks
    }
point = ({ $x }, { $y })
list-and = { $first } and { $last }

