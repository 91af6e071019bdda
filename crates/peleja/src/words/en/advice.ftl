
## What the searching player advises.

advice-chosen = Choice for { $units }: { $advice }.
advice-group = { $first } and { $others } others
advice-departed = a unit that has left
advice-use = { $ability } on { $target }
advice-end-turn = end the turn
advice-wait = wait
advice-usual = follow the tactics
advice-hold-ground = hold ground
advice-use-everything = use every ability
advice-favour = favour { $ability }
advice-withhold = hold back { $ability }
advice-until = { $manner } until { $time } s
advice-weakest = { $manner }, going for the weakest
advice-like = { $manner }, going for { $kind }
