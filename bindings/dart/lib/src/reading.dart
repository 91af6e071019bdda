part of '../peleja.dart';

/// Questions about a [Standing].
extension StandingQuestions on Standing {
  /// Whether the battle has ended.
  bool get isOver => outcome != Outcome.none;
}

/// Questions about an [ActionRow].
extension ActionQuestions on ActionRow {
  /// Whether nothing forbids it.
  bool get isLegal => reason == Reason.none;
}

/// What can be read from a [Battle]. Every answer is a copy, which later steps leave as it is.
base mixin _Reading on _Owned {
  static const _noRoom = 100;

  final _names = <String>[''];

  String _spell(int name) {
    while (_names.length <= name) {
      _names.add(
        _ask<Pointer<Uint8>, String>(
          8,
          (_, text) => c.battleName(_handle, _names.length, text),
          (text) => borrow(text.value),
        ),
      );
    }
    return _names[name];
  }

  Standing _standing(int Function(Pointer<Void>, Pointer<c.Standing>) call) => _ask<c.Standing, Standing>(
    sizeOf<c.Standing>(),
    (_, standing) => call(_handle, standing),
    (standing) => Standing._(standing.ref, _spell),
  );

  List<T> _list<Raw extends NativeType, T>(
    int rowSize,
    int Function(Pointer<Raw> rows, int capacity, Pointer<Size> count) fetch,
    T Function(Pointer<Raw> rows, int place) read,
  ) => Scratch.during((scratch) {
    final count = scratch<Size>()..value = 32;
    while (true) {
      final rows = scratch.allocate<Raw>(count.value * rowSize);
      final code = fetch(rows, count.value, count);
      if (code == _noRoom) continue;
      _must(code);
      return List.generate(count.value, (place) => read(rows, place));
    }
  });

  /// Where the battle stands.
  Standing get standing => _standing(c.battleStanding);

  /// The teams' names, as written.
  List<String> teams() => _list<Uint32, String>(
    sizeOf<Uint32>(),
    (rows, room, count) => c.battleTeams(_handle, rows, room, count),
    (rows, place) => _spell(rows[place]),
  );

  /// In turns: the living units in this round's order.
  List<UnitId> initiative() => _list<Uint64, UnitId>(
    sizeOf<Uint64>(),
    (rows, room, count) => c.battleInitiative(_handle, rows, room, count),
    (rows, place) => UnitId._(rows[place]),
  );

  /// One unit as it is now.
  UnitRow unit(UnitId unit) => _ask<c.UnitRow, UnitRow>(
    sizeOf<c.UnitRow>(),
    (_, row) => c.battleUnit(_handle, unit._bits, row),
    (row) => UnitRow._(row.ref, _spell),
  );

  /// The unit with this name.
  UnitId unitNamed(String name) =>
      UnitId._(_askBits((scratch, unit) => c.battleUnitNamed(_handle, scratch.text(name), unit)));

  /// The unit with this [UnitRow.number].
  UnitId unitNumbered(int number) =>
      UnitId._(_askBits((_, unit) => c.battleUnitNumbered(_handle, _toUint32(number, 'number'), unit)));

  /// A unit's id in the scenario, the name that the game gave it, or one like `wolf#3`.
  String nameOf(UnitId unit) => _askText((_, name) => c.battleUnitName(_handle, unit._bits, name));

  /// What to call a unit in front of people, such as `Knight` or `Imp 2`.
  String labelOf(UnitId unit) => _askText((_, label) => c.battleUnitLabel(_handle, unit._bits, label));

  /// In real time, for a game that moves units itself: where a unit's tactics would take it.
  ApproachRow approach(UnitId unit) => _ask<c.ApproachRow, ApproachRow>(
    sizeOf<c.ApproachRow>(),
    (_, row) => c.battleApproach(_handle, unit._bits, row),
    (row) => ApproachRow._(row.ref, _spell),
  );

  /// The last call's events as lines for a combat log, in `en` or `pt-BR`.
  List<String> narrate([String language = 'en']) => const LineSplitter().convert(
    _askText((scratch, lines) => c.battleNarrate(_handle, scratch.text(language), lines)),
  );

  /// The current value of a unit's stat.
  double stat(UnitId unit, String stat) => _toDouble(
    _askMillionths((scratch, value) => c.battleStat(_handle, unit._bits, scratch.text(stat), value)),
  );

  /// Whether the tag is on a unit or on one of its active statuses.
  bool hasTag(UnitId unit, String tag) => _ask<Bool, bool>(
    1,
    (scratch, has) => c.battleHasTag(_handle, unit._bits, scratch.text(tag), has),
    (has) => has.value,
  );

  /// What a unit would take to another battle, for `spawn`.
  Json loadout(UnitId unit) => _askObject((_, json) => c.battleLoadoutJson(_handle, unit._bits, json));

  /// The steps by which a stat's current value comes about.
  List<Json> explain(UnitId unit, String stat) =>
      _askObjects((scratch, json) => c.battleExplainJson(_handle, unit._bits, scratch.text(stat), json));

  /// The last call's events as JSON has them, with explanations if the [Detail] asks for them.
  List<Json> eventsInFull() => _askObjects((_, json) => c.battleEventsJson(_handle, json));

  /// The whole state: what `peleja run --json` prints, without `events`.
  Json state() => _askObject((_, json) => c.battleStateJson(_handle, json));
}
