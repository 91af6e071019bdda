### Errors and warnings. An entry's id is the code of its message, and a test matches each with its uses.
###
### `NAME($x)` puts a user's text between backticks, and cuts it if it is long. `STRING($x)` puts it between double
### quotes, with escapes. A list of choices comes as "`a`, `b` or `c`". A `$cause` that a library or the system
### gives is in their words.

## Parts of other messages

or = { $first } or { $last }
noun = { $kind ->
        [ability] ability
        [action_kind] kind of action
        [battle] battle
        [bucket] bucket
        [column] column
        [damage_type] damage type
        [definition] definition
        [effect] effect
        [field] field
        [function] function
        [item] item
        [keyword] keyword
        [layer] layer
        [name] name
        [param] param
        [pile] pile
        [resource] resource
        [rest] rest or reward
        [short_status] short status
        [spot] spot
        [stat] stat
        [stat_or_channel] stat or channel
        [stat_or_resource] stat or resource
        [status] status
        [table] table
        [team] team
        [terrain] terrain
        [unit] unit
        [curve] table of numbers
        [chart] table of tags
       *[other] { $kind }
    }
# An object of the file format. The others are known by their `type`.
object = { $object ->
        [ability] an ability
        [map] a map
        [part_of_region] a part of a region
        [place] a place
        [row_of_tiles] a row of `tiles`
        [action_constraint] an action constraint
        [aura] an aura
        [battle] a battle
        [bucket] a bucket
        [carry] a carry
        [choice] a choice
        [rest_or_reward] a rest or reward
        [channel] a channel
        [damage_type] a damage type
        [deck] a deck
        [expectation] an expectation
        [file] a file
        [footwork_row] a footwork row
        [retargeting] `retarget`
        [influence] an influence
        [item] an item
        [resource] a resource
        [row_of_boss_actions] a row of `boss_actions`
        [rules] the rules
        [scenario] a scenario
        [script_entry] a script entry
        [ending] an ending
        [selector] a selector
        [shield] a shield
        [status] a status
        [tactics_row] a tactics row
        [team_entry] a team entry
        [trigger] a trigger
        [turns_actions] a turn's actions
        [unit] a unit
       *[other] `{ $object }`
    }
number_malformed = not a number such as 12, -0.5 or 35%
number_out_of_range = outside the range of numbers, about ±9.2 trillion
as_written = { $text }
figure = { $value }

## Reports

level_error = error
level_warning = warning
level_help = help
place_in_file = { $file }
place_in_text = { $file }:{ $line }:{ $column }
place_in_table = { $file }, row { $row }, column { $column }
place_in_workbook = { $file }, sheet { NAME($sheet) }, row { $row }, column { $column }
see_also = { $other ->
        [first] it is first at
        [column] that is at
        [opened] it would close what opens at
        [value] the other value is at
       *[status] the status is at
    } { $place }
did_you_mean = did you mean `{ $name }`?
expected_one_of = expected { $choices }
unknown_name = unknown { noun } { NAME($name) }
first_faults = These are the first { $count } faults.
count_of_faults = { $count } faults were found.
