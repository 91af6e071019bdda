seed = Seed { $seed }
played-by = Player of { $team }: { $player }
lasted-rounds = The battle lasted { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }.
lasted-seconds = The battle lasted { $seconds } s.
unfinished = The battle is not over.
survivors = { $team }: { $living } { $living ->
        [one] survivor
       *[other] survivors
    }
more-units = and { $count } more
verified = Verified
verified-steps = { $steps ->
        [one] the one step is as recorded.
       *[other] all { $steps } steps are as recorded.
    }
later-rules = It was recorded under revision { $recorded } of the rules. This release plays by revision { $present }, which changes no step of it.
unverifiable = This replay is of format version 1, whose checksums are not checked. It is played under the present rules.

heading-units = Units
heading-abilities = Abilities
heading-items = Items
heading-statuses = Statuses
heading-damage-types = Damage types
