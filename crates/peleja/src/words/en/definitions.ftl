## Statuses and items. $bare asks for no article.

no-effect = has no effect of its own
channel-damage-dealt = damage dealt
channel-damage-taken = damage taken
channel-healing-dealt = healing done
channel-healing-taken = healing received
flat = { $amount } { $what }
more = { $share } { $more ->
        [yes] more
       *[no] less
    } { $what }
for-effects = for effects{ $tagged }
forbids-all = prevents acting and moving
forbids-moving = prevents moving
forbids-abilities = prevents using abilities
forbids = prevents actions{ $tagged }
shields = absorbs { $figure ->
        [yes] { $amount } { $what }
       *[no] { $what } equal to { $amount }
    }
any-damage = damage
immunities = grants immunity to anything tagged { $tags }
untargetable = enemies cannot target the holder
forces-target = forces the holder to aim at whoever applied it
joins-source = has the holder fight for whoever applied it
downed = keeps a holder with no health alive until it ends or a blow lands
is-catalyst = serves as a { $kind } catalyst
takes-slot = takes the { $slot } slot
lends-abilities = lets the holder use { $abilities }
aura = gives { $status } to { $units }
param-default = { $name } is { $default } unless given
snapshot = uses the source's numbers as they were when it was applied
maximum-gain = gains { $what } when its maximum rises
maximum-shift = gains and loses { $what } with its maximum
maximum-scale = keeps its share of { $what } when the maximum changes
lasts = lasts { $time }
counted-at = counting down { $when }
starts-with = starts with { $amount }
stacking-add = builds up to { $stacks }
stacking-replace = holds up to { $stacks }; new ones replace the old
stacking-highest = holds up to { $stacks }; the larger application counts
independent = each application runs on its own, up to { $limit } at once
reapplying = reapplying { $does }
reapply-preserve = does not prolong it
reapply-refresh = renews it
reapply-extend = adds to its duration
reapply-maximum = keeps the longer duration
reapply-shield-replace = replaces the shield
reapply-shield-add = adds to the shield
reapply-shield-highest = keeps the larger shield
reapply-restart = restarts its interval
per-source = each source's application is kept apart
rivalry = { $level ->
        [yes] of the { $group } group, only the oldest status acts
       *[no] of the { $group } group, only the strongest status acts (strength: { $strength })
    }
undispellable = cannot be dispelled

## Triggers.

boundary-start-round = at the start of each round
boundary-start-turn = at the start of { $whose }'s turn
boundary-end-turn = at the end of { $whose }'s turn
boundary-end-round = at the end of each round
by-effect = { $role ->
        [dealing] with effects
        [dodging] effects
        [suffering] from effects
       *[other] by effects
    }{ $tagged }
on-applied = when applied
on-expired = when it runs out
on-removed = when removed
on-battle-start = on entering the battle
on-damage-taken = when the holder takes damage
on-damage-dealt = when the holder deals damage
on-healed = when the holder is healed
on-kill = when the holder kills
on-death = when the holder dies
on-ability-used = when the holder uses abilities
on-hit-taken = when the holder is hit
on-hit-dealt = when the holder hits
on-dodged = when the holder dodges
on-missed = when the holder misses
before-damage-taken = before the holder takes damage
before-damage-dealt = before the holder deals damage
before-healed = before the holder is healed
before-status = before the holder gains statuses
before-death = when the holder would die

## Abilities, damage types and units.

usage = { $slot ->
        [defensive] defensive
        [utility] utility
       *[offensive] offensive
    } action, { $target ->
        [ally] on an ally
        [self] on oneself
        [point] aimed at a point
        [dead-ally] on a fallen ally
        [dead-enemy] on a fallen enemy
       *[enemy] on an enemy
    }
channelled = channelled: acts { $every }, { $times } in all
never-usable = cannot be used
usable-if = usable only if { $condition }
costs = costs { $costs }
cost-part = { $figure ->
        [yes] { $amount } { $what }
       *[no] { $what } equal to { $amount }
    }
needs-catalyst = needs a { $kind } catalyst
range-is = range: { $range }
windup = wind-up: { $time }
cooldown = cooldown: { $time }
charges = { $uses } per battle
reduced-by = reduced by Damage Reduction and { $resistance }
unit-boss = a boss
unit-regenerates = regains { $amount } { $every }
unit-items = items: { $names }
unit-statuses = statuses: { $names }
unit-abilities = abilities: { $names }
unit-shows-intent = shows its next action in advance
unit-vital = its team loses if it dies
slotless = takes no main or utility action
triggered = used only when an effect calls for it
unit-autonomous = it takes no orders
unit-commander = it is no target, and does not keep its team in the battle
unit-downed = at 0 health it gets { $status } in place of dying
unit-shares = shares { $what } with its team

