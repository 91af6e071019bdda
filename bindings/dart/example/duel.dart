// A knight that the game controls fights an orc that follows its tactics.
import 'package:peleja/peleja.dart';

const duel = '''
{
  "mode": "turns", "rules": {"base_crit_chance": 0},
  "abilities": {"strike": {"effects": [{"type": "damage", "amount": 12}]}},
  "teams": {
    "heroes": [{"id": "knight", "resources": {"health": 50}, "abilities": ["strike"]}],
    "monsters": [{"id": "orc", "resources": {"health": 30}, "abilities": ["strike"]}]
  }
}''';

void main() {
  final battle = Battle(Content.fromJson(duel), seed: 1);
  final knight = battle.unitNamed('knight');
  battle.setControl(knight, Control.host);
  final strike = Order(knight, 'strike', battle.unitNamed('orc'));

  while (!battle.standing.isOver) {
    if (!battle.standing.waiting) {
      battle.step();
    } else if (battle.check(strike).isLegal) {
      battle.submit(strike);
    } else {
      battle.endTurn();
    }
    for (final hit in battle.events().where((event) => event.kind == EventType.damage)) {
      print('${battle.nameOf(hit.target!)} takes ${hit.amount}');
    }
  }
  print('${battle.standing.winner} win in round ${battle.standing.round}');
}
