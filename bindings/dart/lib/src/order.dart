part of '../peleja.dart';

/// An ability for a unit to use. [rolls], [critical] and [reaching] are a game master's rulings, for turns.
final class Order {
  /// [actor] uses [ability] on a unit.
  const Order(
    this.actor,
    this.ability,
    UnitId this.target, {
    this.rolls = const [],
    this.critical,
    this.reaching,
  }) : point = null;

  /// [actor] uses [ability] on a place.
  const Order.at(
    this.actor,
    this.ability,
    Position this.point, {
    this.rolls = const [],
    this.critical,
    this.reaching,
  }) : target = null;

  /// Who uses it.
  final UnitId actor;

  /// The ability's id.
  final String ability;

  /// The unit that it is aimed at.
  final UnitId? target;

  /// The place that it is aimed at.
  final Position? point;

  /// The totals of real dice, for the action's first rolls.
  final List<int> rolls;

  /// Calls the action's hits critical or not.
  final bool? critical;

  /// The units that the action's areas reach, in place of everyone that they affect.
  final List<UnitId>? reaching;

  Pointer<c.Order> _raw(Scratch scratch) {
    final order = scratch<c.Order>();
    final raw =
        order.ref
          ..actor = actor._bits
          ..ability = scratch.text(ability)
          ..rolls = scratch<Uint32>(rolls.length)
          ..callsCritical = critical != null
          ..critical = critical ?? false;
    _writeTarget(raw.target, target, point);
    for (final total in rolls) {
      raw.rolls[raw.rollCount++] = _toUint32(total, 'rolls');
    }
    if (reaching case final units?) {
      raw.reaching = _toHandles(scratch, units);
      raw.reachingCount = units.length;
    }
    return order;
  }
}

Pointer<c.Target> _toTarget(Scratch scratch, UnitId? unit, Position? point) {
  final target = scratch<c.Target>();
  _writeTarget(target.ref, unit, point);
  return target;
}

void _writeTarget(c.Target raw, UnitId? unit, Position? point) {
  raw.unit = unit?._bits ?? 0;
  raw.atPoint = point != null;
  if (point != null) _writePosition(raw.point, point);
}
