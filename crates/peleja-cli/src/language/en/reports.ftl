to-see-one = To see one:
not-a-fraction = write it like 60% or 0.6
fraction-or-percent = it is a fraction from 0 to 1; did you mean { $text }%?
fraction-out-of-range = it must be from 0% to 100%
progress = { $played } of { $all } runs, about { $left } left
watch-a-fall = To watch a party fall at { $battle }: { $watch }
too-few-runs = That is too few runs for a precision of { $precision }.
all-that-long = and all are that long.
watch-one = To watch one: { $watch }
most-last = and 90% last from { $low } to { $high }.
watch-the-median = To watch the median one: { $watch }
summoned = { $name } (summoned ×{ $copies })
summoned-by = { $name } (summoned ×{ $copies } by { $summoners })
all-abilities-used = Every unit uses all of its abilities.
of-team = of { $team }
coach-folder = it is a folder; name a file
coach-included = it would be part of the scenario that is being coached; name a file elsewhere
coach-edited = it is not as `peleja coach` wrote it, so it is left as it is; name another file
watch-them = To watch them: { $watch }
failed-before-and-after = Failed battles: { $before } before, and { $after } after.
team-wins = { $team } win
summons-of = summons of { $team }
matrix-cells = 
    A cell is the percentage of { $battles } that its row won against its column, half from
    each side. It is good to { $margin } either way.
against = { $one } against { $other }
lost-for-want = Lost for want of { $ability }: { $watch }
sweep-down = Down: { $path }
sweep-across = Across: { $path }
sweep-margin = Each rate is of { $runs ->
        [uneven] at least{" "}
       *[even] {""}
    }{ $battles }, and good to { $margin } either way.
weights-whose = Win rate is the team's, in percentage points; the rest is the unit's, in a battle.
no-effect = Raised to no effect
