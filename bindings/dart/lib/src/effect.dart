part of '../peleja.dart';

/// Something for [Battle.apply] to do. It goes through the same rules as an effect in a file.
final class Effect {
  /// All the effects of an ability, free of its legality, cost and cooldown: a hit of the game's own.
  const Effect.ability(String id) : this._(c.EffectKind.ability, id);

  /// A direct hit.
  const Effect.damage(num amount, [String damageType = 'physical'])
    : this._(c.EffectKind.damage, damageType, amount);

  /// Damage that is no one's blow, as from a trap: it takes no bonuses and is never critical.
  const Effect.hazard(num amount, [String damageType = 'physical'])
    : this._(c.EffectKind.hazard, damageType, amount);

  /// Healing.
  const Effect.heal(num amount) : this._(c.EffectKind.heal, null, amount);

  /// Adds to a resource, or takes from it, with no modifiers.
  const Effect.modifyResource(String resource, num amount)
    : this._(c.EffectKind.modifyResource, resource, amount);

  /// Applies a status. A duration is in the status's own unit, and -1 is permanent.
  const Effect.applyStatus(String id, {int? stacks, num? duration})
    : this._(c.EffectKind.applyStatus, id, 0, stacks, duration);

  /// Sets the stacks or the duration of a status that the target has.
  const Effect.modifyStatus(String id, {int? stacks, num? duration})
    : this._(c.EffectKind.modifyStatus, id, 0, stacks, duration);

  /// Removes every instance of a status.
  const Effect.removeStatus(String id) : this._(c.EffectKind.removeStatus, id);

  /// Brings back a dead unit, with this much health or else all of it.
  const Effect.revive([num? health]) : this._(c.EffectKind.revive, null, health ?? 0);

  const Effect._(this._kind, this._name, [this._amount = 0, this._stacks, this._duration]);

  final c.EffectKind _kind;
  final String? _name;
  final num _amount;
  final int? _stacks;
  final num? _duration;

  Pointer<c.Effect> _raw(Scratch scratch) {
    final effect = scratch<c.Effect>();
    effect.ref
      ..kind = _kind.code
      ..name = scratch.text(_name)
      ..amount = _toMillionths(_amount)
      ..stacks = _toUint32(_stacks ?? 0, 'stacks')
      ..hasStacks = _stacks != null
      ..duration = _toMillionths(_duration ?? 0)
      ..hasDuration = _duration != null;
    return effect;
  }
}

Pointer<c.Param> _toParams(Scratch scratch, Map<String, num> values) {
  final raw = scratch<c.Param>(values.length);
  var place = 0;
  values.forEach((name, value) {
    raw[place++]
      ..name = scratch.text(name)
      ..value = _toMillionths(value);
  });
  return raw;
}
