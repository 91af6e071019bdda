## Events. $by is the kind of $cause: ability, status or nothing. $notes is empty, or a space and a parenthesis.

round-started = Round { $round }
turn-started = { $actor }'s turn
used = { $aim ->
        [self] { $actor } uses { $ability }{ $notes }.
        [point] { $actor } uses { $ability } at { $target }{ $notes }.
       *[unit] { $actor } uses { $ability } on { $target }{ $notes }.
    }
intended = { $alone ->
        [yes] { $actor } intends to use { $ability }.
       *[no] { $actor } intends to use { $ability } on { $target }.
    }
refused = { $actor } cannot use { $ability }: { $reason }.
interrupted = { $actor }'s { $ability } is interrupted: { $reason }.
rolled-for = { $dice } is rolled for { $target }: { $total }.
rolled = { $actor } rolls { $dice }: { $total }.
damage = { $by ->
        [ability] { $actor } deals { $damage } to { $target } with { $cause }{ $notes }.
        [status] { $target } takes { $damage } from { $cause }{ $notes }.
       *[nothing] { $target } takes { $damage }{ $notes }.
    }
heal = { $by ->
        [ability] { $actor } restores { $healing } to { $target } with { $cause }{ $notes }.
        [status] { $target } recovers { $healing } from { $cause }{ $notes }.
       *[nothing] { $target } recovers { $healing }{ $notes }.
    }
resource-changed = { $target } { $gain ->
        [yes] gains
       *[no] loses
    } { $amount }{ $by ->
        [nothing] .
       *[other] { " " }({ $cause }).
    }
applied = { $merged ->
        [yes] { $status } is reapplied to { $target }{ $notes }.
       *[no] { $target } gains { $status }{ $notes }.
    }
changed = { $status } changes on { $target }{ $notes }.
expired = { $status } wears off { $target }.
removed = { $target } loses { $statuses }.
dispelled = { $actor } dispels { $statuses } from { $target }.
shield-broken = { $target }'s { $statuses } breaks.
displaced = { $target } loses the oldest { $statuses } to make room.
immune = { $by ->
        [nothing] { $unit } is immune.
       *[other] { $unit } is immune to { $cause }.
    }
dodged = { $actor } misses { $target }.
cancelled = { $by ->
        [nothing] { $guard } cancels an effect on { $target }.
       *[other] { $guard } cancels the effect of { $cause } on { $target }.
    }
redirected = { $guard } makes { $to } take the effect meant for { $target }.
unnamed-guard = A reaction
fizzled = { $by ->
        [nothing] { $unit }'s projectile hits nothing.
       *[other] { $unit }'s { $cause } hits nothing.
    }
jumped = { $by ->
        [nothing] The chain jumps to { $unit }.
       *[other] { $cause } jumps to { $unit }.
    }
zone-started = { $by ->
        [nothing] { $unit } creates a zone.
       *[other] { $unit } creates a zone with { $cause }.
    }
pushed = { $actor } moves { $target } to { $to }.
summoned = { $actor } summons { $target }.
arrived = { $target } joins the battle, for { $team }.
despawned = { $target } leaves the battle.
turn-delayed = The next turn of { $target } is delayed.
turn-hastened = The next turn of { $target } comes sooner.
turn-lost = { $target } is made to sit out.
turn-gained = { $target } gets to act again.
team-changed = { $target } now fights for { $team }.
died = { $alone ->
        [yes] { $target } dies.
       *[no] { $target } is killed by { $actor }.
    }
equipped = { $target } equips { $item }.
unequipped = { $target } no longer has { $item }.
ability-granted = { $target } gains the ability { $ability }.
ability-revoked = { $target } loses the ability { $ability }.
transformed = { $reverted ->
        [yes] { $target } changes back, with { $health }.
       *[no] { $target } turns into { $form }, with { $health }.
    }
revived = { $alone ->
        [yes] { $target } comes back to life with { $health }.
       *[no] { $actor } revives { $target } with { $health }.
    }
won = Victory for { $team }.
won-together = Victory for { $team }, as allies.
drawn = The battle ends in a draw.
timed-out = Time is up, with no winner.

note-extra-attack = extra attack, for agility
note-critical = critical hit
note-resource = taken from { $resource }
note-absorbed = { $amount } absorbed
note-wasted = { $amount } over the maximum
note-shield = absorbs { $amount }

## Why an action is not legal.

reason-dead = out of the fight
reason-not-your-turn = out of turn
reason-unknown-ability = no such ability
reason-constrained = prevented by a status
reason-status = prevented by { $status }
reason-busy = busy with another action
reason-missing-catalyst = missing its catalyst
reason-no-charges = no uses left
reason-on-cooldown = on cooldown
reason-cannot-pay = cannot pay the cost
reason-bad-target = not a valid target
reason-condition-false = its condition is not met
reason-out-of-range = out of range
reason-no-action-left = no action left

## The steps of a breakdown. $by is a status or an item.

line-base = base { $value }
line-stat = { $unit }'s { $stat }: base { $value }
line-add = { $by } { $value }
line-multiply = { $by } ×{ $value }
line-set = { $by } sets it to { $value }
line-bonus = skill bonus { $value }
line-multiplier = damage multiplier ×{ $value }
line-critical = critical hit ×{ $value }
line-clamped = reduction of { $value } held to the rules' limit
line-penetration = { $value } of the reduction ignored
line-reduction = reduction { $value }
line-rounding = rounded
line-shield = { $by } absorbs { $value }
line-excess = { $value } in excess
line-with-result = { $step } → { $result }
line-unnamed = an effect

