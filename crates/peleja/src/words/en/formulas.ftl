## Triples of a preposition, an article and the word that they make together.

contractions = { "" }

## Units. $one is whether there is just one.

party-user = the user
party-target = the target
party-holder = the holder
party-source = the source
party-attacker = the attacker
party-victim = the victim
party-healer = the healer
party-killer = the killer
party-acting = the acting unit
party-anchor = the first target
party-owner = the summoner
party-other = the other party
party-point = the chosen point
party-impact = the point of impact
party-each = that unit
party-outer-each = the former unit
an-enemy = an enemy
the-effect = the effect
the-center = the point of origin
owned = { $owner }'s { $what }
to = to { $whom }
on = on { $whom }
at = at { $whom }
of = of { $whom }
from = from { $whom }
beside = beside { $whom }
side-enemies = { $one ->
        [yes] enemy
       *[no] enemies
    }
side-allies = { $one ->
        [yes] ally
       *[no] allies
    }
side-all = { $one ->
        [yes] unit
       *[no] units
    }
side-dead = fallen { $units }
side-any = living or fallen { $units }
side-of-source = { $units } of the source
pick-all = all { $units }
pick-each = each { $units }
pick-first = { $one ->
        [yes] the first { $units }
       *[no] the first { $amount } { $units }
    }
pick-random = { $one ->
        [yes] a random { $units }
       *[no] { $amount } random { $units }
    }
pick-best = the { $one ->
        [yes] { $units }
       *[no] { $amount } { $units }
    } with the { $lowest ->
        [yes] lowest
       *[no] highest
    } { $score }
nearest = the nearest { $side ->
        [enemies] enemy
        [allies] ally
       *[all] unit
    }
within = within a radius of { $radius } around { $center }
only-if = only if { $condition }

## Tags. What follows `tag-` is one that the rules or the built-in content use.

list-or = { $first } or { $last }
tagged = tagged { $required }
not-tagged = not tagged { $excluded }
tagged-but-not = tagged { $required } but not { $excluded }
tag-action = action
tag-move = move
tag-attack = attack
tag-spell = spell
tag-damage = damage
tag-heal = heal
tag-offensive = offensive
tag-defensive = defensive
tag-utility = utility
tag-control = control
tag-stun = stun
tag-freeze = freeze
tag-slow = slow
tag-rage = rage

## Amounts. $bare asks for no article.

times = { $count ->
        [1] once
       *[other] { $amount } times
    }
uses = { $amount } { $count ->
        [1] use
       *[other] uses
    }
every = every { $once ->
        [yes] second
       *[no] { $amount } s
    }
share-of = { $share } of { $whole }
bonus = with a bonus of { $share }
truth = 1 if { $condition }, or else 0
choice = { $then } if { $condition }, or else { $otherwise }
extreme = the { $least ->
        [yes] lesser
       *[no] greater
    } of { $first } and { $second }
rounded = { $value }, rounded{ $way ->
        [down] { " " }down
        [up] { " " }up
       *[nearest] { "" }
    }
square-root = the square root of { $value }
power = { $first } to the power of { $second }
remainder = the remainder of { $first } ÷ { $second }
dice-exploding = adding another roll on each { $face }
dice-keeping = keeping the { $highest ->
        [yes] highest
       *[no] lowest
    }{ $one ->
        [yes] { "" }
       *[no] { " " }{ $kept }
    }
every-so-often = at intervals of { $time }
health = Health
max-health = Maximum Health
stacks-of = the stacks of { $status } on { $unit }
stacks-from = { $stacks } given by { $source }
duration-of = the time left of { $status } on { $unit }
distance = the distance from { $from } to { $to }
shield-of = { $unit }'s shield
cooldown-of = the cooldown left on { $unit }'s { $ability }
charges-of = the uses left of { $unit }'s { $ability }
lookup = the { $table } table's value for { $key }
chart = the { $table } table's value for { $row } against { $column }
count-of = the number of { $units }
sum-of = the total { $value } of all { $units }
extreme-of = the { $least ->
        [yes] lowest
       *[no] highest
    } { $value } among { $units }
counting-if = counting a unit only if { $condition }
variable-stacks = the number of stacks
variable-duration = the time left
variable-round = the round
variable-time = the seconds elapsed
variable-opponents = the starting number of enemies
variable-enemies-alive = the number of living enemies
variable-allies-alive = the number of living allies
variable-jump = the number of jumps so far
variable-repetition = the number of repetitions so far
variable-pulse = the number of pulses so far
variable-absorbed = the damage absorbed
variable-damage = the damage
variable-healing = the healing
variable-health-left = the health left
variable-incoming-stacks = the incoming stacks
variable-incoming-duration = the incoming duration
variable-its-stacks = its present stacks
variable-its-duration = its present duration
variable-its-shield = its present shield

## Conditions, which follow "if" or "while". $holds is no for the opposite.

is-realtime = the battle is { $holds ->
        [yes] in real time
       *[no] in turns
    }
is-critical = the hit { $holds ->
        [yes] is
       *[no] is not
    } critical
is-direct = the hit { $holds ->
        [yes] is
       *[no] is not
    } direct
is-same = { $who } { $holds ->
        [yes] is
       *[no] is not
    } { $other }
is-allied = { $who } { $holds ->
        [yes] is
       *[no] is not
    } on the side of { $other }
is-alive = { $who } is { $holds ->
        [yes] alive
       *[no] dead
    }
is-true = { $name } { $holds ->
        [yes] holds
       *[no] does not hold
    }
has-tag = { $who } { $holds ->
        [yes] is
       *[no] is not
    } tagged { $tag }
has-status = { $who } { $holds ->
        [yes] has
       *[no] does not have
    } { $status }

