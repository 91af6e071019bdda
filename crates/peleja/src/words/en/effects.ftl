## Joining clauses.

does-nothing = does nothing
then = { $first }; then { $last }
if = if { $condition }
while = while { $condition }
chance = { $figure ->
        [yes] { $chance } of the time
       *[no] with a chance equal to { $chance }
    }
otherwise = { $first }; otherwise { $last }
repeat = { $times }: { $does }
as-many-times = as many times as { $amount }
for-time = for { $time }
for-good = permanently
for-each-stack = for each stack
for-each-target = for each target

## Effects on a unit. $figure is whether $amount reads as a number. $whom, $to, $from, $at, $each, $lasting and
## $tagged, where they touch the word before them, are empty or start with a space.

measured = { $figure ->
        [yes] { $verb } { $amount } { $what }{ $each }{ $whom }
       *[no] { $verb } { $what }{ $whom } equal to { $amount }
    }
deals = deals
restores = restores
grants = grants
takes = drains
never-critical = never critical
can-be-critical = can be critical
critical-if = critical if { $condition }
critical-chance = critical chance: { $chance }
ignores = ignores { $what }
penetration = ignores { $share } of the reduction
penetration-by-formula = ignores a share of the reduction equal to { $share }
ignored-bonuses = damage modifiers
ignored-reduction = reduction
ignored-shields = shields
on-hit = on hit, { $does }
equips = equips { $item }{ $whom }
unequips = takes away { $item }{ $whom }
grants-ability = grants the ability { $ability }{ $whom }
revokes-ability = takes away the ability { $ability }{ $whom }
transforms = turns { $whom } into { $form }
transforms-back = returns { $whom } to the original form
health-afterwards = health becomes { $amount }
revives-fully = revives { $whom } with full health
changes-team = has { $whom } join the team of { $actor } for good
leaves = takes { $whom } out of the battle
revives = revives { $whom } with { $figure ->
        [yes] { $amount } health
       *[no] health equal to { $amount }
    }
pushes = { $pull ->
        [yes] pulls { $whom } toward { $place }, by up to { $distance }
       *[no] pushes { $whom } away from { $place }, by { $distance }
    }
grants-actions = grants { $actions }{ $to }
delays-turn = delays the next turn of { $whom } { $places }
hastens-turn = brings the next turn of { $whom } forward { $places }
skips-turns = has { $whom } skip { $turns }
grants-turns = gives { $whom } { $turns } more
all-the-way = as far as the round allows
by-time = by { $time }
by-places = by { $amount } { $count ->
        [1] place
       *[other] places
    }
turn-count = { $amount } { $count ->
        [1] turn
       *[other] turns
    }
has-use = has { $whom } use { $ability }{ $on }
extra-main = { $amount } extra main { $count ->
        [1] action
       *[other] actions
    }
extra-utility = { $amount } extra utility { $count ->
        [1] action
       *[other] actions
    }
dodges-hit = dodges the hit
hit-misses = makes the hit miss
misses = misses{ $whom }
cancels = { $what ->
        [death] prevents the death, leaving 1 health
        [status] cancels the incoming status
        [healing] cancels the healing
       *[damage] cancels the damage
    }
redirects = redirects the { $what ->
        [status] incoming status
        [healing] healing
       *[damage] damage
    } to { $whom }
every-ability = all abilities{ $tagged }
sets-cooldown = { $ready ->
        [yes] ends the cooldown of { $abilities }
       *[no] sets the cooldown of { $abilities } to { $amount }
    }
adds-cooldown = { $less ->
        [yes] shortens
       *[no] lengthens
    } the cooldown of { $abilities } by { $amount }
adds-charges = { $less ->
        [yes] takes { $amount } from
       *[no] gives back { $amount } of
    } { $abilities }

## Changing a number.

raises = increases { $what } by { $amount }
lowers = reduces { $what } by { $amount }
multiplies = multiplies { $what } by { $amount }
divides = divides { $what } by { $amount }
caps = limits { $what } to { $amount }
sets = sets { $what } to { $amount }
zeroes = sets { $what } to 0

## Effects on statuses.

applies = applies { $status }{ $to }{ $lasting }
stacks-applied = { $stacks } of { $status }
transfers = { $moves ->
        [yes] moves
       *[no] copies
    } { $statuses } from { $from } to { $to }
removes = { $dispel ->
        [yes] dispels
       *[no] removes
    } { $statuses }{ $from }
all-statuses = all statuses
some-statuses = { $count ->
        [1] one status
       *[other] up to { $amount } statuses
    }
instances = { $count ->
        [1] one application
       *[other] up to { $amount } applications
    }
some-instances = { $instances } of { $statuses }
given-by = only those given by { $giver }
removal-order = { $order ->
        [newest] newest
        [priority] highest priority
       *[oldest] oldest
    } first
this-status = this status
own-unit = { $amount } seconds or rounds
its-stacks = the stacks of { $subject }
its-duration = the duration of { $subject }
its-shield = the shield of { $subject }
ends = ends { $subject }
perpetuates = makes { $subject } permanent

## Effects that hold others. A colon and those others follow.

area = affects { $units }
zone = creates a zone that, { $every } { $lasting }, affects { $units }
chain = strikes { $whom } and jumps { $once ->
        [yes] once
       *[no] up to { $times }
    }, to { $next }
revisits = { $revisit ->
        [yes] can return to an earlier target
       *[no] never to the same one twice
    }
projectile = { $motion ->
        [homing] fires a homing projectile{ $at }
        [lobbed] lobs a projectile{ $at } that takes effect where it lands
        [first] fires a projectile{ $at } that stops at the first enemy in its path
        [pierce] fires a projectile{ $at } that pierces every enemy in its path
       *[instant] fires a projectile{ $at }
    }
through-walls = through walls
volley-count = { $count } at once
volley-spread = fanned over { $spread }°
volley-angle = turned by { $angle }°
speed = speed { $speed }
radius = radius { $radius }
range = range { $range }
delay = after { $time }
summons = summons { $units }{ $beside }{ $lasting }
spread = in a circle of radius { $radius }
on-newcomers = { $summons } and, on each newcomer
let-roll = rolls { $value } as { $name }{ $each }
let-value = { $name } is { $value }{ $each }
let-truth = { $name } holds{ $each } if { $value }

