part of '../peleja.dart';

/// Who decides what a unit does.
enum Control {
  /// Its tactics. It still obeys orders.
  tactics,

  /// Only the game. In turns, the battle waits at its turn.
  host,

  /// A player that does anything legal, with equal chances.
  random,

  /// A player that tries its choices out on forks of the battle. It alone takes a number of playouts.
  search;

  String _text(int? playouts) => playouts == null ? name : '$name:$playouts';
}

/// A [Battle]'s forks, decisions and suggestions.
base mixin _Players on _Owned, _Reading, _Calls {
  /// A copy with fresh luck, whose dice follow from [salt]. The unit ids given until now work in both.
  Battle fork(int salt) => Battle._(_askHandle((_, fork) => c.battleFork(_handle, salt, fork)));

  /// Plays, with no events, until a unit of the game's has a decision to make or the battle ends. In either mode,
  /// the answer is then [Standing.waiting], with that unit as [Standing.acting].
  Standing runToDecision() => _standing(c.battleRunToDecision);

  /// What the searching player would have a unit do now, and then its other choices from better to worse. It plays
  /// out at most [playouts] forks, and changes nothing.
  List<SuggestionRow> suggest(UnitId unit, {int playouts = 2000}) {
    // One more, since an empty array may have no address.
    final room = choices(unit).length + 1;
    return Scratch.during((scratch) {
      final rows = scratch<c.SuggestionRow>(room);
      final count = scratch<Size>();
      _must(c.battleSuggest(_handle, unit._bits, _toUint32(playouts, 'playouts'), rows, room, count));
      return List.generate(count.value, (place) => SuggestionRow._(rows[place], _spell));
    });
  }
}
