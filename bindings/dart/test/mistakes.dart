import 'dart:ffi';
import 'dart:typed_data';

import 'package:peleja/peleja.dart';
import 'package:peleja/src/native.g.dart' as c;
import 'package:peleja/src/scratch.dart';

import 'fixtures.dart';

/// The C library numbers its handles in order, so this is the one that it will give next.
Pointer<Void> nextHandle() => Scratch.during((scratch) {
  final snapshot = scratch<Pointer<Void>>();
  c.snapshotNew(snapshot);
  c.snapshotFree(snapshot.value);
  return Pointer.fromAddress(snapshot.value.address + 1);
});

bool isLive(Pointer<Void> battle) =>
    Scratch.during((scratch) => c.battleChecksum(battle, scratch<Uint64>()) == 0);

@pragma('vm:never-inline')
Pointer<Void> forgottenCloneOf(Battle battle) {
  final (handle, clone) = (nextHandle(), battle.clone());
  expect((isLive(handle), clone.standing.steps), (true, 0));
  return handle;
}

void main() {
  test('faults in content come with their places', () {
    final fault = fails(ErrorKind.load, () => Content.fromJson('{\n"unitz": {}}')).details['diagnostics'][0];
    expect((fault['line'], fault['suggestion']), (2, 'units'));
  });

  test('errors are in the language that was set', () {
    setMessageLanguage('pt-BR');
    final error = fails(ErrorKind.load, () => Content.fromJson('{"unitz": {}}'));
    setMessageLanguage('en');
    expect(error.details['diagnostics'][0]['message'], 'não existe campo `unitz`');
  });

  test('a failed step names the unit to halt', () {
    final (battle, _, _) = field('fool');
    battle.halt(fails(ErrorKind.failed, battle.step).actor!);
    expect(battle.step().steps, 1);
  });

  test('stale and foreign units throw', () {
    final (battle, _, orc) = field('archer');
    battle.despawn(orc);
    fails(ErrorKind.staleHandle, () => battle.statuses(orc));
    fails(ErrorKind.foreignHandle, () => battle.unit(duel().$2));
  });

  test('bad texts, numbers and bytes throw', () {
    final (battle, knight, orc) = duel();
    throws<ArgumentError>(() => battle.unitNamed('orc\x00s'));
    throws<RangeError>(() => battle.apply(knight, orc, const Effect.applyStatus('might', stacks: -1)));
    fails(ErrorKind.invalid, () => battle.place(orc, (x: double.nan, y: 0)));
    fails(ErrorKind.unreadable, () => Battle.load(Uint8List(0)));
  });

  test('a disposed battle throws', () {
    final (battle, _, _) = duel();
    battle.dispose();
    battle.dispose();
    fails(ErrorKind.staleHandle, battle.step);
  });

  test('a forgotten battle is freed by the collector', () {
    final (battle, _, _) = duel();
    final forgotten = forgottenCloneOf(battle);
    for (var tries = 0; tries < 20000 && isLive(forgotten); tries++) {
      battle.clone();
    }
    expect(isLive(forgotten), false);
  });
}
