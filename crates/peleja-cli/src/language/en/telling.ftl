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
verified-steps = { $count ->
        [one] the one step is as recorded.
       *[other] all { $count } steps are as recorded.
    }
later-rules = It was recorded under revision { $recorded } of the rules. This release plays by revision { $present }, which changes no step of it.
unverifiable = This replay is of format version 1, whose checksums are not checked. It is played under the present rules.

heading-units = Units
heading-abilities = Abilities
heading-formulas = Formulas
heading-rests = Rests and rewards
heading-items = Items
heading-statuses = Statuses
heading-damage-types = Damage types

campaign-battle = Battle { $number } of { $count }: { $name }
campaign-won = The party has won { $count ->
        [one] its one battle.
       *[other] all { $count } battles.
    }
campaign-lost = The campaign ends in battle { $number } of { $count }: { $name }.
campaign-seed = Its seed is { $seed }.
campaign-dead = dead
campaign-choice = The party chooses
campaign-question = { $member } chooses { $topic ->
        [create] a card to gain
        [modify] a card to change
        [exhaust] a card to remove
        [copy] a card to copy
        [react] whether to react
       *[other] a card
    }
campaign-decline = nothing
campaign-chose = { $question }: { $chosen } (passed over: { $others }).
