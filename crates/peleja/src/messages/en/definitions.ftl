## Any field

negative = `{ $field }` cannot be negative
not_positive = `{ $field }` is past its limit: it must be above 0
count_too_high = `{ $field }` is past the limit of 1,000
interval_too_short = `{ $field }` is past its limit: it must be at least 1 ms
negative_duration = `{ $field }` cannot be negative, but for -1, which is permanent
not_whole = `{ $field }` must be a whole number
too_low = `{ $field }` is past its limit: it must be at least { $limit }
too_high = `{ $field }` is past the limit of { $limit }
off_the_field = this is past the limit of ±1,000,000 for coordinates
needs_one_of = { object } needs one of { $fields }
takes_only_one_of = { object } takes only one of { $fields }
needs_any_of = { object } needs { $fields }

## Inheritance

extends_loop = extending { NAME($name) } leads back to this definition, in a loop
extends_too_deep = this is past the limit of 64 definitions deep for `extends`
too_many_copies = this is past the limit on copying: written out, `extends`, team entries and named formulas come to more than 3,000,000 values beyond 16 times what the files hold

## Rules, stats and tables

reduction_limits_crossed = `min_damage_reduction` cannot be above `max_damage_reduction`
boss_actions_row_twice = an earlier row has the same `min_opponents`
bucket_defined_twice = the bucket { NAME($bucket) } is defined twice
too_many_buckets = this is past the limit of 64 buckets
resource_as_stat = { NAME($name) } is a resource, so it cannot be a stat too
id_starts_with_nul = an id cannot start with a NUL character
stats_too_deep = this is past the limit of 64 deep for stats that read stats
help_stat_cycle = to scale a stat by itself, capture it in `params` when the status is applied
stat_cycle = this influence makes a cycle of stats: { $chain }
cycle_link = { NAME($stat) } reads { $rest }
cycle_gap = … reads { $rest }
cycle_end = { NAME($stat) }
table_empty = a table needs at least one row
table_key_twice = duplicate key: an earlier row is also at { $key }
table_key_not_a_number = the key { NAME($key) } is { $cause }
chart_row_not_an_object = each row of a chart is an object of tags and numbers

## Statuses and triggers

stacks_read_without_maximum = this reads `stacks`, so { NAME($status) } must give its `max_stacks`
stacks_without_maximum = this is more than 1 stack, so { NAME($status) } must give its `max_stacks`
duration_owner_without_activation = `{ $field }` needs `start_activation` or `end_activation` as the `duration_tick_boundary`
scope_not_taken = `{ $field }` can be `target` only for an amount that is taken
aura_with_auras = an aura cannot give { NAME($status) }, which has auras of its own
tags_without_occasion = `{ $field }` filters only a trigger with `on` or `before`

## Abilities and effects

spell_without_catalyst = the spell { NAME($ability) } must name its `catalyst`, or `null` for none
target_not_named = an effect directly in this trigger must name its `target`, such as `self` or `other`
nothing_to_intercept = `{ $effect }` can be used only in a trigger with `before`, and not in a projectile, zone or delay there
death_redirected = death cannot be redirected
duration_not_changeable = `{ $field }` can be changed only { $place }
only_for_linear = `{ $field }` is only for a projectile with `"motion": "linear"`
spread_without_count = `{ $field }` fans out a `count` of projectiles; for one that strays, roll dice in `angle`
push_without_center = `{ $field }` can be `center` only inside an area, a zone or a projectile
unknown_param = unknown param of { NAME($status) }: { NAME($name) }
modify_status_without_filter = outside a status's trigger, `modify_status` needs `status_id`, `source` or a tag filter

## Units

unit_only_a_base = { NAME($unit) } has no `health`, so other units can only start from it
health_misnamed = a unit needs `health` among its `resources`, and this one has { NAME($name) }
health_outside_resources = health is a resource: write `"resources": {"{"}"health": …{"}"}`
unit_without_health = the unit { NAME($unit) } needs `health` among its `resources`
not_a_share = `{ $field }` is a share, from 0 to 100%: write 30% or 0.3
reason_without_condition = `{ $field }` is the text for when `condition` does not hold, and this ability has none
health_hidden = health cannot be `{ $field }`
too_many_action_kinds = the rules can have at most { $limit } kinds of action
action_kind_reserved = `{ $name }` has a meaning already, so it cannot name a kind of action
alliance_of_everyone = this alliance has every team, so it has nobody to fight
team_allied_twice = the team `{ $name }` is in an alliance already
ally_listed_too_late = only the first { $limit } teams can be in alliances
too_many_endings = a scenario can have at most { $limit } endings
status_not_downed = `when_downed` needs a status with `"downed": true`, which `{ $status }` lacks
transfer_to_itself = `from` and `to` name the same unit; each is `target` unless given
health_not_positive = { NAME($resource) } must be above 0
resource_negative = { NAME($resource) } cannot be negative
not_for_this_move = `{ $field }` means nothing with `"move": "{ $word }"`
move_needs = `"move": "{ $word }"` needs `{ $field }`
tactic_without_ability = { NAME($ability) } is not among this unit's `abilities`

## Cards

too_many_cards = this is past the limit of 1,000 cards for a unit
cards_to_play = the pile `play` holds only the card that is being played
placing_outside_draw_pile = `{ $field }` goes only with `"to": "draw"`
only_if_optional = `{ $field }` goes only with `"optional": true`
no_cards_listed = `one_of` needs at least one card

## Scenarios

scenario_needs = `{ $field }` makes this a scenario, so it needs `{ $missing }`
scenario_needs_mode_and_teams = `{ $field }` makes this a scenario, so it needs `mode` and `teams`
campaign_needs_battles = `{ $field }` makes this a campaign, so it needs `battles`
campaign_needs_mode = a campaign needs a `mode`, of its own or in its first battle
campaign_never_ends = a battle of a campaign has to end
campaign_has_no_rounds = a campaign's expectations are judged at its end; put one with `{ $field }` in a battle's own `expect`
campaign_too_crowded = a campaign's battles have at most 1,000,000 units in all
bad_battle_count = a campaign has from 1 to { $limit } battles
battle_named_twice = two battles are named { NAME($name) }: give each its own `id`
battle_file_not_a_scenario = a battle's file must be one scenario, with `teams` and without `battles`
party_is_empty = the party has no members
party_too_large = a party has at most { $limit } members
party_arrives_late = the party starts every battle, so its members take no `{ $field }`
nothing_to_choose = `one_of` needs at least one rest or reward
too_many_stops = `{ $field }` takes at most { $limit } rows
bad_seed = `seed` must be a whole number from 0 to { $limit }
too_many_teams = this is past the limit of 1,000 teams
too_many_units = the teams are past the limit of 1,000,000 units
too_many_stat_values = { $total } units with { $columns } stats and resources are past the limit of 50,000,000 values
unit_named_twice = two units are named { NAME($name) }: give each entry its own `id`, or use `count`
does_not_go_with = `{ $field }` does not go with `{ $other }`
above_maximum = `{ $field }` cannot be above `max`
