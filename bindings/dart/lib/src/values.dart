part of '../peleja.dart';

/// A decoded JSON object.
typedef Json = Map<String, dynamic>;

/// A place on the field, such as `(x: 1, y: 2.5)`.
typedef Position = ({double x, double y});

/// A unit of one battle, its clones and its snapshots. Saves and networks use [UnitRow.number] instead.
extension type UnitId._(int _bits) implements Object {
  static UnitId? _orNull(int bits) => bits == 0 ? null : UnitId._(bits);
}

double _toDouble(int millionths) => millionths / 1e6;

int _toMillionths(num value) => _askMillionths((_, answer) => c.numberFromDouble(value.toDouble(), answer));

Position _toPosition(c.Position raw) => (x: _toDouble(raw.x), y: _toDouble(raw.y));

void _writePosition(c.Position raw, Position position) {
  raw.x = _toMillionths(position.x);
  raw.y = _toMillionths(position.y);
}

/// `dart:ffi` would quietly keep the low bits of a count that does not fit.
int _toUint32(int count, String name) => RangeError.checkValueInInterval(count, 0, 0xffffffff, name);

Pointer<Uint64> _toHandles(Scratch scratch, List<UnitId> units) =>
    scratch<Uint64>(units.length)..asTypedList(units.length).setAll(0, units.map((unit) => unit._bits));

Pointer<Int64> _toCoordinates(Scratch scratch, List<Position> places) {
  final coordinates = places.expand((at) => [_toMillionths(at.x), _toMillionths(at.y)]);
  return scratch<Int64>(2 * places.length)..asTypedList(2 * places.length).setAll(0, coordinates);
}
