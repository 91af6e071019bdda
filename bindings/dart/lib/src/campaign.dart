part of '../peleja.dart';

/// One run through content that has `battles`.
final class Campaign extends _Owned {
  /// Starts with the party fresh, and with the content's own seed unless one is given.
  Campaign(Content content, {int? seed})
    : this._(_askHandle((_, campaign) => c.campaignNew(content._handle, seed ?? content.seed, campaign)));

  /// Goes on from what [save] gave.
  Campaign.load(Content content, String saved)
    : this._(_askHandle((scratch, made) => c.campaignLoad(content._handle, scratch.text(saved), made)));

  Campaign._(Pointer<Void> handle) : super(handle, _releasing);

  static final _releasing = _Release('peleja_campaign_free', c.campaignFree);

  /// Where it stands, without the content or a battle that is under way.
  String save() => _askText((_, saved) => c.campaignSave(_handle, saved));

  /// Sets who plays a team in each battle from now on. Whoever plays the party also makes its decisions.
  void setTeamControl(String team, Control control, {int? playouts}) {
    final word = control._text(playouts);
    _call((scratch) => c.campaignSetTeamControl(_handle, scratch.text(team), scratch.text(word)));
  }

  /// Goes on to the next thing that happens. Its `type` is `battle`, `camped`, `chose`, `waiting` or `ended`.
  Json step() => _askObject((_, json) => c.campaignStepJson(_handle, json));

  /// A copy of the battle that the last step gave. At any other time it is the party alone, to read.
  Battle battle() => Battle._(_askHandle((_, copy) => c.campaignBattle(_handle, copy)));

  /// Takes the party out of the battle that was due, once that is over.
  void finishBattle(Battle battle) => _must(c.campaignFinishBattle(_handle, battle._handle));

  /// Takes the option at this place in the decision that the campaign is waiting for.
  void decide(int option) => _must(c.campaignDecide(_handle, _toUint32(option, 'option')));

  /// The place of the option that this player would take.
  int suggest({Control player = Control.search, int? playouts}) => _ask<Uint32, int>(
    sizeOf<Uint32>(),
    (scratch, option) => c.campaignSuggest(_handle, scratch.text(player._text(playouts)), option),
    (option) => option.value,
  );

  /// `battles_won`, `won`, `lost`, the open `decision` if any, and the `party`, each with `name` and `alive`.
  Json state() => _askObject((_, json) => c.campaignStateJson(_handle, json));
}
