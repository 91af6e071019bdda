part of '../peleja.dart';

/// How time passes in a battle.
enum Mode {
  /// Rounds, with a turn for each unit.
  turns,

  /// Ticks, with positions and projectiles.
  realtime,
}

/// How much a battle tells of what happens. It never changes a result.
enum Detail {
  /// Nothing, which is the fastest.
  off,

  /// Events, which is the default.
  events,

  /// Events, with an explanation of each hit and heal in [Battle.eventsInFull].
  explanations,
}

/// One battle, in turns or in real time. A call that throws [PelejaException] has changed nothing.
final class Battle extends _Owned with _Reading, _Calls, _Players, _Storing {
  /// Sets up the content's scenario, with its own seed unless one is given.
  Battle(Content content, {int? seed})
    : this._(_askHandle((_, battle) => c.battleNew(content._handle, seed ?? content.seed, battle)));

  /// A battle with no units yet, for the game to fill with [spawn].
  ///
  /// With [hostMoves], units stay where the game places them. If it is [endless], nobody wins.
  factory Battle.empty(
    Content content, {
    required Mode mode,
    required List<String> teams,
    required int seed,
    int? maxRounds,
    num? maxSeconds,
    bool hostMoves = false,
    bool endless = false,
  }) => Battle._(
    _askHandle((scratch, battle) {
      final setup = scratch<c.Setup>();
      final raw =
          setup.ref
            ..teams = scratch<Pointer<Uint8>>(teams.length)
            ..maxRounds = _toUint32(maxRounds ?? 0, 'maxRounds')
            ..maxSeconds = _toMillionths(maxSeconds ?? 0)
            ..realtime = mode == Mode.realtime
            ..hostMoves = hostMoves
            ..endless = endless;
      for (final team in teams) {
        raw.teams[raw.teamCount++] = scratch.text(team);
      }
      return c.battleEmpty(content._handle, setup, seed, battle);
    }),
  );

  /// A saved battle. It has unit ids of its own: find its units by name or by number.
  Battle.load(Uint8List save)
    : this._(_askHandle((scratch, battle) => c.battleLoad(scratch.bytes(save), save.length, battle)));

  /// Loads a save under the game's present content, so that a patch reaches it. It is [Battle.load], and then [reload].
  Battle.loadWith(Uint8List save, Content content, {bool upgradeStatuses = false})
    : this._(
        _askHandle(
          (scratch, battle) =>
              c.battleLoadWith(scratch.bytes(save), save.length, content._handle, upgradeStatuses, battle),
        ),
      );

  /// The battle as a recording left it, still recording.
  Battle.fromReplay(Uint8List replay)
    : this._(
        _askHandle((scratch, battle) => c.battleFromReplay(scratch.bytes(replay), replay.length, battle)),
      );

  Battle._(Pointer<Void> handle) : super(handle, _releasing);

  static final _releasing = _Release('peleja_battle_free', c.battleFree);

  /// Starts over with another seed. Old unit ids are then foreign to it.
  void reset(int seed) => _must(c.battleReset(_handle, seed));

  /// Plays one tick in real time, and one boundary or action in turns.
  Standing step() => _standing(c.battleStep);

  /// Plays to the end, with no events.
  Standing run() => _standing(c.battleRun);

  /// Whether an order is legal now. A refusal is in the answer's reason, status and text.
  ActionRow check(Order order) => _ask<c.ActionRow, ActionRow>(
    sizeOf<c.ActionRow>(),
    (scratch, verdict) => c.battleCheck(_handle, order._raw(scratch), verdict),
    (verdict) => ActionRow._(verdict.ref, _spell),
  );

  /// What an order would do: `exact`, and `units`, each with `damage`, `healing`, `death_chance` and `statuses`.
  Json preview(Order order) =>
      _askObject((scratch, json) => c.battlePreviewJson(_handle, order._raw(scratch), json));

  /// Adds a unit of the definition [unit], perhaps with a name, base stats of its own and a loadout.
  UnitId spawn(
    String unit, {
    required String team,
    Position at = (x: 0, y: 0),
    String? name,
    Map<String, num> stats = const {},
    Json loadout = const {},
  }) => UnitId._(
    _askBits((scratch, spawned) {
      final spawn = scratch<c.Spawn>();
      final raw =
          spawn.ref
            ..unit = scratch.text(unit)
            ..team = scratch.text(team)
            ..name = scratch.text(name)
            ..stats = scratch<c.BaseStat>(stats.length);
      _writePosition(raw.at, at);
      stats.forEach((name, value) {
        raw.stats[raw.statCount++]
          ..name = scratch.text(name)
          ..value = _toMillionths(value);
      });
      return c.battleSpawnWithLoadout(_handle, spawn, scratch.text(jsonEncode(loadout)), spawned);
    }),
  );

  /// The content that the battle is playing by.
  Content content() => Content._(_askHandle((_, content) => c.battleContent(_handle, content)));

  /// Goes on under other content. Statuses applied in play keep their old definitions, unless they are upgraded.
  void reload(Content revised, {bool upgradeStatuses = false}) =>
      _must(c.battleReloadWith(_handle, revised._handle, upgradeStatuses));
}
