// A knight that the game controls fights an orc that follows its tactics.
import { Battle, Content, init } from "peleja";

const duel = `{
  "mode": "turns", "rules": {"base_crit_chance": 0},
  "abilities": {"strike": {"effects": [{"type": "damage", "amount": 12}]}},
  "teams": {
    "heroes": [{"id": "knight", "resources": {"health": 50}, "abilities": ["strike"]}],
    "monsters": [{"id": "orc", "resources": {"health": 30}, "abilities": ["strike"]}]
  }
}`;

await init();
const battle = new Battle(Content.fromJson(duel), { seed: 1 });
const knight = battle.unitNamed("knight");
battle.setControl(knight, "host");
const strike = { actor: knight, ability: "strike", target: battle.unitNamed("orc") };

while (!battle.standing.isOver) {
  if (!battle.standing.waiting) battle.step();
  else if (battle.check(strike).isLegal) battle.submit(strike);
  else battle.endTurn();

  for (const { kind, target, amount } of battle.events()) {
    if (kind === "damage" && target) console.log(`${battle.nameOf(target)} takes ${amount}`);
  }
}
console.log(`${battle.standing.winner} win in round ${battle.standing.round}`);
battle.free();
