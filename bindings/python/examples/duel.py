"""Plays a knight's turns against an orc, and then asks how much health would make that an even fight."""

import peleja

DUEL = """{
  "mode": "turns", "rules": {"base_crit_chance": 0},
  "abilities": {"strike": {"effects": [{"type": "damage", "amount": 12}]}},
  "units": {
    "knight": {"resources": {"health": 50}, "abilities": ["strike"]},
    "orc": {"resources": {"health": 30}, "abilities": ["strike"]}
  },
  "teams": {"heroes": [{"unit": "knight"}], "monsters": [{"unit": "orc"}]}
}"""

content = peleja.Content.from_json(DUEL)
battle = peleja.Battle(content, seed=1)
battle.set_control("knight", "host")
strike = peleja.Order("knight", "strike", "orc")

while not battle.standing.is_over:
    if not battle.standing.waiting:
        battle.step()
    elif battle.check(strike).is_legal:
        battle.submit(strike)
    else:
        battle.end_turn()
    for line in battle.narrate():
        print(line)
print(f"{battle.standing.winner} win in round {battle.standing.round}")

with_dice = content.with_overrides({"abilities.strike.effects.0.amount": "2d6 + 5"})
health = "units.orc.resources.health"
for row in peleja.sweep(with_dice, {health: range(30, 71, 10)}).rows():
    print(f"against {row[health]} health, the knight wins {row['heroes_win_rate']:.0%}")
