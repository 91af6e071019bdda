import 'package:peleja/peleja.dart';

import 'fixtures.dart';

void main() {
  test('content tells its clock and its definitions', () {
    final content = Content(Sources.onDisk('duel.json'));
    expect((content.isScenario, content.seed, content.tickRate, content.roundSeconds), (true, 7, 10, 6));
    expect(content.describe(Section.ability, 'lança', 'pt-BR').contains('10 de dano'), true);
    expect(content.definition(Section.ability, 'lança')['display_name'], 'Lança ⚔');
    expect(content.definitions(Section.damageType).any((type) => type['id'] == 'frost'), true);
  });

  test('a scenario runs to its end and starts over', () {
    final (battle, knight, _) = duel();
    final end = battle.run();
    expect((end.outcome, end.winner, end.round), (Outcome.win, 'heroes', 5));
    expect(
      battle.units().map((unit) => '${unit.definition} ${unit.health}').join(', '),
      'knight 60.0, orc 0.0',
    );
    expect((battle.teams()[1], battle.hasTag(knight, 'human')), ('monsters', true));
    expect(battle.state()['hash'], battle.checksum());
    battle.reset(8);
    expect((battle.standing.seed, battle.standing.steps), (8, 0));
  });

  test('actions come with the reason for each refusal', () {
    final (battle, knight, orc) = knightsTurn();
    battle.apply(knight, knight, const Effect.applyStatus('fear'));
    final [lance, _, _, smite] = battle.actions(knight);
    expect(
      (lance.ability, lance.target, lance.reason, lance.text),
      ('lança', null, Reason.constrained, 'apavorado'),
    );
    expect((smite.target, smite.isLegal), (orc, true));
    final order = Order(knight, 'lança', orc);
    expect(battle.check(order).status, 'fear');
    expect(fails(ErrorKind.refused, () => battle.submit(order)).reason, Reason.constrained);
  });

  test('an order is previewed, played with real dice and explained', () {
    final (battle, knight, orc) = knightsTurn();
    expect(battle.preview(Order(knight, 'smite', orc))['units'][0]['damage']['expected'], 23.5);
    battle.setDetail(Detail.explanations);
    battle.submit(Order(knight, 'smite', orc, rolls: [4], critical: true, reaching: [orc]));
    final hit = battle.events().singleWhere((event) => event.kind == EventType.damage);
    expect((hit.amount, hit.critical, hit.target, hit.cause), (36, true, orc, 'smite'));
    expect(battle.eventsInFull().last['explanation'].last['result'], 36);
    expect((battle.resources(knight)[1].value, battle.abilities(knight)[1].charges), (0, 1));
    battle.setInitiative([]);
    expect(battle.initiative().single, knight);
    battle.endTurn();
    fails(ErrorKind.notNow, battle.endTurn);
  });

  test('the game applies effects and has a stat explained', () {
    final (battle, archer, orc) = field('archer');
    battle.apply(archer, archer, const Effect.applyStatus('might', stacks: 2));
    battle.apply(archer, archer, const Effect.modifyStatus('might', duration: 2.5));
    final might = battle.statuses(archer).single;
    expect((might.stacks, might.duration, battle.stat(archer, 'damage_multiplier')), (2, 2.5, 2));
    expect(battle.explain(archer, 'damage_multiplier').last['status'], 'might');
    battle.apply(archer, archer, const Effect.removeStatus('might'));
    battle.setBaseStat(archer, 'damage_multiplier', 3);
    battle.apply(archer, orc, const Effect.ability('lança'));
    battle.apply(archer, orc, const Effect.heal(4));
    battle.apply(archer, orc, const Effect.modifyResource('health', -0.000001));
    expect(battle.unit(orc).health, 53.999999);
    battle.apply(archer, orc, const Effect.damage(99));
    expect(battle.unit(orc).alive, false);
    battle.apply(archer, orc, const Effect.revive());
    expect(battle.unit(orc).health, 80);
  });

  test('a game places units and reports its own collisions', () {
    final (battle, archer, orc) = field('archer');
    battle.setMover(orc, 'host');
    battle.placeAll([orc], [(x: 3, y: 4)]);
    battle.place(orc, (x: 9.1, y: -1));
    expect((battle.nameOf(orc), battle.unit(orc).position), ('Grão', (x: 9.1, y: -1)));
    battle.submit(Order(archer, 'arrow', orc));
    battle.step();
    battle.submit(Order.at(archer, 'cloud', (x: 0, y: 0.5)));
    battle.step();
    battle.applyAt(archer, (x: 3, y: 3), const Effect.ability('cloud'));
    expect((battle.zones()[0].position, battle.zones()[1].position), ((x: 0, y: 0.5), (x: 3, y: 3)));
    battle.reportHit(battle.projectiles().single.id, orc);
    expect(battle.unit(orc).health, 73);
  });

  test('a game learns where to walk, queues orders and gets a log', () {
    final (battle, knight, orc) = field('knight');
    battle.step();
    expect((battle.approach(knight).target, battle.approach(knight).distance), (orc, 2));
    battle.queue(Order(knight, 'smite', orc));
    battle.step();
    expect(battle.events().first.definition, 'smite');
    battle.apply(knight, orc, const Effect.hazard(13));
    expect(battle.narrate('pt-BR').single.contains('13 de dano'), true);
    expect(battle.labelOf(knight).startsWith('Knight'), true);
  });

  test('a long list comes whole', () {
    final (battle, _, _) = field('archer');
    final spawned = List.generate(300, (_) => battle.spawn('archer', team: 'heroes'));
    expect((battle.units().length, battle.units().last.handle), (302, spawned.last));
  });

  test('snapshots, clones, saves and replays end as the battle does', () {
    final (battle, _, _) = duel();
    battle.startRecording();
    final first = battle.snapshot();
    while (battle.step().steps < 5) {}
    final (midway, snapshot) = (battle.checksum(), battle.snapshot(into: first));
    final copies = [battle.clone(), Battle.load(battle.save()), Battle.fromReplay(battle.replay())];
    battle.run();
    for (final copy in copies) {
      expect(copy.checksum(), midway);
      expect((copy.run().winner, copy.checksum()), ('heroes', battle.checksum()));
    }
    battle.restore(snapshot);
    expect((battle.checksum(), battle.standing.isOver), (midway, false));
  });

  test('a running battle takes revised content', () {
    final (battle, knight, orc) = knightsTurn();
    battle.reload(battle.content().revise(files({'abilities.lança.effects.0.amount': '15'})));
    battle.submit(Order(knight, 'lança', orc));
    expect(battle.unit(orc).health, 30);
  });

  test('content tells its warnings', () {
    final warning = Content(Sources.onDisk('ambush.json')).warnings().first;
    expect((warning['code'], warning['line']), ('percent_multiplier', 5));
  });

  test('a patch reaches a save, and upgrades its statuses if asked', () {
    double healthAfterABlow(Battle battle) {
      battle.apply(battle.unitNamed('knight'), battle.unitNamed('orc'), const Effect.damage(10));
      return battle.unit(battle.unitNamed('orc')).health;
    }

    final (battle, knight, _) = duel();
    battle.apply(knight, knight, const Effect.applyStatus('might'));
    final patched = Content(files({'statuses.might.influences.0.value': '100%'}));
    final kept = Battle.loadWith(battle.save(), patched);
    expect(healthAfterABlow(kept), 30);
    expect(healthAfterABlow(Battle.loadWith(battle.save(), patched, upgradeStatuses: true)), 25);
    kept.startRecording();
    kept.reload(patched, upgradeStatuses: true);
    expect(healthAfterABlow(Battle.fromReplay(kept.replay())), 10);
  });

  test('an input is performed from JSON', () {
    final (battle, _, orc) = duel();
    battle.perform(
      '{"apply": {"actor": 0, "target": {"unit": 1}, "effect": {"damage": {"amount": 5, "damage_type": "physical"}}}}',
    );
    expect(battle.unit(orc).health, 40);
    fails(ErrorKind.invalid, () => battle.perform('{"halt": {"unti": 1}}'));
  });

  test('a bot lists choices on a fork and follows a suggestion', () {
    final (battle, knight, orc) = duel();
    battle.setTeamControl('heroes', Control.host);
    // Only a smite kills the orc before it kills the knight.
    battle.apply(knight, orc, const Effect.damage(25));
    battle.apply(knight, knight, const Effect.damage(95));
    expect(battle.runToDecision().acting, knight);
    expect(battle.choices(knight).map((choice) => choice.ability).join(','), 'lança,smite,');
    final [best, _, _] = battle.suggest(knight);
    expect((best.ability, best.target, best.winChance), ('smite', orc, 1.0));
    final fork = battle.fork(1)..choose(knight, best.number);
    expect((battle.unit(orc).alive, fork.unit(orc).alive), (true, false));
    fails(ErrorKind.notNow, () => battle.suggest(orc));
    fails(ErrorKind.invalid, () => battle.setControl(knight, Control.random, playouts: 5));

    battle.setControl(knight, Control.search, playouts: 50);
    battle.setTeamControl('monsters', Control.random);
    expect((battle.unit(knight).control, battle.unit(orc).control), ('search:50', 'random'));
    expect(battle.run().winner, 'heroes');
  });
}
