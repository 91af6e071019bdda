## Calls

no_scenario = this content is not a scenario: it has no "mode" and "teams"
campaign_as_battle = this content is a campaign, and one battle is wanted: set `battle` to pick one
no_campaign = this content is not a campaign: it has no "battles"
not_in_the_party = the party has no member { NAME($name) }
no_battle_is_due = the campaign is not at a battle
not_the_battle_due = this is not the battle that the campaign is at
battle_not_over = the battle is not over
no_decision = the campaign is not waiting for a decision
campaign_does_not_fit = this is not a saved state of this campaign
stale_handle = that unit or projectile is no longer in the battle
foreign_handle = that handle belongs to another battle or other content
replay_diverged = the replay differs from its recording at step { $step }
rules_differ = the rules differ: this was recorded under revision { $recorded } of them, and this release plays by revision { $present }; the first step that differs is step { $step }
no_such_name = there is no { noun } { STRING($name) }
no_such_name_but_near = { no_such_name }; did you mean { STRING($nearest) }?
rulings_in_real_time = rolls, called criticals and chosen areas are for turn mode
queued_in_turns = commands are queued only in real time: in turns, submit them
unknown_player = { STRING($text) } is no player: write `tactics`, `random`, `search` or `search:PLAYOUTS`
bad_playouts = a search takes a whole number of playouts from 1 to { $limit }, as in `search:2000`
nothing_to_decide = that unit has nothing to decide now
stances_in_turns = stances are for real time
question_open = the battle is waiting for the answer to a question
interrupted = the call was interrupted
no_question = the battle has no question for that unit
no_such_option = there is no option { $option }: the question has { $count }, from 0
nobodys_turn = it is nobody's turn
not_its_turn = it is not that unit's turn
battle_over = the battle is over
point_off_the_field = [{ $x }, { $y }] is past the limit on coordinates (±{ $limit })
host_moves_everyone = the host moves every unit of this battle; leave out `"movement": "host"`, and hand it only those that it moves
waypoints_in_turns = only a battle in real time has waypoints
placing_all_on_cells = on a map in turns, place units one at a time, since each needs a free cell
no_round = no round of turns is under way
twice_in_initiative = a unit is in the initiative order twice
effect_at_a_point = only an ability's effects can be aimed at a point
endless_run = a battle with "ends": "never" cannot be run to its end
waiting_for_host = the battle is waiting for a unit that the host controls
bad_team_count = a battle has 1 to { $limit } teams, not { $count }
team_named_twice = two teams are named { STRING($name) }
snapshot_not_in_recording = a battle that is recording can only go back to its own past
name_taken = the name { STRING($name) } is taken, or has the `#` that is kept for unnamed units
params_without_status = only an effect that applies a status takes params
item_not_held = the unit has no { NAME($item) } to take off
gear_not_arrived = the unit has not arrived yet
transform_of_the_dead = a dead unit cannot transform
no_such_instance = the unit holds no status or item with the instance number { $instance }
loadout_lacks_resource = the loadout gives { NAME($resource) }, which the unit does not have
loadout_resource_too_low = the loadout gives too little { NAME($resource) }: health must be above 0, and no resource is below 0
loadout_without_charges = the loadout gives charges of { NAME($ability) }, which has none to count
loadout_granted_and_revoked = the loadout both grants and revokes { NAME($ability) }
loadout_status_is_over = the loadout's { NAME($status) } needs at least one stack, and a duration above 0 or of -1
loadout_bad_shield = the loadout gives a shield to { NAME($status) }, which must be a shield and have more than 0 points
refused = refused: { $reason }
refused_by = { refused } ({ STRING($why) })

## Reloading

rule_cannot_change = the rule `{ $rule }` cannot change during a battle
resource_still_needed = this content takes the resource { STRING($name) } away, and { $user } still needs it: keep the resource, or { $remedy }
needed_by_status = the status { STRING($id) } on { STRING($unit) }
remedy_upgrade = upgrade the live statuses to a definition that does without it
the_script = the script
definition_id = { STRING($id) }
needed_by_effect = a `{ $effect }` of { $of }
remedy_wait = wait until that is over
remedy_restart = start the battle again

## Saves, replays and sessions

damage_past_the_end = it goes on past its end
other_stored_file = this is a Peleja { $found }, not a { stored_file }
not_a_stored_file = this is not a Peleja { stored_file }
header_cut_short = the { stored_file } is cut short
newer_format = the { stored_file } has format version { $version }, from a newer release: this one reads up to { $newest }
body_cut_short = the { stored_file } is cut short: it has { $present } of its { $length } bytes
damage_to_hash = its bytes do not match their hash
damaged = the { stored_file } is damaged: { $cause }
damage_found_by_decoder = { $cause }
damage_or_newer = { $cause }; or it comes from a newer release
damage_to_content = its content is missing or out of order
damage_to_scenario = its content lacks its scenario
damage_to_state = its state does not fit its content
damage_to_calls = its calls do not fit together
damage_to_command = command { $number } cannot be read
damage_to_command_state = a command has no state
stored_file = { $format ->
        [save] save
        [replay] replay
        [session] session
       *[file] file
    }

## A call that a replay leaves out

call_left_out = in round { $round }, { $call } is left out: { $cause }
unit_by_name = { STRING($name) }
unit_by_number = unit number { $number }
call = { $kind ->
        [step] a step
        [use] the use of { STRING($name) } by { $unit }
        [end_turn] the end of the turn of { $unit }
        [walk] the walk of { $unit }
        [answer] the answer of { $unit }
        [apply] an effect applied by { $unit }
        [spawn] the arrival of a { STRING($name) }
        [despawn] the removal of { $unit }
        [place] the placing of { $unit }
        [mover] the change of who moves { $unit }
        [control] the change of who plays { $unit }
        [team_control] the change of who plays { STRING($name) }
        [stances] the stances of { STRING($name) }
        [stat] the change to { STRING($name) } of { $unit }
        [equip] the equipping of { $unit } with { STRING($name) }
        [unequip] the taking of { STRING($name) } from { $unit }
        [grant] the granting of { STRING($name) } to { $unit }
        [transform] the transformation of { $unit }
        [param] the change to the param { STRING($name) } on { $unit }
        [halt] the halting of { $unit }
        [hit] a projectile's hit on { $unit }
        [initiative] the change to the order of turns
        [reload] a reload
       *[bookmark] a bookmark
    }

## Expectations

truth = { $holds }
truth_of_comparison = { truth } ({ $left } against { $right })
between = { $min } to { $max }
at_least = at least { $min }
at_most = at most { $max }
ended_early = the battle ended in round { $round }, at { $time } s
a_draw = a draw
a_timeout = a timeout
nobody = nobody
the_winner = the winner
the_win_rate = the win rate of { $team } in { $runs } runs
with_player = { $subject }, with { $team } on { $player }
the_number_of_events = the number of events with { $fields }
the_total_of_events = the total { $field } of events with { $fields }
at_a_time = { $subject }, at { $time } s
after_a_round = { $subject }, after round { $round }
campaign_ended = the campaign ended at { $battle }
winner_of_lost_campaign = { $winner }: { $ended }

## A step that failed

# All but the cause may be empty, so each of the others brings its own space or comma.
step_failed = { $cause }{ $formula }{ $effect }{ $owner }{ $unit }{ $actor }
in_formula = {" "}in a formula of { $owner }
in_named_effect = {" "}in effect { STRING($id) }
in_effect = {" "}in the `{ $effect }` effect
in_owner = {" "}{ $has_effect ->
        [true] of
       *[false] in
    } { $owner }
on_unit = , on unit { STRING($name) }
by_unit = , by unit { STRING($name) }
named_definition = { noun } { STRING($id) }
overflow = overflow
division_by_zero = division by zero
negative_root = a root of a negative number
no_summon = a formula names a summon that has not come, or has left
resource_lacking = the unit lacks the resource { STRING($resource) }
no_unit = a formula reads a unit where there is none, such as the target at a point,
impossible_roll = the roll given is not one that the dice can show
dice_outside_an_effect = dice were rolled outside an effect
past_limit = past the limit on { $limit }
limit_on_work = work in one step ({ $limit }, and { $for_each_unit } for each living unit)
limit_on_total_work = work in one battle ({ $limit }), with units: { $units }, projectiles: { $projectiles }, zones and delays: { $zones }; if nothing is piling up by mistake, raise `rules.max_work`
limit_on_reactions = reactions inside reactions ({ $limit } deep)
limit_on_depth = the depth of effects, triggers, stats and formulas inside each other ({ $limit })
limit_on_stat_work = influences read for one stat ({ $limit })
limit_on_jumps = jumps ({ $limit })
limit_on_repeats = repeats ({ $limit })
limit_on_summons = units in one summon ({ $limit })
limit_on_turns = turns in one round ({ $limit }, and { $each } more for each living unit)
limit_on_actions = actions in a turn ({ $limit })
limit_on_gained_abilities = abilities that a unit has gained ({ $limit })
limit_on_cards = cards of a unit ({ $limit })
limit_on_instances = instances on a holder ({ $limit })
limit_on_units = units ({ $limit })
limit_on_stat_cells = units times stats and resources ({ $limit })
limit_on_projectiles = live projectiles ({ $limit })
limit_on_zones_and_delays = zones and delays ({ $limit })
limit_on_coordinates = coordinates (±{ $limit })
limit_on_dice = dice in a roll ({ $limit })
limit_on_interval = intervals (1 ms or more)
limit_on_speed = projectile speed (above 0)
unfit_for_realtime = { $place }: in real time, `{ $effect }` needs `{ $key }`
