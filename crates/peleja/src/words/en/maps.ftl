## Events and refusals

moved = { $how ->
        [dashed] { $target } dashes to { $to }.
        [teleported] { $target } appears at { $to }.
       *[walked] { $target } moves to { $to }.
    }
terrain-changed = { $one ->
        [yes] { $actor } turns { $first } into { $terrain }.
       *[no] { $actor } turns { $count } cells into { $terrain }.
    }
terrain-restored = { $one ->
        [yes] The ground at { $first } is as it was.
       *[no] { $count } cells are as they were.
    }
advice-walk = move to { $point }
advice-use-at = { $ability } at { $point }
advice-at = { $manner }, aiming at { $point }
terrain-floor = floor
terrain-wall = wall
reason-outside-region = not allowed there
reason-out-of-sight = out of sight
reason-no-way = no way there

## Places and shapes

cell = { $name }
coordinates = ({ $x }, { $y })
anywhere-in = a random cell of { $region }
point-toward = the point { $distance } from { $from } toward { $toward }
point-offset = the point { $offset } away from { $from }
point-scattered = a random point within { $radius } of { $from }
in-cone = in a { $breadth }° cone of length { $size } from { $center }{ $aimed ->
        [yes] {" "}toward { $whom }
       *[no] {" "}onward
    }
in-line = in a line { $size } long and { $breadth } wide from { $center }{ $aimed ->
        [yes] {" "}toward { $whom }
       *[no] {" "}onward
    }
in-rectangle = in a rectangle { $size } long and { $breadth } wide around { $center }

## Effects and abilities

teleports = teleports { $who } to { $place }
dashes = moves { $who } straight toward { $place }{ $most }
by-up-to = by up to { $distance }
sets-terrain = turns { $cells } into { $terrain }{ $lasting }
the-cell = the cell at { $whom }
the-cells = the cells
of-region = of { $region }
only-in-region = it can be aimed only within { $region }
ignores-sight = it needs no line of sight
on-entered-cell = when the holder enters a cell
on-enemy-leaves = when an enemy walks out of the holder's reach
of-reach = of { $reach }

## Terrains

terrain-blocks = blocks { $blocked }
blocked-walking = walking
blocked-flying = flight
blocked-sight = sight
terrain-cost = each cell counts as { $cost } for a unit on foot
terrain-cover = gives { $cover } cover
terrain-held = a unit holds it while standing there
unless-flying = and not flying

## Formulas

x-of = { $who }'s x
y-of = { $who }'s y
walked-by = the distance that { $who } has walked this turn
cover-of = { $other }'s cover against { $who }
stands-in = { $holds ->
        [yes] { $who } is in { $region }
       *[no] { $who } is not in { $region }
    }
sees = { $holds ->
        [yes] { $who } sees { $other }
       *[no] { $who } does not see { $other }
    }
flanks = { $holds ->
        [yes] { $who } flanks { $other }
       *[no] { $who } does not flank { $other }
    }
