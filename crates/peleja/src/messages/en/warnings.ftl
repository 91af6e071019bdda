### A warning's own entry has the name that `allow_warnings` knows it by. Its helps follow it.

## Influences

percent_multiplier = this bucket multiplies, so { $percent } is × { $share }
help_add_to_whole = to add it to the whole, write { NAME($formula) }
help_less = for { $change } less, write { $factor }
help_more = for { $change } more, write { $factor }; if × { $share } is meant, write { $share }
flat_percent_speed = this bucket adds, so { $percent } adds { $share } to `{ $channel }`, not a share of it
help_speed_bucket = for a share of the speed, write `"bucket": "{ $bucket }"`; to add { $share }, write { $share }
help_speed_factor = for a share of the speed, multiply by { $factor }; to add { $share }, write { $share }
effect_amount_heals = `effect_amount` changes the healing { $side ->
        [taken] taken
       *[dealt] dealt
    } as well as the damage
help_effect_amount = write `damage_{ $side }`; for both, add an influence on `healing_{ $side }`
clamped_resistance = { $is_alone ->
       *[true] this
        [false] with `damage_reduction`, this
    } is a reduction of { $percent }, but { NAME($rule) } holds it at { $limit }
help_percent_sign = for { $total } per cent, write "{ $total }%"
help_move_the_clamp = write `"{ $rule }": "{ $percent }"` in `rules`, or use { $rule ->
        [min_damage_reduction] an influence on `damage_taken`
       *[max_damage_reduction] a status with `immunities`
    }

## Times and amounts

seconds_with_boundary = this is { $seconds } s, but { NAME($status) } fires at `{ $boundary }`, once in a round of { $round } s
help_count_boundary = write "{ $duration }", or give the status `"duration_tick_boundary": "{ $boundary }"`
skipped_boundary = the rules skip `{ $name }`, so { $field ->
        [duration_tick_boundary] this duration never runs out
       *[boundary] this trigger never fires
    }
help_add_boundary = add "{ $name }" to `boundaries` in `rules`, or name a boundary that is there
short_cooldown = a cooldown of { $seconds } s is under a round of { $round } s, so in turns it is none
help_cooldown_in_rounds = write "{ $cooldown }", or leave it out
short_interval = an interval of { $seconds } s is under a tick of { $tick } s, so a tick holds several at once
help_longer_interval = write { $tick } or more and scale the amounts, or raise `tick_rate` from { $rate }
rounded_periodic = this amount repeats, and each time { $amount } is rounded to { $rounded }
help_whole_amount = give a whole amount less often, or write `"rounding": "none"` in `rules`
endless_stun = { NAME($ability) } is ready again before its { NAME($status) } ends, so its target may never act again
help_stun_permanent = the status is permanent: give it a `default_duration`
help_stun_rounds = give it a `cooldown` of "{ $rounds } rounds", or a `cost`, `charges` or a `chance`
help_stun_seconds = give it a `cooldown` above { $seconds }, or a `cost`, `charges` or a `chance`

## Units

missing_catalyst = { $user } can never use { NAME($ability) }: it carries no { NAME($catalyst) }
named_unit = { NAME($name) }
this_unit = this unit
help_add_item = add { NAME($item) } to its `items`
help_define_item = define an item with `"catalyst": "{ $kind }"`, and add it to the unit's `items`
when_on_self = { NAME($ability) } is aimed at its user, so `target` here is the user and no enemy
help_when_on_self = write `self` if the user is meant; to test an enemy, aim the ability at `enemy` and give its effects `"target": "self"`
position_in_turns = in turns with no `map` there is no space, so `{ $key }` keeps nobody out of any range or area
help_position_in_turns = give the scenario a `map`; or leave it out, and use tags with `where` for rows or ranks

## Names

tag_never_given = no { $nouns } has the tag { NAME($tag) }, so this never matches
help_tag_of_units = only units have it: ask in a `condition`, as in `has_tag(target, '{ $tag }')`
help_nearest_tag = did you mean { NAME($tag) }?
help_add_tag = add it to the `tags` of the { $nouns } that should match
unused = nothing uses the { noun } { NAME($name) }
help_unused = { $kind ->
        [damage_type] make it the `damage_type` of some damage
        [status] apply it, or list it in a unit's `statuses`
        [item] list it in a unit's `items`
        [ability] list it in a unit's `abilities`
        [unit] put it in a team
       *[other] read it in a formula
    }, or remove it; if the game itself uses it, allow `unused`
