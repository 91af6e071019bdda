## Syntax

formula_too_long = this formula is past the limit of 4,096 characters
decimal_comma = unexpected `,`: decimals take a point, as in 1.5
foreign_operator = formulas write `{ $right }`, not `{ $found }`
formula_ends_early = expected { wanted_token }, but the formula ends here
quote_not_closed = this quote is never closed
unexpected_token = expected { wanted_token }, found `{ $found }`
wanted_token = { $wanted ->
        [operator] an operator or the end of the formula
        [closing] `)`
        [comma_or_closing] `,` or `)`
        [operand] a number or a name
       *[name] a name
    }
formula_too_deep = this formula is past the nesting limit of { $limit }
chained_comparison = comparisons do not chain: write `a < b and b < c`
bad_number_in_formula = `{ $text }` is { $cause }
too_many_dice = this is past the limit of 1,000 dice in a roll
die_always_explodes = a die with 1 side would explode without end
bad_keep = these dice can keep from 1 to { $most }
bad_die = a die has from 1 side to the limit of 1,000,000

## Names and functions

wrong_arguments = wrong number of arguments: write `{ $function }({ $function ->
        [min] a, b, …
        [max] a, b, …
        [clamp] value, low, high
        [abs] value
        [floor] value
        [ceil] value
        [round] value
        [mod] value, divisor
        [pow] base, exponent
        [sqrt] value
        [if] condition, then, otherwise
        [stacks_of] unit, status
        [duration_of] unit, status
        [has_tag] unit, tag
        [has_item] unit, item
        [distance] unit, unit
        [shield_of] unit
        [cooldown_of] unit, ability
        [charges_of] unit, ability
        [cards_in] unit, pile, tag
        [cards_played] unit, tag
        [cards_played_in_battle] unit, tag
        [same] unit, unit
        [allied] unit, unit
        [is_a] unit, definition
        [is_alive] unit
        [living] team
        [lookup] table, key
        [interpolate] table, key
        [count] side, filter
        [sum] side, value, filter
        [lowest] side, value, filter
        [highest] side, value, filter
       *[chart] table, row, column
    })`
name_expected = expected a name; one that is no plain word goes in single quotes
name_without_owner = say whose `{ $name }` this is, as in `{ $owner }.{ $name }`
unknown_side = unknown side { NAME($name) }: write `allies`, `enemies` or `everyone`. A team can be named only in `expect`
dice_in_aggregate = dice cannot be rolled inside `count`, `sum`, `lowest` or `highest`: roll them in a group's `let`
wrong_arguments_for_formula = wrong number of arguments: write `{ $signature }`
parameter_twice = the parameter { NAME($name) } is given twice
formula_loop = `{ $name }` is defined through itself, in a loop
written_out_too_deep = with its named formulas written out, this formula is past the nesting limit of 64
written_out_too_long = with its named formulas written out, this formula is past the limit of 4,096 characters

## What is used where it cannot be

not_fixed = this must be a fixed number, so it cannot use { $what }
misplaced = { $what } can be used only { $place }
rounds_not_allowed = this field cannot be given in rounds
use_of_word = `{ $word }`
use_of_dice = dice
use_of_table = a table
only_with_actor = where a unit acts
only_with_target = where a unit is reached or chosen
only_with_status = in a status or an item
only_with_reaction = in a reaction or interception that has another party, such as `damage_taken`
only_with_incoming_status = in a trigger with `"before": "status"`
only_with_anchor = in the `where` and `prefer` of an effect or an aura, and in an effect's `condition` and `chance`
only_with_jump = inside a `chain`
only_with_repetition = inside an effect with `repeat`
only_with_pulse = inside a `zone`, or an ability with a `channel`
only_with_subject = in the `stacks`, `duration` and `shield` of `modify_status`
only_with_dice = in effects, and not in their `where` or `prefer`
only_with_effect = in effects and influences
only_with_expectation = in `expect` and in the `when` of an ending
only_with_each = inside `count`, `sum`, `lowest` and `highest`
only_with_battle = during a battle

## Numbers

number_is_null = expected a number, found `null`
bad_number = this number is { $cause }
constant_fails = this overflows or divides by zero, or takes a root of a negative number
name_for_a_number = expected { $is_fixed ->
        [true] a number
       *[false] a number or a formula
    }, found the unknown name { NAME($name) }
help_number = this takes a number, such as `12`, `1.5` or `35%`
