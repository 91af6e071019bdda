// What the tests share. They run in `bindings/fixtures`, and need no package but Peleja.
import 'dart:io';

import 'package:peleja/peleja.dart';

void test(String title, void Function() body) {
  body();
  print('ok $title');
}

void expect(Object? actual, Object? expected) {
  if (actual != expected) throw StateError('expected $expected, and got $actual');
}

T throws<T extends Object>(void Function() action) {
  try {
    action();
  } on T catch (error) {
    return error;
  }
  throw StateError('no $T was thrown');
}

PelejaException fails(ErrorKind kind, void Function() action) {
  final error = throws<PelejaException>(action);
  expect(error.kind, kind);
  return error;
}

Sources files([Map<String, String> overrides = const {}]) => Sources('duel.json', {
  for (final name in ['duel.json', 'content.json']) name: File(name).readAsStringSync(),
}, overrides: overrides);

(Battle, UnitId, UnitId) duel() {
  final battle = Battle(Content(files()));
  return (battle, battle.unitNamed('knight'), battle.unitNumbered(1));
}

(Battle, UnitId, UnitId) knightsTurn() {
  final (battle, knight, orc) = duel();
  battle.setControl(knight, Control.host);
  while (!battle.step().waiting) {}
  return (battle, knight, orc);
}

/// In real time: a hero at the origin, and an idle orc with 80 health at (9, 0).
(Battle, UnitId, UnitId) field(String hero) {
  const teams = ['heroes', 'monsters'];
  final battle = Battle.empty(
    Content(files()),
    mode: Mode.realtime,
    teams: teams,
    seed: 1,
    hostMoves: true,
    endless: true,
  );
  final orc = battle.spawn(
    'orc',
    team: 'monsters',
    at: (x: 9, y: 0),
    name: 'Grão',
    stats: {'max_health': 80},
  );
  battle.setControl(orc, Control.host);
  return (battle, battle.spawn(hero, team: 'heroes'), orc);
}
