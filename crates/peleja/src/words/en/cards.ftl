## Events.

cards-drawn = { $target } draws { $cards }.
cards-discarded = { $target } discards { $cards }.
cards-exhausted = { $target } exhausts { $cards }.
cards-shuffled = { $target } shuffles the discards into the draw pile.
cards-created = { $target } gets { $cards } ({ $to }).
cards-moved = { $target } moves { $cards } ({ $from } → { $to }).
card-upgraded = { $target }'s { $was } becomes { $card }.
card-repriced = { $target }'s { $card } now costs { $cost }.
reason-not-in-hand = not in the hand

## Questions. $notes is empty, or a space and a parenthesis.

question-card = { $unit } chooses a card to { $topic ->
        [discard] discard
        [exhaust] exhaust
        [copy] copy
        [modify] change
        [create] gain
       *[move] move
    }{ $notes }.
question-react = { $unit } may react with { $cause }{ $notes }.
decline = Decline

## Piles: as headings, and in a sentence.

pile-name-draw = Draw pile
pile-name-hand = Hand
pile-name-discard = Discard pile
pile-name-exhaust = Exhausted
pile-name-play = In play
pile = { $which ->
        [draw] the draw pile
        [hand] the hand
        [discard] the discard pile
        [exhaust] the exhaust pile
        [play] the play area
       *[other] the { $name } pile
    }
pile-top = the top of { $pile }
pile-bottom = the bottom of { $pile }

## Effects and formulas. $only is empty or starts with a space.

cards = { $amount } { $count ->
        [1] card
       *[other] cards
    }
all-cards = all cards
card-in-play = the card being played
cards-named = named { $card }
cards-at-random = at random
cards-picked = { $cards } { $which ->
        [chosen] of choice from
        [first] from the start of
        [last] from the end of
        [random] at random from
       *[all] in
    } { $pile }
up-to-cards = up to { $cards }
any-cards = any number of cards
first-of-pile = the first { $amount } of { $pile }
chosen-among = chosen among { $amount }
if-chosen = if the holder chooses, { $does }
cards-of = on { $whom }
draws-cards = draws { $cards }
discards-cards = discards { $cards }
exhausts-cards = exhausts { $cards }
moves-cards = moves { $cards } to { $to }
creates-cards = adds { $cards } to { $to }
copies-cards = copies { $cards } to { $to }
upgrades-cards = upgrades { $cards }
sets-cost = sets the cost of { $cards } to { $amount } for the { $turn ->
        [yes] turn
       *[no] battle
    }
adds-cost = { $less ->
        [yes] lowers
       *[no] raises
    } the cost of { $cards } by { $amount } for the { $turn ->
        [yes] turn
       *[no] battle
    }
cards-in = the number of cards{ $only } that { $unit } has in { $pile }
cards-played = the number of cards{ $only } that { $unit } has played this { $turn ->
        [yes] turn
       *[no] battle
    }

## Definitions.

on-card-drawn = when the holder draws cards
on-card-played = when the holder plays cards
on-card-discarded = when the holder discards cards
on-card-exhausted = when the holder exhausts cards
on-card-created = when the holder gets new cards
on-deck-shuffled = when the holder shuffles its discards
card-usage = a card, { $target ->
        [ally] played on an ally
        [self] played on oneself
        [point] aimed at a point
        [dead-ally] played on a fallen ally
        [dead-enemy] played on a fallen enemy
       *[enemy] played on an enemy
    }
card-innate = starts on top of the draw pile
card-retain = stays in the hand as the turn ends
card-ethereal = is exhausted if it is in the hand as the turn ends
card-played-to = once played, it goes to { $pile }
card-upgrade = upgrades to { $card }
unit-deck = deck: { $names }
deck-draws = draws { $cards } each turn{ $keeps ->
        [yes] , and keeps its hand
       *[no] { "" }
    }
deck-cycles = in real time, it holds { $cards }

